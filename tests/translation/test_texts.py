"""Whole texts: the editions, planted faults, real translations and bad input."""

import json
from itertools import permutations

import pytest

from corpus.errors import UmpireError
from corpus.languages import LANGUAGES
from engine.translation.pipeline import compare_pairs, compare_texts
from kb.loading import load_games
from tests.shared import SHARED, needs_shared
from tests.translation.texts import (
    FREE,
    SKIRMISH,
    edition,
    free_translations,
    from_file,
    kinds_reported,
    planted_sets,
    written,
)

GAMES = {game.id: game for game in load_games()}
ENGLISH = """A tank may not cross a river.
Each unit must move at least 4 inches.
The leader rolls 2D6 and draws two cards.
A sniper in a building gets +1 to hit.
The game ends after 6 turns, and the player with more points wins.
"""
SPANISH = """Un tanque no puede cruzar un río.
Cada unidad debe mover al menos 10 centímetros.
El líder tira 2D6 y roba dos cartas.
Un francotirador en un edificio obtiene +1 para impactar.
La partida termina tras 6 turnos y gana el jugador con más puntos.
"""
UKRAINIAN = """Танк не може перетнути річку.
Кожен загін повинен пройти щонайменше 4 дюйми.
Лідер кидає 2Д6 і бере дві карти.
Снайпер у будівлі отримує +1 до влучання.
Гра закінчується після 6 ходів, і перемагає гравець із більшою кількістю очок.
"""
GERMAN = """Ein Panzer darf keinen Fluss überqueren.
Jede Einheit muss sich mindestens 4 Zoll bewegen.
Der Anführer wirft 2W6 und zieht zwei Karten.
Ein Scharfschütze in einem Gebäude erhält +1 auf den Trefferwurf.
Das Spiel endet nach 6 Zügen, und der Spieler mit mehr Punkten gewinnt.
"""
RECIPE = """Épluchez les pommes et coupez-les en quartiers.
Faites fondre le beurre avec le sucre.
Laissez cuire 40 minutes à four chaud.
Servez tiède, avec de la crème.
"""


@pytest.fixture
def compare(workspace):
    return lambda source, target, **options: compare_texts(
        workspace, *(written(t, **options) for t in (source, target))
    )


def listed(comparison):
    return [(finding.kind, finding.source, finding.target) for finding in comparison.findings]


def without_line(text, number):
    return "".join(line for n, line in enumerate(text.splitlines(True), 1) if n != number)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("source", "target"), list(permutations(LANGUAGES, 2)))
def test_the_editions_pass_against_each_other(workspace, game, source, target):
    found = compare_texts(workspace, edition(GAMES[game], source), edition(GAMES[game], target))
    assert (found.source_language, found.target_language) == (source, target)
    # The Russian edition does say "his Group" for "his parent Group".
    alarms = [finding for finding in found.findings if finding.message != "The translation drops “parent”."]
    assert not [(f.message, found.pairs[f.pair].source_text, found.pairs[f.pair].target_text) for f in alarms]


@pytest.mark.parametrize(
    ("folder", "originals"),
    [(SKIRMISH, SKIRMISH), pytest.param(SHARED / "translations", SHARED / "originals", marks=needs_shared)],
    ids=["invented", "originals"],
)
def test_planted_faults_are_found_and_faithful_translations_pass(workspace, folder, originals):
    named, alarms, lines = [], 0, 0
    for _, original, faithful, faulty, faults in planted_sets(folder, originals):
        findings = compare_texts(workspace, original, faulty).findings
        named += [fault["kind"] in kinds_reported(findings, fault) for fault in faults]
        alarms += len(compare_texts(workspace, original, faithful).findings)
        lines += len({segment.lines for segment in faithful.segments})
    assert sum(named) >= 0.9 * len(named) > 0
    assert alarms <= 0.02 * lines


def test_free_translations_raise_few_findings(workspace):
    found = [compare_texts(workspace, *texts) for path in FREE.glob("*.tsv") for texts in free_translations(path)]
    alarms, pairs = [finding for one in found for finding in one.findings], sum(len(one.pairs) for one in found)
    assert {alarm.severity for alarm in alarms} <= {"doubtful"}
    assert len(alarms) <= 0.015 * pairs > 0


@needs_shared
@pytest.mark.parametrize(("name", "most"), [("the-black-hack.{}.md", 14), ("baltek.{}.html", 5)])
def test_real_translations_raise_few_findings(workspace, name, most):
    texts = (from_file(SHARED / "outside" / "rulebooks" / name.format(lang)) for lang in ("en", "fr"))
    assert len(compare_texts(workspace, *texts).findings) <= most


def test_swapped_files_turn_an_omission_into_an_addition(compare):
    assert listed(compare(ENGLISH, without_line(GERMAN, 3))) == [("omission", (3, 3), None)]
    assert listed(compare(without_line(GERMAN, 3), ENGLISH)) == [("addition", None, (3, 3))]


def test_untranslated_text_in_the_source_suggests_swapped_files(compare):
    (finding,) = compare(without_line(GERMAN, 5) + ENGLISH.splitlines()[4], ENGLISH).findings
    assert (finding.kind, finding.source) == ("untranslated", (5, 5))
    assert "swapped" in finding.message


def test_a_moved_section_is_no_fault(compare):
    lines = GERMAN.splitlines(True)
    found = compare(ENGLISH, "".join(lines[3:] + lines[:3]))
    assert [pair.target[0] for pair in found.pairs] == [3, 4, 5, 1, 2]
    assert not found.findings


