"""What the Python API gives: the answer, its remedies, and the tracker's details."""

import pytest

ENTER, CARD = {"kind": "enter-hex"}, {"kind": "play-fire", "units": ["A", "B"]}


def attack(*units, **more):
    return {"kind": "attack", "units": list(units), **more}


def test_a_chance_is_a_reduced_fraction_with_its_distribution(umpire):
    answer = umpire.check("to-obstacle-odds", {"count": 5})
    assert answer.value == "2/3"
    assert [(odds.outcome, odds.chance) for odds in answer.distribution] == [(4, "1/3"), (5, "1/3"), (6, "1/3")]


def test_the_deciding_clause_is_the_first_of_three(umpire):
    cited = [citation.clause for citation in umpire.check("to-sewer-entry", {"units": 2}).citations]
    assert cited[0] == "to-sewer-one-unit"
    assert len(set(cited)) == 3


@pytest.mark.parametrize(("held", "ending"), [(5, "1 карту."), (3, "3 карты."), (0, "6 карт.")])
def test_russian_plurals(umpire, held, ending):
    assert umpire.check("cc-draw", {"posture": "attack", "cards_in_hand": held}, lang="ru").summary.endswith(ending)


def test_both_readings_reach_the_answer(umpire):
    answer = umpire.check("to-plunging-fire", {"distance": 5, "levels_lower": 3})
    assert [alternative.verdict for alternative in answer.alternatives] == ["allowed", "forbidden"]
    assert [gap.id for gap in answer.gaps] == ["to-gap-levels-lower"]


@pytest.mark.parametrize(
    ("check", "stated", "changes"),
    [
        ("to-plunging-fire", {"distance": 97.5, "levels_lower": 1}, [("distance", 18)]),
        ("to-plunging-fire", {"distance": 30, "levels_lower": 0}, []),
        ("to-pick-option", {"points": 120, "picks_made": 2}, [("points", 300), ("picks_made", 0)]),
        ("to-sewer-entry", {"assaults": True}, [("assaults", False)]),
        ("cc-refill", {"posture": "defence", "hand_after": 6}, [("posture", "attack"), ("hand_after", 4)]),
        ("cc-fire-attack", {"firepower": 3, "hindrances": [4, 1]}, [("firepower", 5), ("hindrances", [1])]),
        ("to-obstacle-odds", {"count": 9}, [("count", 6)]),
        ("to-siege-shot", {"distance": 3}, []),
    ],
)
def test_remedies_are_the_nearest_single_changes(umpire, check, stated, changes):
    assert [(remedy.field, remedy.value) for remedy in umpire.check(check, stated).remedies] == changes


def test_the_campaign_says_what_is_held_and_due(umpire):
    details = umpire.check("to-campaign", {"points": 230, "picks": ["snipers", "wreckers"]}).details
    assert (details["held"], details["due"], details["to_next"], len(details["available"])) == ("wreckers", 0, 70, 18)
    overdue = umpire.check("to-campaign", {"points": 230, "picks": ["snipers"]}).details
    assert (overdue["held"], overdue["due"]) == (None, 1)


def test_the_tracker_judges_each_shot_and_a_refused_one_uses_nothing_up(umpire):
    events = [ENTER, CARD, attack("A", ordnance=True), attack("A"), attack("B"), ENTER, attack("C")]
    details = umpire.check("cc-opportunity-fire", {"events": events}).details
    assert [(shot["event"], shot["legal"], shot["clause"]) for shot in details["shots"]] == [
        (3, False, "cc-no-ordnance"),
        (4, True, "cc-opportunity-fire"),
        (5, False, "cc-one-attack-per-expenditure"),
        (7, False, "cc-opportunity-fire"),
    ]
    assert details["may_fire_now"] == ["A", "B"]


def test_the_tracker_says_who_may_still_fire(umpire):
    events = [ENTER, CARD, attack("A"), {"kind": "break", "units": ["A"]}]
    details = umpire.check("cc-opportunity-fire", {"events": events}).details
    assert (details["may_fire_now"], details["may_fire_later"]) == ([], ["B"])


