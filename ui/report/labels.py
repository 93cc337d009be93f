"""The wording of a comparison, which the report, the terminal and the app share."""

from corpus.language_codes import LanguageName
from corpus.messages import Catalogue, Message, Translatable
from engine.translation import FolderReview, NamedFinding, Outdated, Review

say = Catalogue(__file__)

KINDS = {
    "number": say("Number"),
    "dice": say("Dice"),
    "sign": say("Sign"),
    "unit": say("Unit"),
    "negation": say("Negation"),
    "modality": say("May or must"),
    "term": say("Term"),
    "roles": say("Roles"),
    "omission": say("Omission"),
    "addition": say("Addition"),
    "untranslated": say("Untranslated"),
    "markup": say("Markup"),
    "plural": say("Plural"),
    "scope": say("Scope"),
    "meaning": say("Meaning"),
    "added": say("Added"),
    "removed": say("Removed"),
    "changed": say("Changed"),
}
SEVERITIES = {"certain": say("Certain"), "doubtful": say("Doubtful")}
_SECOND_READING = {
    "found": say("found by the language model"),
    "confirmed": say("confirmed by the language model"),
    "rejected": say("rejected by the language model"),
}
ALL_PAIRS = say("All pairs")
DISMISSED = say("Dismissed")
CORRECTED = say("Pairing corrected")
OTHERWISE = say("in other words")
DRAFT = say("Draft")
NO_COUNTERPART = say("no counterpart")


def kind_name(kind: str) -> Translatable | str:
    return KINDS.get(kind, kind)


def title(finding: NamedFinding) -> Translatable | str:
    name = kind_name(finding.kind)
    if finding.second_reading:
        return say("{kind} ({judged})", kind=name, judged=_SECOND_READING[finding.second_reading])
    return say("{kind} (doubtful)", kind=name) if finding.severity == "doubtful" else name


def findings_name(review: Review) -> Message:
    return say("Differences") if review.mode == "printings" else say("Findings")


def side_names(review: Review) -> list[Message]:
    return [
        say("{name} ({language})", name=text.name, language=LanguageName(code))
        for text, code in zip((review.source, review.target), review.languages, strict=True)
    ]


def summary(review: Review) -> Message:
    count, pairs = len(review.findings), say.plural("{n} pair", "{n} pairs", len(review.pairs))
    if review.mode == "printings":
        found = say.plural("{n} difference", "{n} differences", count) if count else say("no differences")
    else:
        found = say.plural("{n} finding", "{n} findings", count) if count else say("no findings")
    if review.dismissed:
        return say("{pairs}, {found}, dismissed: {count}", pairs=pairs, found=found, count=len(review.dismissed))
    return say("{pairs}, {found}", pairs=pairs, found=found)


def folder_summary(folder: FolderReview) -> Message:
    count = sum(len(review.findings) for review in folder.reviews.values())
    found = say.plural("{n} finding", "{n} findings", count) if count else say("no findings")
    summary = say("Files compared: {files}, {found}", files=len(folder.reviews), found=found)
    if folder.missing:
        summary = say("{summary}, without a translation: {count}", summary=summary, count=len(folder.missing))
    return (
        say("{summary}, unreadable: {count}", summary=summary, count=len(folder.failed)) if folder.failed else summary
    )


def files_left(folder: FolderReview) -> list[tuple[str, Message]]:
    """Those that were not compared, each with the reason."""
    skipped = [(name, say("Skipped. {reason}", reason=reason)) for name, reason in folder.skipped.items()]
    return [*folder.failed.items(), *folder.missing.items(), *skipped]


def outdated_summary(found: Outdated) -> Message:
    new = sum(not passage.translation.text for _, passage in found.changes)
    return say(
        "{name}: translated passages that are out of date: {count}. Passages to translate anew: {new}.",
        name=found.name,
        count=len(found.changes) - new,
        new=new,
    )


def counted(name: Translatable | str, count: int) -> Message:
    return say("{name} · {count}", name=name, count=count)


def uses(count: int) -> Message:
    return say.plural("{n} use", "{n} uses", count)
