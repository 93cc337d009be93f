"""The clauses of a built-in game that an entry of errata is about, by the numbers, names and words in it.

No model is used, so a check can know them at once. Where an erratum fits several clauses alike, it gets them all.
An FAQ often asks what no clause covers, so its entry gets only those that it is surely about.
"""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property

from corpus.documents import Passage
from corpus.languages import LANGUAGES, Language
from corpus.readers.numbering import heading_number
from corpus.small_words import small_words, telling_words
from corpus.text import sentences, words
from engine.library.errata import amended_numbers
from engine.library.faq_questions import asks_a_question
from engine.library.naming import names_an_amendment
from indexer.passages.terms import stem_terms
from kb.cells import describe_tables
from kb.examples import load_examples
from kb.game import Game
from kb.outline import clauses_numbered, clauses_within

Phrase = tuple[str, ...]

_LONGEST_NAME = 6
_SHORTEST_PART = 5
_MOST_SHARING_A_NAME = 6
_MOST_SHARING_A_PLAIN_NAME = 2
_MOST_REWORDED = 3
_WEIGHT_OF_A_FIGURE = 0.5
_LEAST_RESEMBLANCE, _LEAST_FOR_A_PREAMBLE = 4.5, 7.0
_NEAR_THE_BEST = 0.7
_CLEAR_LEAD, _LEAST_TO_LEAD = 1.75, 7.0
_CHANCE_WORD = 3.0
"""What a word weighs that a clause may share with an entry by accident."""
_LINES = re.compile(r"\b(?:lines?|zeilen?|lignes?|строк[аиеу]|строках)\s(\d{1,4})(?:\s?[–-]\s?(\d{1,4}))?\b", re.I)
# Any erratum may have these, so they point to no clause.
_EDITING = {
    "en": """add amend answer change clarification correct delete errata erratum faq instead longer misprint new not now
        old page paragraph printed question read remove replace rule say section sentence text typo update word yes""",
    "de": """absatz abschnitt alt ändern änderung anstatt antwort ergänze errata ersetze frage gilt heißen jetzt
        korrektur mehr neu nicht regel satz seite statt streiche text wort""",
    "fr": """ajouter ancien changer correction désormais errata lieu lire maintenant modifier non nouveau nouvelle oui
        page paragraphe pas phrase plus question règle remplacer réponse section supprimer texte""",
    "ru": """абзац больше вместо вопрос да добавить заменить изменить исправление не нет новый опечатка ответ правило
        раздел следует страница текст теперь удалить читать""",
}


def linked_clauses(game: Game, original: Mapping[int, str], entries: Sequence[Passage]) -> list[list[str]]:
    """For each entry of one document. One that goes on from the entry before it has that one's clauses too."""
    quotes = {
        clause.id: " ".join(
            text for line, text in sorted(original.items()) if clause.lines[0] <= line <= clause.lines[1]
        )
        for clause in game.clauses.values()
    }
    quoted_in = game.about.original and game.about.original.language
    wordings = [_Wording(game, lang, quotes if lang == quoted_in else {}) for lang in LANGUAGES]
    linked: list[list[str]] = []
    for at, entry in enumerate(entries):
        before = entries[at - 1].text if at and entries[at - 1].headings == entry.headings else None
        is_asked = asks_a_question(entry)
        found = _clauses_of(game, wordings, entry, is_asked or bool(before and before.endswith("?")))
        if before is not None and _goes_on(before, entry.text, is_asked or bool(found)):
            found |= set(linked[-1])
        linked.append([clause for clause in game.clauses if clause in found])
    return linked


def _goes_on(before: str, text: str, has_own_rule: bool) -> bool:
    """After a label or a question, or with a figure that belongs to no other rule."""
    is_label = len(words(before)) <= _LONGEST_NAME and not any(mark in before for mark in ".:")
    return is_label or before.endswith((":", "?")) or (not has_own_rule and any(map(str.isdigit, text)))


