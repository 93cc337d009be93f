"""How many planted faults `compare` finds, and how many findings real translations raise, beside pofilter.

    python -m benchmarks.translations.faults [FILE.po ...]

With files, it lists their findings, for judging them.

pofilter cannot align, so it is given the pairs that `compare` made, and an empty translation for each dropped sentence.
It runs twice: with all its standard checks, and with those that are about content and not about typography.
"""

import sys
from collections import Counter
from itertools import permutations
from pathlib import Path
from types import SimpleNamespace

import polib
from translate.filters.checks import CheckerConfig, StandardChecker
from translate.storage.po import pounit

from corpus.files import File
from corpus.languages import LANGUAGES
from engine.translation import Inputs, review_of
from engine.translation.comparison import Finding
from engine.translation.pipeline import compare_texts
from engine.workspace import Workspace
from tests.shared import SHARED
from tests.translation.texts import (
    FREE,
    SKIRMISH,
    free_translations,
    from_file,
    kinds_reported,
    paired,
    planted_sets,
    slips,
)

CONTENT_CHECKS = ["numbers", "untranslated", "unchanged", "blank", "short", "long", "sentencecount"]


def pofilter(comparison, only=None):
    """One finding for each pair that fails a check."""
    config = CheckerConfig(targetlanguage=comparison.target_language)
    checker = StandardChecker(config, excludefilters={"spellcheck": True}, limitfilters=only)
    findings = []
    for index, pair in enumerate(comparison.pairs):
        unit = pounit(pair.source_text)
        unit.target = pair.target_text
        if failed := pair.source_text and checker.run_filters(unit):
            kind = "number" if pair.target_text else "omission"
            findings.append(Finding(kind=kind, source=pair.source, target=pair.target, message=str(failed), pair=index))
    return findings


TOOLS = {
    "umpire": lambda comparison: comparison.findings,
    "pofilter": pofilter,
    "pofilter, content checks": lambda comparison: pofilter(comparison, CONTENT_CHECKS),
}


def planted(workspace, title, folder, originals):
    counts = {tool: Counter() for tool in TOOLS}
    for _, original, faithful, faulty, faults in planted_sets(folder, originals):
        good, bad = (compare_texts(workspace, original, text) for text in (faithful, faulty))
        for tool, find in TOOLS.items():
            findings = find(bad)
            kinds = [kinds_reported(findings, fault) for fault in faults]
            counts[tool].update(
                faults=len(faults),
                found=sum(map(bool, kinds)),
                named=sum(fault["kind"] in given for fault, given in zip(faults, kinds, strict=True)),
                alarms=len(find(good)),
                lines=len({segment.lines for segment in faithful.segments}),
            )
    for tool, count in counts.items():
        named = f", {count['named']} named rightly" if tool == "umpire" else ""
        alarms = f"{100 * count['alarms'] / count['lines']:.1f} false alarms in 100 lines"
        print(f"{title}, {tool}: {count['found']} of {count['faults']} faults found{named}; {alarms}")


def free(workspace):
    for path in sorted(FREE.glob("*.tsv")):
        found = [compare_texts(workspace, *texts) for texts in free_translations(path)]
        raised = "; ".join(f"{tool} {sum(len(find(one)) for one in found)}" for tool, find in TOOLS.items())
        print(
            f"Free translations of {path.stem}, false alarms in {sum(len(one.pairs) for one in found)} pairs: {raised}"
        )


def slipped(workspace):
    counts = Counter()
    for _, sound, slip in slips():
        for i, j in permutations(range(len(LANGUAGES)), 2):
            good, bad = (paired(workspace, [sound[i]], [one[j]], (LANGUAGES[i], LANGUAGES[j])) for one in (sound, slip))
            counts.update(slips=1, found=bool(bad.findings), alarms=bool(good.findings))
    print(f"Slips: {counts['found']} of {counts['slips']} found; {counts['alarms']} false alarms on their sound twins")


def listed(workspace, path):
    review = review_of(workspace, Inputs(File.at(path)))
    filled = SimpleNamespace(target_language=review.languages[1], pairs=[p for p in review.pairs if p.target_text])
    print(
        f"{path.name}: {len(filled.pairs)} pairs; "
        f"pofilter {len(pofilter(filled))} ({len(pofilter(filled, CONTENT_CHECKS))})"
    )
    for finding in review.findings:
        pair = review.pairs[finding.pair]
        print(finding.severity, finding.message, repr(pair.source_text), repr(pair.target_text), sep="\t")


def real_translations(workspace):
    for name in ("the-black-hack.{}.md", "baltek.{}.html"):
        texts = (from_file(SHARED / "outside" / "rulebooks" / name.format(lang)) for lang in ("en", "fr"))
        yield name.format("fr"), compare_texts(workspace, *texts)
    for path in sorted((SHARED / "outside" / "po").glob("*.po")):
        entries = polib.pofile(path).translated_entries()
        yield path.name, paired(workspace, [entry.msgid for entry in entries], [entry.msgstr for entry in entries])


def main():
    workspace = Workspace()
    if sys.argv[1:]:
        for name in sys.argv[1:]:
            listed(workspace, Path(name))
        return
    slipped(workspace)
    planted(workspace, "The invented rulebook", SKIRMISH, SKIRMISH)
    free(workspace)
    if SHARED.is_dir():
        planted(workspace, "The originals", SHARED / "translations", SHARED / "originals")
        for name, comparison in real_translations(workspace):
            raised = "; ".join(f"{tool} {len(find(comparison))}" for tool, find in TOOLS.items())
            print(f"{name}, findings in {len(comparison.pairs)} pairs: {raised}")


if __name__ == "__main__":
    main()