def track(umpire, *events):
    return umpire.check("cc-opportunity-fire", {"events": [ENTER, *events]})


def happens(kind, *units):
    return {"kind": kind, "units": list(units)}


@pytest.mark.parametrize(("first", "again"), [("Alpha", "alpha"), ("Squad 1", " SQUAD1"), ("Ёж", "е\u0308ж")])
def test_a_unit_is_the_same_however_its_name_is_typed(umpire, first, again):
    answer = track(umpire, happens("play-fire", first), happens("break", again, first), attack())
    assert (answer.verdict, answer.citations[0].clause) == ("forbidden", "cc-broken-unit")
    assert answer.details["broken"] == [first]
    assert track(umpire, happens("play-fire", first), attack(again)).verdict == "allowed"


def test_a_unit_stays_broken_from_order_to_order_until_it_rallies(umpire):
    events = [happens("break", "A"), {"kind": "move-order"}, ENTER, CARD]
    details = track(umpire, *events).details
    assert (details["broken"], details["may_fire_now"]) == (["A"], ["B"])
    assert details["events"][-1]["why"].endswith("Broken units may not fire: A.")
    rallied = track(umpire, *events, happens("rally", "A"), attack("A"), happens("break", "A"))
    assert (rallied.verdict, rallied.details["eliminated"]) == ("allowed", [])
    assert [gap.id for gap in rallied.gaps] == ["cc-gap-rally-rout"]


@pytest.mark.parametrize("kind", ["rally", "break", "play-fire", "attack"])
def test_an_eliminated_unit_does_nothing_more(umpire, kind):
    answer = track(umpire, CARD, happens("break", "A"), happens("break", "A", "B"), happens(kind, "A"))
    assert (answer.verdict, answer.citations[0].clause) == ("forbidden", "cc-broken-twice")
    assert (answer.details["broken"], answer.details["eliminated"]) == (["B"], ["A"])


@pytest.mark.parametrize(
    ("check", "stated", "verdict", "headline"),
    [
        ("mb-spotting", {"rolls": [4, 5], "target": 10}, "forbidden", "Not spotted"),
        ("mb-move", {"wanted": "reach", "rolls": [1, 2], "distance": 5}, "forbidden", "Falls short"),
        ("mb-formation", {"gait": "gallop"}, "forbidden", "Breaks up"),
        ("mb-signal", {"signal": "bugle"}, "allowed", "In range"),
        ("cc-unit-survives", {}, "allowed", "Stays in play"),
        ("cc-unit-survives", {"broken": True}, "forbidden", "Eliminated"),
        ("to-cover-save", {"snipers": True}, "forbidden", "No cover save"),
        ("to-cover-save", {"cover": "tank-traps"}, "value", "5+"),
        ("to-terrain-roll", {"means": "demolition", "roll": 1}, "forbidden", "Failure"),
        ("to-destroy-ruin-odds", {}, "chance", "Impossible"),
        ("to-obstacle-odds", {"count": 4}, "chance", "Certain"),
        ("to-sewer-entry", {"assaults": True}, "forbidden", None),
    ],
)
def test_a_result_that_is_no_permission_has_a_headline_of_its_own(umpire, check, stated, verdict, headline):
    answer = umpire.check(check, stated)
    assert (answer.verdict, answer.headline) == (verdict, headline)


def test_the_tracker_leaves_an_unclear_shot_open_and_judges_the_rest(umpire):
    answer = umpire.check("cc-opportunity-fire", {"events": [ENTER, CARD, attack(), {"kind": "spend-mp"}, attack()]})
    assert answer.verdict == "cited"
    assert [shot["legal"] for shot in answer.details["shots"]] == [True, None]


def test_a_distance_out_of_reach_is_remedied_by_the_move_and_not_by_a_nearer_goal(umpire):
    answer = umpire.check("mb-move", {"wanted": "reach", "distance": 11, "terrain": "difficult"})
    assert [(remedy.field, remedy.value) for remedy in answer.remedies] == [("terrain", "open"), ("hidden", True)]
