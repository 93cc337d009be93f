"""Whether a question asks for a whole section, list or table, and which one of a book it names."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from corpus.languages import LANGUAGES, Language
from corpus.small_words import small_words_of_questions
from corpus.text import fold, words
from engine.asking.question_form import possible_languages
from engine.library.layout import Layout
from engine.library.no_rules import bare_name
from indexer.passages.thesaurus import general_thesaurus

_TABLE = r"tables?|charts?|matrix|\w*tabellen?|tableaux?|таблиц\w*|табличк\w*"
_SHOW = (
    r"list|show|display|print|enumerate|give me|read (?:me|out)"
    r"|(?:walk|take|run) (?:me|us) through|zeig\w*|liste\w*|nenne?"
    r"|zahle?(?=.* auf$)|montre\w*|affiche\w*|enumere\w*"
    r"|donne\w* moi|покаж\w+|показать|перечисл\w+|список|выведи|назови"
)
_WHICH = (
    r"what are (?:all )?the|what \w+(?: \w+)? are there|which \w+(?: \w+)? (?:are there|exist)|was sind die"
    r"|welche \w+(?: \w+)? gibt es|wie lauten|quel(?:le)?s sont|какие (?:\w+ )?(?:есть|бывают|существуют)|каковы"
)
_FILLERS = (
    r"exist|lauten|бывают|существуют|каковы|sont|all|whole|full|entire|complete"
    r"|please|rules?|section|works?|working|explain|tell|there|different|possible|game|do"
    r"|alle|ganzen?|bitte|regeln?|abschnitt|funktionier\w+"
    r"|erklar\w*|lautet|lauft|ab|sieht|spiels?|tou(?:s|te|tes)|regles?"
    r"|fonctionn\w+|marche|explique\w*|jeu|вс[юе]|весь|правил[аоы]?|раздел|работа[ею]т|объясни|расскажи|про|каков\w?"
    r"|пожалуиста|игр[аыеу]|такое|выглядит"
)
_SUBJECTS = [
    re.compile(rf"(?:the |der |die |le |la )?(?:{names})")
    for names in (
        r"(?:sequence|order|course|flow|structure|phases|steps) (?:of"
        r"|in) (?:play|(?:a |the |each )?(?:game )?(?:turn|round))"
        r"|(?:game |player )?(?:turn|round|play|game) (?:sequence|structure|phases|overview|summary)"
        r"|(?:spiel|runden|zug)(?:ablauf|verlauf|folge|phasen|sequenz)"
        r"|(?:ablauf|phasen) (?:eine[rs]|de[rs]) (?:spiel)?(?:runde|zuge?s|spiels)"
        r"|(?:sequence|deroulement|phases|etapes) (?:de|du|d un|d une|de la) (?:jeu|tour|partie|manche)(?: de jeu)?"
        r"|(?:порядок|последовательность|структура|фазы) (?:игрового )?(?:хода|игры|раунда)|ход игры",
        r"(?:game )?set ?up|setting up|(?:spiel)?(?:aufbau|vorbereitung)|mise en place|подготовка(?: к игре)?",
        r"(?:game )?components|(?:spiel)?material|materiel|компоненты(?: игры)?|состав игры",
    )
]
_CUES = re.compile(rf"\b(?:{_SHOW}|{_TABLE}|{_FILLERS})\b")
_ORDERS = re.compile(
    rf"^(?:(?:please|can you|could you|bitte|kannst du|peux tu|пожалуиста) )?(?:{_SHOW})\b|\b(?:list of|auflisten)\b"
)
_ASKS_WHICH = re.compile(rf"^(?:{_WHICH})\b")
_NAMES_TABLE = re.compile(rf"\b(?:{_TABLE})\b")
_FURNITURE = re.compile(r"\b(?:on|at|off|a?round|across|sur|a|autour de) (?:the|la) table\b(?! (?:of|for|des?|du)\b)")
_MOST_WORDS = 4
_WIDEST_CITATION = 10


@dataclass(frozen=True)
class Request:
    topic: str
    """Its telling words, without those that ask."""
    wants: Literal["table", "whole", "list"] | None
    """A `list` is wanted only if the book has one. With None, only a heading's very name asks for its section."""
    subject: re.Pattern[str] | None
    languages: tuple[Language, ...] = ()


@dataclass(frozen=True)
class Named:
    places: range
    is_exact: bool


@dataclass(frozen=True)
class _Name:
    own: frozenset[str]
    above: frozenset[str]
    bare: str
    places: range
    has_table: bool
    is_heading: bool


def request_in(question: str) -> Request:
    plain, languages = " ".join(words(question)), tuple(possible_languages(question))
    small = {word for lang in languages for word in small_words_of_questions(lang)}
    left = set(_CUES.sub(" ", plain).split()) - small
    topic = [word for word in re.findall(r"[^\W_]+", question) if fold(word) in left]
    subject = next((one for one in _SUBJECTS if (found := one.search(plain)) and left <= set(found[0].split())), None)
    is_brief = len(topic) <= _MOST_WORDS and not any(word.isdigit() for word in topic)
    wants: Literal["table", "whole", "list"] | None = None
    if is_brief and _NAMES_TABLE.search(plain) and not _FURNITURE.search(plain):
        wants = "table"
    elif subject or _ORDERS.search(plain):
        wants = "whole"
    elif is_brief and _ASKS_WHICH.search(plain):
        wants = "list"
    return Request(" ".join(topic), wants, subject, languages)


