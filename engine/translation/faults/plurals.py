"""Plural forms that do not fit the numbers they serve."""

import gettext
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from babel.core import UnknownLocaleError
from babel.messages.plurals import get_plural

from corpus.messages import Catalogue, Message
from corpus.text import Span
from engine.translation.bitext import Bitext
from engine.translation.faults.registry import Fault
from engine.translation.language.codes import Code
from engine.translation.language.lexicon import WORD
from engine.translation.language.wording import Wording

say = Catalogue(__file__)

_COUNTS = range(130)
_EXAMPLES = 3
_WORDS = re.compile(r" +([^\W\d_]{3,})(?:[ -]([^\W\d_]{3,}))?")
_PLURAL_ENDINGS = {"en": ("s",), "de": ("en", "ln", "rn"), "fr": ("s", "x")}
_INVARIABLE = {
    "en": re.compile(r".*(?:ss|sheep|fish|craft)|.{1,3}"),
    "de": re.compile(r".*(?:e[lr]|chen|lein|[aeiou][bdghs]en|sten|mal|gold|holz|stück|prozent|grad|zoll)|.{1,3}"),
    "fr": re.compile(r".*(?:[io]x|z|ois|ps|as|ès|cours|nus|lus|pas)|.{1,3}"),
}


def numbers_served(rule: str | None, lang: str) -> dict[int, list[int]]:
    """Under each form, the counts that a program shows with it: by the file's rule, or else by the language's."""
    served = defaultdict(list)
    try:
        expression = re.search(r"plural\s*=\s*([^;]+)", rule or "")
        form_of = gettext.c2py(expression[1] if expression else get_plural(lang).plural_expr)
        for number in _COUNTS:
            served[int(form_of(number))].append(number)
    except (ValueError, ZeroDivisionError, UnknownLocaleError):
        return numbers_served(None, lang) if rule else {}
    return dict(served)


def plural_faults(forms: Sequence[Bitext], served: dict[int, list[int]]) -> Iterator[tuple[int, Fault]]:
    """The faults of one message, each after its form."""
    for form, numbers in served.items():
        if form >= len(forms):
            message = say("The plural form for {numbers} is missing.", numbers=_examples(numbers))
            yield len(forms) - 1, _fault(forms[-1], message)
        elif forms[form].target.size() and (fault := _unfit(forms, form, numbers)):
            yield form, fault


def _unfit(forms: Sequence[Bitext], form: int, numbers: list[int]) -> Fault | None:
    pair, target = forms[form], forms[form].target
    wanted, shown = _placeholders(forms[-1].source), _placeholders(target)
    if len({code.key for code in shown}) < len({code.key for code in wanted}):
        # French shows its singular with 0 too, which a source that says "one" is unlikely to reach.
        if len(numbers) > 1 and (numbers[-1] > 1 or len(_placeholders(pair.source)) == len(wanted)):
            message = say("This form serves {numbers}, but does not show the number.", numbers=_examples(numbers))
            return replace(_fault(pair, message), severity="certain" if numbers[-1] > 1 else "doubtful")
        if len(wanted) - len(shown) > 1 or not any(map(_is_count, _lacking(wanted, shown))):
            return _fault(
                pair, say("The translation drops “{source}”.", source=_written(forms[-1].source, wanted, shown))
            )
        return None
    place = _place_of_count(forms)
    counted = next((_WORDS.match(target.written, code.span[1]) for code in shown if code.key == place), None)
    if not counted:
        return None
    if target.lang == "ru":
        unfit = _unfit_in_russian(counted, numbers, [_counted_words(other.target, place) for other in forms])
    else:
        unfit = numbers if _is_in_wrong_number(forms, place, is_plural=numbers[-1] > 1) else []
    if not unfit:
        return None
    message = say("“{target}” does not fit {numbers}.", target=counted[1], numbers=_examples(unfit))
    return Fault("plural", message, (), (counted.span(1),))


