"""The labelled situations, and the network that is trained on them."""

from collections import Counter

import numpy as np
import pytest
import torch
import yaml

from benchmarks.questions import read_questions
from benchmarks.situations.batches import Batches
from benchmarks.situations.labelled import is_same, outcome_of, read_chatter, read_labelled, shipped_checks
from benchmarks.situations.layout import Layout
from benchmarks.situations.network import Twin
from benchmarks.situations.training import fit, save
from corpus.text import words
from engine.situations.trained import network
from engine.situations.trained.tokens import tokens_of
from tests.catalogues import ROOT

FEWEST_SITUATIONS = 10


@pytest.fixture(scope="module")
def labelled():
    return read_labelled()


def test_the_network_knows_every_check_and_choice_and_has_seen_each_action(labelled):
    slots, actions = network.load_network().slots, Counter((one.check, one.facts.get("action")) for one in labelled)
    for name, check in shipped_checks().items():
        if any(fact.parts for fact in check.facts.values()):  # a list of events has its own page
            continue
        assert name in slots[check.game][0].values
        for slot in slots[name][1:]:
            assert set(check.facts[slot.fact].choices) <= set(slot.values), (name, slot.fact)
        if "holds" in check.facts:
            rare = [one for one in check.facts["action"].choices if actions[name, one] < FEWEST_SITUATIONS]
            assert rare == (["stop-short"] if name == "mb-permission" else [])  # which has a check of its own


def test_the_checks_give_the_labelled_outcomes(labelled):
    situations = [one for one in labelled[::20] if one.check and not one.after]

    assert [one.text for one in situations if not is_same(outcome_of(one), one.expected)] == []


def test_no_held_out_or_test_question_is_trained_on(labelled):
    paths = [*ROOT.glob("benchmarks/questions/held-out*.jsonl"), *ROOT.glob("benchmarks/situations/*/*.jsonl")]
    held_out = [one["q"] for path in paths for one in read_questions(path)]
    tested = yaml.safe_load((ROOT / "tests/situations/questions.yaml").read_text("utf-8"))
    held_out += [question for topics in tested.values() for listed in topics.values() for question, *_ in listed]
    unseen = {tuple(words(question)) for question in held_out}

    assert [text for one in labelled for text in one.wordings() if tuple(words(text)) in unseen] == []


def test_a_trained_network_reads_its_own_situations_once_saved(labelled, tmp_path, monkeypatch):
    few = [one for one in labelled if one.check == "cc-draw" and one.lang == "en" and not one.after][:60]
    monkeypatch.setattr("benchmarks.situations.network.STATE", 48)
    monkeypatch.setattr("benchmarks.situations.batches.WORDS_A_BATCH", 1000)
    layout = Layout(few)
    torch.manual_seed(0)
    twin = Twin(layout)
    fit(twin, Batches(layout, read_chatter(), 0), few * 8, epochs=25)
    monkeypatch.setattr(network, "NETWORK_FILE", tmp_path / "situations.npz")
    save(network.NETWORK_FILE, layout, twin)
    saved = network.load_network.__wrapped__()

    read = [saved.scores(tokens_of(next(one.wordings())), one.game) for one in few]

    facts = [[scores.chances(slot)[0][1] for slot in saved.slots["cc-draw"][1:3]] for scores in read]
    assert np.mean([each == layout.wanted(one)[1:3] for each, one in zip(facts, few, strict=True)]) > 0.8
