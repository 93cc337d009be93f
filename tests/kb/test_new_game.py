"""A fourth game needs only a data folder, and a slip in it is named by file and field."""

import json

import pytest

from engine import Umpire, UmpireError
from engine.asking.answering import ask
from tests.kb.duel import ORIGINAL

GLOSSARY = """
- id: pistol
  name: {en: pistol, ru: пистолет, de: Pistole, fr: pistolet}
  meaning: {en: A gun., ru: Оружие., de: Eine Waffe., fr: Une arme.}
  clause: duel-jam
"""


def test_the_commands_serve_it_as_the_manual_says(duel, run, tmp_path):
    original = tmp_path / "duel.txt"
    original.write_text(ORIGINAL)
    games = {game["id"]: game for game in json.loads(run("games", "--json").stdout)}
    assert (games["duel"]["name"], games["duel"]["passages"]) == ("Duel", 2)
    assert "4 lines" in run("fingerprint", "duel", original).stdout
    assert "paces" not in (duel / "fingerprints.yaml").read_text()
    assert "original of duel" in run("import", original).stdout
    shown = json.loads(run("show", "duel-paces", "--lang", "de", "--json").stdout)
    assert shown["text"].startswith("Jeder Duellant")
    answer = json.loads(run("ask", "--game", "duel", "how many paces do we walk?", "--json").stdout)
    assert (answer["verdict"], answer["citations"][0]["clause"]) == ("cited", "duel-paces")
    assert answer["citations"][0]["source"]["quote"] == ORIGINAL.split("\n")[2]


@pytest.mark.parametrize(
    ("question", "lang", "clause"),
    [
        ("can I reload after a misfire", "en", "duel-misfire"),
        ("сколько шагов надо пройти", "ru", "duel-paces"),
        ("darf ich die pistole nachladen", "de", "duel-misfire"),
        ("chaque duelliste fait combien de pas", "fr", "duel-paces"),
    ],
)
def test_it_answers_in_four_languages_without_any_example(duel, question, lang, clause):
    (duel / "examples" / "shots.yaml").unlink()
    answer = Umpire().ask(question, game="duel")
    assert (answer.lang, answer.verdict, answer.citations[0].clause) == (lang, "cited", clause)


def test_it_is_found_among_the_others_and_names_its_gap(duel):
    umpire = Umpire()
    assert umpire.ask("may a pistol be reloaded after a misfire").game == "duel"
    answer = umpire.ask("can I fence with a sabre", game="duel")
    assert (answer.verdict, [gap.id for gap in answer.gaps]) == ("silent", ["duel-gap-swords"])


@pytest.mark.parametrize(
    ("file", "old", "new", "field"),
    [
        ("game.yaml", "format: 2", "format: 4", "format"),
        ("game.yaml", "id: duel", "id: duels", "id"),
        ("game.yaml", "language: en", "language: it", "original.language"),
        ("clauses/shots.yaml", "fr: Long feu", "it: Cilecca", "duel-misfire.title.it"),
        ("clauses/shots.yaml", "[4, 5]", "[5, 4]", "duel-misfire"),
        ("clauses/shots.yaml", "[4, 5]", "four", "duel-misfire.lines"),
        ("clauses/shots.yaml", "[3, 3]", "[3, 3]\n  colour: red", "duel-paces.colour"),
        ("clauses/shots.yaml", "[3, 3]", "[3, 3]\n  related: [duel-nothing]", "related"),
        ("clauses/shots.yaml", "section: shots", "section: shot", "duel-paces.section"),
        ("clauses/shots.yaml", "id: duel-misfire", "id: duel-paces", "duel-paces.id"),
        ("gaps/lacking.yaml", "kind: absent", "kind: missing", "duel-gap-swords.kind"),
        ("examples/shots.yaml", "clause: duel-misfire", "clause: duel-jam", "0.clause"),
        ("examples/shots.yaml", "gap: duel-gap-swords", "gap: duel-gap-swords\n  instead_of: x", "1.instead_of"),
        ("examples/shots.yaml", "gap: duel-gap-swords", "gap: duel-gap-swords\n  beyond: duel-paces", "1"),
        ("glossary.yaml", "", GLOSSARY, "pistol.clause"),
        ("numbers.yaml", "", "paces: {value: ten, clause: duel-paces}", "paces.value"),
        ("tables/postures.yaml", "", "rows: [{id: standing}]", "standing.clause"),
    ],
)
def test_a_slip_is_named_by_file_and_field(duel, workspace, file, old, new, field):
    path = duel / file
    path.parent.mkdir(exist_ok=True)
    path.write_text(path.read_text("utf-8").replace(old, new, 1) if old else new, "utf-8")
    with pytest.raises(UmpireError) as refusal:
        ask(workspace, "how many paces", "duel")
    assert str(refusal.value).startswith(f"{path}, line ")
    assert f"{field}: " in str(refusal.value)


def test_a_broken_game_is_named_with_its_line_and_stops_no_other(duel, run):
    (duel / "gaps" / "lacking.yaml").write_text("- id: a\n kind: [")
    done = run("games")
    assert (done.returncode, "mud-and-blood" in done.stdout, "duel" in done.stdout) == (0, True, False)
    assert "lacking.yaml, line 2" in done.stderr and "not valid YAML" in done.stderr


def test_a_broken_check_stops_no_other(duel):
    (duel / "checks").mkdir()
    checks = [("duel-walk", "10"), ("duel-run", "paces"), ("cc-draw", "0")]
    lines = [f"- {{id: {name}, clause: duel-paces, rules: [{{value: {value}}}]}}\n" for name, value in checks]
    (duel / "checks" / "shots.yaml").write_text("".join(lines))
    assert Umpire().check("duel-walk", {}).value == 10
    assert Umpire().check("cc-draw", {"posture": "attack", "cards_in_hand": 2}).value == 4
    with pytest.raises(UmpireError, match=r"shots\.yaml, line 2, field duel-run\.rules\.0\.value"):
        Umpire().check("duel-run", {})


def test_a_clause_id_of_another_game_is_refused(duel):
    clauses = duel / "clauses" / "shots.yaml"
    clauses.write_text(clauses.read_text("utf-8").replace("duel-paces", "mb-cohesion"), "utf-8")
    with pytest.raises(UmpireError, match=r"shots\.yaml, line 1, field mb-cohesion\.id: this id is used twice"):
        Umpire().ask("how many paces", game="duel")


def test_a_games_folder_without_a_game_is_no_silent_slip(duel, monkeypatch):
    monkeypatch.setenv("UMPIRE_GAMES", str(duel))
    with pytest.raises(UmpireError, match="UMPIRE_GAMES"):
        Umpire().games()


def test_a_file_too_short_to_be_the_original_gets_no_fingerprints(duel, run, tmp_path):
    (tmp_path / "short.txt").write_text("The Duel\n")
    done = run("fingerprint", "duel", tmp_path / "short.txt")
    assert (done.returncode, "duel-paces" in done.stderr) == (2, True)
    assert not (duel / "fingerprints.yaml").exists()
