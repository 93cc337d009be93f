"""What a ruling takes for granted, in words."""

from collections.abc import Mapping
from typing import Any

from corpus.messages import Catalogue, Message
from engine.checks.facts import Fact
from engine.checks.registry import RuleCheck
from engine.checks.ruling import Ruling
from kb.permissions import CONDITIONS, load_actions

say = Catalogue(__file__)

_YES_NO = {True: say("yes"), False: say("no")}


def assumptions(check: RuleCheck, facts: Mapping[str, Any], ruling: Ruling) -> list[Message]:
    action = load_actions(check.data).get(str(facts.get("action")))
    assumed: list[tuple[object, object]]
    if action and {"holds", "fails"} <= check.facts.keys():
        stated, labels = {*facts.get("holds", ()), *facts.get("fails", ())}, check.data.tables[CONDITIONS].rows
        assumed = [(labels[name].name, _YES_NO[so]) for name, so in action.assumes.items() if name not in stated]
    else:
        assumed = [(fact.label, _default(fact)) for name, fact in check.facts.items() if name in ruling.assumed]
    return [say("{fact}: {value}", fact=label, value=value) for label, value in assumed]


def _default(fact: Fact) -> object:
    if fact.many:
        return [fact.choices.get(item, item) for item in fact.default] or say("none")
    return _YES_NO[fact.default] if fact.kind == "flag" else fact.choices.get(fact.default, fact.default)
