"""A restatement may choose its words, but not its numbers, dice and negations."""

from engine.translation import Restatement, restatement_faults

PASSAGE = "A tower costs 3 stone. It may not stand on a marsh. Roll 2D6 when it is attacked."
KEPT = [
    ("en", "You pay three stone for a tower, and you cannot put it on a marsh. When it is attacked, roll 2D6."),
    ("en", PASSAGE),
    ("de", "Ein Turm kostet drei Stein. Er darf nicht in einem Sumpf stehen. Wird er angegriffen, wirf 2W6."),
    ("fr", "Une tour coûte 3 pierres. Elle ne peut pas se trouver sur un marais. Si on l'attaque, lancez 2D6."),
    ("ru", "Башня стоит 3 камня. Её нельзя ставить на болото. Когда её атакуют, бросьте 2Д6."),
]
DROPPED = [
    ("en", PASSAGE.replace("3", "4")),
    ("en", PASSAGE.replace("2D6", "2D8")),
    ("en", PASSAGE.replace(" not", "")),
    ("en", "A tower costs 3 stone. Roll 2D6 when it is attacked."),
    ("en", "It may not stand on a marsh. Roll 2D6 when the tower is attacked."),
    ("en", PASSAGE + " Every owner of a harbour gains 5 gold."),
    ("en", "Shuffle the cards."),
    ("de", "Ein Turm kostet vier Stein. Er darf nicht in einem Sumpf stehen. Wird er angegriffen, wirf 2W6."),
    ("de", PASSAGE),
    ("fr", "Une tour coûte 3 pierres. Elle peut se trouver sur un marais. Si on l'attaque, lancez 2D6."),
    ("ru", "Башня стоит 3 камня. Её нельзя ставить на болото. Когда её атакуют, бросьте 1Д6."),
]


def test_only_a_changed_rule_is_a_fault(workspace):
    restatements = [Restatement(PASSAGE, "en", text, lang) for lang, text in KEPT + DROPPED]
    restatements.append(Restatement("Ships sail only by day.", "en", "Ships sail not only by day.", "en"))
    faults = restatement_faults(workspace, restatements)
    assert [(one.lang, one.text) for one, fault in zip(restatements, faults, strict=True) if not fault] == KEPT
    assert "The number differs" in faults[len(KEPT)].in_language("en")
