"""Fits the risk of a wrong verdict on the tuning questions, and writes it to kb/language/risk.json.

python -m benchmarks.risk

It prints right and wrong rulings at several thresholds, by five-fold cross-validation. Run it after a change to the
reader or its data; it takes about ten minutes.
"""

import json
import re
import tempfile
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.questions import Question, read_questions
from benchmarks.reading import TUNING, is_as_labelled, retrieved
from engine.situations.evidence import Evidence
from engine.situations.reader import best_reading
from engine.situations.risk import HIGHEST_RISK, RISK_FILE, RiskModel, precedents_set, signs_of
from engine.situations.support import Retrieved
from engine.workspace import Workspace

CONTRASTS = sorted((Path(__file__).parent / "questions" / "contrasts").glob("*.txt"))
FOLDS = 5
REGULARISATION = 0.1
SMALLEST_WEIGHT = 0.015
_LABELS = {"A": ("legality", "allowed"), "F": ("legality", "forbidden"), "S": ("silent", None)}


class Example(NamedTuple):
    question: Question
    evidence: Evidence
    is_right: bool


def read_contrasts(path: Path) -> Iterator[Question]:
    """A line is `lang|Can I fire {before/after} moving?|A;F`: a question for each choice, and each one's label."""
    for line in path.read_text("utf-8").splitlines():
        lang, text, labels = line.split("|")
        before, choices, after = re.split("[{}]", text) if "{" in text else (text, "", "")
        for choice, label in zip(choices.split("/"), labels.split(";"), strict=True):
            kind, answer = _LABELS.get(label, ("chance" if "/" in label else "quantity", label))
            asked = " ".join(f"{before}{choice}{after}".split())
            yield {"game": path.stem, "lang": lang, "q": asked, "kind": kind, "answer": answer, "contrast": text}


def example(workspace: Workspace, question: Question) -> Example | None:
    asked = retrieved(workspace, question["q"], question["game"])
    reading = best_reading(asked.question, asked.lang, Retrieved(asked.game, asked.clauses, asked.confidence), [])
    if not (reading and reading.decides):
        return None
    return Example(question, reading.evidence, is_as_labelled(question, reading.ruling))


def fitted(examples: list[Example]) -> RiskModel:
    precedents = Counter(key for one in examples if one.is_right for key in precedents_set(one.evidence))
    names = DictVectorizer()
    signs = names.fit_transform(signs_of(one.evidence, precedents, own=one.is_right) for one in examples)
    regression = LogisticRegression(C=REGULARISATION, fit_intercept=False, solver="newton-cg").fit(
        signs, [not one.is_right for one in examples]
    )
    weights = zip(names.feature_names_, regression.coef_[0].tolist(), strict=True)
    return RiskModel(precedents, {name: round(weight, 3) for name, weight in weights if abs(weight) >= SMALLEST_WEIGHT})


def cross_validated(examples: list[Example]) -> Iterator[tuple[Example, float]]:
    """The questions of one contrast stay in one fold."""
    folds = [zlib.crc32(one.question.get("contrast", one.question["q"]).encode()) % FOLDS for one in examples]
    for held_out in range(FOLDS):
        model = fitted([one for one, fold in zip(examples, folds, strict=True) if fold != held_out])
        yield from (
            (one, model.risk(one.evidence)) for one, fold in zip(examples, folds, strict=True) if fold == held_out
        )


def main() -> None:
    contrasts = [question for path in CONTRASTS for question in read_contrasts(path)]
    others = [question for path in TUNING for question in read_questions(path) if question["kind"] != "lookup"]
    with tempfile.TemporaryDirectory() as home:
        workspace = Workspace(Path(home))
        examples = [one for question in contrasts + others if (one := example(workspace, question))]
    # The reader was mended until it had no fault on the other tuning sets, so they would flatter it.
    risks = [(one, risk) for one, risk in cross_validated(examples) if "contrast" in one.question]
    for highest in (1, 0.1, 0.04, HIGHEST_RISK, 0.03):
        ruled = Counter(one.is_right for one, risk in risks if risk < highest)
        print(
            f"risk under {highest}: {ruled[True] / len(contrasts):.3f} right, {ruled[False] / len(contrasts):.4f} wrong"
        )
    RISK_FILE.write_text(json.dumps(vars(fitted(examples)), ensure_ascii=False, indent=0, sort_keys=True), "utf-8")


if __name__ == "__main__":
    main()
