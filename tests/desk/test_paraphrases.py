from pathlib import Path

import yaml

from engine.desk import with_house_rulings
from engine.desk.rulings import rule_on_question
from engine.desk.similarity import first_of_kind
from tests.desk.answers import silent

ENTRIES = yaml.safe_load(Path(__file__).with_name("paraphrases.yaml").read_text("utf-8"))


def test_a_ruling_is_found_by_most_paraphrases_and_few_near_misses(house):
    ids = [rule_on_question(house, entry["game"], entry["question"], entry["ruling"]).id for entry in ENTRIES]
    found = {"same": [], "other": []}
    for ruling_id, entry in zip(ids, ENTRIES, strict=True):
        for kind, outcomes in found.items() if not entry.get("tuning") else ():
            for question in entry[kind]:
                notes = with_house_rulings(house, question, silent(game=entry["game"])).house_rulings
                assert {note.id for note in notes} <= {ruling_id}, question
                outcomes.append(bool(notes))
    print({kind: f"{sum(outcomes)} of {len(outcomes)}" for kind, outcomes in found.items()})
    assert sum(found["same"]) / len(found["same"]) >= 0.68
    assert sum(found["other"]) / len(found["other"]) <= 0.15


def test_no_near_miss_is_counted_as_the_same_question(house):
    for entry in ENTRIES:
        assert 0 not in first_of_kind(house, entry["game"], [entry["question"], *entry["other"]])[1:], entry["question"]
