"""Files compared, before any decision of the translator's is applied."""

from dataclasses import dataclass, replace
from functools import cached_property

from corpus.errors import UmpireError
from corpus.files import File
from corpus.language_codes import LanguageName, Wanted, primary
from corpus.messages import Catalogue
from corpus.segments import Text, read_text
from corpus.translation_files import KEYED, format_of, read_bilingual, read_keyed
from corpus.translation_files.entries import Bilingual
from engine.library.originals import originals_in
from engine.translation.corrections import Link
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

    @property
    def translation(self) -> File:
        return self.target or self.source

    def with_translation(self, file: File) -> "Inputs":
        return replace(self, target=file) if self.target else replace(self, source=file)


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


def paired_entries(inputs: Inputs) -> Bilingual | None:
    """None for two texts that have to be aligned."""
    if inputs.target is None:
        return read_bilingual(inputs.source, inputs.languages)
    if inputs.segmented or not all(format_of(file) in KEYED for file in (inputs.source, inputs.target)):
        return None
    source, target = map(primary, inputs.languages)
    return replace(read_keyed(inputs.source, inputs.target), source_language=source, target_language=target)


def read_inputs(inputs: Inputs) -> Texts:
    if found := paired_entries(inputs):
        return _paired_texts(inputs, found)
    assert inputs.target
    source, target = (
        replace(read_rulebook(file, inputs.segmented), language=primary(lang))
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


def _paired_texts(inputs: Inputs, found: Bilingual) -> Texts:
    source = Text(inputs.source.name, tuple(entry.source for entry in found.entries), found.source_language)
    name = (inputs.target or inputs.source).name
    target = Text(name, tuple(entry.target for entry in found.entries), found.target_language)
    if inputs.target and (language := relation.language_of(source)) == relation.language_of(target):
        if not target.language and (begun := relation.begun_translation(source, target, language)):
            target = replace(target, language=begun)
        elif relation.share_a_vocabulary(source, target):
            return Texts(inputs, "printings", source, target, found)
    return Texts(inputs, "paired", source, target, found)


def analyse(workspace: Workspace, texts: Texts, glossary: tuple[TermPair, ...] | None) -> Review:
    if texts.mode == "printings":
        return _printings(workspace, texts)
    if texts.bilingual:
        return _paired(workspace, texts, texts.bilingual, glossary)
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


def read_rulebook(file: File, segmented: bool) -> Text:
    if (kind := format_of(file)) == "TBX":
        raise UmpireError(say("{name} is a glossary, not a text to compare.", name=file.name))
    if kind == "JSON":
        raise UmpireError(say("{name} is card data. Compare it with another JSON file or a sheet.", name=file.name))
    if kind and kind not in KEYED:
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
    if texts.bilingual:
        links = links_by_key(texts.bilingual)
    elif relation.are_printings(old, new):
        links = link_printings(old, new)
    else:  # rewritten throughout, or unrelated: only the model can tell
        links = [(pair.source_segments, pair.target_segments) for pair in compare_texts(workspace, old, new).pairs]
    language = texts.languages[0]
    remark = say(
        "Both files are in {language}, so they are compared as two printings.", language=LanguageName(language)
    )
    return replace(compare_printings(old, new, links, language), remarks=(remark,))


def links_by_key(found: Bilingual) -> list[Link]:
    return [
        ((at,) if entry.source.text.strip() else (), (at,) if entry.target.text.strip() else ())
        for at, entry in enumerate(found.entries)
    ]


def _is_swapped(inputs: Inputs, review: Review) -> bool:
    return bool(inputs.target and originals_in(inputs.target.content)) or relation.looks_swapped(
        review.pairs, review.languages
    )
