"""A spreadsheet's number or date as its format shows it: 4+, +1, 25%, 1/2, 6"."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'
_SECTION = re.compile(rf"(?:{_LITERAL}|[^;])*+;")
_NUMBER_TOKEN = re.compile(
    rf"{_LITERAL}|(?P<fraction>(?P<whole>[#0]+\\? +)?[?#0]+/(?P<under>[?#]+|[1-9]\d*))"
    r"|(?P<general>general|@|[#0.]+e[+-]0+)|(?P<digits>[#0?][#0?,]*(?:\.[#0?]*,*)?|\.[#0?]+)",
    re.IGNORECASE,
)
_DATE_TOKEN = re.compile(rf"{_LITERAL}|y+|m+|d+", re.IGNORECASE)
_CONDITION = re.compile(r"\[([<>=]{1,2})(-?\d+\.?\d*)\]")


def shown_number(number: float, code: str, point: str = ".") -> str:
    """Thousands are not grouped, since each country reads the other's mark as a decimal point."""
    sections = [section[:-1] for section in _SECTION.findall(code + ";")][:3]
    section, is_signed = _section_for(number, sections)
    value = Decimal(f"{abs(number):.15g}") * 100 ** re.sub(_LITERAL, "", section).count("%")
    places = [token for token in _NUMBER_TOKEN.finditer(section) if token.lastgroup]

    def shown(token: re.Match[str]) -> str:
        if not token.lastgroup:
            return _literal(token[0])
        if token["fraction"]:
            return _fraction(value, token["under"], bool(token["whole"]))
        return (_digits(value, token["digits"]) if token["digits"] else f"{value.normalize():f}").replace(".", point)

    if len(places) > 1:  # digits dealt out among literals, as in 0-0
        digits = list(f"{value:.0f}".zfill(sum(len(token[0]) for token in places)))
        pieces = [[digits.pop() for _ in token[0]] for token in reversed(places)]
        pieces[-1] += reversed(digits)
        text = _NUMBER_TOKEN.sub(
            lambda one: "".join(pieces.pop()[::-1]) if one.lastgroup else _literal(one[0]), section
        )
    else:
        text = _NUMBER_TOKEN.sub(shown, section)
    return "-" + text.strip().removeprefix("+") if is_signed and number < 0 else text.strip()


def _section_for(number: float, sections: list[str]) -> tuple[str, bool]:
    """And whether a minus must be put before it."""
    if any(map(_CONDITION.search, sections)):
        for section in sections:
            condition = _CONDITION.search(section)
            bound = float(condition[2]) if condition else 0
            if not condition or ("<" if number < bound else ">" if number > bound else "=") in condition[1]:
                return section, "-" not in _CONDITION.sub("", section)
        return "General", True
    if number < 0 and len(sections) > 1:  # where only a colour shows the sign, the text must
        return sections[1], bool(sections[1]) and not re.search(r"[-−–(]", re.sub(r"\[[^\]]*\]|_.", "", sections[1]))
    return (sections[2] if number == 0 and len(sections) > 2 else sections[0] or "General"), True


def _literal(token: str) -> str:
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token[1] == "$" else ""
    return token[1:-1] if token[0] == '"' else token[1] if token[0] == "\\" else ""


def _digits(value: Decimal, pattern: str) -> str:
    value /= 1000 ** (len(pattern) - len(pattern.rstrip(",")))
    whole, _, places = pattern.replace(",", "").partition(".")
    rounded = value.quantize(Decimal(10) ** -len(places), ROUND_HALF_UP, Context(prec=999))
    before, _, after = f"{rounded:f}".partition(".")
    after = after.rstrip("0").ljust(places.count("0"), "0")
    return before.zfill(whole.count("0")) + "." * bool(after) + after


def _fraction(value: Decimal, under: str, has_whole: bool) -> str:
    exact = Fraction(value)
    denominator = int(under) if under.isdigit() else exact.limit_denominator(10 ** len(under) - 1).denominator
    whole, rest = divmod(round(exact * denominator), denominator)
    if not has_whole:
        return f"{whole * denominator + rest}/{denominator}"
    return " ".join(filter(None, (str(whole) if whole or not rest else "", f"{rest}/{denominator}" * bool(rest))))


def shown_date(moment: date | time | timedelta, code: str) -> str:
    """A whole date as 2024-03-01, which no country misreads. Part of one, such as 1/2, is written as it is shown."""
    if isinstance(moment, timedelta):
        minutes, seconds = divmod(round(moment.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * ("s" in code.lower())
    if isinstance(moment, time):
        return f"{moment.hour}:{moment.minute:02}" + f":{moment.second:02}" * ("s" in code.lower())
    letters = set(re.sub(_LITERAL, "", code.lower()))
    if letters >= {"y", "d"} or "h" in letters or not letters & set("ymd"):
        clock = f" {shown_date(moment.time(), code)}" if isinstance(moment, datetime) and "h" in letters else ""
        return moment.isoformat()[:10] + clock
    forms = {"d": str(moment.day), "m": str(moment.month)} | {
        token: moment.strftime(f"%{letter}")
        for token, letter in zip(("dd", "ddd", "dddd", "mm", "mmm", "mmmm", "yy", "yyyy"), "daAmbByY", strict=True)
    }
    return _DATE_TOKEN.sub(lambda token: forms.get(token[0].lower()) or _literal(token[0]), code.partition(";")[0])
