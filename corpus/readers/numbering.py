"""Rule numbers and list markers at the start of a line."""

import re

DOTTED_NUMBER = r"[A-Z]?\d{1,4}(?:\.\d{1,3}){1,5}(?:\.(?:[IVX]{1,5}|[ivx]{1,5}|[a-h])\b|[a-z]?)"
WORD_BULLETS = "\uf0b7\uf0a7\uf0d8\uf076\uf0fc"
"""As they come out when a list is pasted from Word."""
BULLETS = WORD_BULLETS + "•◦▪▫■□●○‣⁃∙·►▶▸➢➤◆◇♦❖✓✔⚫◼⮚❑⬩"

_DOTTED = re.compile(rf"[\[(]?({DOTTED_NUMBER})([.:)\]]*)(?:\s+|$)")
_NAMED = re.compile(
    r"(?:§|(?:rule|section|chapter|article|regel|abschnitt|kapitel|artikel|règle|chapitre|правило|раздел|глава|статья)\s)"
    rf"\s*({DOTTED_NUMBER}|\d{{1,4}}[a-z]?)(?:[.:)]?\s*$|[.:)]\s|\s+(?=[–—-]|(?-i:[A-ZÀ-ÞА-ЯЁ])))",
    re.IGNORECASE,
)
_WHOLE = re.compile(r"(\d{1,3})(?:[.)]\s+|\s+(?=[A-ZÀ-ÞА-ЯЁ])|\.?$)")
_TRAILING = re.compile(rf"[\[(]({DOTTED_NUMBER})[\])]$")
_THOUSANDS = re.compile(r"\d{1,2}\.\d00|\d+\.000")
_DATE = re.compile(r"\d\d\.0\d\.\d\d")
_DECIMAL = re.compile(r"([1-9]\d{0,2}\.\d{1,2})\s+(\w)")
_UNIT = re.compile(
    r"""\s?(?:["'`]|x\b|×)(?!\w)|\s?(?:inch|hex|point|dice|die\b|turn|round|time|hour|minute|second|met|mile|yard|feet|[ckm]?m\b"""
    r"|kg|zoll|feld|punkt|würfel|runde|stunde|sekunde|pouce|case|mètre|dés?\b|tour|heure|дюйм|[ск]?м\b|метр|очк|куб|ход|раз\b)",
    re.IGNORECASE,
)
_BULLET = re.compile(rf"[{BULLETS}]\s*|[-–—*+]\s+(?!\d+\s*(?:$|[a-zа-я]))")
_ENUMERATOR = re.compile(r"(?:\d{1,3}[.)]|\(?(?:\d{1,3}|[a-zA-Zа-я]|[ivx]{2,4})\)|[a-h]\.(?!\s+[a-zA-Z]\.))\s+")


def rule_number(text: str) -> str | None:
    """The number with which a rule opens: 6.3, 702.6a or § 12, but neither a list's "1." nor "2.5 inches"."""
    if named := _NAMED.match(text):
        return named[1]
    dotted = _DOTTED.match(text)
    if not dotted or _THOUSANDS.fullmatch(dotted[1]) or _DATE.fullmatch(dotted[1]):
        return None
    could_be_decimal = dotted[1].replace(".", "", 1).isdigit() and not dotted[2]
    return None if could_be_decimal and text[dotted.end() :][:1].islower() else dotted[1]


def doubtful_number(text: str) -> str | None:
    """An opening number that may be a rule's or a decimal, since a small letter follows it."""
    found = _DECIMAL.match(text)
    return found[1] if found and found[2].islower() else None


def is_measure(text: str, end: int) -> bool:
    """Whether a unit follows the number that ends there."""
    return bool(_UNIT.match(text, end))


def heading_number(text: str) -> str | None:
    """A heading may also bear a whole number, or its number in brackets at the end."""
    other = _WHOLE.match(text) or _TRAILING.search(text)
    return rule_number(text) or (other[1] if other else None)


def without_bullet(text: str) -> str:
    bullet = _BULLET.match(text)
    return text[bullet.end() :] if bullet and text[bullet.end() :].strip() else text


def opens_item(text: str) -> bool:
    return bool(_BULLET.match(text) or _ENUMERATOR.match(text))
