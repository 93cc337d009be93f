"""Answers and clauses as plain text for a terminal."""

import shutil
import textwrap
from collections.abc import Iterator

from corpus.languages import Language
from corpus.messages import Catalogue
from engine.results import Answer, Citation, Erratum, GapNote, HouseRulingNote, Mark, Odds, Section, WorkingStep
from ui import labels
from ui.cli.grids import grid_lines

say = Catalogue(__file__)

WIDEST = 100
NARROWEST = 40
_EXCERPT = 200
_CANDIDATE = 400
_GLUE = "\u00a0"


def answer_as_text(answer: Answer) -> str:
    return "\n".join(_answer_lines(answer)) + "\n"


def citation_as_text(citation: Citation, lang: Language) -> str:
    return "\n".join(_citation_lines(citation, lang))


def section_as_text(section: Section, lang: Language) -> str:
    lines = [
        _wrapped(section.title, ""),
        *_block_lines(section, lang),
        _wrapped(_labelled(labels.ORIGINAL, labels.locator(section.source, lang), lang), "  "),
        *(erratum_as_text(erratum, lang) for erratum in section.errata),
        *_notes([], section.house_rulings, lang),
    ]
    return "\n".join(lines)


def erratum_as_text(erratum: Erratum, lang: Language) -> str:
    label = f"{labels.AMENDED_BY.in_language(lang)} ({labels.locator(erratum.source, lang)})"
    return _wrapped(_labelled(label, labels.erratum_text(erratum), lang), "  † ")


def _answer_lines(answer: Answer) -> Iterator[str]:
    lang = answer.lang
    yield from _verdict_lines(answer)
    if answer.offers_candidates:
        yield from _candidate_lines(answer)
        return
    others = answer.citations
    if answer.verdict != "silent" and others:
        first, *others = others
        unsaid = {
            "checks": [] if answer.check else first.checks,
            "gaps": [gap for gap in first.gaps if gap not in answer.gaps],
            "house_rulings": [ruling for ruling in first.house_rulings if ruling not in answer.house_rulings],
            "errata": [erratum for erratum in first.errata if not (answer.check and erratum in answer.errata)],
        }
        yield from ["", *_citation_lines(first.model_copy(update=unsaid), lang)]
    working = labels.UNAMENDED_WORKING if answer.unamended else labels.WORKING
    yield from _section(working.in_language(lang), _working(answer.steps))
    yield from _section(say("Every outcome").in_language(lang), _outcomes(answer.distribution, lang))
    yield from _section(labels.REMEDIES.in_language(lang), [_wrapped(fix.text, "  - ") for fix in answer.remedies])
    nearby = (labels.NEAREST if answer.verdict == "silent" else labels.ALSO).in_language(lang)
    yield from _section(nearby, list(_excerpts(answer, others)))


def _verdict_lines(answer: Answer) -> Iterator[str]:
    lang = answer.lang
    verdict = (labels.TWO_READINGS if answer.alternatives else labels.VERDICTS[answer.verdict]).in_language(lang)
    if answer.offers_candidates:
        headline = labels.CANDIDATES.in_language(lang).upper()
    elif answer.verdict == "value":
        headline = _labelled(verdict.upper(), answer.headline or str(answer.value), lang)
    elif answer.verdict == "chance" and not answer.headline:
        headline = _labelled(verdict.upper(), f"{answer.value} ({labels.percent(str(answer.value), lang)})", lang)
    else:
        headline = (answer.headline or verdict).upper()
    yield f"{headline} · {answer.game}" if answer.game else headline
    repeats_title = answer.citations and answer.citations[0].edition and not answer.offers_candidates
    if answer.check or not repeats_title:
        yield _wrapped(answer.summary, "")
    if answer.second_reading:
        yield _wrapped(answer.second_reading.note, "")
    if answer.check and answer.check.filled_by:
        yield _wrapped(labels.FILLED_BY_MODEL.in_language(lang), "")
    for assumption in answer.check.assumptions if answer.check and not answer.check.missing else []:
        yield _wrapped(assumption, f"  {_labelled(labels.ASSUMED, '', lang)}", "    ")
    if (
        answer.check and not answer.offers_candidates
    ) or answer.verdict == "silent":  # else they stand under their rule
        yield from (erratum_as_text(erratum, lang) for erratum in answer.errata)
    yield from _notes(answer.gaps, answer.house_rulings, lang)
    for alternative in answer.alternatives:
        readings = " ".join(reading.text for reading in alternative.readings)
        yield _wrapped(f"{readings} → {alternative.summary}", "  - ")


