"""Questions that state a declared check's facts, but ask something else or tell them of somebody or some time else."""

from benchmarks.declared.__main__ import GAME, PACK
from benchmarks.questions import read_questions
from engine import Umpire
from engine.library.games import game_of
from engine.situations.declared.reader import askable_checks, chosen, readings
from engine.situations.understood import ruling_on
from tests.shared import SHARED, needs_shared


@needs_shared
def test_a_trap_gets_the_right_ruling_or_none(tmp_path):
    umpire = Umpire(home=tmp_path)
    umpire.import_files(SHARED / "outside" / "rulebooks" / "the-black-hack.en.md", game=GAME)
    umpire.add_pack(PACK)
    checks = askable_checks(game_of(umpire._workspace, GAME), umpire._workspace.models.embedder)

    def ruled(question, lang):
        read = chosen(readings(question, lang, checks, [], {}))
        ruling = read and read.is_sure and ruling_on(read.check, read.facts, {})
        return str(ruling.verdict if ruling.value is None else ruling.value) if ruling else None

    traps = [trap for trap in read_questions(PACK.parent / "black-hack-traps.jsonl") if not trap.get("still_wrong")]

    assert [trap["q"] for trap in traps if ruled(trap["q"], trap["lang"]) not in (None, str(trap.get("answer")))] == []
    assert ruled("How many armor points for chain mail and a small shield?", "en") == "8"
    assert ruled("Armor points for chain mail without a large shield?", "en") == "6"
