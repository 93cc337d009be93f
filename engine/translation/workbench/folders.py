"""All translations in a folder, compared in one run."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from corpus.errors import UmpireError
from corpus.files import File
from corpus.language_codes import Wanted, language_named, primary
from corpus.messages import Catalogue, Message
from corpus.translation_files import KEYED, format_of, read_bilingual, read_entries
from corpus.translation_files.entries import NoTranslations
from corpus.user_text import storable
from engine.translation.workbench.analysis import Inputs
from engine.translation.workbench.reviews import Review

say = Catalogue(__file__)

_PAIRED = (".po", ".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".tmx")
_DATA = (".json", ".csv", ".tsv", ".xlsx", ".ods")
_BOOKS = (".txt", ".md", ".markdown", ".html", ".htm", ".pdf", ".docx", ".odt", ".epub", ".tex")
_TAGGED = re.compile(r"(?:(.*?)[._ -])??([a-z]{2}(?:[-_](?:[A-Z]{2}|Han[st]))?|[A-Z]{2})")
_MOST_FILES = 5_000


@dataclass
class FolderReview:
    """Each file under its path within the folder."""

    name: str
    reviews: dict[str, Review] = field(default_factory=dict)
    missing: dict[str, Message] = field(default_factory=dict)
    """Sources without a translation, where two folders were given."""
    failed: dict[str, Message] = field(default_factory=dict)
    skipped: dict[str, Message] = field(default_factory=dict)

    @property
    def status(self) -> int:
        return 2 if self.failed else int(bool(self.missing) or any(one.findings for one in self.reviews.values()))


def compared_files(folder: Path, ignored: Collection[Path] = ()) -> list[Path]:
    """Those of a kind that can be compared. Hidden folders are not entered."""
    found, others = list[Path](), {path.resolve() for path in ignored}
    for parent, folders, names in os.walk(folder, onerror=_refuse):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "node_modules"]
        paths = (Path(parent, name) for name in names if not name.startswith((".", "~$")))
        found += (
            one for one in paths if one.suffix.lower() in _PAIRED + _DATA + _BOOKS and one.resolve() not in others
        )
        if len(found) > _MOST_FILES:
            raise UmpireError(
                say("{name} holds more than {limit} files. Give a part of it.", name=folder, limit=_MOST_FILES)
            )
    return sorted(found)


def _refuse(error: OSError) -> None:
    raise error


def review_folder(
    source: Path,
    target: Path | None,
    wanted: Wanted,
    review: Callable[[Inputs], Review],
    ignored: Collection[Path] = (),
) -> FolderReview:
    """One folder with all languages, or one for each. A file that cannot be read does not stop the others."""
    folder = target or source
    result = FolderReview(storable(folder.resolve().name))
    jobs = _across(source, target, wanted, ignored, result) if target else _within(source, wanted, ignored, result)
    for original, translation, languages in sorted(jobs, key=lambda job: job[1] or job[0]):
        name = _name(translation or original, folder)
        try:
            inputs = Inputs(File.at(original), File.at(translation) if translation else None, languages)
            if reason := not translation and _reason_to_skip(inputs.source, wanted):
                result.skipped[name] = reason
            else:
                result.reviews[name] = review(inputs)
        except UmpireError as error:
            result.failed[name] = error.message
    if not (result.reviews or result.failed):
        raise UmpireError(
            say(
                "{name} holds no translations: no PO, XLIFF or TMX file, and no files such as cards.en.json and "
                "cards.de.json.",
                name=folder,
            )
        )
    return result


_Job = tuple[Path, Path | None, Wanted]
_ALONE = say("No file in another language goes with it.")


def _within(folder: Path, wanted: Wanted, ignored: Collection[Path], result: FolderReview) -> Iterator[_Job]:
    versions: dict[tuple[str, ...], dict[Path, str | None]] = defaultdict(dict)
    for path in compared_files(folder, ignored):
        if path.suffix.lower() in _PAIRED:
            yield path, None, wanted
        else:
            text, lang = _text_and_language(path.relative_to(folder))
            versions[text][path] = lang
    for files in versions.values():
        fitting = (path for lang in (primary(wanted[0]) or "en", None) for path in files if files[path] == lang)
        source = next(fitting, None)
        translations = [path for path, lang in files.items() if source and lang and lang != files[source]]
        for path in files:
            if source and path in translations and primary(wanted[1]) in (None, files[path]):
                yield source, path, (wanted[0] or files[source], files[path])
            elif path in translations or (translations and path == source):
                continue
            elif path.suffix.lower() in _DATA:
                yield path, None, wanted
            else:
                result.skipped[_name(path, folder)] = _ALONE


def _across(
    source: Path, target: Path, wanted: Wanted, ignored: Collection[Path], result: FolderReview
) -> Iterator[_Job]:
    translations = compared_files(target, ignored)
    sources = [path for path in compared_files(source, [*ignored, *translations]) if path.suffix.lower() not in _PAIRED]
    by_path = {path.relative_to(source).with_suffix(""): path for path in sources}
    by_text = {_text_and_language(path.relative_to(source))[0]: path for path in sources}
    used = set()
    for path in translations:
        within = path.relative_to(target)
        twin = source / within if source / within in sources else by_path.get(within.with_suffix(""))
        if path.suffix.lower() in _PAIRED:
            yield path, None, wanted
        elif twin := twin or by_text.get(_text_and_language(within)[0]):
            used.add(twin)
            yield twin, path, (wanted[0], wanted[1] or _language(target.resolve().name))
        else:
            result.skipped[_name(path, target)] = _ALONE
    result.missing = {_name(path, source): say("It has no translation.") for path in sources if path not in used}


def _text_and_language(path: Path) -> tuple[tuple[str, ...], str | None]:
    """What the versions of one text share, and the language that the name or a folder gives this one."""
    kind = "data" if path.suffix.lower() in _DATA else "book"
    folders = list(path.parent.parts)
    if (tagged := _TAGGED.fullmatch(path.stem)) and (lang := _language(tagged[2])):
        return (*(name for name in folders if _language(name) != lang), tagged[1] or "", kind), lang
    for at in reversed(range(len(folders))):
        if lang := _language(folders[at]):
            return (*folders[:at], *folders[at + 1 :], path.stem, kind), lang
    return (*folders, path.stem, kind), None


def _language(name: str) -> str | None:
    return language_named(name) if re.fullmatch(r"..(?:[-_](?:..|Han[st]))?|[^\W\d_]{5,}", name) else None


def _reason_to_skip(file: File, wanted: Wanted) -> Message | None:
    try:
        found = read_bilingual(file) if format_of(file) != "TMX" else read_entries(file, wanted)
    except NoTranslations as error:
        return error.message
    except UmpireError:
        if format_of(file) == "JSON":  # most likely some tool's settings
            return _ALONE
        raise
    if format_of(file) in KEYED:
        return None if found.target_language or found.tags else _ALONE
    source = primary(wanted[0]) or found.source_language or "en"
    if found.target_language == source:
        return say("It is in the source's language.")
    is_other = wanted[1] and found.target_language not in (None, primary(wanted[1])) and not found.remarks
    return say("It is in another language.") if is_other else None


def _name(path: Path, folder: Path) -> str:
    return storable(path.relative_to(folder).as_posix())
