"""Raised and lowered text, written so that it cannot run into the number before it: 10² and 2^n, not 102 and 2n."""

import re
from typing import Literal

Script = Literal["super", "sub"]

FRACTION_END = "\u2064"
"""Follows a fraction or a power until it is known whether a figure or letter comes next: 1/2 d6, not 1/2d6."""
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_LEVEL = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉", "0123456789" * 2)
_FIGURES = re.compile(r"[-+−]?[0-9]+")
_FRACTION = re.compile(r"[0-9]+[/⁄][0-9]+")
_RUN_ON = re.compile(rf"{FRACTION_END}(?=[^\W⁰¹²³⁴-⁹])")
_STACKED = re.compile(r"(?<![⁰¹²³⁴-⁹])([⁰¹²³⁴-⁹]+)[/⁄]([₀-₉]+)")
_OPERAND = re.compile(r"[-−]?[\w.,]+|\([^()]*\)|\[[^\[\]]*\]")
_RAISED_LETTERS = re.compile(r"(?=\S)(.*?[^\W\d_⁰¹²³⁴-⁹].*?)([\s.,;:]*)", re.DOTALL)
_ORDINAL_ENDING = re.compile(r"[-‑]?(?:st|[nr]d|th|(?:i?[eè](?:re?|me)?|n?de?|o)s?|te[mnrs]?|[а-яё]{1,3})", re.I)


def in_script(text: str, script: Script | None, before: str) -> str:
    """The ending of "1st" or "Mme" stays as it is, and so does the index of a letter, as in "D6"."""
    last = before[-1:]
    if script is None or (script == "sub" and last.isalpha()):
        return text
    if script == "super" and (letters := _RAISED_LETTERS.fullmatch(text)):
        is_ending = _ORDINAL_ENDING.fullmatch(letters[1]) if last.isdigit() else letters[1].isalpha() and last != ")"
        if not is_ending and (last.isalnum() or last == ")"):
            return f"^{operand(letters[1])}{FRACTION_END}{letters[2]}"
    if _FRACTION.match(text):
        return f" {text}"
    return _FIGURES.sub(lambda found: found[0].translate(_RAISED if script == "super" else _LOWERED), text)


def operand(text: str) -> str:
    """In brackets, unless it is one word or number."""
    text = text.strip().removesuffix(FRACTION_END)
    return text if _OPERAND.fullmatch(text) else f"({text})"


def with_level_fractions(text: str) -> str:
    """1¹/₂ as 1 1/2."""

    def level(found: re.Match[str]) -> str:
        return " " * text[found.start() - 1 : found.start()].isdigit() + f"{found[1]}/{found[2]}".translate(_LEVEL)

    return _STACKED.sub(level, _RUN_ON.sub(" ", text).replace(FRACTION_END, ""))
