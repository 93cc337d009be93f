"""Texts to compare: the built-in editions, an invented rulebook with planted faults, and sentences given in place."""

import json
import re
from itertools import permutations
from pathlib import Path

from corpus.segments import Segment, Text, read_text
from engine.translation.pipeline import compare_pairs

SKIRMISH = Path(__file__).resolve().parents[2] / "benchmarks" / "translations" / "skirmish"
FREE = SKIRMISH.with_name("free")
WIDEST_FINDING = 4


def edition(game, lang):
    """A game's clauses with their titles, as a plain text file would hold them."""
    parts = [part.in_language(lang) for clause in game.clauses.values() for part in (clause.title, clause.text)]
    return written("\n\n".join(parts), f"{game.id}.{lang}.txt")


def written(text, name="rules.txt", **options):
    return read_text(text.encode(), name, **options)


def from_file(path, **options):
    return read_text(path.read_bytes(), path.name, **options)


def paired(workspace, source, target, languages=(None, None), **options):
    """Compares two lists of sentences, each with its like."""
    sides = zip((source, target), languages, strict=True)
    return compare_pairs(
        workspace, *(Text("rules", tuple(map(Segment, side)), lang) for side, lang in sides), **options
    )


def free_translations(path):
    """The versions of a model-written rule text whose translations are free but faithful, in all twelve directions."""
    _, *rows = (line.split("\t") for line in path.read_text("utf-8").splitlines())
    return permutations((written("\n".join(column)) for column in zip(*rows, strict=True)), 2)


def slips():
    """Each kind of slip, with the sound rule and the changed one in the four languages."""
    for line in SKIRMISH.with_name("slips.txt").read_text("utf-8").splitlines()[1:]:
        kind, *rules = (part.replace("¶", "\n") for part in line.split(" § "))
        yield (
            kind,
            *([re.sub("‹(.*?)¦(.*?)›", pick, rule, flags=re.DOTALL) for rule in rules] for pick in (r"\1", r"\2")),
        )


def planted_sets(folder, originals):
    """For each list of planted faults: its name, the original, the faithful and the faulty translation, the list."""
    for listed in sorted(folder.glob("*.errors.json")):
        name = listed.name.removesuffix(".errors.json")
        original = next(originals.glob(f"{name.split('.')[0]}.??.txt"))
        faithful, faulty = (folder / f"{name}.{version}.txt" for version in ("faithful", "faulty"))
        yield name, *map(from_file, (original, faithful, faulty)), json.loads(listed.read_text("utf-8"))


def kinds_reported(findings, fault):
    """The kinds of the findings on a planted fault's line."""

    def covers(lines, line):
        return bool(lines and line and lines[0] <= line <= lines[1] and lines[1] - lines[0] < WIDEST_FINDING)

    return [
        finding.kind
        for finding in findings
        if covers(finding.target, fault["line"])
        or (covers(finding.source, fault["source_line"]) and (not fault["line"] or finding.kind == fault["kind"]))
    ]
