"""Passages that are likely no rule, told by their form: credits, licences, designer's notes and contents lists."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from corpus.documents import Passage
from corpus.text import fold, words

_AUTHOR = r"(?:game )?(?:designer|author|developer|translator|publisher|editor)s?(?: s)?"
_NOTES = (
    rf"(?:{_AUTHOR}|design|historical) (?:notes?|commentary|comments?|afterword)|notes? from the {_AUTHOR}"
    r"|(?:anmerkung|bemerkung|notiz|nachwort|kommentar)\w* (?:des|der|vom) (?:autor|designer|entwickler|ubersetzer)\w*"
    r"|(?:design|autoren|entwickler)(?:er)? ?(?:notiz|anmerkung|hinweis|kommentar)\w*"
    r"|historische\w? (?:anmerkung|notiz)\w*"
    r"|(?:notes?|mot|commentaires?) (?:de l|du|des) (?:auteur|concepteur|createur|traducteur|editeur)s?"
    r"|notes? (?:de conception|historiques?)"
    r"|(?:примечани|замет[ко]|комментари|послеслови|слово|от)\w* (?:автор|разработчик|дизаинер|переводчик)\w*"
    r"|историческ\w+ (?:справк|замет|примечани)\w+"
)
_CREDITS = (
    r"(?:game )?credits|acknowledge?ments?|(?:special |with )?thanks(?: to)?|playtesters|dedication|colophon"
    r"|copyrights?(?: notice)?|(?:open game |the )?licen[cs](?:e|ing)(?: version \S+)?"
    r"|legal(?: notices?| stuff)?|disclaimer"
    r"|about the authors?|authors?|contributors|bibliography|further reading|foreword|afterword|preface|contact us"
    r"|change ?log|revisions?|(?:version|revision) history|historical background|(?:an )?examples? of play"
    r"|impressum|danksagung\w*|dank|mitwirkende|lizenz\w*|urheberrecht\w*|vorwort|nachwort|autor(?:en)?|testspieler"
    r"|literatur(?:verzeichnis)?|versionsgeschichte|anderungshistorie"
    r"|historischer hintergrund|spielbeispiel|beispielpartie"
    r"|remerciements?|mentions legales|droits d auteur|auteurs?|bibliographie|avant propos|postface|contexte historique"
    r"|historique des versions|exemple de (?:partie|jeu)"
    r"|благодарност\w+|автор[ы]?|об авторе|создатели(?: игры)?"
    r"|над игрои работали|лицензи\w+|авторские права|предисловие"
    r"|послесловие|библиография|список литературы|история (?:версии|изменении)|выходные данные|пример (?:игры|партии)"
)
_ONE = f"(?:{_NOTES}|{_CREDITS})"
_HEADING = re.compile(rf"{_ONE}(?: (?:and |und |et |и )?{_ONE})*")
_LABEL = re.compile(_NOTES)
_LABEL_END = re.compile(r"[:.]\s|\s[—–-]\s")
_NOTICE = re.compile(
    r"©|\(c\) ?(?:19|20)\d\d|\bcopyright\b|\bisbn\b|creative commons"
    r"|all rights reserved|\blicen[cs]ed under|registered trademark"
    r"|alle rechte vorbehalten|tous droits reserves|все права защищены"
    r"|open game (?:licen[cs]e|content)|general public licen"
    r"|^(?:game design|graphic design|artwork|illustrations?"
    r"|playtest\w+|proofreading|translat(?:ion|ed)|written|designed"
    r"|spieleautor|grafik|ubersetzung|lektorat|traduction|relectures?|graphismes?|автор игры|художник|перевод|верстка)"
    r"(?: ?:| by | von | par )"
)
_CONTENTS = re.compile(
    r"(?:table of )?contents?|index|menu|inhalt(?:sverzeichnis|subersicht)?"
    r"|sommaire|table des matieres|содержание|оглавление"
)
_PAGE = re.compile(r"(?:[\s.…·_]+(?:p\.|s\.|стр\.)?\s?\d{1,3})$")
_LONGEST_NOTICE = 400
_LONGEST_ENTRY = 100
_FEWEST_ENTRIES = 4
_LARGEST_SHARE, _FEW = 0.25, 12


def no_rules_in(passages: Sequence[Passage]) -> frozenset[int]:
    """Their positions in the book."""
    by_text = (at for at, passage in enumerate(passages) if _is_note_or_notice(passage.text))
    return frozenset((*by_text, *_under_such_headings(passages), *_contents_entries(passages)))


@lru_cache(maxsize=5_000)
def bare_name(heading: str) -> str:
    """A heading's folded words, without its number."""
    return " ".join(word for word in words(heading) if not word[0].isdigit())


