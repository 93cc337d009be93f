"""An expression in a check: a small part of Python's syntax, and dice such as `2d6`."""

import ast
import re
import warnings
from dataclasses import dataclass

from corpus.messages import Catalogue
from engine.checks.operations import FUNCTIONS, LARGEST_NUMBER, OPERATORS
from kb.checks import LONGEST_EXPRESSION
from kb.sources import DEEPEST, Place

say = Catalogue(__file__)

CONSTANTS = {"true": True, "false": False, "none": None}
DICE = re.compile(r"""("[^"]*"|'[^']*')|\b([0-9]*)[dDwWдД]([0-9]+)\b""")
ROLLS = ("dice", "highest", "lowest", "successes")
ARGUMENTS = {
    **dict.fromkeys(FUNCTIONS, (1, 1)),
    **dict.fromkeys(("min", "max", "sum"), (1, 100)),
    **dict.fromkeys(("number", "reading", "ruled", "supplied", "stated", "required", "chance"), (1, 1)),
    **dict.fromkeys(("count", "name", "dice", "successes"), (2, 2)),
    **dict.fromkeys(("cell", "highest", "lowest"), (2, 3)),
    **dict.fromkeys(("source", "rows"), (1, 3)),
}
"""Every function, with the least and the most arguments that it takes."""

_TYPED = str.maketrans(
    {"≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "−": "-", "–": "-", "\n": " ", "\xa0": " "}
    | dict.fromkeys("“”„«»", '"')
)
_QUOTED = re.compile(r"""("[^"]*"|'[^']*')""")
_SYNTAX = (
    *(ast.Constant, ast.Name, ast.Load, ast.Store, ast.List, ast.Tuple, ast.Subscript, ast.Call, ast.IfExp),
    *(ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.BinOp, ast.Compare, *OPERATORS),
    *(ast.ListComp, ast.GeneratorExp, ast.comprehension),
)


@dataclass(frozen=True, eq=False)
class Expression:
    tree: ast.expr
    place: Place


def parse(text: str, place: Place) -> Expression:
    if len(text) > LONGEST_EXPRESSION or "\\" in text or "#" in _QUOTED.sub("", text):
        raise place.fault(say("“{text}” cannot be read as an expression", text=text[:80]))
    plain = "".join(part if at % 2 else part.translate(_TYPED) for at, part in enumerate(_QUOTED.split(text)))
    plain = DICE.sub(lambda found: found[1] or f"dice({found[2] or 1}, {found[3]})", plain)
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(plain.strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        problem = say("“{text}” cannot be read as an expression. Compare with ==, and quote a text", text=text[:80])
        raise place.fault(problem) from error
    _vet(tree, place, 0, in_list=False)
    return Expression(tree, place)


def _vet(node: ast.AST, place: Place, depth: int, in_list: bool) -> None:
    if depth > DEEPEST:
        raise place.fault(say("it is nested more than {limit} levels deep", limit=DEEPEST))
    if not _is_allowed(node):
        raise place.fault(say("an expression cannot hold this: {syntax}", syntax=type(node).__name__))
    if isinstance(node, ast.Call):
        name = function_of(node)
        if name not in ARGUMENTS:
            raise place.fault(say("unknown function. The functions are {functions}", functions=sorted(ARGUMENTS)))
        least, most = ARGUMENTS[name]
        if not least <= len(node.args) <= most:
            raise place.fault(say("{function} has too few or too many arguments", function=name))
        if in_list and name in ROLLS:
            raise place.fault(say("dice cannot be rolled for each item of a list. Use successes or dice"))
    for child in ast.iter_child_nodes(node):
        _vet(child, place, depth + 1, in_list or isinstance(node, ast.ListComp | ast.GeneratorExp))


def _is_allowed(node: ast.AST) -> bool:
    if isinstance(node, ast.Constant):
        value = node.value
        return isinstance(value, str | None) or (isinstance(value, int | float) and value <= LARGEST_NUMBER)
    if isinstance(node, ast.comprehension):
        return isinstance(node.target, ast.Name)
    return isinstance(node, _SYNTAX)


def function_of(node: ast.AST) -> str | None:
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else None
