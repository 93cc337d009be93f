"""A first question waits only for what it needs, and the cache keeps only what is used."""

import os
import threading
import time

import numpy as np
import pytest

from engine.asking.preparing import tidy_cache
from engine.library import game_of
from engine.workspace import Workspace
from indexer.clauses.building import load_classifier
from indexer.clauses.lessons import shipped_lessons
from indexer.clauses.shipped_vectors import shipped_vectors
from indexer.outdated import DAY
from indexer.passages.store import Store


@pytest.mark.parametrize("game", ["mud-and-blood", "tactical-options", "combat-commander"])
def test_the_shipped_vectors_are_the_models_own_and_nearly_complete(workspace, game):
    embedder = workspace.models.embedder
    texts = sorted({lesson.text for lesson in shipped_lessons(game_of(workspace, game))})
    shipped = shipped_vectors(game, texts, embedder)
    assert len(shipped) > 0.97 * len(texts), "renew them: python -m indexer.clauses.shipped_vectors"
    sample = list(shipped)[::200]
    cosines = np.sum(embedder.embed(sample, "query") * [shipped[text] for text in sample], axis=1)
    assert cosines.min() > 0.98  # int8 sums differ a little between processors


def test_a_game_is_learnt_from_an_empty_cache(workspace, tmp_path):
    embedder, question = workspace.models.embedder, "how many cards do I hold when attacking?"
    classifier = load_classifier(game_of(workspace, "combat-commander"), {}, embedder, tmp_path, lambda *_: None)
    by_topic = classifier.score(question, embedder.embed([question], "query")[0]).by_topic
    assert max(by_topic, key=by_topic.get).id == "cc-hand-size"


def test_slow_work_holds_up_only_those_who_need_it(tmp_path):
    workspace, has_begun, may_end = Workspace(tmp_path, tmp_path), threading.Event(), threading.Event()
    slow = threading.Thread(target=workspace.kept, args=("slow", lambda: has_begun.set() or may_end.wait(20)))
    slow.start()
    has_begun.wait()
    workspace.kept("quick", may_end.set)
    slow.join()
    assert workspace.kept("slow", list) is True


def test_only_indexes_that_nobody_has_used_for_a_month_go(tmp_path):
    workspace, key = Workspace(tmp_path / "home", tmp_path / "cache"), "0123456789abcde"
    current = str(Store(workspace.cache, workspace.models.embedder).path.relative_to(workspace.cache))
    staying = {
        current: 400,
        f"clauses/mud-and-blood/fitted/{key}0/": 400,
        f"clauses/of-another-library/fitted/{key}0/": 20,
        f"shelf/1-{key}0.sqlite": 20,
        f"models/{key}0-embedder/": 400,
        f"second-reading/{key}0": 400,
        "lessons/my notes.json": 400,
    }
    going = {
        f"clauses/mud-and-blood/fitted/{key}1/": 500,
        f"clauses/mud-and-blood/fitted/{key}1.lock": 500,
        f"clauses/removed/embedded/{key}0-3-{key}1/": 40,
        f"shelf/2-{key}0.sqlite": 40,
        f"anchors/lessons-{key}0.json": 40,
    }
    for name, days in (staying | going).items():
        (path := workspace.cache / name).parent.mkdir(parents=True, exist_ok=True)
        path.mkdir() if name.endswith("/") else path.touch()
        os.utime(path, (time.time() - days * DAY,) * 2)
    tidy_cache(workspace)
    assert [name for name in staying | going if (workspace.cache / name).exists()] == list(staying)
