"""From two texts to their pairs and findings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from statistics import median

from corpus.detection import identify_language
from corpus.errors import UmpireError
from corpus.markup import without_markup
from corpus.messages import Catalogue, Message
from corpus.segments import Text
from corpus.translation_files.entries import Bilingual
from engine.translation.bitext import Bitext, Setting
from engine.translation.checked import Checked, mended
from engine.translation.comparison import Comparison, Pair
from engine.translation.faults import Fault
from engine.translation.faults.labels import shared_translations
from engine.translation.faults.lists import items_under_other_heads
from engine.translation.faults.plurals import numbers_served, plural_faults
from engine.translation.faults.weighing import freedom, weighed
from engine.translation.glossary_lexicons import TermPair, glossary_lexicons
from engine.translation.habits import learn_habits
from engine.translation.headings import with_headings_paired
from engine.translation.list_items import with_items_paired
from engine.translation.placing import Link, Side, finding_of
from engine.translation.vectors import RememberingEmbedder
from engine.workspace import Workspace
from indexer.alignment import align
from indexer.models import Embedder

__all__ = ["Link", "TermPair", "compare_pairs", "compare_texts"]

say = Catalogue(__file__)

_RELATED = 0.62
"""The closeness that most pairs of a translation reach, and few pairs of two different texts."""
_FEW_SEGMENTS = 5
_USUAL_EXPANSION = {"en": 1.0, "ru": 1.03, "de": 1.17, "fr": 1.12}
_PRIOR_PAIRS = 4
_PROGRESS_EVERY = 200
_MOST_KEPT = 30_000


def compare_texts(
    workspace: Workspace, source: Text, target: Text, *, glossary: Sequence[TermPair] | None = None
) -> Comparison:
    """Aligns two texts and finds the faults. The default glossary is that of the built-in game they are about."""
    embedder = RememberingEmbedder(workspace.models.embedder)
    left, right = read_sides(source, target, glossary)
    for text, side in ((source, left), (target, right)):
        if not any(side.spoken):
            raise UmpireError(say("{name} holds no text to compare.", name=text.name))
    beads = align(left.spoken, right.spoken, embedder, (left.meanings(), right.meanings()))
    links: list[Link] = [(bead.source, bead.target) for bead in beads]
    if not (source.segmented or target.segmented):
        links = with_items_paired(with_headings_paired(links, left, right), left, right, embedder)
    scores = _scores(left, right, links, embedder)
    if not _are_related(left, right, links, scores):
        raise UmpireError(
            say(
                "{source} and {target} do not seem to be versions of one text: hardly a sentence of one has a "
                "counterpart in the other. Check that these are the right files.",
                source=source.name,
                target=target.name,
            )
        )
    return _compare(workspace, left, right, links, scores, embedder, mend_links=True)


def compare_pairs(
    workspace: Workspace,
    source: Text,
    target: Text,
    links: Sequence[Link] | None = None,
    *,
    glossary: Sequence[TermPair] | None = None,
    file: Bilingual | None = None,
) -> Comparison:
    """Finds the faults in texts that are paired already: by `links`, or else segment by segment.

    The result has one pair for each link, in the same order. An empty target segment counts as untranslated.
    """
    embedder = _kept_embedder(workspace)
    left, right = read_sides(source, target, glossary)
    chosen = [((index,), (index,)) for index in range(len(source.segments))] if links is None else links
    scores = _scores(left, right, chosen, embedder)
    return _compare(workspace, left, right, chosen, scores, embedder, mend_links=links is not None, file=file)


def _kept_embedder(workspace: Workspace) -> RememberingEmbedder:
    """The files of a folder share most of their words, and a corrected file nearly all its sentences."""
    embedder = workspace.models.embedder
    kept: dict[Embedder, RememberingEmbedder] = workspace.kept(_kept_embedder, dict)
    if embedder not in kept or kept[embedder].remembered > _MOST_KEPT:
        kept[embedder] = RememberingEmbedder(embedder)
    return kept[embedder]


def read_sides(source: Text, target: Text, glossary: Sequence[TermPair] | None = None) -> tuple[Side, Side]:
    plain = [[without_markup(segment.text) for segment in text.segments] for text in (source, target)]
    whole = [" ".join(segments) for segments in plain]
    languages = (_language(source, plain[0]), _language(target, plain[1]))
    lexicons = glossary_lexicons(glossary, (whole[0], whole[1]), languages)
    return (
        Side(source.segments, plain[0], languages[0], lexicons[0]),
        Side(target.segments, plain[1], languages[1], lexicons[1]),
    )


def _language(text: Text, plain: Sequence[str]) -> str:
    if text.language:
        return text.language.lower().replace("_", "-").split("-")[0]
    return identify_language(plain)


def _scores(source: Side, target: Side, links: Sequence[Link], embedder: RememberingEmbedder) -> list[float]:
    texts = [(source.saying(left), target.saying(right)) for left, right in links]
    embedder.embed([text for both in texts if all(both) for text in both], doing=_progress_message(links))
    return [round(max(0.0, embedder.closeness(*both)), 3) if all(both) else 0.0 for both in texts]


def _progress_message(links: Sequence[Link]) -> Message | None:
    """What to show as progress, where there is enough to wait for."""
    return say("Reading both texts") if len(links) > _PROGRESS_EVERY else None


def _are_related(source: Side, target: Side, links: Sequence[Link], scores: Sequence[float]) -> bool:
    """Judged on the shorter text, which may be one chapter of the other."""
    if max(len(source.segments), len(target.segments)) <= _FEW_SEGMENTS and _share_their_words(source, target):
        return True
    close = [link for link, score in zip(links, scores, strict=True) if score >= _RELATED]
    shares = [
        sum(len(side.saying(link[end])) for link in close) / sum(map(len, side.spoken))
        for end, side in enumerate((source, target))
    ]
    return max(shares) >= 0.3 or (len(links) <= 2 and max(scores) >= _RELATED / 2)


def _share_their_words(source: Side, target: Side) -> bool:
    """In a few short sentences one changed number misleads the model, so the vocabulary is asked as well."""
    here, there = (side.wording(range(len(side.segments))) for side in (source, target))
    named = [
        {concept.name for concept in side.concepts} | {"dice" if q.sides else q.unit for q in side.quantities}
        for side in (here, there)
    ]
    return 2 * len(named[0] & named[1]) >= min(len(here.tokens), len(there.tokens)) > 0


def _plural_faults(
    pairs: Sequence[Bitext], forms: Sequence[int | None], rule: str | None
) -> Iterator[tuple[int, Fault]]:
    starts = [index for index, form in enumerate(forms) if form == 0]
    served = numbers_served(rule, pairs[0].target.lang) if starts else {}
    for start in starts:
        end = next((index for index in range(start + 1, len(forms)) if not forms[index]), len(forms))
        yield from ((start + form, fault) for form, fault in plural_faults(pairs[start:end], served))


def _compare(
    workspace: Workspace,
    source: Side,
    target: Side,
    links: Sequence[Link],
    scores: Sequence[float],
    embedder: RememberingEmbedder,
    *,
    mend_links: bool,
    file: Bilingual | None = None,
) -> Comparison:
    wordings = [(source.wording(left), target.wording(right)) for left, right in links]
    prior = _USUAL_EXPANSION.get(target.lang, 1.1) / _USUAL_EXPANSION.get(source.lang, 1.1)
    ratios = [right.size() / left.size() for left, right in wordings if min(left.size(), right.size()) > 20]
    setting = Setting(embedder, median(ratios + [prior] * _PRIOR_PAIRS), learn_habits(wordings), not mend_links)
    for end, side in enumerate((source, target)):  # the model is far quicker on all words at once
        words = {token.word for both in wordings for token in both[end].tokens}
        embedder.words(sorted(words), side.lang, _progress_message(links))
    forms = [entry.form for entry in file.entries] if file else [None] * len(links)
    bitexts = [
        Bitext(*both, setting if form is None else replace(setting, is_plural_form=True))
        for both, form in zip(wordings, forms, strict=True)
    ]
    free = cache(partial(freedom, bitexts))
    if mend_links:
        across = list(items_under_other_heads(bitexts, [min(right, default=None) for _, right in links]).items())
    else:
        across = [
            *shared_translations(bitexts, lambda: free() > 0.5),
            *_plural_faults(bitexts, forms, file.plural_rule if file else None),
        ]
    checked = []
    for index, (link, bitext) in enumerate(zip(links, bitexts, strict=True)):
        if index and index % _PROGRESS_EVERY == 0:
            workspace.progress(say("Looking for faults"), index / len(links))
        checked.append(Checked({index: link}, bitext))
    if len(links) > _PROGRESS_EVERY:
        workspace.progress(say("Looking for faults"), 1)
    groups = mended(checked, source, target) if mend_links else checked
    faults = [(fault, group) for group in groups for fault in weighed(group.bitext, group.faults, free)]
    faults += [(fault, checked[index]) for index, fault in across if not checked[index].marks(fault)]
    findings = [finding_of(fault, group.bitext, group.links, source, target) for fault, group in faults]
    findings.sort(key=lambda finding: finding.pair)
    pairs = [
        Pair(
            source=source.lines(left),
            target=target.lines(right),
            score=score,
            source_text=source.written(left),
            target_text=target.written(right),
            source_segments=tuple(left),
            target_segments=tuple(right),
        )
        for (left, right), score in zip(links, scores, strict=True)
    ]
    return Comparison(source_language=source.lang, target_language=target.lang, pairs=pairs, findings=findings)
