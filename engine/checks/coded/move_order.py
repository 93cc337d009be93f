"""Opportunity fire over a whole Move Order, as a state machine. An illegal event changes nothing."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from corpus.messages import Catalogue, Translatable
from engine.checks.pack_checks import checks_of
from engine.checks.rules import Rules
from engine.checks.ruling import Detail, Ruling, Step
from engine.checks.situation import Situation

say = Catalogue(__file__)

TRIGGER, UNIT, TWICE = "cc-opportunity-fire", "cc-broken-unit", "cc-broken-twice"
NO_RALLY_RULE = "cc-gap-rally-rout"

NO_MOVE_ORDER = Step(say("Opportunity fire happens only during an enemy Move Order."), TRIGGER)
NO_NEW_HEX = Step(say("Opportunity fire needs an enemy unit that has just entered a new hex."), TRIGGER)
NO_CARD = Step(say("Units must be activated by a Fire Action played during this Move Order."), TRIGGER)
FLIPPED = Step(say("A unit that breaks is flipped to its broken side and stays in play."), UNIT)


@dataclass(frozen=True)
class Event:
    kind: str
    label: Translatable | None = None
    hex: str | None = None
    mp: float | None = None
    units: tuple[str, ...] = ()
    ordnance: bool = False
    firepower: int | None = None
    hindrance: int = 0


@dataclass(frozen=True)
class _Expenditure:
    entered: bool
    attacks: int = 0
    card_played: bool = False
    refused_in_place: bool = False
    """An attack failed only by how the text is read. A further one is one too many under every reading."""


@dataclass(frozen=True)
class _State:
    moving: bool = True
    hex: str | None = None
    expenditure: _Expenditure | None = None
    activated: tuple[str, ...] = ()
    fresh: tuple[str, ...] = ()
    """Those activated on this expenditure."""
    broken: frozenset[str] = frozenset()
    eliminated: frozenset[str] = frozenset()

    @property
    def ready(self) -> list[str]:
        return [unit for unit in self.activated if unit not in self.broken]


def opportunity_fire(order: Situation, rules: Rules) -> Ruling:
    state = _State()
    steps: list[Step] = []
    log: list[dict[str, Detail]] = []
    refusals: list[Step] = []
    by_reading: list[Step] = []
    gaps: list[str] = []
    for number, event in enumerate(_spelt_alike(order["events"]), start=1):
        consulted = len(rules.consulted)
        state, ruling = _after(state, event, rules)
        why, legal = ruling.steps[-1], ruling.verdict == "allowed"
        entry: dict[str, Detail] = {"event": number, "kind": event.kind, "units": list(event.units), "legal": legal}
        log.append({**entry, "headline": ruling.headline, "why": why.message, "clause": why.clause})
        gaps += ruling.gaps
        steps.append(Step(say("Event {number}: {what}", number=number, what=why.message), why.clause))
        if not legal:
            (by_reading if len(rules.consulted) > consulted else refusals).append(steps[-1])
    refusals += by_reading  # so that a reason which holds under every reading comes first
    may_fire = bool(state.ready) and _attack(state, Event(kind="attack"), rules).verdict == "allowed"
    details: dict[str, Detail] = {
        "events": log,
        "shots": [entry for entry in log if entry["kind"] == "attack"],
        "hex": state.hex,
        "activated": list(state.activated),
        "broken": sorted(state.broken),
        "eliminated": sorted(state.eliminated),
        "may_fire_now": state.ready if may_fire else [],
        "may_fire_later": state.ready,
    }
    why = refusals[0] if refusals else Step(say("Every event so far is legal."), TRIGGER)
    ruling = Ruling("forbidden" if refusals else "allowed", why.message, tuple(steps), deciding=why.clause)
    return replace(ruling, details=details).noting(*dict.fromkeys(gaps))


def _spelt_alike(events: Sequence[Situation]) -> Iterator[Event]:
    """The events with each unit named once, and as it was first spelt."""
    spellings: dict[str, str] = {}
    for event in events:
        units = [spellings.setdefault(_key(unit), unit) for unit in event["units"]]
        yield Event(**{**event.stated, "label": event["kind"].label, "units": tuple(dict.fromkeys(units))})


def _key(name: str) -> str:
    """Case and spacing do not tell one unit or hex from another."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def _after(state: _State, event: Event, rules: Rules) -> tuple[_State, Ruling]:
    if event.kind in ("move-order", "end-order"):
        step = Step(say("{event}: no unit is activated.", event=event.label), "cc-stay-activated")
        moving = event.kind == "move-order"
        return _State(moving, broken=state.broken, eliminated=state.eliminated), Ruling.allowed_by(step)
    if gone := [unit for unit in event.units if unit in state.eliminated]:
        return state, Ruling.forbidden_by(Step(say("Eliminated and out of play: {units}.", units=gone), TWICE))
    if event.kind == "break":
        return _break(state, event.units)
    if event.kind == "rally":
        return _rally(state, event.units)
    if not state.moving:
        return state, Ruling.forbidden_by(NO_MOVE_ORDER)
    if event.kind in ("spend-mp", "enter-hex"):
        return _move(state, event)
    if event.kind in ("play-fire", "activate"):
        return _activate(state, event)
    consulted = len(rules.consulted)
    ruling = _attack(state, event, rules)
    if ruling.verdict == "allowed" and state.expenditure:
        state = replace(state, expenditure=replace(state.expenditure, attacks=state.expenditure.attacks + 1))
    elif len(rules.consulted) > consulted and state.expenditure:
        state = replace(state, expenditure=replace(state.expenditure, refused_in_place=True))
    return state, ruling


