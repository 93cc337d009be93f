"""Fits the network that assigns mentions to facts, and its calibration, and writes both to kb/language.

python -m benchmarks.declared.training

The network learns from made-up checks and from two thirds of the shipped games' checks, on the tuning questions that
the cue reader rules rightly. The calibration is fitted on the other third. It takes about a quarter of an hour.
"""

import json
import random
import tempfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from engine.situations.reader import best_reading
from engine.situations.support import Retrieved
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.declared.network import Lesson, fitted, lesson
from benchmarks.declared.practice import Labelled, MadeUpCheck
from benchmarks.declared.shipped import ShippedCheck, holds_number
from benchmarks.questions import Question, read_questions
from benchmarks.reading import TUNING, is_as_labelled, retrieved
from benchmarks.risk import CONTRASTS, read_contrasts
from corpus.languages import LANGUAGES, Language
from engine.checks.registry import check_in
from engine.situations.declared.declaration import Declaration
from engine.situations.declared.network import NETWORK_FILE, Weights
from engine.situations.declared.reader import CALIBRATION_FILE
from engine.situations.declared.readings import Askable, Reading, readings
from engine.situations.declared.words import Meanings, words_of
from engine.workspace import Workspace
from indexer.models import Vectors
from kb.loading import load_game

EXAMPLES, FEWEST_QUESTIONS, CHECKS_IN_A_PACK, MOST_SLOTS = 10, 16, 5, 26
MADE_UP_CHECKS, NETWORKS, EPOCHS, PACKS = 450, 2, 5, 24
_IN_FAVOUR = ("known", "asks in known words", "facts", "rank", "likeness")
_LEAST_AGAINST = -0.3


def labelled(workspace: Workspace, question: Question) -> Question:
    """With the ranked clauses, and the check and facts where the cue reader rules rightly."""
    asked = retrieved(workspace, question["q"], question["game"])
    found = {**question, "lang": asked.lang, "ranking": asked.clauses}
    reading = best_reading(asked.question, asked.lang, Retrieved(asked.game, asked.clauses, asked.confidence), [])
    if reading and reading.decides and is_as_labelled(question, reading.ruling):
        return {**found, "right": True, "check": reading.candidate.check, "facts": reading.candidate.facts}
    return found


def shipped_checks(questions: Sequence[Question]) -> list[ShippedCheck]:
    by_check = defaultdict(list)
    for question in questions:
        if question.get("right"):
            by_check[question["game"], question["check"]].append(question)
    return [ShippedCheck(check_in(load_game(game), check), own) for (game, check), own in sorted(by_check.items())]


def is_like_a_packs(shipped: ShippedCheck) -> bool:
    slots = sum(len(fact.choices) or 2 for fact in shipped.check.facts.values())
    return len(shipped.questions) >= FEWEST_QUESTIONS and slots <= MOST_SLOTS


def is_held_out(shipped: ShippedCheck) -> bool:
    return zlib.crc32(shipped.check.id.encode()) % 3 == 0


