"""Wording that the command and the app share."""

import textwrap
from fractions import Fraction

from corpus.languages import Language
from corpus.messages import Catalogue, Message, spell
from corpus.readers.numbering import opens_item
from engine.results import Block, Citation, Erratum, Mark, Source

say = Catalogue(__file__)

VERDICTS = {
    "allowed": say("Allowed"),
    "forbidden": say("Forbidden"),
    "value": say("Result"),
    "chance": say("Chance"),
    "cited": say("The rule says"),
    "needs-facts": say("More facts needed"),
    "silent": say("The text is silent"),
}
GAP_KINDS = {
    "ambiguous": say("Ambiguous"),
    "contradiction": say("Contradiction"),
    "dangling": say("Missing from the text"),
    "absent": say("Not covered"),
}
MARKS = {"no-rule": say("Marked as no rule"), "not-in-play": say("Marked as not in play")}
EXCEPTION = say("Possible exception or clarification")
TWO_READINGS = say("The text allows several readings")
CANDIDATES = say("Possibly one of these")
ORIGINAL = say("Original")
WORKING = say("Working")
NEAREST = say("Nearest clauses, which do not answer it")
ALSO = say("See also")
REMEDIES = say("One change that would do it")
ASSUMED = say("Assumed")
RESTATEMENT = say("Restated, model-written")
FILLED_BY_MODEL = say("Your language model filled in the form. Nothing is ruled until you confirm its facts.")
READING_AGAIN = say("Your language model is reading the nearest rules. This answer may change.")
NO_ORIGINAL = say("add the original to see it quoted")
AMENDS = say("The rule that this amends")
AMENDED_BY = say("Errata or FAQ on this rule")
UNDECIDED = say("Its checks give no verdict until the umpire decides what the errata change.")
UNLINKED = say("Errata that stand beside no rule. To link one, name its rule in the file and import it again.")
UNAMENDED_WORKING = say("Working by the unamended text")
IN_YOUR_LANGUAGE = say("From the version in your language")
HOUSE_RULING_BEARS = say("A house ruling bears on this.")
OCR = say("read by OCR")
CORRECTED = say("corrected by the umpire")
CLIPPING = say("The passage on its page")
CHOOSE_FILES = say("Choose or drop files")


def edition(citation: Citation) -> Message:
    return say("the pack's own words") if citation.own_words else say("model-written edition")


def excerpt(citation: Citation, width: int) -> str:
    """A passage that is too long to show whole is shown from its likeliest sentence on."""
    text, (start, end) = citation.text, citation.likeliest or (0, 0)
    if start and end > width:
        text = f"… {text[start:]}"
    return textwrap.shorten(text, width, placeholder=" …")


def around_deciding(block: Block, citation: Citation | None) -> tuple[str, str, str]:
    """Its text before, in and after the citation's deciding sentence."""
    if not (citation and citation.deciding and citation.clause == block.clause):
        return block.text, "", ""
    start, end = citation.deciding
    return block.text[:start], block.text[start:end], block.text[end:]


def bullet(block: Block) -> str:
    """None for a paragraph, or for an item that bears its own number."""
    return "• " if block.kind == "item" and not (opens_item(block.text) or block.text[:2] == "- ") else ""


def left_out(count: int) -> Message:
    return say("{n} more in the book", n=count)


def marked(count: int, mark: Mark | None) -> Message:
    if mark is None:
        return say.plural("{n} passage counts as a rule again.", "{n} passages count as rules again.", n=count)
    return say.plural("{mark}: {n} passage.", "{mark}: {n} passages.", n=count, mark=MARKS[mark])


def dangling(reference: str) -> Message:
    return say("“{reference}” points to nothing in this game.", reference=reference)


def open_points(count: int) -> Message:
    return say.plural("{n} open point in the text", "{n} open points in the text", n=count)


def decide_on(title: str) -> Message:
    return say("Decide on the errata: {title}", title=title)


def house_ruling(date: str) -> Message:
    return say("House ruling of {date}", date=date)


def percent(chance: str | Fraction, lang: Language) -> str:
    """Rounding never makes a long shot look impossible, or a likely thing certain."""
    exact = 100 * Fraction(chance)
    rounded = float(exact) if exact in (0, 100) else min(max(round(float(exact), 1), 0.1), 99.9)
    return say("{number}%", number=spell(rounded, lang)).in_language(lang)


def places(page: int | None, lines: tuple[int, int] | None) -> list[Message]:
    """The page and then the lines, as far as they are known."""
    found = [say("page {page}", page=page)] if page else []
    if lines:
        first, last = map(str, lines)
        one, several = say("line {first}", first=first), say("lines {first}–{last}", first=first, last=last)
        found.append(one if first == last else several)
    return found


def erratum_text(erratum: Erratum) -> str:
    """Its heading may be all that names the rule, or the question that it answers."""
    return f"{erratum.heading} — {erratum.text}" if erratum.heading else erratum.text


def locator(source: Source, lang: Language) -> str:
    """The document, with its page or lines."""
    notes = [*places(source.page, source.lines), *reading_of(source)]
    return ", ".join([source.document, *(note.in_language(lang) for note in notes)])


def reading_of(source: Source) -> list[Message]:
    """What says that the text may not be the book's very own."""
    return [label for label, holds in ((OCR, source.ocr), (CORRECTED, source.corrected)) if holds]


def with_reading(text: str, source: Source, lang: Language) -> str:
    """For where a passage is quoted without its place."""
    notes = ", ".join(note.in_language(lang) for note in reading_of(source))
    return f"[{notes}] {text}" if notes else text