def _placeholders(side: Wording) -> list[Code]:
    return [code for code in side.codes if code.role == "placeholder"]


def _lacking(wanted: Sequence[Code], shown: Sequence[Code]) -> list[Code]:
    """Those of printf go by their type, since leaving one out moves the others."""
    rest = list(wanted)
    for code in shown:
        if twin := next((c for c in rest if c.key == code.key or (c.key[0], c.key[-1]) == ("%", code.key[-1])), None):
            rest.remove(twin)
    return rest


def _written(side: Wording, wanted: Sequence[Code], shown: Sequence[Code]) -> str:
    return side.as_written(_lacking(wanted, shown)[-1].span)


def _is_count(code: Code) -> bool:
    return not code.key.endswith("$s") or not code.key[1].isdigit()


def _place_of_count(forms: Sequence[Bitext]) -> str | None:
    """The placeholder after which the source's words change with the number."""
    one, many = forms[0].source, forms[-1].source
    keys = [code.key for code in _placeholders(many) if _is_count(code)]
    return next((key for key in keys if _counted_words(one, key) != _counted_words(many, key)), None)


def _counted_words(side: Wording, key: str | None) -> list[str]:
    match = next((_WORDS.match(side.written, code.span[1]) for code in side.codes if code.key == key), None)
    return [word.lower() for word in match.groups() if word] if match else []


def _is_in_wrong_number(forms: Sequence[Bitext], place: str | None, *, is_plural: bool) -> bool:
    """In English, German and French the plural is the longer word, and its ending mostly tells it."""
    lang, singular = forms[0].target.lang, WORD.findall(forms[0].target.lower)
    one, many = (_counted_words(forms[at].target, place) for at in (0, -1))
    if lang not in _PLURAL_ENDINGS or not many:
        return False
    if one and one[0] != many[0]:
        return not is_plural and one[0].startswith(many[0])
    if not set(many) <= set(singular) or _INVARIABLE[lang].fullmatch(many[0]):
        return False
    looks_plural = many[0].endswith(_PLURAL_ENDINGS[lang])
    return is_plural != looks_plural


def _unfit_in_russian(counted: re.Match[str], numbers: list[int], all_forms: Sequence[list[str]]) -> list[int]:
    """The counts with which the noun cannot stand, in any case that the sentence may give it."""
    for word in filter(None, counted.groups()):
        readings = [parse.tag for parse in _russian().parse(word) if parse.is_known]
        if not readings or readings[0].POS in ("ADJF", "PRTF"):
            continue
        nouns = [tag for tag in readings if tag.POS == "NOUN"]
        if not nouns or readings[0].POS != "NOUN":
            break
        is_oblique = len({tuple(words) for words in all_forms[1:]}) == 1 and _may_be_oblique(all_forms[0], counted)
        return [number for number in numbers if not any(_agrees(tag, number, is_oblique) for tag in nouns)]
    return []


def _may_be_oblique(singular: list[str], counted: re.Match[str]) -> bool:
    """After "из" or "для", and of living things in the accusative, 2 takes the same form as 5."""
    return not singular or any(parse.tag.case == "gent" for word in singular for parse in _russian().parse(word))


def _agrees(tag: Any, number: int, is_oblique: bool) -> bool:
    last = 0 if 10 < number % 100 < 15 else number % 10
    if last == 1:
        return bool(tag.number == "sing")
    if tag.number == "plur":
        return tag.case in ("datv", "ablt", "loct") or (tag.case == "gent" and (is_oblique or not 1 < last < 5))
    return 1 < last < 5 and tag.case in ("gent", "gen2")


@cache
def _russian() -> Any:
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


def _examples(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers[numbers[-1] > 1 and not numbers[0] :][:_EXAMPLES]))


def _fault(pair: Bitext, message: Message) -> Fault:
    whole: Span = (0, len(pair.target.written))
    return Fault("plural", message, (), (whole,), "certain")
