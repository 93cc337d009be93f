"""The first start, when nothing is indexed yet or the models cannot be had."""

from filelock import FileLock
from playwright.sync_api import expect

from corpus.locations import cache_folder
from engine.asking import prepare, prepare_game
from engine.workspace import Workspace
from indexer.clauses.building import latest_indexes
from tests.app.serving import FIRST_RUN_MS, open_place, running_app, visitor


def test_only_a_question_on_a_game_waits_for_its_index(browser, workspace, tmp_path, monkeypatch):
    prepare(workspace)
    prepare_game(Workspace(tmp_path / "home"), "combat-commander")
    fitted = latest_indexes("combat-commander", cache_folder())[-1].relative_to(cache_folder())
    (tmp_path / "cache" / fitted).parent.mkdir(parents=True)
    for ready in ("models", "clauses/mud-and-blood", "clauses/tactical-options"):  # one game to index is enough
        (tmp_path / "cache" / ready).symlink_to(cache_folder() / ready)
    monkeypatch.setenv("UMPIRE_CACHE", str(tmp_path / "cache"))
    indexing = FileLock(tmp_path / "cache" / f"{fitted}.lock")
    with indexing, running_app(tmp_path / "home") as app, visitor(browser, app) as page:
        page.goto(app.address(view="checks", check="cc-opportunity-shot", facts='{"ordnance":true}'))
        expect(page.locator(".verdict h1")).to_have_text("Forbidden", timeout=FIRST_RUN_MS)
        open_place(page, q="How far away can the whistle be heard?", game="mud-and-blood")
        expect(page.locator(".verdict").first).to_contain_text("24 inches")
        page.goto(app.address(q="Can ordnance use opportunity fire?"))
        expect(page.locator("progress")).to_be_visible()
        indexing.release()
        expect(page.locator(".verdict h1")).to_have_text("Forbidden", timeout=FIRST_RUN_MS)
        expect(page.locator("progress")).to_have_count(0)


def test_without_models_the_cause_is_named_and_the_rest_works(browser, tmp_path, monkeypatch):
    for name in ("UMPIRE_CACHE", "HF_HOME", "HF_HUB_CACHE"):
        monkeypatch.setenv(name, str(tmp_path / name))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with running_app(tmp_path / "home") as app, visitor(browser, app) as page:
        page.goto(app.address(q="Can ordnance use opportunity fire?"))
        expect(page.locator(".st-key-page-ask .note.error")).to_contain_text("model", timeout=FIRST_RUN_MS)
        open_place(page, view="checks", check="cc-opportunity-shot", facts='{"ordnance":true}')
        expect(page.locator(".verdict h1")).to_have_text("Forbidden")
