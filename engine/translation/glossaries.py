"""A glossary for each game. The translator's terms and its packs' are binding; the editions' are for reference."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from corpus.errors import UmpireError
from corpus.files import File
from corpus.language_codes import Wanted, language_named
from corpus.languages import LANGUAGES
from corpus.messages import Catalogue
from corpus.translation_files.entries import UNNAMED, Concept
from corpus.user_text import storable, within
from engine.library.naming import same_id
from engine.library.outputs import holds_something, is_own_output, would_overwrite, write_output
from engine.workspace import Workspace
from kb.workbench import workbench_database

say = Catalogue(__file__)

GLOSSARY_SUFFIXES = (".csv", ".tbx")
_LONGEST_TERM = 200
_LONGEST_NAME = 80


def glossary_games(workspace: Workspace) -> list[str]:
    """The ids of the library's games, and of those that have only a glossary."""
    from engine.library.games import each_game

    with workbench_database(workspace.home).querying() as connection:
        own = [row["game"] for row in connection.execute("SELECT DISTINCT game FROM concepts ORDER BY game")]
    return list(dict.fromkeys([*(game.id for game in each_game(workspace)), *own]))


def glossary_named(workspace: Workspace, game: str) -> str:
    """The game's id in the case in which it was first spelt."""
    return same_id(game, glossary_games(workspace))


def require_glossary(workspace: Workspace, game: str) -> None:
    if glossary_named(workspace, game) not in (games := glossary_games(workspace)):
        raise UmpireError(
            say("There is no glossary for “{game}”, only for {games}.", game=game[:_LONGEST_NAME], games=games)
        )


def own_concepts(workspace: Workspace, game: str) -> dict[int, Concept]:
    game = glossary_named(workspace, storable(game))
    with workbench_database(workspace.home).querying() as connection:
        rows = connection.execute("SELECT id, terms FROM concepts WHERE game = ? ORDER BY id", (game,))
        return {row["id"]: _concept(row["terms"]) for row in rows}


def pack_concepts(workspace: Workspace, game: str) -> list[Concept]:
    """The terms that the game's packs name in several languages, but for those that the translator has too."""
    from engine.library.games import find_game
    from engine.library.translators_terms import TERMS
    from kb.clauses import Term
    from kb.sources import FOLDER

    found = find_game(workspace, glossary_named(workspace, storable(game)))
    terms = found.entries("glossary", Term) if found else ()
    concepts: Iterable[Concept] = (
        {lang: (name, *term.forms.of(lang)) for lang in LANGUAGES if (name := getattr(term.name, lang))}
        for term, place in terms
        if place.source.pack not in (FOLDER, TERMS)
    )
    own = set(map(_key, own_concepts(workspace, game).values()))
    return [concept for concept in concepts if len(concept) > 1 and _key(concept) not in own]


def binding_concepts(workspace: Workspace, game: str) -> list[Concept]:
    return [*own_concepts(workspace, game).values(), *pack_concepts(workspace, game)]


def edition_concepts(game: str) -> list[Concept]:
    from kb.loading import game_folders, load_game

    terms = load_game(game).glossary.values() if game in game_folders() else ()
    return [{lang: (term.name.in_language(lang),) for lang in LANGUAGES} for term in terms]


def add_concepts(workspace: Workspace, game: str, concepts: Iterable[Concept], languages: Wanted = (None, None)) -> int:
    """Returns how many were new. `languages` are those of entries that do not name theirs."""
    if not (game := within(game, _LONGEST_NAME)):
        raise UmpireError(say("Name the game that the glossary is for."))
    game = glossary_named(workspace, game)
    checked = [_checked(concept, languages) for concept in concepts]
    with workbench_database(workspace.home).writing() as connection:
        stored = connection.execute("SELECT terms FROM concepts WHERE game = ?", (game,))
        known = {_key(_concept(row["terms"])) for row in stored}
        new = []
        for concept in checked:
            new += [] if _key(concept) in known else [concept]
            known.add(_key(concept))
        rows = [(game, json.dumps(concept, ensure_ascii=False)) for concept in new]
        connection.executemany("INSERT INTO concepts VALUES (NULL, ?, ?)", rows)
    return len(new)


def remove_concepts(workspace: Workspace, ids: Iterable[int]) -> None:
    with workbench_database(workspace.home).writing() as connection:
        connection.executemany("DELETE FROM concepts WHERE id = ?", [(each,) for each in ids])