def lessons(checks: Sequence[ShippedCheck], meanings: Meanings) -> Iterator[Lesson]:
    chance = random.Random(0)
    for _ in range(MADE_UP_CHECKS):
        check = MadeUpCheck(chance)
        examples = [check.question(chance.choice(check.langs), is_plain=True).told() for _ in range(EXAMPLES)]
        for lang in chance.sample(LANGUAGES, 2):
            declared = Declaration(check.facts, examples, lang, meanings)
            yield from (lesson(check.question(lang), declared) for _ in range(12))
    for shipped in checks:
        for _ in range(min(6, 1 + len(shipped.questions) // 25)):
            facts, examples = shipped.declared(chance, _languages(chance), EXAMPLES, chance.choice([3, 6, 10]))
            others = [one for one in shipped.questions if one["q"] not in {example.text for example in examples}]
            by_language = {lang: Declaration(facts, examples, lang, meanings) for lang in LANGUAGES}
            for question in chance.sample(others, min(len(others), 30)):
                if taught := _taught(question):
                    yield lesson(taught, by_language[taught.lang])


def trials(
    checks: Sequence[ShippedCheck], questions: Sequence[Question], meanings: Meanings, weights: Weights
) -> Iterator[tuple[Reading, bool]]:
    """Packs of a few checks, each asked what they answer, what their neighbours answer, and what no rule does."""
    chance = random.Random(1)
    for _ in range(PACKS):
        game, langs = chance.choice(checks).check.game, _languages(chance)
        of_game = [one for one in checks if one.check.game == game]
        pack = chance.sample(of_game, min(len(of_game), CHECKS_IN_A_PACK))
        askable = []
        for one in pack:
            facts, examples = one.declared(chance, langs, EXAMPLES, 10)
            askable.append(Askable(one.check, examples, meanings, facts))
        seen = {example.text for one in askable for example in one.examples}
        asked = [question for one in pack for question in chance.sample(one.questions, 6)]
        rules = {rule for one in pack for rule in one.check.clauses}
        others = [one for one in questions if one["game"] == game and (one.get("right") or one["kind"] == "silent")]
        asked += chance.sample(others, 6) + chance.choices([one for one in others if one["ranking"][0] in rules], k=6)
        for question in (one for one in asked if one["q"] not in seen):
            ranked = (
                question["ranking"] if chance.random() < 0.5 else []
            )  # a book's search finds less than a classifier
            for reading in readings(question["q"], question["lang"], askable, ranked, {}, meanings, weights):
                yield reading, bool(question.get("right")) and question["check"] == reading.check.id


def calibrated(signs: Sequence[Mapping[str, float]], fits: Sequence[bool]) -> dict[str, float]:
    """A logistic regression in which no sign may change its side, so that it carries over to other games."""
    names = list(signs[0])
    table, labels = np.array([[one[name] for name in names] for one in signs], float), np.array(fits, float)

    def loss(weights: Vectors) -> tuple[float, Vectors]:
        odds = table @ weights
        error = (np.logaddexp(0, odds) - labels * odds).sum() + 0.1 * weights @ weights
        return error, table.T @ (expit(odds) - labels) + 0.2 * weights

    bounds = [(0, None) if name in _IN_FAVOUR else (None, _LEAST_AGAINST) for name in names]
    return dict(
        zip(names, minimize(loss, np.zeros(len(names)), jac=True, bounds=bounds).x.round(2).tolist(), strict=True)
    )


def _languages(chance: random.Random) -> Sequence[Language]:
    return LANGUAGES if chance.random() < 0.6 else [chance.choice(LANGUAGES)]


def _taught(question: Question) -> Labelled | None:
    """None where a number was worked out rather than stated, since nothing in the question then stands for it."""
    facts, numbers = question["facts"], {word.value for word in words_of(question["q"], question["lang"])}
    if any(type(stated) in (int, float) and stated not in numbers for stated in facts.values()):
        return None
    takers = {n: [name for name in facts if holds_number(facts[name], n)] or [""] for n in numbers if n is not None}
    return Labelled(
        question["q"], question["lang"], facts, {n: names[0] for n, names in takers.items() if len(names) == 1}
    )


def main() -> None:
    asked = [question for path in CONTRASTS for question in read_contrasts(path)]
    asked += [question for path in TUNING for question in read_questions(path) if question["kind"] != "lookup"]
    with tempfile.TemporaryDirectory() as home:
        workspace = Workspace(Path(home))
        meanings = Meanings(workspace.models.embedder)
        questions = [labelled(workspace, question) for question in asked]
        checks = list(filter(is_like_a_packs, shipped_checks(questions)))
        weights = fitted(list(lessons([one for one in checks if not is_held_out(one)], meanings)), NETWORKS, EPOCHS)
        tried = list(trials(list(filter(is_held_out, checks)), questions, meanings, weights))
    calibration = calibrated([reading.signs for reading, _ in tried], [fits for _, fits in tried])
    np.savez_compressed(
        NETWORK_FILE, allow_pickle=False, **{name: one.astype(np.float16) for name, one in weights.items()}
    )
    CALIBRATION_FILE.write_text(json.dumps(calibration, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