def named_in(layout: Layout, request: Request) -> list[Named]:
    """The sections, lists and tables that fit the request best: several, if they fit alike."""
    if named := _named_by(layout, request):
        return named
    translated = (_named_by(layout, replace(request, topic=topic)) for topic in _in_book_language(layout, request))
    return list(dict.fromkeys(one for named in translated for one in named if one.is_exact))


def _in_book_language(layout: Layout, request: Request) -> list[str]:
    """Where the whole topic is one phrase of table talk, asked in another language."""
    lang = layout.passages[0].document.lang
    if lang in request.languages or lang not in LANGUAGES or len(request.topic.split()) > _MOST_WORDS:
        return []
    phrases = general_thesaurus().named(request.topic, request.languages)
    groups = (group for one in phrases if (one.start, one.end) == (0, len(request.topic)) for group in one.groups)
    return [name for group in groups for name in group[lang]]


def _named_by(layout: Layout, request: Request) -> list[Named]:
    topic = layout.stems(request.topic)
    if len(topic) > _MOST_WORDS or not (topic or request.subject) or any(map(str.isdigit, request.topic)):
        return []
    fits: dict[range, float] = {}
    for name in layout.derived(_names):
        if request.subject and request.subject.fullmatch(name.bare):
            fit = 1.0
        elif topic and topic & name.own and topic <= name.own | name.above:
            fit = len(topic & name.own) / len(name.own)
            if layout.announced_by(name.places.start).stop == name.places.stop:  # a list fits before a section
                fit = (1 + fit) / 2
        else:
            continue
        is_plain = (
            fit == 1 and name.is_heading and len(request.topic.split()) <= max(len(topic), len(name.bare.split()))
        )
        if (is_plain or request.wants) and (name.has_table or request.wants != "table"):
            fits[name.places] = max(fit, fits.get(name.places, 0))
    best = [places for places, fit in fits.items() if fit == max(fits.values())]
    if request.wants == "table":
        best = [one for one in best if not any(one != other and other[0] in one and other[-1] in one for other in best)]
    outermost = [
        one for one in best if not any(one != other and one[0] in other and one[-1] in other for other in best)
    ]
    return [Named(places, fits[places] == 1) for places in outermost]


def whole_around(layout: Layout, at: int, request: Request) -> range:
    """What to show with this passage as the answer. Empty where it answers alone."""
    for named in named_in(layout, request):
        if at in named.places:
            return named.places
    announced = layout.announced_by(at)
    if announced and (request.wants or layout.is_bare(at)):
        return range(at, announced.stop)
    if not request.wants:
        return range(0)
    if rows := layout.tables.get(at):
        return range(rows.start - bool(rows.start and layout.announced_by(rows.start - 1)), rows.stop)
    if items := layout.list_around(at):
        return items
    return layout.section(at) if layout.titles(at) and request.wants != "list" else range(0)


def _names(layout: Layout) -> list[_Name]:
    """Headings, lead-ins, and the columns of tables. The book's own title names no section."""
    names = []

    def add(name: str, above: tuple[str, ...], places: range, is_heading: bool = False) -> None:
        own = layout.stems(" ".join(word for word in re.findall(r"[^\W_]+", name) if not _CUES.fullmatch(fold(word))))
        if len(places) < len(layout.passages) and places[-1] not in layout.no_rules:
            has_table = any(at in layout.tables for at in places) or bool(_NAMES_TABLE.search(fold(name)))
            names.append(_Name(own, layout.stems(" ".join(above)), bare_name(name), places, has_table, is_heading))

    for at in range(len(layout.passages)):
        path, before = layout.headings(at), layout.headings(at - 1)
        for depth, heading in enumerate(path):
            if path[: depth + 1] != before[: depth + 1]:
                places = layout.under(at, depth + 1)
                add(
                    heading,
                    path[:depth],
                    range(at - (at > 0 and heading in layout.lead_ins), places.stop),
                    is_heading=True,
                )
        if (rows := layout.tables.get(at)) and at == rows.start:
            add(" ".join(layout.table(rows)[0].headings), path, rows)
        elif layout.headings(at + 1) == path and layout.is_bare(at):
            add(layout.text(at), path, range(at, layout.announced_by(at).stop))
    return names


def narrowed(layout: Layout, at: int, whole: range) -> range:
    """As much of the whole as one may call a citation, from this passage on and then back."""

    def fits(first: int, last: int) -> bool:
        lines = [layout.passages[one].passage.lines for one in (first, last)]
        width = lines[1][1] - lines[0][0] if lines[0] and lines[1] else last - first
        return width < _WIDEST_CITATION

    first = last = at
    while last + 1 in whole and fits(first, last + 1):
        last += 1
    while first - 1 in whole and fits(first - 1, last):
        first -= 1
    return range(first, last + 1)
