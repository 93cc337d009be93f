"""Files compared, before any decision of the translator's is applied."""

from dataclasses import dataclass, replace
from functools import cached_property

from corpus.errors import UmpireError
from corpus.files import File
from corpus.language_codes import LanguageName, Wanted
from corpus.messages import Catalogue
from corpus.segments import Text, read_text
from corpus.translation_files import format_of, read_bilingual
from corpus.translation_files.entries import Bilingual
from engine.library.originals import originals_in
from engine.translation.pipeline import TermPair, compare_pairs, compare_texts
from engine.translation.workbench import relation
from engine.translation.workbench.differences import compare_printings, link_printings
from engine.translation.workbench.outlines import outlined
from engine.translation.workbench.reviews import Mode, Review
from engine.workspace import Workspace

say = Catalogue(__file__)


@dataclass(frozen=True)
class Inputs:
    """Two texts, or one file that is paired already."""

    source: File
    target: File | None = None
    languages: Wanted = (None, None)
    segmented: bool = False


@dataclass(frozen=True, eq=False)
class Texts:
    """The inputs as sentences. No model has seen them yet."""

    inputs: Inputs
    mode: Mode
    source: Text
    target: Text
    bilingual: Bilingual | None = None

    @cached_property
    def languages(self) -> tuple[str, str]:
        return relation.language_of(self.source), relation.language_of(self.target)


def read_inputs(inputs: Inputs) -> Texts:
    if inputs.target is None:
        found = read_bilingual(inputs.source, inputs.languages)
        source = Text(found.name, tuple(entry.source for entry in found.entries), found.source_language)
        target = Text(found.name, tuple(entry.target for entry in found.entries), found.target_language)
        return Texts(inputs, "paired", source, target, found)
    source, target = (
        replace(_read_rulebook(file, inputs.segmented), language=lang)
        for file, lang in zip((inputs.source, inputs.target), inputs.languages, strict=True)
    )
    language = relation.language_of(source)
    if inputs.segmented or language != relation.language_of(target):
        return Texts(inputs, "aligned", source, target)
    if not target.language and (begun := relation.begun_translation(source, target, language)):
        return Texts(inputs, "aligned", source, replace(target, language=begun))
    if not (all(inputs.languages) or relation.share_a_vocabulary(source, target)):
        return Texts(inputs, "aligned", source, target)
    old, new = outlined((inputs.source, inputs.target), (source, target))
    return Texts(inputs, "printings", old, new)


def analyse(workspace: Workspace, texts: Texts, glossary: tuple[TermPair, ...] | None) -> Review:
    if texts.bilingual:
        return _paired(workspace, texts, texts.bilingual, glossary)
    if texts.mode == "printings":
        return _printings(workspace, texts)
    comparison = compare_texts(workspace, texts.source, texts.target, glossary=glossary)
    review = Review.of("aligned", texts.source, texts.target, comparison)
    if review.languages[0] == review.languages[1]:
        remark = say(
            "Both texts were taken for {language}. If one is in another language, name the languages (--from, --to).",
            language=LanguageName(review.languages[0]),
        )
    elif _is_swapped(texts.inputs, review):
        remark = say(
            "{name} looks like the original. If it is, swap the files: omissions and additions change places.",
            name=texts.target.name,
        )
    else:
        return review
    return replace(review, remarks=(remark,))


def _read_rulebook(file: File, segmented: bool) -> Text:
    if (kind := format_of(file)) == "TBX":
        raise UmpireError(say("{name} is a glossary, not a text to compare.", name=file.name))
    if kind:
        raise UmpireError(
            say("{name} is a {kind} file, which holds both languages. Give it alone.", name=file.name, kind=kind)
        )
    return read_text(file.content, file.name, segmented=segmented)


def _paired(workspace: Workspace, texts: Texts, found: Bilingual, glossary: tuple[TermPair, ...] | None) -> Review:
    comparison = compare_pairs(workspace, texts.source, texts.target, glossary=glossary, file=found)
    remarks = found.remarks
    if drafts := sum(entry.draft and bool(entry.target.text) for entry in found.entries):
        remarks += (say("Entries marked as drafts (fuzzy) were checked like the rest: {count}.", count=drafts),)
    review = Review.of("paired", texts.source, texts.target, comparison)
    return replace(review, remarks=remarks, paired=found)


def _printings(workspace: Workspace, texts: Texts) -> Review:
    old, new = texts.source, texts.target
    if relation.are_printings(old, new):
        links = link_printings(old, new)
    else:  # rewritten throughout, or unrelated: only the model can tell
        links = [(pair.source_segments, pair.target_segments) for pair in compare_texts(workspace, old, new).pairs]
    language = texts.languages[0]
    remark = say(
        "Both files are in {language}, so they are compared as two printings.", language=LanguageName(language)
    )
    return replace(compare_printings(old, new, links, language), remarks=(remark,))


def _is_swapped(inputs: Inputs, review: Review) -> bool:
    return bool(inputs.target and originals_in(inputs.target.content)) or relation.looks_swapped(
        review.pairs, review.languages
    )
