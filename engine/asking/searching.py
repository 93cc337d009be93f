"""From a question to the imported passages that may answer it, and how likely the first does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from corpus.languages import LANGUAGES, Language
from corpus.text import words
from engine.asking.arranging import Arranged, arranged
from engine.asking.book_terms import thesaurus_of, with_book_words, without_idioms, without_slang
from engine.asking.confidence import CERTAIN, SURE_FROM, passage_chances
from engine.asking.passage_signs import passage_signs
from engine.asking.question_form import named_numbers, only_names_rules, possible_languages
from engine.asking.ranges import is_for_another_roll
from engine.asking.retrieving import retrieve
from engine.workspace import Workspace
from indexer.lessons.index import UNANSWERED
from indexer.passages.reranking import Hit, rerank, with_plain_sentence
from indexer.passages.search import Query
from indexer.passages.thesaurus import general_thesaurus
from indexer.weights import Signs
from kb.game import Game
from kb.table_talk import Synonyms

_NAMED_SECTION = 0.9
_NEAREST = 3
_LOOKUP_WORDS, _LEAST_HELD = 2, 0.1
"""A word or two only ask where the book speaks of them."""
_MOST_WHEN_BARRED = SURE_FROM / 2


@dataclass(frozen=True)
class Finding:
    hits: list[Hit]
    """Best first."""
    confidence: float
    """The chance that the first answers the question, if that is about these books."""
    is_silent: bool
    signs: Signs = field(default_factory=dict)
    """What both were judged by. There are none where the question only names its rule, or was taught in these words."""
    lacking_number: str | None = None

    @property
    def game(self) -> str:
        return self.hits[0].stored.document.game


def find(workspace: Workspace, question: str, games: Sequence[Game], spoken: Mapping[str, Language]) -> Finding | None:
    """`games` is one game, or all, and `spoken` has the language of each that has books.

    A search of all replaces no game's slang, so its silence is put to that game.
    """
    finding = _find(workspace, question, games, spoken)
    if len(games) == 1 or not finding or not finding.is_silent or not finding.signs:
        return finding
    near = {hit.stored.document.game for hit in finding.hits[:_NEAREST]}
    meant = [game for game in games if game.id in near and without_slang(question, game) != question]
    again = _find(workspace, question, meant, spoken) if len(meant) == 1 else None
    return again if again and not again.is_silent else finding


def _find(workspace: Workspace, question: str, games: Sequence[Game], spoken: Mapping[str, Language]) -> Finding | None:
    reranker, numbers, languages = workspace.models.reranker, named_numbers(question), possible_languages(question)
    text, synonyms = _reworded(question, languages, games, spoken)
    ((_, embedding),) = workspace.models.embedder.embed_tokens([text], "query")
    query = Query(text, embedding.vector, languages, synonyms)
    found = retrieve(workspace, question, query, embedding.tokens, numbers, [game.id for game in games])
    if not found:
        return None
    everything = found.named + found.others
    if told := [hit for rule in found.taught_for for hit in everything if hit.stored.id == rule]:
        first = with_plain_sentence(reranker, text, told[0])
        return Finding([first, *(hit for hit in everything if hit is not told[0])], CERTAIN, False)
    if only_names_rules(question, numbers):
        return Finding(everything, CERTAIN, False) if found.named else Finding(everything, 0, True, {}, numbers[0])
    if found.named:
        hits = rerank(reranker, text, sorted(found.named, key=lambda hit: -hit.retrieval))
        signs = passage_signs(reranker, question, text, Arranged(hits + found.others), None)
        return Finding(hits + found.others, CERTAIN, False, signs)
    hits = rerank(reranker, text, found.others)
    with workspace.library.querying() as snapshot:
        order = arranged(snapshot, question, hits)
    best = order.hits[0].stored
    signs = passage_signs(reranker, question, text, order, found.recalls.get(best.document.game))
    confidence, is_silent = passage_chances(signs)
    if order.is_named:
        confidence, is_silent = max(confidence, _NAMED_SECTION), False
    elif UNANSWERED in found.taught_for:
        confidence, is_silent = 0, True
    elif len(words(question)) <= _LOOKUP_WORDS and _holds_the_words(order.hits[0]):
        is_silent = False
    is_beside = order.in_range is False or is_for_another_roll(question, best.passage.text, best.document.lang)
    if is_beside or best.id in found.marked or order.hits[0].signs["no rule"]:
        confidence = min(confidence, _MOST_WHEN_BARRED)
    return Finding(order.hits, confidence, is_silent, signs)


def _holds_the_words(hit: Hit) -> bool:
    return any(share >= _LEAST_HELD for name, share in hit.signs.items() if name.endswith(("words", "synonyms")))


def _reworded(
    question: str, languages: Sequence[Language], games: Sequence[Game], spoken: Mapping[str, Language]
) -> tuple[str, list[list[Synonyms]]]:
    """The question in plainer words, and its synonyms. One game's words would mislead the search of another's books."""
    with_terms = [(game, lang) for game in games for lang in LANGUAGES if spoken.get(game.id) == lang and game.glossary]
    is_one_game = len(games) == 1 or len(spoken) == 1
    text = with_book_words(question, *with_terms[0]) if with_terms and is_one_game else question
    thesauri = [general_thesaurus(), *(thesaurus_of(game, lang) for game, lang in with_terms)]
    named = [one.groups for thesaurus in thesauri for one in thesaurus.named(question, languages)]
    return without_idioms(text, languages), [groups for at, groups in enumerate(named) if groups not in named[:at]]
