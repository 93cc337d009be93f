"""A pack's own check, asked in plain words through what it declares."""

import pytest

from engine import Umpire
from engine.checks.registry import find_check
from engine.situations import read_changes
from engine.situations.declared.words import words_of
from tests.situations.duel import BOOK, CHECKS, duel_pack


@pytest.fixture(scope="module")
def duel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("duel")
    (folder / "duel.md").write_text(BOOK, "utf-8")
    umpire = Umpire(home=folder / "home")
    umpire.import_files(folder / "duel.md", game="duel")
    umpire.add_pack(duel_pack(folder / "pack"))
    return umpire


@pytest.mark.parametrize(
    ("question", "verdict", "facts"),
    [
        ("At 12 paces I rolled an 8. Do I hit?", "forbidden", {"paces": 12, "roll": 8}),
        ("I'm drunk and rolled 8 at 4 paces, is it a hit?", "forbidden", {"paces": 4, "roll": 8, "drunk": True}),
        ("I'm not drunk and rolled 8 at 4 paces, is it a hit?", "allowed", {"paces": 4, "roll": 8, "drunk": False}),
        ("With 3 witnesses, I rolled a 9 at 5 paces. Do I hit him?", "allowed", {"paces": 5, "roll": 9}),
        ("Ich habe eine 5 gewürfelt, auf 8 Schritte. Treffe ich?", "forbidden", {"paces": 8, "roll": 5}),
    ],
)
def test_an_imported_books_check_rules_in_the_languages_of_its_examples(duel, question, verdict, facts):
    answer = duel.ask(question, game="duel")

    assert (answer.verdict, answer.check.situation) == (verdict, facts)
    assert "7 or more" in answer.citations[0].text


@pytest.mark.parametrize(
    "question",
    [
        "I rolled 8 at 4 paces and my second rolled 5 at 12 paces. Do we hit?",
        "I rolled 6 at 4 paces and get +2 for my pistol. Do I hit?",
        "What are the odds of rolling 8 at 4 paces?",
        "I rolled 8 at 4 paces. Do I lose my honour?",
        "I rolled 8 at 4 paces, how much does the surgeon cost?",
        "The enemy rolled 8 at 4 paces. Do I hit?",
        "I didn't roll 8 at 4 paces. Do I hit?",
        "Who chooses the weapons?",
        "the",
        "2d20 0d6 -1 1e9 ٣ ² 999999999 paces 🎲",
        pytest.param(" ".join(f"rolled {n % 12} at {n} paces," for n in range(80)), id="a long list"),
    ],
)
def test_what_the_facts_cannot_hold_gets_no_ruling(duel, question):
    assert duel.ask(question, game="duel").verdict in ("cited", "silent")


@pytest.mark.parametrize(
    ("question", "verdict", "facts"),
    [
        ("Выпало 9, до него 6 шагов. Я попал?", "allowed", {"paces": 6, "roll": 9}),
        ("Я пьян, выпало 8, дистанция 4. Я попал?", "forbidden", {"paces": 4, "roll": 8, "drunk": True}),
        ("Distance 12, le dé donne 8. Je touche ?", "forbidden", {"paces": 12, "roll": 8}),
    ],
)
def test_common_words_are_understood_in_a_language_that_the_pack_lacks(duel, question, verdict, facts):
    answer = duel.ask(question, game="duel")

    assert (answer.verdict, answer.check.situation) == (verdict, facts)


@pytest.mark.parametrize(
    ("text", "lang", "keys"),
    [
        ("points de vie", "fr", ["hit points"]),
        ("большими щитами", "ru", ["large", "shield"]),
        ("Schadenswürfel", "de", ["damage", "die"]),
        ("two handed", "en", ["two handed"]),
    ],
)
def test_a_term_is_known_in_every_form(text, lang, keys):
    assert [(word.key, word.value) for word in words_of(text, lang)] == [(key, None) for key in keys]


def test_a_lacking_fact_is_marked_in_the_form(duel):
    answer = duel.ask("I rolled an 8, do I hit?", game="duel")

    assert (answer.verdict, answer.check.situation, answer.check.doubtful) == ("cited", {"roll": 8}, ["paces"])


@pytest.mark.parametrize(
    "told",
    [
        "The baron is drunk and I",
        "I was drunk earlier, but now I",
        pytest.param(
            "The count is drunk and I", marks=pytest.mark.xfail(strict=True, reason="still read as the asker's")
        ),
    ],
)
def test_a_state_of_another_party_or_time_never_counts_against_the_asker(duel, told):
    answer = duel.ask(f"{told} rolled 8 at 4 paces. Do I hit?", game="duel")

    assert answer.verdict == "allowed" or (answer.verdict == "cited" and "drunk" in answer.check.doubtful)


def test_pack_test_reads_the_examples(duel, tmp_path):
    sound = duel.test_pack(duel_pack(tmp_path / "sound"))
    slipped = duel.test_pack(duel_pack(tmp_path / "slip", CHECKS.replace("{roll: 9, paces: 4}", "{roll: 4, paces: 9}")))

    assert (sound.ok, sound.examples.wrong) == (True, [])
    assert sound.examples.right >= 3
    assert (slipped.ok, [fault.field for fault in slipped.examples.wrong]) == (False, ["duel-hit.examples.0"])


@pytest.mark.parametrize(
    ("sound", "slip", "named"), [("{roll: 9, paces: 4}", "{rol: 9}", "rol"), ("false: sober", "no: sober", "no")]
)
def test_a_mistake_in_words_or_examples_is_named(duel, tmp_path, sound, slip, named):
    (fault,) = duel.test_pack(duel_pack(tmp_path, CHECKS.replace(sound, slip))).faults

    assert f"“{named}”" in fault.problem
    assert fault.line


@pytest.mark.parametrize(
    ("check", "fragment", "facts", "is_sure"),
    [
        ("duel-hit", "and at 15 paces?", {"paces": 15}, True),
        ("duel-hit", "and if I'm drunk?", {"drunk": True}, True),
        ("duel-hit", "at 15 paces with a blunderbuss?", {"paces": 15}, False),
        ("mb-move", "with 3 Shock", {"shock": 3}, True),
        ("mb-move", "in difficult terrain", {"terrain": "difficult"}, True),
        ("mb-move", "with 3 Shock and jetpacks?", {"shock": 3}, False),
    ],
)
def test_a_fragment_changes_facts(duel, check, fragment, facts, is_sure):
    workspace = duel._workspace

    changes = read_changes(fragment, "en", find_check(workspace, check), {}, workspace.models.embedder)

    assert (changes.facts, changes.is_sure) == (facts, is_sure)
