"""Game folders of format 1, which had fixed kinds of table, a `permissions.yaml` and a `figures.yaml`, as format 2."""

from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from corpus.messages import Catalogue
from kb.files import read_data, shaped
from kb.game import About, Game, Pack
from kb.pack import built, with_sources
from kb.pack_names import FORMAT_1_FILES
from kb.sources import FOLDER, Place, Source
from kb.values import Data, Id, Localised

say = Catalogue(__file__)

_HEADINGS = Path(__file__).parent / "format1.yaml"
_RULE_COLUMNS = {"action": "text", "who": "ids", "when": "ids", "unless": "ids", "may": "flag", "gap": "text"}


class _Action(Data, extra="allow"):
    name: Localised
    assumes: dict[Id, bool] = {}
    rules: list[dict[str, Any]]


class _Permissions(Data):
    format: Literal[1]
    check: Id
    actors: dict[Id, Localised] = {}
    conditions: dict[Id, dict[str, Any]] = {}
    actions: dict[Id, _Action]


class _Figure(Localised):
    source: str


class _Figures(Data):
    format: Literal[1]
    check: Id
    figures: dict[Id, _Figure]


def built_from_format_1(about: About, pack: Pack, folder: Path | None = None, shipped: Game | None = None) -> Game:
    """What is converted keeps the name and the text of its file, for faults to point to.

    A user's own version of a `shipped` game had that game's checks, which were then no part of a folder.
    """
    headings = read_data(_HEADINGS, dict[str, Any])
    files = {name: source for name, source in pack.items() if name not in FORMAT_1_FILES}
    for name, source in files.items():
        if name in headings["tables"] and isinstance(rows := source.data(), list):
            files[name] = replace(source, converted={**headings["tables"][name], "rows": rows})
    game = built(about, {FOLDER: files}, folder)
    if shipped:
        gaps = [gap for gap in shipped.gaps.values() if gap.id not in game.gaps and {*gap.clauses} <= {*game.clauses}]
        numbers = {key: number for key, number in shipped.numbers.items() if number.clause in game.clauses}
        numbers |= game.numbers
        for name, data in {
            "gaps/shipped.yaml": [gap.model_dump(mode="json", exclude_unset=True) for gap in gaps],
            "numbers.yaml": {key: number.model_dump(exclude_unset=True) for key, number in numbers.items()},
        }.items():
            files[name] = Source(str(Path(folder or "", name)), "", converted=data)
        game = built(about, {FOLDER: files}, folder)
    for name, convert in zip(FORMAT_1_FILES, (_permissions, _figures), strict=True):
        if name in pack:
            made = convert(pack[name], headings["titles"][name], game)
            game = with_sources(game, {role: replace(pack[name], converted=data) for role, data in made.items()})
    inherited = shipped.sources("checks") if shipped else ()
    return with_sources(game, {name: source for name, source in inherited if name not in game.files})


def _permissions(source: Source, title: object, game: Game) -> dict[str, Any]:
    old = shaped(source.data(), _Permissions, Place(source))
    for condition in old.conditions.values():  # cues are no longer read
        condition.pop("cue", None)
        condition.pop("against", None)
    actions = [
        {
            **_named(name, action.name),
            "assumes": [condition for condition, so in action.assumes.items() if so],
            "assumes_not": [condition for condition, so in action.assumes.items() if not so],
        }
        for name, action in old.actions.items()
    ]
    rules = [
        {"id": f"{name}-{number}", "action": name, **rule}
        for name, action in old.actions.items()
        for number, rule in enumerate(action.rules, start=1)
    ]
    return {
        "tables/permission-actors.yaml": _table({}, [_named(*actor) for actor in old.actors.items()]),
        "tables/permission-conditions.yaml": _table({}, [_named(*condition) for condition in old.conditions.items()]),
        "tables/permission-actions.yaml": _table({"assumes": "ids", "assumes_not": "ids"}, actions),
        "tables/permissions.yaml": _table(_RULE_COLUMNS, rules),
        "checks/permissions.yaml": {"id": old.check, "title": title, "rules": [{"use": "permissions"}]},
    }


def _figures(source: Source, title: object, game: Game) -> dict[str, Any]:
    old = shaped(source.data(), _Figures, Place(source))
    rows = []
    for name, figure in old.figures.items():
        if (number := game.number(figure.source)) is None:
            raise Place(source, ("figures", name, "source")).fault(say("unknown id {id}", id=figure.source))
        rows.append({**_named(name, figure), "number": figure.source, "clause": number.clause})
    return {
        "tables/figures.yaml": _table({"number": "text"}, rows),
        "checks/figures.yaml": {"id": old.check, "title": title, "rules": [{"use": "figures"}]},
    }


def _named(row_id: str, name: Localised | dict[str, Any]) -> dict[str, Any]:
    wordings = name if isinstance(name, dict) else name.model_dump(exclude_unset=True, exclude={"source"})
    return {"id": row_id, "name": wordings}


def _table(columns: dict[str, str], rows: list[dict[str, Any]]) -> dict[str, Any]:
    return {"show": "none", "columns": columns, "rows": rows}