def _clauses_of(game: Game, wordings: Sequence["_Wording"], entry: Passage, only_if_sure: bool) -> set[str]:
    """Each number or name marks out some clauses, and the entry's words choose among them."""
    headings = [_without_title(game, heading) for heading in entry.headings]
    text = _without_title(game, entry.text)
    sections = [group for each in wordings for part in (*headings, text) for group in each.sections(part)]
    headings = [heading for heading in headings if not any(each.is_section(heading) for each in wordings)]
    whole = " ".join((*headings[-2:], text))
    wording = max(wordings, key=lambda wording: wording.familiarity(whole))
    scores = wording.scores(whole)
    numbered = [group for group in _numbered(game, entry) if group]
    named = [group for each in wordings for part in (*headings, text) for group in each.named(part, each is wording)]
    if only_if_sure:
        cited = {clause for group in numbered for clause in _nearest(scores, group, _CHANCE_WORD)}
        return cited or _surely_named(scores, named, wording.titles_in(whole))
    groups: list[Collection[str]] = [*numbered, *named]
    groups += [section for section in sections if not any(set(group) <= set(section) for group in groups)]
    found = {clause for group in groups for clause in _nearest(scores, group, _CHANCE_WORD)}
    is_preamble = names_an_amendment(text) and not (groups or wording.terms_in(whole))
    least = _LEAST_FOR_A_PREAMBLE if is_preamble else _LEAST_RESEMBLANCE
    resemblances = [scores, *(wording.scores(" ".join((*headings[-1:], part))) for part in sentences(text))]
    if all(len(group) > _MOST_SHARING_A_PLAIN_NAME for group in groups):
        reworded = wording.with_table_talk.scores(whole)
        best = sorted(reworded, key=lambda clause: -reworded[clause] - scores.get(clause, 0))[:_MOST_REWORDED]
        resemblances.append({clause: reworded[clause] for clause in best})
    for resemblance in resemblances:
        if max(resemblance.values(), default=0) >= least:
            found.update(_nearest(resemblance, resemblance, 0))
    return found


def _surely_named(scores: Mapping[str, float], named: Sequence[Collection[str]], titled: set[str]) -> set[str]:
    """Those whose title it has and which its words fit about best; else the very best, if a name is its alone or no
    other clause comes near."""
    best, second = (*sorted(scores.values(), reverse=True), 0, 0)[:2]
    fitting = {clause for clause in titled if scores.get(clause, 0) >= _NEAR_THE_BEST * best}
    distinct = {clause for group in named for clause in group if len(group) == 1 or best >= _CLEAR_LEAD * second}
    return fitting or {clause for clause in distinct if scores.get(clause) == best >= _LEAST_TO_LEAD}


def _numbered(game: Game, entry: Passage) -> Iterator[list[str]]:
    """By rule number, by line of the original, or by a clause's id."""
    numbers = [*amended_numbers(entry), *(n for n in map(heading_number, entry.headings) if n and "." in n)]
    for number in numbers:
        while not (clauses := clauses_numbered(game, number)) and "." in number:
            number = number.rpartition(".")[0]
        yield clauses
    text = " ".join((*entry.headings, entry.text))
    yield from (clauses_within(game, int(first), int(last or first)) for first, last in _LINES.findall(text))
    yield from ([word] for word in re.findall(r"[\w-]+", text) if word in game.clauses)


def _nearest(scores: Mapping[str, float], clauses: Collection[str], slack: float) -> list[str]:
    best = max(scores.get(clause, 0) for clause in clauses)
    return [clause for clause in clauses if scores.get(clause, 0) + slack >= _NEAR_THE_BEST * (best + slack)]


def _without_title(game: Game, text: str) -> str:
    """“Errata for Tactical Options” is not about the rule on tactical options."""
    names = "|".join(re.escape(game.about.name.in_language(lang)) for lang in LANGUAGES)
    rest = re.sub(names, "", text, flags=re.IGNORECASE)
    return rest if names_an_amendment(text) or not words(rest) else text


