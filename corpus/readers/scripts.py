"""Raised and lowered figures, written so that they cannot run into the number before them: 10², not 102."""

import re
from typing import Literal

Script = Literal["super", "sub"]

FRACTION_END = "\u2064"
"""Follows an equation's fraction until it is known whether a figure or letter comes next: 1/2 d6, not 1/2d6."""
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_LEVEL = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉", "0123456789" * 2)
_FIGURES = re.compile(r"[-+−]?[0-9]+")
_FRACTION = re.compile(r"[0-9]+[/⁄][0-9]+")
_RUN_ON = re.compile(rf"{FRACTION_END}(?=[^\W⁰¹²³⁴-⁹])")
_STACKED = re.compile(r"(?<![⁰¹²³⁴-⁹])([⁰¹²³⁴-⁹]+)[/⁄]([₀-₉]+)")


def in_script(text: str, script: Script | None, before: str) -> str:
    """Letters stay as they are, as in "1st", and so does the index of a letter, as in "D6"."""
    if script is None or (script == "sub" and before[-1:].isalpha()):
        return text
    if _FRACTION.match(text):
        return f" {text}"
    return _FIGURES.sub(lambda found: found[0].translate(_RAISED if script == "super" else _LOWERED), text)


def with_level_fractions(text: str) -> str:
    """1¹/₂ as 1 1/2."""

    def level(found: re.Match[str]) -> str:
        return " " * text[found.start() - 1 : found.start()].isdigit() + f"{found[1]}/{found[2]}".translate(_LEVEL)

    return _STACKED.sub(level, _RUN_ON.sub(" ", text).replace(FRACTION_END, ""))
