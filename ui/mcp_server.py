"""`Umpire` as tools of the Model Context Protocol, so that an assistant can cite instead of invent."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Annotated, Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import BaseModel, Field

from corpus.languages import Language
from engine import Answer, CheckInfo, Citation, GameInfo, Umpire, UmpireError

INSTRUCTIONS = """\
Answers questions on tabletop wargame rules in English, Russian, German or French. Name the clause that an answer \
cites. The verdict `silent` means that the rules do not say: report that, and do not fill the gap from memory. \
Where `sure` is false, the citations are only candidates: read them, and give one as the rule only if it plainly \
answers. `confidence` is the chance that the first one does. \
`needs-facts` names what to ask the player. A citation's `text` is a restatement where `edition` is \
true (model-written, or a pack's if `own_words`), \
and `source.quote` is the original. `house_rulings` are the local umpire's decisions, never the rules' text. \
`errata` amend the rule that they stand beside: always report them. Where an answer has `unamended`, errata may \
overturn that outcome, so do not give it as the ruling. Tell the player what `check.assumptions` took for granted."""

Lang = Annotated[Language, Field(description="The language to answer in.")]


class Games(BaseModel):
    games: list[GameInfo]


class Checks(BaseModel):
    checks: list[CheckInfo]


def build_server(umpire: Umpire) -> MCPServer:
    server = MCPServer("umpire", instructions=INSTRUCTIONS, version=version("umpire-rules"), log_level="WARNING")
    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    @tool
    def ask(
        question: Annotated[str, Field(description="The player's question, with its facts, in their own words.")],
        game: Annotated[str | None, Field(description="A game's id. Without it, every game is searched.")] = None,
        lang: Annotated[Language | None, Field(description="Without it, the question's language.")] = None,
    ) -> Answer:
        """Answer a rules question with a verdict, the clauses that it rests on and the working."""
        with _as_tool_error():
            return umpire.ask(question, game=game, lang=lang)

    @tool
    def show(
        clause: Annotated[str, Field(description="A clause's id, from a citation.")], lang: Lang = "en"
    ) -> Citation:
        """Show one clause with its source, its errata, its gaps and the house rulings on it."""
        with _as_tool_error():
            return umpire.show(clause, lang=lang)

    @tool
    def check(
        id: Annotated[str, Field(description="A check's id, from list_checks.")],
        situation: Annotated[dict[str, Any], Field(description="The facts, by its schema. Leave out what is unknown.")],
        lang: Lang = "en",
    ) -> Answer:
        """Run one executable rule check on stated facts."""
        with _as_tool_error():
            return umpire.check(id, situation, lang=lang)

    @tool
    def list_checks(
        game: Annotated[str | None, Field(description="Only this game's checks.")] = None, lang: Lang = "en"
    ) -> Checks:
        """List the checks, each with its clauses and the JSON Schema of its situation."""
        with _as_tool_error():
            known = [info.id for info in umpire.games()]
            if game not in (None, *known):
                raise ToolError(f"Unknown game “{game}”. The games are {', '.join(known)}.")
            return Checks(checks=[info for info in umpire.checks(lang=lang) if game in (None, info.game)])

    @tool
    def list_games(lang: Lang = "en") -> Games:
        """List the built-in and imported games."""
        with _as_tool_error():
            return Games(games=umpire.games(lang=lang))

    return server


@contextmanager
def _as_tool_error() -> Iterator[None]:
    try:
        yield
    except UmpireError as error:
        raise ToolError(str(error)) from error