def test_a_finding_in_wrapped_text_names_the_line_of_its_words(compare):
    wrapped = """Das Spiel endet, sobald der letzte von
insgesamt 7 Zügen gespielt ist, und der
Spieler mit mehr Punkten gewinnt."""
    source = "The game ends once the last of all 6 turns is played, and the player with more points wins."
    assert listed(compare(source, wrapped)) == [("number", (1, 1), (2, 2))]


def test_a_bare_answer_stays_with_its_reason(compare):
    found = compare(f"{ENGLISH}No, a tank needs a bridge.", f"{GERMAN}Nein. Ein Panzer braucht eine Brücke.")
    assert (found.pairs[-1].target_segments, found.findings) == ((5,), [])


@pytest.mark.parametrize(("pile", "kinds"), [("discard pile", []), ("draw pile", ["term"])])
def test_a_verb_does_not_vouch_for_the_glossarys_noun(workspace, pile, kinds):
    french = written("La carte va dans la défausse, et sert de nouveau quand elle est piochée.")
    english = written(f"The card goes to the {pile}, and serves again when it is drawn.")
    found = compare_texts(workspace, french, english, glossary=[("pioche", "draw pile")])
    assert ["term" for finding in found.findings if "défausse" in finding.message] == kinds


def test_two_texts_in_one_language_show_what_changed(compare):
    assert not compare(ENGLISH, ENGLISH).findings
    revised = ENGLISH.replace("must", "may").replace("2D6", "3D6")
    assert listed(compare(ENGLISH, revised)) == [("modality", (2, 2), (2, 2)), ("dice", (3, 3), (3, 3))]


@pytest.mark.parametrize(("lang", "text"), [("es", SPANISH), ("uk", UKRAINIAN)], ids=["es", "uk"])
def test_a_fifth_language_is_checked_as_far_as_no_grammar_is_needed(compare, lang, text):
    found = compare(ENGLISH, text)
    assert (found.target_language, found.findings, compare(text, GERMAN).findings) == (lang, [], [])
    faulty = without_line(text.replace("+1", "-1").replace(" 6 ", " 8 "), 1)
    assert [finding.kind for finding in compare(ENGLISH, faulty).findings] == ["omission", "sign", "number"]


def test_unrelated_texts_are_refused(compare):
    with pytest.raises(UmpireError, match="do not seem to be versions of one text"):
        compare(ENGLISH, RECIPE)


@pytest.mark.parametrize("target", ["Wirf 3W6.", "Бросьте 3д6.", "Lancez 3D6."])
def test_one_short_sentence_with_a_changed_number_is_not_refused(compare, target):
    assert listed(compare("Roll 2D6.", target)) == [("dice", (1, 1), (1, 1))]


def test_one_short_unrelated_sentence_is_refused(compare):
    with pytest.raises(UmpireError, match="do not seem to be versions of one text"):
        compare("Roll 2D6.", RECIPE.splitlines()[0])


@pytest.mark.parametrize(("source", "target"), list(permutations(GAMES, 2)))
def test_the_rules_of_two_games_are_refused(workspace, source, target):
    with pytest.raises(UmpireError, match="do not seem to be versions of one text"):
        compare_texts(workspace, edition(GAMES[source], "en"), edition(GAMES[target], "de"))


def test_one_chapter_is_compared_with_a_whole_book(workspace):
    whole, chapter = edition(GAMES["tactical-options"], "en"), edition(GAMES["tactical-options"], "fr")
    found = compare_texts(workspace, whole, written("\n\n".join(segment.text for segment in chapter.segments[20:32])))
    assert {finding.kind for finding in found.findings} == {"omission"}


@pytest.mark.parametrize("segmented", [False, True])
@pytest.mark.parametrize("text", ["", " \n\n", "**\n"])
def test_a_file_without_text_is_named(compare, text, segmented):
    with pytest.raises(UmpireError, match=r"rules\.txt (is empty|holds no text)"):
        compare(ENGLISH, text, segmented=segmented)


def test_segmented_lines_keep_their_numbers_and_are_never_split(compare):
    first, second, *rest = GERMAN.splitlines()
    target = "\n".join([f"{first} {second}", "", "- _ -", "**", "%\\", *rest])
    found = compare(ENGLISH, target, segmented=True)
    assert [(pair.source, pair.target) for pair in found.pairs if pair.source] == [
        ((1, 2), (1, 1)),
        ((3, 3), (6, 6)),
        ((4, 4), (7, 7)),
        ((5, 5), (8, 8)),
    ]
    assert [pair.target for pair in found.pairs if not pair.source] == [(3, 3), (4, 4), (5, 5)]
    assert not found.findings


def test_given_links_are_kept_as_they_are(workspace):
    links = [((0, 1), (0, 1)), ((2,), ()), ((3,), (2,)), ((4,), (3,))]
    found = compare_pairs(workspace, written(ENGLISH), written(without_line(GERMAN, 3)), links)
    assert [(pair.source_segments, pair.target_segments) for pair in found.pairs] == links
    assert listed(found) == [("omission", (3, 3), None)]


def test_the_command_prints_pairs_and_findings(run):
    done = run("compare", SKIRMISH / "skirmish.en.txt", SKIRMISH / "skirmish.de.faulty.txt", "--json")
    printed = json.loads(done.stdout)
    assert done.returncode == 1
    assert printed["pairs"][0]["source"] == printed["pairs"][0]["target"] == [1, 1]
    assert {"number", "negation", "modality"} <= {finding["kind"] for finding in printed["findings"]}
