"""A comparison with the translator's glossary, corrections and dismissals applied."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeVar

from corpus.errors import UmpireError
from corpus.files import File
from corpus.language_codes import LanguageName
from corpus.messages import Catalogue
from corpus.segments import Text
from corpus.translation_files import read_glossary
from engine.translation.corrections import (
    Correction,
    Link,
    Run,
    corrected_links,
    links_of,
    stored_corrections,
)
from engine.translation.dismissals import with_dismissals
from engine.translation.glossaries import binding_concepts, term_pairs
from engine.translation.pipeline import TermPair, compare_pairs
from engine.translation.workbench.analysis import Inputs, analyse, read_inputs
from engine.translation.workbench.differences import compare_printings
from engine.translation.workbench.reviews import NamedFinding, Review, ReviewedComparison
from engine.translation.workbench.second_reading import read_again
from engine.workspace import Workspace

say = Catalogue(__file__)

T = TypeVar("T")
Terms = tuple[TermPair, ...] | None
_REMEMBERED = 4
_RETRY_SECONDS = 300


def compare_files(workspace: Workspace, source: Path, target: Path | None, *, segmented: bool) -> ReviewedComparison:
    inputs = Inputs(File.at(source), File.at(target) if target else None, segmented=segmented)
    return review_of(workspace, inputs, with_model=True).result()


def review_of(
    workspace: Workspace,
    inputs: Inputs,
    game: str | None = None,
    glossary: File | None = None,
    project: str | None = None,
    *,
    with_model: bool = False,
) -> Review:
    """The comparison, held to the user's terms for `game` and those in `glossary`, with their decisions applied.

    The texts of one `project`, which by default is the game, share their dismissed patterns. `with_model` adds
    the second reading, where the user has set a language model.
    """
    texts = _remembered(workspace, read_inputs)(inputs)
    terms = term_pairs(binding_concepts(workspace, game), texts.languages) if game else ()
    if glossary:
        terms += _terms_in(glossary, texts.languages)
    review = _remembered(workspace, analyse, workspace)(texts, terms or None)
    if not texts.bilingual and not inputs.segmented and (corrections := stored_corrections(workspace)):
        review = _remembered(workspace, _with_corrections, workspace)(review, corrections, terms or None)
    if with_model and (chat := workspace.chat):
        review = _remembered(workspace, _read_again, workspace)(review, chat.where, time.monotonic() // _RETRY_SECONDS)
    return with_dismissals(workspace, replace(review.certain_first(), project=project or game))


def _remembered(workspace: Workspace, step: Callable[..., T], *fixed: object) -> Callable[..., T]:
    """Paging through a book, or deciding on one finding, must not align it again."""
    return workspace.kept(step, lambda: lru_cache(_REMEMBERED)(partial(step, *fixed)))


def _read_again(workspace: Workspace, review: Review, *_: object) -> Review:
    """The other arguments only end the remembering, so that a server that was down is tried again."""
    return read_again(workspace, review)


def _terms_in(glossary: File, languages: tuple[str, str]) -> tuple[TermPair, ...]:
    if terms := term_pairs(read_glossary(glossary), languages):
        return terms
    names = [LanguageName(code) for code in languages]
    raise UmpireError(say("{name} has no entry in both {languages}.", name=glossary.name, languages=names))


def _with_corrections(workspace: Workspace, review: Review, corrections: Sequence[Correction], terms: Terms) -> Review:
    """Only the pairs that changed are checked again."""
    known = {link: index for index, link in enumerate(links_of(review))}
    found: dict[int, list[NamedFinding]] = defaultdict(list)
    for finding in review.findings:
        found[finding.pair].append(finding)
    pairs, findings, corrected = [], [], {}
    for index, (link, correction) in enumerate(corrected_links(review, corrections).items()):
        if link in known:
            pair, its_findings = review.pairs[known[link]], found[known[link]]
        else:
            alone = _checked_alone(workspace, review, link, terms)
            pair = alone.pairs[0].model_copy(update={"source_segments": link[0], "target_segments": link[1]})
            its_findings = list(alone.findings)
        pairs.append(pair)
        findings += [finding.model_copy(update={"pair": index}) for finding in its_findings]
        if correction is not None:
            corrected[index] = correction
    return replace(review, pairs=pairs, findings=findings, corrected=corrected)


def _checked_alone(workspace: Workspace, review: Review, link: Link, terms: Terms) -> Review:
    """Away from its neighbours, with which the checks might otherwise join it again."""
    if review.mode == "printings":
        return compare_printings(review.source, review.target, [link], review.languages[0])
    source, target = map(_excerpt, (review.source, review.target), link, review.languages)
    whole = [(range(len(link[0])), range(len(link[1])))]
    return Review.of(review.mode, source, target, compare_pairs(workspace, source, target, whole, glossary=terms))


def _excerpt(text: Text, run: Run, language: str) -> Text:
    return Text(text.name, tuple(text.segments[index] for index in run), language)
