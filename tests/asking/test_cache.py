"""The fitted index in the cache: built once, built again when damaged or outdated, and not left to pile up."""

import pytest

from corpus.locations import cache_folder
from engine import Umpire
from indexer.clauses.building import VERSIONS_KEPT
from kb.loading import load_folder
from tests.kb.duel import write_duel

QUESTION = "can I reload after a misfire"


@pytest.fixture
def duel(tmp_path, monkeypatch):
    monkeypatch.setenv("UMPIRE_GAMES", str(tmp_path / "games"))
    return write_duel(tmp_path / "games")


@pytest.fixture
def cache(tmp_path, workspace, duel):
    """Empty, but for the converted models."""
    workspace.models.load_both()
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache" / "models").symlink_to(cache_folder() / "models")
    return tmp_path / "cache"


def ask_anew(cache):
    """The answer of a new process, as it were, and the slow work that it reported."""
    load_folder.cache_clear()
    reported = []
    answer = Umpire(cache=cache, progress=lambda doing, _: reported.append(doing)).ask(QUESTION, game="duel")
    return answer, reported


def test_the_first_question_shows_progress_and_later_ones_work_offline(cache, run):
    assert "Indexing Duel (first run only)" in ask_anew(cache)[1]
    done = run("ask", QUESTION, "--game", "duel", UMPIRE_CACHE=cache, HF_HUB_OFFLINE=1, HF_HOME=cache / "no-hub")
    assert (done.returncode, done.stderr) == (0, "")
    assert "duel-misfire" in done.stdout


@pytest.mark.parametrize(
    ("pattern", "damage"),
    [
        ("*", lambda file: file.write_bytes(b"")),
        ("*.npy", lambda file: file.write_bytes(bytes(file.stat().st_size))),
        ("coefficients.npy", lambda file: file.unlink()),
        ("seal.json", lambda file: file.write_text("[1]")),
    ],
    ids=["emptied", "zeroed", "deleted", "unsealed"],
)
def test_a_damaged_cache_rebuilds_itself(cache, pattern, damage):
    before, _ = ask_anew(cache)
    for file in filter(lambda path: path.is_file(), (cache / "clauses").rglob(pattern)):
        damage(file)
    after, reported = ask_anew(cache)
    assert reported
    assert after == before


def test_changed_data_is_learnt_and_old_versions_are_dropped(cache, duel):
    for version in range(VERSIONS_KEPT + 2):
        (duel / "examples" / "more.yaml").write_text(f"- {{clause: duel-paces, en: [do we walk {version} paces]}}")
        assert ask_anew(cache)[1]
    assert ask_anew(cache)[1] == []
    for kind in ("embedded", "fitted"):
        assert sum(path.is_dir() for path in (cache / "clauses" / "duel" / kind).iterdir()) == VERSIONS_KEPT


def test_the_first_question_fetches_the_reranker_even_if_it_needs_none(workspace, run, tmp_path):
    workspace.models.load_both()
    embedder = f"{workspace.models.embedder.key}-embedder"
    (tmp_path / "models").mkdir()
    (tmp_path / "models" / embedder).symlink_to(workspace.cache / "models" / embedder)
    offline = {"UMPIRE_CACHE": tmp_path, "HF_HUB_OFFLINE": 1, "HF_HOME": tmp_path / "no-hub"}
    done = run("ask", "smoke", "--game", "combat-commander", **offline)
    assert done.returncode == 2
    assert workspace.models.reranker.name in done.stderr