def _move(state: _State, event: Event) -> tuple[_State, Ruling]:
    if event.kind == "spend-mp":
        step = Step(say("A new expenditure of MP."), "cc-one-attack-per-expenditure")
        return replace(state, expenditure=_Expenditure(entered=False), fresh=()), Ruling.allowed_by(step)
    last = state.expenditure
    # A hex entered with no MP of its own was paid for by the expenditure before it, if that bought no hex yet.
    attacks = last.attacks if last and not last.entered and event.mp is None else 0
    paid = _Expenditure(entered=True, attacks=attacks)
    step = Step(say("The mover enters a new hex, where it can be fired on."), TRIGGER)
    return replace(state, hex=event.hex, expenditure=paid, fresh=()), Ruling.allowed_by(step)


def _activate(state: _State, event: Event) -> tuple[_State, Ruling]:
    if not (state.expenditure and state.expenditure.entered):
        return state, Ruling.forbidden_by(NO_NEW_HEX)
    if event.kind == "activate" and not state.expenditure.card_played:
        return state, Ruling.forbidden_by(
            Step(say("Activating units takes a Fire Action played at this hex."), TRIGGER)
        )
    new = tuple(unit for unit in event.units if unit not in state.activated)
    state = replace(
        state,
        expenditure=replace(state.expenditure, card_played=True),
        activated=state.activated + new,
        fresh=state.fresh + new,
    )
    if not event.units:
        return state, Ruling.allowed_by(Step(say("The Fire Action may activate units."), TRIGGER))
    # The text bars a broken unit from firing, and says nothing against activating it.
    if broken := [unit for unit in event.units if unit in state.broken]:
        warning = say("Activated: {units}. Broken units may not fire: {broken}.", units=event.units, broken=broken)
        return state, Ruling.allowed_by(Step(warning, UNIT)).headed(say("Broken"))
    return state, Ruling.allowed_by(Step(say("Activated: {units}.", units=event.units), TRIGGER))


def _attack(state: _State, event: Event, rules: Rules) -> Ruling:
    """An attack that names no units is made by all that are ready."""
    units = set(event.units or state.ready or state.activated)
    if not units or not units <= {*state.activated, *state.broken}:
        return Ruling.forbidden_by(NO_CARD)
    expenditure = state.expenditure
    shot = {
        "move_order": state.moving,
        "new_hex": bool(expenditure and expenditure.entered),
        "spent_in_place": bool(expenditure and not expenditure.entered),
        "at_that_hex": not (event.hex and state.hex) or _key(event.hex) == _key(state.hex),
        "activated": units.isdisjoint(state.fresh),
        "fire_action": True,
        "attacks": 1 + (expenditure.attacks + expenditure.refused_in_place if expenditure else 0),
        "ordnance": event.ordnance,
        "broken": not units.isdisjoint(state.broken),
        "firepower": event.firepower,
        "hindrance": event.hindrance,
    }
    check = checks_of(rules.game)["cc-opportunity-shot"]
    return check.decide(Situation(check.facts, shot), rules)


def _break(state: _State, units: tuple[str, ...]) -> tuple[_State, Ruling]:
    again = state.broken.intersection(units)
    state = replace(
        state,
        activated=tuple(unit for unit in state.activated if unit not in again),
        broken=state.broken.union(units) - again,
        eliminated=state.eliminated | again,
    )
    if again:
        step = Step(say("Broken a second time, and so eliminated: {units}.", units=sorted(again)), TWICE)
        return state, Ruling.allowed_by(step).headed(say("Eliminated"))
    return state, Ruling.allowed_by(FLIPPED).headed(say("Broken"))


def _rally(state: _State, units: tuple[str, ...]) -> tuple[_State, Ruling]:
    """The text does not say how or when a unit rallies, so the event is taken as stated."""
    rallied = [unit for unit in units if unit in state.broken]
    if not rallied:
        return state, Ruling.allowed_by(Step(say("No broken unit was named."), UNIT)).headed(say("No change"))
    ruling = Ruling.allowed_by(Step(say("No longer broken: {units}.", units=rallied), UNIT))
    return replace(state, broken=state.broken.difference(units)), ruling.headed(say("Rallied")).noting(NO_RALLY_RULE)
