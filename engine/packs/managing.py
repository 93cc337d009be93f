"""Listing and removing packs, and accepting the passages that a new printing has changed."""

from collections.abc import Collection
from dataclasses import replace

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue, Message
from engine.desk.applying import all_rulings
from engine.library.fitting import holdings_of, misfits, put_anchors
from engine.library.games import each_game, game_of, shortened
from engine.library.holdings import Holdings
from engine.library.lessons import brought_lessons, teachable
from engine.library.passage_references import Meant
from engine.packs.adding import no_such_pack
from engine.packs.contents import conflicts, holds
from engine.packs.reports import PackInfo
from engine.packs.typed_numbers import typed_numbers
from engine.workspace import Workspace
from kb.lesson_store import delete_withdrawn, lesson_database
from kb.pack import game_file
from kb.pack_store import OWN, delete_pack, pack_database
from kb.sources import FOLDER, TABLE

say = Catalogue(__file__)

_MOST_SHOWN = 30


def list_packs(workspace: Workspace, game_id: str | None = None, lang: Language = "en") -> list[PackInfo]:
    """The club's own work and the added packs, in the order in which they hold. A game's folder only if it misfits."""
    listed = []
    for game in each_game(workspace) if game_id is None else [game_of(workspace, game_id)]:
        if game.packs.keys() <= {FOLDER} and not game.passages:
            continue
        own_rulings = [ruling for ruling in all_rulings(workspace, game.id) if not ruling.shared_id]
        with holdings_of(workspace, game.id) as holdings:
            listed += [
                PackInfo(
                    game=game.id,
                    name=name,
                    own=name == OWN,
                    version=game_file(pack).version,
                    origin=str(game.folder) if name == FOLDER else holdings.stored[name].origin,
                    holds=holds(pack),
                    conflicts=[one for one in conflicts(game, name, own_rulings, lang) if one.set_aside == name],
                    misfits=unfitting,
                )
                for name, pack in ((name, game.packs.get(name, {})) for name in holdings.packs)
                if (unfitting := misfits(holdings, game, name)) or name != FOLDER
            ]
    return listed


def remove_pack(workspace: Workspace, game: str, name: str | None = None) -> Message:
    """Without a name, the game's only added pack. The club's own work and house rulings stay."""
    game = game_of(workspace, game).id
    with workspace.library.sole_writer():
        with holdings_of(workspace, game) as holdings:
            added = {one: pack for one, pack in holdings.stored.items() if one not in (OWN, FOLDER)}
        if name is None and len(added) > 1:
            raise UmpireError(say("The game {game} has several packs: {packs}. Name one.", game=game, packs=[*added]))
        if not added:
            raise UmpireError(say("The game {game} has no added pack.", game=game))
        name = next(iter(added)) if name is None else name
        if name not in added:
            raise no_such_pack(game, name)
        # If it is added again, it comes whole.
        if brought := [one for one in brought_lessons(workspace, teachable(workspace, game)) if one.pack == name]:
            with lesson_database(workspace.home).writing() as connection:
                delete_withdrawn(connection, game, [one.lesson.id for one in brought])
        with pack_database(workspace.home).writing() as connection:
            delete_pack(connection, added[name])
    return say("Removed the pack {pack} from the game {game}.", pack=name, game=game)


def confirm_passages(
    workspace: Workspace, game_id: str, references: Collection[str] = (), *, keep_numbers: bool = False
) -> Message:
    """The umpire has read the changed passages, and the checks hold. Without `references`, all of them.

    A reference that was lost must be named, and then means again what it says. Refuses where a pack has a number
    that its passage does not state, unless `keep_numbers`.
    """
    with workspace.library.sole_writer():
        game = game_of(workspace, game_id)
        with holdings_of(workspace, game.id) as holdings:
            places: dict[str, dict[str, Meant]] = {}
            unknown = set(references)
            for (pack, reference), fit in game.bindings.fits.items():
                named = {reference.removeprefix(TABLE), game.bindings.targets[pack, reference]} & set(references)
                if fit != "fits" and (named or (fit == "changed" and not references)):
                    places.setdefault(pack, {})[reference] = _place_now(holdings, pack, reference)
                    unknown -= named
            if unknown:
                problem = say(
                    "“{id}” is no changed or lost passage. `umpire pack list` names them.", id=shortened(min(unknown))
                )
                raise UmpireError(problem)
            anchors = {pack: holdings.books.anchored(holdings.anchors[pack], own) for pack, own in places.items()}
            confirmed = replace(holdings, anchors={**holdings.anchors, **anchors}).game(workspace.cache)[0]
        targets = {confirmed.bindings.targets.get((pack, one), one) for pack, own in places.items() for one in own}
        numbers = typed_numbers(confirmed, targets)
        if not keep_numbers and (unstated := [str(one) for one in numbers if not one.is_stated]):
            raise UmpireError(
                say(
                    "Nothing was confirmed. The checks use numbers that the new wording does not state: {numbers}. "
                    "Correct them in the pack's files and add it again, or in a file of your own with the same id; "
                    "then confirm. If they are right all the same, choose to keep them (`--keep-numbers`).",
                    numbers=unstated[:_MOST_SHOWN],
                )
            )
        with pack_database(workspace.home).writing() as connection:
            for pack, own in anchors.items():
                put_anchors(connection, holdings, pack, own)
    done = say("Passages confirmed as they read now: {count}.", count=sum(map(len, places.values())))
    shown = [str(one) for one in numbers[:_MOST_SHOWN]]
    return say("{done} The checks go on using these numbers: {numbers}.", done=done, numbers=shown) if shown else done


def _place_now(holdings: Holdings, pack: str, reference: str) -> Meant:
    books, anchors = holdings.books, holdings.anchors[pack]
    anchor = anchors.passages.get(reference)
    if anchor and (place := books.place_of(anchor, anchors)):
        return Meant(books.words[place[0]], place[1].positions, anchor.extent)
    return books.meant_by(reference)
