"""Fits the network that reads for packs' checks, and writes it to kb/language/mentions.npz.

python -m benchmarks.declared.training

It learns from made-up checks, and from the labelled situations of the shipped checks, cut down to the size of a pack's.
"""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.declared.network import Lesson, fitted, lesson
from benchmarks.declared.practice import MadeUpCheck, Practice
from benchmarks.declared.shipped import like_a_packs
from benchmarks.situations.labelled import read_chatter, read_labelled
from corpus.languages import LANGUAGES
from engine.situations.declared.declaration import Declaration, Declared
from engine.situations.declared.network import NETWORK_FILE
from engine.situations.declared.words import Meanings, words_of
from engine.workspace import Workspace
from indexer.models import Embedder, Vectors

MADE_UP_CHECKS, QUESTIONS_ON_EACH, QUESTIONS_FOR_A_DECLARATION = 4200, 32, 70
NETWORKS, EPOCHS = 2, 3
AXES, COMMON_WORDS = 128, 2000

Course = tuple[Declared, list[Practice]]


def courses() -> Iterator[Course]:
    chance, labelled = random.Random(0), read_labelled()
    chatter = read_chatter()
    for one in labelled:  # what is told before a question, for the variety of its words
        told, *rest = one.worded(chance).split(". ")
        if (
            rest
            and len(told) < 90
            and not any(type(value) in (int, float, tuple, list) for value in one.facts.values())
        ):
            words = words_of(told, one.lang)
            chatter[one.lang] += [f"{told}."] * (bool(one.check) and all(word.term.kind != "dice" for word in words))
    for _ in range(MADE_UP_CHECKS):
        check = MadeUpCheck(chance, chatter)
        langs = chance.sample(LANGUAGES, 2)
        yield check.declared, [check.question(langs[at % 2]) for at in range(QUESTIONS_ON_EACH)]
    for shipped in like_a_packs(labelled, chance):
        for _ in range(1 + len(shipped.questions) // QUESTIONS_FOR_A_DECLARATION):
            declared = shipped.declared(chance)
            examples = {example.text for example in declared.examples}
            langs = chance.sample(LANGUAGES, 2)
            asked, misses = (
                [one for one in chance.sample(each, len(each)) if one.lang in langs and one.text not in examples]
                for each in (shipped.questions, shipped.misses)
            )
            yield declared, asked[:QUESTIONS_ON_EACH] + misses[: len(asked[:QUESTIONS_ON_EACH]) // 4]


def axes_of(embedded: Vectors) -> Vectors:
    """Partly whitened, since otherwise all rare words are alike."""
    _, spread, directions = np.linalg.svd(embedded - embedded.mean(axis=0), full_matrices=False)
    axes = directions[:AXES].T * np.sqrt(spread[0] / spread[:AXES])
    return np.vstack([axes, embedded.mean(axis=0) @ axes]).astype(np.float16).astype(np.float32)


def lessons_of(taught: Sequence[Course], embedder: Embedder) -> tuple[list[Lesson], Vectors]:
    texts = {word.key for _, each in taught for one in each for word in words_of(one.text, one.lang)}
    texts.update(text for declared, each in taught for one in each[:2] for text in declared.texts(one.lang))
    words = sorted(text for text in texts if text[-1].isalpha())
    embedded = embedder.embed(words, "query")
    axes = axes_of(embedded)
    meanings = Meanings(embedder, axes)
    meanings.remember(words, embedded)
    lessons = []
    for declared, questions in taught:
        declarations = {lang: Declaration(declared, lang, meanings) for lang in {one.lang for one in questions}}
        lessons += [lesson(one, declarations[one.lang]) for one in questions]
    return lessons, axes


def train(lessons: Sequence[Lesson], axes: Vectors) -> None:
    common = [key for key, _ in Counter(key for one in lessons for key in one.keys if key).most_common(COMMON_WORDS)]
    members = [
        fitted(lessons, {key: row for row, key in enumerate(common, 1)}, EPOCHS, seed) for seed in range(NETWORKS)
    ]
    weights = {name: np.array([member[name] for member in members], np.float16) for name in members[0]}
    np.savez_compressed(
        NETWORK_FILE, allow_pickle=False, keys=np.array(common), axes=axes.astype(np.float16), **weights
    )


def main() -> None:
    with TemporaryDirectory() as home:
        train(*lessons_of(list(courses()), Workspace(Path(home)).models.embedder))


if __name__ == "__main__":
    main()
