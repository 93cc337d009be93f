"""Each kind of fault is found, and each way of saying the same is not, in all twelve directions."""

from itertools import permutations
from pathlib import Path

import pytest
import yaml

from corpus.languages import LANGUAGES
from tests.translation.texts import paired, slips

CHANGED = yaml.safe_load(Path(__file__).with_name("rules.yaml").read_text("utf-8"))
FAITHFUL = CHANGED.pop("faithful")
CASES = [pytest.param(kind, *rules, id=rules[1][0]) for kind, listed in CHANGED.items() for rules in listed]


def in_every_direction(workspace, rule, rendering):
    for i, j in permutations(range(len(LANGUAGES)), 2):
        found = paired(workspace, [rule[i]], [rendering[j]], (LANGUAGES[i], LANGUAGES[j])).findings
        yield f"{rule[i]} → {rendering[j]}", found


@pytest.mark.parametrize("rule", FAITHFUL + [rule for case in CASES for rule in case.values[1:]], ids=lambda r: r[0])
def test_a_faithful_rendering_has_no_finding(workspace, rule):
    alarms = [(pair, f.message) for pair, found in in_every_direction(workspace, rule, rule) for f in found]
    assert not alarms


@pytest.mark.parametrize(("kind", "rule", "changed"), CASES)
def test_a_changed_rule_has_findings_of_its_kind_alone(workspace, kind, rule, changed):
    kinds = {pair: {finding.kind for finding in found} for pair, found in in_every_direction(workspace, rule, changed)}
    assert not [(pair, found) for pair, found in kinds.items() if found != {kind}]


@pytest.mark.parametrize(("source", "target"), [(0, 1), (0, 2), (0, 3), (1, 2), (3, 0)])
def test_the_slips_that_people_make_are_found(workspace, source, target):
    """The benchmark has all twelve directions."""

    def kinds(rule, rendering):
        found = paired(workspace, [rule[source]], [rendering[target]], (LANGUAGES[source], LANGUAGES[target]))
        return {finding.kind for finding in found.findings}

    assert not [sound[target] for _, sound, _ in slips() if kinds(sound, sound)]
    missed = [slip[target] for _, sound, slip in slips() if not kinds(sound, slip)]
    assert len(missed) <= 6, missed
    assert all(kinds(sound, slip) == {kind} for kind, sound, slip in list(slips())[:7])


def test_a_hint_needs_a_literal_translation(workspace):
    rule = "At the start of the next round, the owner of the keep lights a fire."
    close = "Zu Beginn der Runde entzündet der Besitzer der Burg ein Feuer."
    free = "Wer die Burg sein Eigen nennt, sorgt zum Rundenauftakt für Wärme."
    assert [(f.kind, f.severity) for f in paired(workspace, [rule], [close], ("en", "de")).findings] == [
        ("scope", "doubtful")
    ]
    assert "scope" not in [finding.kind for finding in paired(workspace, [rule], [free], ("en", "de")).findings]


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("Each player who has no cards draws a tile.", "Ein Spieler, der keine Karten hat, zieht ein Plättchen."),
        ("The tower is worth 2 points for each knight.", "Der Turm ist 2 Punkte für einen Ritter wert."),
    ],
)
def test_each_counts_where_it_is_not_the_subject_of_a_limit(workspace, source, target):
    assert [finding.kind for finding in paired(workspace, [source], [target], ("en", "de")).findings] == ["scope"]


@pytest.mark.parametrize(
    ("target", "kinds"),
    [
        ("A scout must stay within 3 inches of the leader.", []),
        ("A scout must stay 3 inches from the leader.", ["modality"]),
    ],
)
def test_may_at_most_is_a_duty_to_stay_within(workspace, target, kinds):
    source = "Ein Späher darf höchstens 3 Zoll vom Anführer entfernt bleiben."
    found = [finding.kind for finding in paired(workspace, [source], [target], ("de", "en")).findings]
    assert [kind for kind in found if kind != "sign"] == kinds


def marked(comparison):
    return [
        (
            finding.kind,
            *(comparison.pairs[finding.pair].source_text[slice(*mark)] for mark in finding.source_marks),
            *(comparison.pairs[finding.pair].target_text[slice(*mark)] for mark in finding.target_marks),
        )
        for finding in comparison.findings
    ]


def test_each_fault_of_a_sentence_marks_its_own_words(workspace):
    source = "The <b>infantry</b> may move 2D6 inches."
    target = "Die <b>Kavallerie</b> muss sich 3W6 Zoll bewegen."
    assert marked(paired(workspace, [source], [target])) == [
        ("dice", "2D6 inches", "3W6 Zoll"),
        ("modality", "may", "muss"),
        ("term", "infantry", "Kavallerie"),
    ]


def test_the_negation_that_was_dropped_is_the_one_marked(workspace):
    source = "A tank never enters a wood, and the infantry does not cross the river."
    target = "Ein Panzer betritt einen Wald, und die Infanterie überquert den Fluss nicht."
    assert marked(paired(workspace, [source], [target])) == [("negation", "never", "betritt")]


def test_a_message_quotes_both_sides_in_four_languages(workspace):
    (finding,) = paired(workspace, ["The gun has 3 shells."], ["Le canon a quatre obus."]).findings
    assert len(set(finding.messages.values())) == len(LANGUAGES)
    assert all("3" in message and "quatre" in message for message in finding.messages.values())