class _Wording:
    """A game's clauses in one language, as the stems and glossary terms that each holds. `more` adds to a clause."""

    def __init__(self, game: Game, lang: Language, more: Mapping[str, str]) -> None:
        self._game, self._lang, self._more = game, lang, more
        self._editing = set(self._stems(_EDITING[lang]))
        self._terms: dict[Phrase, set[str]] = defaultdict(set)
        for term in game.glossary.values():
            for phrase in (term.name.in_language(lang), *term.forms.of(lang), *term.slang.of(lang)):
                self._terms[self._stems(phrase)].add(term.id)

    def familiarity(self, text: str) -> int:
        return sum(stem in self._vocabulary for stem in self._stems(text))

    def terms_in(self, text: str) -> set[str]:
        return {term for phrase in _phrases(self._stems(text)) for term in self._terms.get(phrase, ())}

    def scores(self, text: str) -> dict[str, float]:
        """By clause: the rarity of all that it shares with the text."""
        scores: dict[str, float] = defaultdict(float)
        for feature in sorted(self._features(text, self._holders)):
            holders = self._holders.get(feature, ())
            for clause in holders:
                weight = _WEIGHT_OF_A_FIGURE if feature[0].isdigit() else 1
                scores[clause] += weight * math.log(1 + len(self._game.clauses) / len(holders))
        return scores

    def named(self, text: str, is_its_language: bool) -> Iterator[Collection[str]]:
        """The clauses of each title, table row or rare term in the text. A short word may be another language's."""
        yield from ([clause] for clause in self._titled.get(self._stems(text.partition(":")[0]), ()))
        for phrase in _phrases(self._stems(text)):
            if is_its_language or len(" ".join(phrase)) > _SHORTEST_PART:
                yield from self._names.get(phrase, ())

    def titles_in(self, text: str) -> set[str]:
        """The clauses of whose titles it has all but the small words, in any order."""
        stems = set(self._stems(text))
        return {clause for clause, title in self._title_stems.items() if title and title <= stems}

    def is_section(self, heading: str) -> bool:
        titles = (self._stems(section.title.in_language(self._lang)) for section in self._game.about.sections)
        return tuple(stem for stem in self._stems(heading) if stem.isalpha()) in titles

    def sections(self, text: str) -> Iterator[list[str]]:
        phrases = set(_phrases(self._stems(text)))
        for section in self._game.about.sections:
            if self._stems(section.title.in_language(self._lang)) in phrases:
                yield [clause.id for clause in self._game.clauses.values() if clause.section == section.id]

    @cached_property
    def with_table_talk(self) -> "_Wording":
        """With the example questions, which say each rule in other words. They take a while to read."""
        asked: dict[str, str] = defaultdict(str)
        for examples in load_examples(self._game):
            if examples.clause in self._game.clauses:
                asked[str(examples.clause)] += " " + " ".join(examples.of(self._lang))
        return _Wording(self._game, self._lang, asked)

    @cached_property
    def _texts(self) -> dict[str, str]:
        return {
            clause.id: " ".join(
                (
                    clause.title.in_language(self._lang),
                    clause.text.in_language(self._lang),
                    self._more.get(clause.id, ""),
                )
            )
            for clause in self._game.clauses.values()
        }

    @cached_property
    def _vocabulary(self) -> set[str]:
        return {*self._stems(" ".join(self._texts.values())), *(stem for phrase in self._terms for stem in phrase)}

    @cached_property
    def _holders(self) -> dict[str, set[str]]:
        holders = defaultdict(set)
        for clause, text in self._texts.items():
            for feature in self._features(text, ()):
                holders[feature].add(clause)
        for term in self._game.glossary.values():
            if term.clause and term.clause in self._game.clauses:
                holders[f"#{term.id}"].add(term.clause)
        return dict(holders)

    @cached_property
    def _title_stems(self) -> dict[str, set[str]]:
        small = set(self._stems(" ".join(small_words(self._lang))))
        clauses = self._game.clauses.values()
        return {clause.id: set(self._stems(clause.title.in_language(self._lang))) - small for clause in clauses}

    @cached_property
    def _titled(self) -> dict[Phrase, list[str]]:
        """Clauses by their titles, and by the names of their tables' rows."""
        titles = [(clause.title.in_language(self._lang), clause.id) for clause in self._game.clauses.values()]
        titles += [(row.name, row.clause) for table in describe_tables(self._game, self._lang) for row in table.rows]
        titled: dict[Phrase, list[str]] = defaultdict(list)
        for title, clause in titles:
            titled[self._stems(title)] += [clause] if clause in self._game.clauses else []
        return {phrase: clauses for phrase, clauses in titled.items() if phrase and clauses}

    @cached_property
    def _names(self) -> dict[Phrase, list[Collection[str]]]:
        names: dict[Phrase, list[Collection[str]]] = defaultdict(list)
        for phrase, terms in self._terms.items():
            holders = (self._holders.get(f"#{term}", ()) for term in terms)
            names[phrase] += [clauses for clauses in holders if 0 < len(clauses) <= _MOST_SHARING_A_NAME]
        for phrase, clauses in self._titled.items():
            sharing = set(self._texts).intersection(*(self._holders[stem] for stem in phrase if stem in self._holders))
            if len(sharing) <= _MOST_SHARING_A_NAME:
                names[phrase].append({*clauses, *sharing})
        return names

    def _features(self, text: str, known: Collection[str]) -> set[str]:
        """Stems, and terms marked by #. A compound that is not known counts as the known stems within it."""
        stems = set(self._stems(" ".join(telling_words(text, [self._lang])))) - self._editing
        strange = [stem for stem in stems if len(stem) > _SHORTEST_PART and stem not in known]
        stems |= {part for stem in strange for part in known if len(part) >= _SHORTEST_PART and part in stem}
        return stems | {f"#{term}" for term in self.terms_in(text)}

    def _stems(self, text: str) -> Phrase:
        return tuple(stem.removeprefix("=") for stem in stem_terms(words(text), self._lang))


def _phrases(stems: Phrase) -> Iterator[Phrase]:
    return (stems[at:end] for at in range(len(stems)) for end in range(at + 1, min(len(stems), at + _LONGEST_NAME) + 1))
