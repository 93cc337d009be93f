"""What each kind of a pack's file starts with, for an umpire who writes one by hand."""

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from engine.making.layout import free, id_of
from engine.packs import own_files
from engine.workspace import Workspace

say = Catalogue(__file__)

NEW_FILES = {
    "checks": say("Checks"),
    "tables": say("A table"),
    "cases": say("Worked cases"),
    "glossary": say("Glossary"),
    "gaps": say("Gaps in the text"),
    "numbers": say("Numbers"),
}
_STARTS = {
    "checks": """- id: {id}
  title: …
  clause: {rule}
  facts:
    distance: {{whole: [0, 48]}}
    cover: {{default: false}}
  rules:
  - if: distance > 24
    forbid: …
  - if: cover
    chance: d6 >= 5
  - chance: d6 >= 4
""",
    "tables": "title: …\nclause: {rule}\ncolumns: [roll, result]\nrows:\n- [1-3, …]\n- [4+, …]\n",
    "cases": "- check: {id}\n  given: {{distance: 30}}\n  expect: {{verdict: forbidden}}\n",
    "glossary": "- id: term\n  name: …\n  slang: […]\n  clause: {rule}\n",
    "gaps": "- id: {id}-gap\n  clauses: [{rule}]\n  text: …\n",
    "numbers": "reach: {{value: 24, clause: {rule}}}\n",
}


def new_file(workspace: Workspace, game: str, kind: str, lang: Language = "en") -> tuple[str, str]:
    """A name that none of the club's files has, where a pack may have several of the kind, and a text."""
    if kind not in NEW_FILES:
        raise UmpireError(say("This game has no part “{part}”.", part=kind[:80]))
    taken = {file.name.removesuffix(".yaml") for file in own_files(workspace, game)}
    name = kind if kind in ("glossary", "numbers") else free(f"{kind}/new", taken, "-")
    rule = say("a heading or a rule number").in_language(lang)
    return f"{name}.yaml", _STARTS[kind].format(id=id_of(game, name.rpartition("/")[2]), rule=rule)