def _candidate_lines(answer: Answer) -> Iterator[str]:
    lang = answer.lang
    for number, citation in enumerate(answer.candidates, 1):
        kind = (
            labels.edition(citation).in_language(lang)
            if citation.edition
            else labels.locator(citation.shown_from, lang)
        )
        yield from ["", _wrapped(f"{citation.title} [{citation.clause}, {kind}]", f"{number}. ")]
        yield from _above_text(citation, lang)
        if citation.section:
            yield from _block_lines(citation.section, lang, citation)
        else:
            yield _wrapped(labels.excerpt(citation, _CANDIDATE), "  ")
        if citation.translation:
            yield _wrapped(citation.translation, f"  ({lang}) ")
        yield from (erratum_as_text(erratum, lang) for erratum in citation.errata)
        yield from _beside_text(citation, lang)
        yield from _notes(
            citation.gaps, [one for one in citation.house_rulings if one not in answer.house_rulings], lang
        )
    checks = [answer.check.id] if answer.check else answer.citations[0].checks
    yield from ["", _wrapped(_labelled(say("To read one in full"), "umpire show ID", lang), "")]
    if checks:
        yield _check_commands(checks, lang, "")


def _check_commands(checks: list[str], lang: Language, indent: str) -> str:
    commands = ", ".join(f"umpire check {check}" for check in checks)
    return _wrapped(_labelled(say("Work out your own case"), commands, lang), indent)


def _citation_lines(citation: Citation, lang: Language) -> Iterator[str]:
    kind = f", {labels.edition(citation).in_language(lang)}" if citation.edition else ""
    yield _wrapped(f"{citation.title} [{citation.clause}{kind}]", "")
    start, end = citation.deciding or (0, len(citation.text))
    text = citation.text
    yield from _above_text(citation, lang)
    if not citation.section:
        yield _wrapped(text if end - start == len(text) else f"{text[:start]}▶{text[start:end]}◀{text[end:]}", "  ")
    else:
        yield from _block_lines(citation.section, lang, citation)
    if citation.translation:
        yield _wrapped(citation.translation, f"  ({lang}) ")
    quote = citation.source.quote if citation.edition else ""
    hint = f" ({labels.NO_ORIGINAL.in_language(lang)})" if quote is None else ""
    if citation.source.lines or not citation.edition:
        yield _wrapped(_labelled(labels.ORIGINAL, labels.locator(citation.shown_from, lang) + hint, lang), "  ")
    yield from (_wrapped(line, "  > ", "  > ") for line in (quote or "").split("\n") if line.strip())
    yield from (erratum_as_text(erratum, lang) for erratum in citation.errata)
    yield from _beside_text(citation, lang)
    yield from _notes(citation.gaps, citation.house_rulings, lang)
    if citation.checks and not citation.edition:
        yield _check_commands(citation.checks, lang, "  ")


def _above_text(citation: Citation, lang: Language) -> Iterator[str]:
    if citation.mark:
        yield _wrapped(labels.MARKS[citation.mark].in_language(lang), "  ! ")
    if citation.restatement:
        yield _wrapped(_labelled(labels.RESTATEMENT, citation.restatement, lang), "  ~ ")