@pytest.mark.parametrize(("source", "target"), list(permutations(range(len(LANGUAGES)), 2)))
def test_a_sentence_left_in_the_source_language(workspace, source, target):
    first, second = CHANGED["omission"][0][0], CHANGED["negation"][0][0]
    languages = LANGUAGES[source], LANGUAGES[target]
    half = f"{first[target]} {second[source]}"
    found = paired(workspace, [second[source], f"{first[source]} {second[source]}"], [second[source], half], languages)
    assert marked(found) == [("untranslated", second[source][:-1], second[source][:-1])] * 2


def test_an_empty_translation_is_untranslated(workspace):
    found = paired(workspace, ["The tank fires.", "The gun moves."], ["Der Panzer feuert.", ""])
    assert [(finding.kind, finding.pair) for finding in found.findings] == [("untranslated", 1)]


@pytest.mark.parametrize(
    ("source", "target"),
    [
        (r"\textbf{Draw} 2 cards.\vspace{0.5em}", r"\textbf{Ziehe} zwei Karten.\vspace{1em}"),
        (r"Draw a card. \arrow{-2.8}{0.2}{red}", r"Ziehe eine Karte. \arrow{-3}{1}{red}"),
        (r"Draw a card. \node at (1, -4.5) {Map};", r"Ziehe eine Karte. \node at (1, -3) {Karte};"),
        ("A palace costs 25,000 coins and a tower 2,000.", r"Ein Palast kostet 25&nbsp;000 Münzen, ein Turm 2\,000."),
        ("Pay %1$d coins to gain %2$d crates.", "Um %2$d Kisten zu erhalten, zahle %1$d Münzen."),
        ("{name} loses {name}'s turn.<br>", "{name} verliert den eigenen Zug."),
        ("{n, plural, one {card} other {cards}}", "{n, plural, one {Karte} other {Karten}}"),
        ("?unit [short]:The %s people", "Die %ser Leute"),
        ("take [player-name] <seat>", "take [Spielername] <Platz>"),
        ("[Action] Gain 2 [gold] and 50% of the loot.", "[Aktion] Erhalte 2 [gold] und 50 % der Beute."),
        ('<span class="h1">Draw</span> %1$d cards.', '<span class="h2">Ziehe</span> %d Karten.'),
        ("Draw {0} cards&nbsp;[now](page-12.html).", "Ziehe [jetzt](seite-14.html) {0} Karten."),
    ],
)
def test_markup_that_is_kept_is_neither_text_nor_numbers(workspace, source, target):
    assert not paired(workspace, [source], [target], ("en", "de")).findings


DEEDS = {"moves": "bewegt sich", "fires": "feuert", "waits": "wartet", "attacks": "greift an", "reloads": "lädt nach"}


def test_a_term_that_is_rendered_otherwise_elsewhere(workspace):
    source = [f"Then the Runner {deed}." for deed in DEEDS]
    target = [f"Der {'Kurier' if deed == 'wartet' else 'Melder'} {deed} dann." for deed in DEEDS.values()]
    (finding,) = paired(workspace, source, target).findings
    assert (finding.kind, finding.pair) == ("term", 2)
    assert finding.message == "“Runner” is “Melder” elsewhere, but “Kurier” here."


@pytest.mark.parametrize(("rounds", "faulty"), [({"wartet"}, [2]), (set(DEEDS.values()), [])])
def test_round_for_turn_is_a_fault_unless_it_is_the_translators_word(workspace, rounds, faulty):
    source = [f"In this turn the unit {deed}." for deed in DEEDS]
    target = [f"Die Einheit {d} in {'dieser Runde' if d in rounds else 'diesem Zug'}." for d in DEEDS.values()]
    assert [finding.pair for finding in paired(workspace, source, target).findings] == faulty


@pytest.mark.parametrize("glossary", [[("runner", "вестовой")], [("вестовой", "runner")]])
def test_the_users_glossary_is_binding_in_every_inflection(workspace, glossary):
    source = ["Send two runners to the bridge.", "The sniper fires at the runner."]
    target = ["Пошлите двух вестовых к мосту.", "Снайпер стреляет в посыльного."]
    assert marked(paired(workspace, source, target, glossary=glossary)) == [("term", "runner", "посыльного")]


def test_a_glossary_term_is_not_missed_where_another_finding_marks_it(workspace):
    source, target = "The escort sails.", "Эскорт плывёт, если капитан эскорта не убит и корабль не горит."
    found = paired(workspace, [source], [target], ("en", "ru"), glossary=[("escort", "эскорт")])
    assert [finding.kind for finding in found.findings] == ["addition"]


@pytest.mark.parametrize(("rendering", "kinds"), [("ход", []), ("разворачиваться", ["term"])])
def test_a_glossarys_noun_does_not_bind_the_verb(workspace, rendering, kinds):
    found = paired(workspace, ["A ship may turn."], ["Корабль может повернуть."], glossary=[("turn", rendering)])
    assert [finding.kind for finding in found.findings] == kinds


@pytest.mark.parametrize(
    ("source", "target", "kind"),
    [
        ("A unit may not move more than 6 inches.", "Eine Einheit darf sich höchstens 8 Zoll bewegen.", "number"),
        ("A unit may not move more than 6 inches.", "Eine Einheit darf sich höchstens 6 cm bewegen.", "unit"),
        ("A unit may not move more than 6 inches.", "Eine Einheit darf sich mindestens 6 Zoll bewegen.", "sign"),
        ("A unit may not move more than 6 inches.", "Eine Einheit darf sich mehr als 6 Zoll bewegen.", "negation"),
    ],
)
def test_a_denied_threshold_hides_no_fault(workspace, source, target, kind):
    assert [finding.kind for finding in paired(workspace, [source], [target], ("en", "de")).findings] == [kind]