def concepts_naming(workspace: Workspace, game: str, written: str) -> dict[int, Concept]:
    """The entries that have a term, or LANG=TERM, in one language. Case is ignored only if nothing else fits."""
    name, _, rest = storable(written).partition("=")
    wanted = language_named(name) if rest else None
    term = (rest if wanted else storable(written)).strip()
    concepts = own_concepts(workspace, game)
    terms = [(key, lang, one) for key, each in concepts.items() for lang in each for one in each[lang]]
    alike = [
        (key, lang, one) for key, lang, one in terms if one.casefold() == term.casefold() and wanted in (None, lang)
    ]
    places = [(key, lang, one) for key, lang, one in alike if one == term] or alike
    if not places:
        raise UmpireError(say("Your glossary for {game} has no term “{term}”.", game=game, term=term[:_LONGEST_TERM]))
    found = {key: concepts[key] for key, _, _ in places}
    spellings = {f"{lang}={one}": {key for key, *at in places if at == [lang, one]} for _, lang, one in places}
    if set(found) not in spellings.values():
        raise UmpireError(
            say("“{term}” stands in different entries as {terms}. Give one of these.", term=term, terms=list(spellings))
        )
    return found


def spelt_out(concept: Concept) -> str:
    return "  ".join(f"{lang}: {' / '.join(terms)}" for lang, terms in concept.items())


def term_pairs(concepts: Iterable[Concept], languages: tuple[str, str]) -> tuple[tuple[str, str], ...]:
    return tuple(
        (term, rendering)
        for concept in concepts
        for source, target in (languages, UNNAMED)
        for term in concept.get(source, ())
        for rendering in concept.get(target, ())
    )


def save_glossary(
    workspace: Workspace, game: str, concepts: Sequence[Concept], path: Path, *, overwrite: bool = False
) -> None:
    """Writes the glossary to a file. An earlier export stays if it has terms that are gone: it may be their only
    copy."""
    from corpus.translation_files import glossary_entries

    content, kind = written_glossary(concepts, path.name), f"glossary of {game}"
    if not overwrite and holds_something(path) and is_own_output(workspace, path, kind):
        earlier = File.at(path)
        entries = [] if earlier.content == written_glossary([], path.name) else glossary_entries(earlier)
        if _terms(concept for _, concept in entries) - _terms(concepts):
            raise would_overwrite(path)
    write_output(workspace, path, content, kind, overwrite=overwrite)


def written_glossary(concepts: Sequence[Concept], name: str) -> bytes:
    """The glossary as CSV or TBX, by the name's ending. In CSV, each synonym has a column of its own."""
    from corpus.translation_files import sheets, tbx

    suffix = Path(name).suffix.lower()
    if suffix not in GLOSSARY_SUFFIXES:
        raise UmpireError(
            say(
                "Cannot tell the format of {name}. End it in one of {known}.",
                name=name,
                known=" ".join(GLOSSARY_SUFFIXES),
            )
        )
    if suffix == ".tbx":
        return tbx.write(concepts)
    languages = list(dict.fromkeys(lang for concept in concepts for lang in concept))
    found = {(at, languages.index(lang)) for each in concepts for lang in each for at in range(len(each[lang]))}
    columns = [(languages[index], at) for at, index in sorted(found)]
    rows = [["".join(concept.get(lang, ())[at : at + 1]) for lang, at in columns] for concept in concepts]
    return sheets.write([[lang for lang, _ in columns], *rows])


def _key(concept: Concept) -> frozenset[tuple[str, str]]:
    """A comparison ignores case, so Tile and tile are one entry."""
    return frozenset((lang, term.casefold()) for lang, terms in concept.items() for term in terms)


def _terms(concepts: Iterable[Concept]) -> set[str]:
    return {" ".join(term.split()) for concept in concepts for terms in concept.values() for term in terms}


def _concept(stored: str) -> Concept:
    return {lang: tuple(terms) for lang, terms in json.loads(stored).items()}


def _checked(concept: Concept, languages: Wanted) -> Concept:
    codes = dict(zip(UNNAMED, languages, strict=True))
    named = {codes.get(lang, lang): terms for lang, terms in concept.items()}
    if None in named:
        raise UmpireError(
            say("The glossary names no languages. Head its columns with them, as in en,de, or give --from and --to.")
        )
    cleaned = {str(lang): tuple(within(term, _LONGEST_TERM) for term in terms) for lang, terms in named.items()}
    if len(cleaned) < 2 or not all(term for terms in cleaned.values() for term in terms):
        raise UmpireError(say("A glossary entry needs a term in each of two different languages."))
    return cleaned