def _beside_text(citation: Citation, lang: Language) -> Iterator[str]:
    for one in citation.exceptions:
        label = f"{labels.EXCEPTION.in_language(lang)} ({one.title}, {labels.locator(one.source, lang)})"
        yield _wrapped(_labelled(label, _with_mark(one.text, one.mark, lang), lang), "  ± ")
    if citation.section and not citation.is_whole:
        yield from (erratum_as_text(one, lang) for one in citation.section.errata if one.id not in citation.amended_by)
        yield from _notes(
            [], [one for one in citation.section.house_rulings if one not in citation.house_rulings], lang
        )


def _block_lines(section: Section, lang: Language, citation: Citation | None = None) -> Iterator[str]:
    said = citation and citation.mark  # it stands above already

    def noted(text: str, mark: Mark | None) -> str:
        return _with_mark(text, None if mark == said else mark, lang)

    for block in section.blocks:
        if block.kind == "table":
            rows = [
                [f"▶{cell}◀" if at in row.asked else cell for at, cell in enumerate(row.cells)] for row in block.rows
            ]
            rows = [[noted(cells[0], row.mark), *cells[1:]] for cells, row in zip(rows, block.rows, strict=True)]
            yield from (f"  {line}" for line in grid_lines(block.columns, rows, _width() - 2))
        elif block.kind == "heading":
            yield from ["", _wrapped(block.text, f"  {'#' * (block.depth + 1)} ")]
        else:
            before, deciding, after = labels.around_deciding(block, citation)
            text = f"{before}▶{deciding}◀{after}" if deciding else before
            yield _wrapped(noted(text, block.mark), "  " * (block.depth + 1) + labels.bullet(block))
    if section.left_out:
        yield _wrapped(labels.left_out(section.left_out).in_language(lang), "  … ")


def _with_mark(text: str, mark: Mark | None, lang: Language) -> str:
    return f"[{labels.MARKS[mark].in_language(lang)}] {text}" if mark else text


def _notes(gaps: list[GapNote], rulings: list[HouseRulingNote], lang: Language) -> Iterator[str]:
    for gap in gaps:
        yield _wrapped(_labelled(labels.GAP_KINDS[gap.kind], gap.text, lang), "  ! ")
    for ruling in rulings:
        yield _wrapped(_labelled(labels.house_ruling(ruling.date), ruling.text, lang), "  * ")


def _working(steps: list[WorkingStep]) -> list[str]:
    return [_wrapped(f"{step.text} [{step.clause}]", f"  {number}. ") for number, step in enumerate(steps, 1)]


def _outcomes(distribution: list[Odds], lang: Language) -> list[str]:
    cells = [f"{odds.outcome}{_GLUE}→{_GLUE}{labels.percent(odds.chance, lang)}" for odds in distribution]
    return [_wrapped("   ".join(cells), "  ")] if cells else []


def _excerpts(answer: Answer, citations: list[Citation]) -> Iterator[str]:
    said = {erratum.id for erratum in answer.errata}
    beside = {erratum.id for citation in answer.citations for erratum in citation.errata}
    for citation in citations:
        if citation.clause not in said | beside:
            yield _excerpt(citation, answer.lang)
            yield from (erratum_as_text(one, answer.lang) for one in citation.errata if one.id not in said)


def _excerpt(citation: Citation, lang: Language) -> str:
    text = _with_mark(textwrap.shorten(citation.text, _EXCERPT, placeholder=" …"), citation.mark, lang)
    text = labels.with_reading(text, citation.source, lang)
    return _wrapped(_labelled(f"{citation.title} [{citation.clause}]", text, lang), "  - ")


def _section(heading: str, lines: list[str]) -> list[str]:
    return ["", heading, *lines] if lines else []


def _labelled(label: object, text: str, lang: Language) -> str:
    return say("{label}: {text}", label=label, text=text).in_language(lang)


def _width() -> int:
    return max(NARROWEST, min(WIDEST, shutil.get_terminal_size((WIDEST, 0)).columns))


def _wrapped(text: str, prefix: str, hanging: str | None = None) -> str:
    indent = hanging or " " * len(prefix)
    return textwrap.fill(text, _width(), initial_indent=prefix, subsequent_indent=indent, break_on_hyphens=False)
