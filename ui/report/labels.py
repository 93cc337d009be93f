"""The wording of a comparison, which the report, the terminal and the app share."""

from corpus.language_codes import LanguageName
from corpus.messages import Catalogue, Message, Translatable
from engine.translation import NamedFinding, Review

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


def counted(name: Translatable | str, count: int) -> Message:
    return say("{name} · {count}", name=name, count=count)


def uses(count: int) -> Message:
    return say.plural("{n} use", "{n} uses", count)
