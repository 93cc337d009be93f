"""What an HTML element's tag and style do to its text: hide it, strike it out, raise it, or draw an icon instead."""

import re
from collections.abc import Mapping

from corpus.readers.icons import picture
from corpus.readers.scripts import Script

STRUCK_TAGS = ("del", "s", "strike")
SCRIPT_TAGS: dict[str, Script] = {"sup": "super", "sub": "sub"}

_COMMENT = re.compile(r"<!--|-->|/\*[^*]*+(?:\*(?!/)[^*]*+)*+(?:\*/)?|@(?:charset|import|namespace)[^;]*")
_CLASS = re.compile(r"(?:span|p|ol)?\.([\w-]+)")
_ICON_CLASS = re.compile(r"icon|glyph|symbol|\b(?:fa[bsr]?|gi|bi|ms)\b", re.IGNORECASE)
_POINTS = {"pt": 1, "px": 0.75, "em": 12, "rem": 12, "%": 0.12}
_FIRST_NUMERALS = {"alpha": "a", "latin": "a", "roman": "i", "russian": "а"}

Attributes = Mapping[str, str | None]


class Looks:
    """Of a style sheet it knows the rules for plain classes, which is how word processors save a page."""

    def __init__(self, is_book: bool = False) -> None:
        self.is_book = is_book
        """In an e-book size and weight count, since they may be all that marks a heading."""
        self._classes: dict[str, dict[str, str]] = {}

    def learn(self, sheet: str) -> None:
        for rule in _COMMENT.sub("", sheet).split("}"):
            selectors, _, style = rule.partition("{")
            for selector in selectors.split(","):
                if named := _CLASS.fullmatch(selector.strip(" \t\n;")):
                    # A class that hides is mostly that of a tab or a fold, which a click opens.
                    self._classes.setdefault(named[1], {}).update(_declared(style), display="", visibility="")

    def style(self, attributes: Attributes) -> dict[str, str]:
        classes = [self._classes.get(name, {}) for name in (attributes.get("class") or "").split()]
        return {
            key: one for style in (*classes, _declared(attributes.get("style") or "")) for key, one in style.items()
        }


def _declared(style: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in style.lower().replace("!important", "").split(";"))
    return {name.strip(): setting.strip() for name, _, setting in pairs if setting}


def is_void(tag: str, attributes: Attributes, style: Mapping[str, str]) -> bool:
    is_hidden = attributes.get("hidden", "until-found") != "until-found" or style.get("display") == "none"
    is_hidden |= style.get("visibility") == "hidden"
    is_struck = any("line-through" in style.get(name, "") for name in ("text-decoration", "text-decoration-line"))
    return tag in STRUCK_TAGS or is_hidden or is_struck or _is_apparatus(attributes)


def script_of(tag: str, attributes: Attributes, style: Mapping[str, str]) -> Script | None:
    aligned = style.get("vertical-align") or style.get("text-position", "").partition(" ")[0]
    shift = style.get("top", "") if style.get("position") == "relative" else ""
    if aligned == "super" or shift.startswith(("-0.", "-.")):
        return "super"
    return "sub" if aligned == "sub" or shift.startswith(("0.", ".")) else SCRIPT_TAGS.get(tag)


def _is_apparatus(attributes: Attributes) -> bool:
    """A printed page's number, or the link back from a footnote."""
    roles = f"{attributes.get('role')} {attributes.get('epub:type')}"
    return "pagebreak" in roles or "backlink" in roles or attributes.get("class") == "footnote-back"


def font_of(attributes: Attributes, style: Mapping[str, str]) -> str:
    return (attributes.get("face") or style.get("font-family", "")).partition(",")[0].strip(" '\"")


def size_of(style: Mapping[str, str]) -> float:
    size = re.fullmatch(r"(\d*\.?\d+)(pt|px|r?em|%)", style.get("font-size", "")[:20])
    return float(size[1]) * _POINTS[size[2]] if size else 0


def first_numeral(attributes: Attributes, style: Mapping[str, str]) -> str:
    """Of an ordered list."""
    case, _, series = style.get("list-style-type", style.get("list-style", "")).partition(" ")[0].partition("-")
    first = _FIRST_NUMERALS.get(series) or attributes.get("type") or "1"
    return first.upper() if case == "upper" else first


def icon_of(tag: str, attributes: Attributes, text: str) -> str | None:
    """The picture that an element with this text is, if it is one. An SVG's text is its title."""
    names = [attributes.get(name) for name in ("alt", "aria-label", "title")]
    if tag in ("img", "svg", "object", "embed"):
        return picture(*names, text)
    is_named = any(letter.isalpha() for name in names for letter in name or "")
    looks_like_one = attributes.get("role") == "img" or bool(_ICON_CLASS.search(attributes.get("class") or ""))
    is_ligature = "material-" in (attributes.get("class") or "") and text.isidentifier()
    is_glyph = is_ligature or (len(text) == 1 and not text.isdigit())
    is_icon = is_named and looks_like_one and is_glyph if text else is_named or looks_like_one
    is_icon |= is_named and text == picture()  # it names the picture within it
    return picture(*names) if is_icon and tag not in ("a", "button", "label") else None


def is_ornament(attributes: Attributes) -> bool:
    """Its author says that the picture means nothing."""
    is_named = attributes.get("title") or attributes.get("aria-label")
    return not is_named and (attributes.get("alt", "-") in ("", None) or attributes.get("aria-hidden") == "true")
