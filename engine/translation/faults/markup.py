"""Placeholders, icons and tags that were dropped, added or changed."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from corpus.markup import without_comments
from corpus.messages import Catalogue
from engine.translation.bitext import Bitext
from engine.translation.faults.registry import Evidence, Fault, Stage, certain, translation_check
from engine.translation.language.codes import Code

say = Catalogue(__file__)

_MOST_SLIPS = 4
_DEFINITION = re.compile(r"^\s*\w+=", re.MULTILINE)
"""A text that defines its own names may rename them."""
_USAGE = re.compile(r"\[\w+-[\w-]+\]|(?<![0-9] )<[\w -]+>(?!.*</)")
"""In the usage of a command, brackets hold words to translate."""
_STYLES = {r"\textbf", r"\textit", r"\emph", r"\underline", r"\textsc", r"\item", r"\footnote"}
_TAGS = {"b", "i", "u", "s", "em", "strong", "span", "a", "color", "font", "li", "p"}


@translation_check(Stage.LANGUAGE, Evidence.FORM, any_language=True)
def changed_codes(pair: Bitext) -> Iterator[Fault]:
    if not (pair.source.written and pair.target.written and (pair.source.codes or pair.target.codes)):
        return
    here, there = (
        [code for code in side.codes if code.role in ("placeholder", "icon", "bracket")]
        for side in (pair.source, pair.target)
    )
    lost, gained = _surplus(here, there), _surplus(there, here)
    if pair.setting.is_plural_form:
        lost, gained = _without_count(lost, gained)
    is_rewritten = len(lost) + len(gained) > _MOST_SLIPS or bool(_DEFINITION.search(pair.source.written))
    for one, other in list(zip_longest(lost, gained))[: 1 if is_rewritten else None]:
        is_a_word = all(code.role == "bracket" for code in (one, other) if code)
        if is_a_word and (not one or (other and not (one.key.islower() and pair.source.tokens))):
            continue  # a keyword that is translated, or a translator's remark
        if is_a_word and _USAGE.search(pair.source.written):
            continue
        is_unmarked = bool(one and not other and one.key[0] == "$" and one.key[1:] in pair.target.written)
        if pair.setting.is_paired or (one and other) or (there if one else here):
            yield certain(
                _fault(pair, one, other), pair.setting.is_paired and not (is_a_word or is_rewritten or is_unmarked)
            )


def _surplus(codes: Sequence[Code], others: Sequence[Code]) -> list[Code]:
    """A name may be repeated or give way to a pronoun, but each icon counts."""
    spare, surplus = Counter(code.key for code in others), list[Code]()
    for code in codes:
        is_repeat = code.role == "placeholder" and (code.key in spare or code.key in (one.key for one in surplus))
        if spare[code.key] <= 0 and not is_repeat:
            surplus.append(code)
        if code.key in spare:
            spare[code.key] -= 1
    return surplus


def _without_count(lost: list[Code], gained: list[Code]) -> tuple[list[Code], list[Code]]:
    """One side of a plural form may spell out its number, which moves the placeholders after it."""
    return ([], []) if abs(len(lost) - len(gained)) == 1 else (lost, gained)


@translation_check(Stage.LANGUAGE, Evidence.FORM, any_language=True)
def changed_tags(pair: Bitext) -> Iterator[Fault]:
    """Only in paired files: two books may be set differently, and their sentences cut through tags."""
    if not (pair.setting.is_paired and pair.target.written):
        return
    here, there = (_tags(side.codes) for side in (pair.source, pair.target))
    lost, gained = _surplus(here, there), _surplus(there, here)
    broken = _unclosed(there) if not _unclosed(here) else None
    if broken and not lost and not gained:
        yield certain(_fault(pair, None, broken, misplaced=True))
    elif lost or broken:
        yield certain(_fault(pair, next(iter(lost), None), next(iter(gained), None)), bool(broken))


def _tags(codes: Sequence[Code]) -> list[Code]:
    """A word in angle brackets that nothing closes is often just a word, as in "<name>"."""
    keys = {code.key for code in codes if code.role == "tag"}
    return [c for c in codes if c.role == "tag" and (c.key[0] == "/" or f"/{c.key}" in keys or c.key in _TAGS)]


def _unclosed(tags: Sequence[Code]) -> Code | None:
    opened: list[Code] = []
    for tag in tags:
        if tag.key[0] != "/":
            opened.append(tag)
        elif not opened or opened.pop().key != tag.key[1:]:
            return tag
    return next(iter(opened), None)


@translation_check(Stage.LANGUAGE, Evidence.FORM, any_language=True)
def changed_commands(pair: Bitext) -> Iterator[Fault]:
    """Translators fit TeX's spacing and sizes to their text, so most commands may come and go."""
    if not (pair.setting.is_paired and pair.target.written):
        return
    here, there = ([code for code in side.codes if code.role == "command"] for side in (pair.source, pair.target))
    texts = pair.source.written, pair.target.written
    if (here and _open_braces(texts[0]) != _open_braces(texts[1])) or texts[0].count("**") % 2 < texts[1].count(
        "**"
    ) % 2:
        message = say("The translation leaves markup open, or closes it twice.")
        yield Fault("markup", message, (), ((there[0].span if there else (0, len(texts[1]))),), "certain", hides=False)
    elif here:
        lost, gained = _surplus(here, there), _surplus(there, here)
        if len(lost) == len(gained) == 1 and here.index(lost[0]) == there.index(gained[0]):
            yield _fault(pair, lost[0], gained[0])
        elif styles := [code for code in lost if code.key in _STYLES and code.key not in {c.key for c in there}]:
            yield _fault(pair, styles[0], None)
    elif "**" in texts[0] and "**" not in texts[1]:
        start = texts[0].index("**")
        yield _fault(pair, Code("tag", "**", (start, start + 2)), None)


def _open_braces(text: str) -> int:
    bare = re.sub(r"\\.", "", without_comments(text))
    return bare.count("{") - bare.count("}")


def _fault(pair: Bitext, lost: Code | None, gained: Code | None, *, misplaced: bool = False) -> Fault:
    source, target = (
        side.written[slice(*code.span)] if code else "" for side, code in ((pair.source, lost), (pair.target, gained))
    )
    if misplaced or (lost and gained and source == target):
        message = say("“{target}” is out of order.", target=target)
    elif lost and gained:
        message = say("The code differs: “{source}” became “{target}”.", source=source, target=target)
    elif lost:
        message = say("The translation drops “{source}”.", source=source)
    else:
        message = say("The translation adds “{target}”.", target=target)
    return Fault("markup", message, (lost.span,) if lost else (), (gained.span,) if gained else (), hides=False)
