"""On the LAN, a guest asks and reads, and only the host writes. All traffic here stays on loopback."""

import sys
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from engine.desk.ledger import start_campaign
from engine.desk.rulings import rule_on
from engine.library.importing import import_uploads
from engine.workspace import Workspace
from tests.app.serving import ask, open_place, press, running_app, tap, visitor

WRITING_PLACES = [
    {"view": "library"},
    {"view": "library", "game": "harbour"},
    {"view": "library", "game": "harbour", "document": "harbour.txt"},
    *({"view": "library", "game": "harbour", "part": part} for part in ("pack", "make", "edit")),
    {"view": "desk", "item": "mb-gap-spotting-target"},
    {"view": "desk", "clause": "cc-no-ordnance"},
    {"view": "desk", "question": "May I swim?"},
    {"view": "desk", "ruling": "hr-1"},
    {"view": "desk", "part": "campaigns"},
    {"view": "desk", "part": "campaigns", "campaign": "Autumn"},
    {"view": "desk", "part": "lessons", "game": "harbour"},
    {"view": "desk", "part": "backup"},
]


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("home"))
    import_uploads(workspace, [("harbour.txt", b"A pilot may tow one barge.")])
    rule_on(workspace, "cc-no-ordnance", "Mortars count as ordnance.")
    start_campaign(workspace, "Autumn", ["Red"])
    with running_app(workspace.home, "--lan") as running:
        yield running


def buttons(page):
    return page.get_by_test_id("stMain").locator("button:visible")


def unlock(page, passphrase):
    page.locator("input[type=password]").fill(passphrase)
    page.get_by_role("button", name="Unlock").click()


def test_a_guest_asks_and_reads_but_gets_no_control_that_writes(phone, app):
    phone.goto(app.address(game="combat-commander"))
    expect(phone.get_by_text("Try one")).to_be_visible()
    expect(phone.get_by_test_id("stFileUploader")).to_have_count(0)
    ask(phone, "Can ordnance use opportunity fire?")
    expect(phone.locator(".note.house")).to_contain_text("Mortars count as ordnance.")
    for place in WRITING_PLACES:
        open_place(phone, **place)
        expect(buttons(phone)).to_have_text(["Unlock"])
    unlock(phone, "пароль")
    expect(phone.get_by_text("That is not the passphrase.")).to_be_visible()
    expect(buttons(phone)).to_have_text(["Unlock"])


def test_the_host_stays_the_host_and_makes_no_guest_one(browser, phone, app):
    phone.goto(app.address(view="desk", clause="cc-stay-activated"))
    unlock(phone, f" {app.passphrase.upper()} ")
    phone.get_by_label("Your ruling").fill("Until the Order ends.")
    press(phone, "Save the ruling", "House ruling of")
    tap(phone, "Library")
    expect(phone.get_by_test_id("stFileUploader")).to_be_visible()
    phone.reload()
    expect(phone.get_by_test_id("stFileUploader")).to_be_visible()
    assert app.passphrase not in phone.url + phone.content()

    with visitor(browser, app) as guest:
        guest.context.add_cookies([{**cookie, "value": "guess"} for cookie in phone.context.cookies()])
        guest.goto(phone.url)
        expect(buttons(guest)).to_have_text(["Unlock"])


def test_a_backup_is_served_only_to_a_device_that_is_unlocked(browser, phone, app):
    phone.goto(app.address(view="desk", part="backup"))
    unlock(phone, app.passphrase)
    with phone.expect_download() as saved:
        phone.get_by_role("button", name="Save the library").click()
    assert saved.value.path().read_bytes().startswith(b"PK")
    with visitor(browser, app) as guest:
        assert guest.request.get(saved.value.url).status == 403
        assert guest.request.get(f"{app.url}/pack?game=harbour").status == 403

    other_tab = phone.context.new_page()
    other_tab.goto(app.address(view="desk", clause="cc-no-ordnance"))
    other_tab.get_by_label("Your ruling").fill("Typed before the lock.")
    press(phone, "Lock this device", "enter the passphrase")
    assert phone.request.get(saved.value.url).status == 403
    press(other_tab, "Save the ruling", "this device has been locked")
    expect(other_tab.locator(".outcomes blockquote")).to_have_text("Typed before the lock.")
    phone.reload()
    expect(buttons(phone)).to_have_text(["Unlock"])


def test_the_terminal_shows_the_address_as_a_qr_code(app):
    printed = app.log.read_text("utf-8")
    assert ("On phones: http://" in printed and printed.count("█") > 100) or "on no network" in printed


def test_a_busy_port_is_named(app, run):
    done = run("app", "--port", app.url.rpartition(":")[2])
    assert (done.returncode, "Choose another with --port" in done.stderr) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without a signal")
def test_stopping_the_app_is_no_failure(tmp_path):
    with running_app(tmp_path) as app:
        urlopen(app.url).close()
        app.process.terminate()
        assert app.process.wait(60) == 0
