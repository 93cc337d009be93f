"""An equation of Word's or of MathML, written on one line: 1/2, 2³, √(a+b)."""

import re
from xml.etree.ElementTree import Element

from corpus.documents import UNREAD
from corpus.readers.scripts import FRACTION_END, in_script, operand

_TOKENS = {"t", "mi", "mn", "mo", "ms", "mtext"}
_UNSEEN = re.compile(r"\w+Pr|del|moveFrom|annotation.*|mphantom")
_FIGURES = re.compile(r"[-+−]?[0-9]+")
_INVISIBLE_OPERATORS = dict.fromkeys(range(0x2061, 0x2065))


def equation(element: Element, before: str = "") -> str:
    """`before` is the text that it follows, into whose last figure a fraction must not run."""
    tag = _tag(element)
    if tag in _TOKENS:
        return "".join(element.itertext()).translate(_INVISIBLE_OPERATORS)
    parts: list[str] = []
    for child in element:
        if not _UNSEEN.fullmatch(_tag(child)):
            parts.append(equation(child, "" if _is_structure(tag) and parts else before + "".join(parts)))
    match tag, parts:
        case "f" | "mfrac", [above, below]:
            return " " * before[-1:].isdigit() + f"{operand(above)}/{operand(below)}{FRACTION_END}"
        case "sSup" | "msup", [base, power]:
            return base + _raised(power)
        case "sSub" | "msub", [base, index]:
            return base + in_script(index, "sub", base)
        case "sSubSup" | "msubsup", [base, index, power]:
            return base + in_script(index, "sub", base) + _raised(power)
        case ("rad", [degree, base]) | ("mroot", [base, degree]):
            return " " * bool(degree) + f"{_raised(degree)}√{operand(base)}"
        case "msqrt", _:
            return f"√{operand(''.join(parts))}"
        case "d" | "mfenced", _:
            opening = _setting(element, "begChr", element.get("open", "("))
            closing = _setting(element, "endChr", element.get("close", ")"))
            return opening + _setting(element, "sepChr", ", ").join(parts) + closing
        case "eqArr" | "m" | "mtable" | "oMathPara", _:
            return "; ".join(parts)
        case "mr" | "mtr" | "func", _:
            return " ".join(parts)
        case "nary" | "limLow" | "limUpp" | "sPre" | "munder" | "mover" | "munderover" | "mmultiscripts", _:
            return f"{UNREAD}({', '.join(filter(None, parts))})"
    return "".join(parts)


def _tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _is_structure(tag: str) -> bool:
    return tag in ("f", "mfrac", "sSup", "msup", "sSub", "msub", "sSubSup", "msubsup", "rad", "mroot", "d", "mfenced")


def _raised(text: str) -> str:
    is_level = any(map(str.isalnum, text)) and not _FIGURES.fullmatch(text)
    return f"^{operand(text)}" if is_level else in_script(text, "super", "")


def _setting(element: Element, name: str, default: str) -> str:
    found = element.find(f"{{*}}dPr/{{*}}{name}")
    return default if found is None else next(iter(found.attrib.values()), "")