def _is_note_or_notice(text: str) -> bool:
    label = bare_name(_LABEL_END.split(text[:_LONGEST_ENTRY], maxsplit=1)[0])
    return bool(_LABEL.fullmatch(label) or (len(text) <= _LONGEST_NOTICE and _NOTICE.search(fold(text))))


def _under_such_headings(passages: Sequence[Passage]) -> Iterator[int]:
    """A heading that seems to span much of the book was set too large, and the rules only follow it."""
    names = {heading for passage in passages for heading in passage.headings}
    such = {heading for heading in names if _HEADING.fullmatch(bare_name(heading))}
    runs = groupby(range(len(passages)), lambda at: next((one for one in passages[at].headings if one in such), None))
    for heading, run in runs:
        positions = list(run)
        if heading and len(positions) <= max(_FEW, _LARGEST_SHARE * len(passages)):
            yield from positions


def _contents_entries(passages: Sequence[Passage]) -> Iterator[int]:
    """Lines that repeat the book's headings. A sequence of play does so too, but without a page or such a title."""
    last_under = {bare_name(heading): at for at, passage in enumerate(passages) for heading in passage.headings}
    last_under.pop("", None)

    def is_entry(at: int) -> bool:
        text = passages[at].text
        return len(text) <= _LONGEST_ENTRY and last_under.get(bare_name(_PAGE.sub("", text)), -1) > at

    def is_titled(at: int) -> bool:
        return any(_CONTENTS.fullmatch(bare_name(heading)) for heading in passages[at].headings)

    for listed, run in groupby(range(len(passages)), is_entry):
        first, *others = run
        is_announced = first > 0 and _CONTENTS.fullmatch(bare_name(passages[first - 1].text))
        if listed and is_announced and len(others) >= _FEWEST_ENTRIES - 1:
            yield from (first - 1, first, *others)
    for titled, run in groupby(range(len(passages)), is_titled):
        positions = list(run)
        if titled:  # unless they are the contents of the box
            text = f" {bare_name(' '.join(passages[at].text for at in positions[:100]))} "
            later = [name for name, last in last_under.items() if last > positions[-1]]
            named = sum(f" {name} " in text for name in later)
            if named >= max(2, min(_FEWEST_ENTRIES, len(later))) and not _counts_things(passages, positions):
                yield from (at for at in positions if not passages[at].text.endswith("."))
            continue
        entries = [at for at in positions if is_entry(at) and _PAGE.search(passages[at].text)]
        pages = [int(words(passages[at].text)[-1]) for at in entries if words(passages[at].text)[-1].isdecimal()]
        if len(entries) >= _FEWEST_ENTRIES and pages == sorted(pages):
            yield from entries


def _counts_things(passages: Sequence[Passage], positions: Sequence[int]) -> bool:
    """As in “1 board, 40 cards, 2 dice”, whose numbers do not rise as those of chapters do."""
    counts = [int(found[1]) for at in positions if (found := re.match(r"(\d{1,4}) ?[x×]? ", passages[at].text))]
    return counts != sorted(set(counts))
