"""The real app in a process of its own, and a visitor's browser on it."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Page, expect
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from tests.catalogues import ROOT

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 900}
FIRST_RUN_MS = 600_000
AWKWARD = "**b** <b>x</b> $1 and $2 :smile: -- -> >= [a](b) ![i](/p.png) `c`"

expect.set_options(timeout=60_000)

# Runs the command with every connection beyond this machine refused and reported.
_WATCHED = """
import sys
def watch(event, arguments):
    host = arguments[1] if event in ("socket.connect", "socket.sendto") else arguments
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo") and isinstance(host, tuple):
        if host[0] not in ("127.0.0.1", "0.0.0.0", "::1", "localhost", None):
            print("OUTSIDE", host[0], flush=True)
            raise OSError("outside host")
sys.addaudithook(watch)
from ui.cli import main
main()
"""
_DRAWN = """() => {
  const sorted = (query) => [...new URLSearchParams(query)].filter(([, value]) => value).sort().join();
  const bar = document.querySelector('[data-test-script-state="notRunning"] .bar');
  const loading = document.querySelector('[data-testid="stSkeleton"]');
  return bar && !loading && sorted(bar.dataset.address) === sorted(location.search);
}"""


@dataclass
class App:
    url: str
    home: Path
    log: Path
    process: subprocess.Popen

    @property
    def passphrase(self):
        return re.search(r"ruling: (\S+)", self.log.read_text("utf-8"))[1]

    def address(self, **params):
        return f"{self.url}/?{urlencode(params)}"


@contextmanager
def running_app(home, *options, cwd=ROOT, port=0):
    """The models must be in the cache already. Fails at the end if the server erred or looked outside."""
    with socket.create_server(("127.0.0.1", port)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as scratch, (log := Path(scratch, "log")).open("wb") as output:
        command = [sys.executable, "-c", _WATCHED, "app", "--port", str(port), *options]
        environment = {**os.environ, "UMPIRE_HOME": str(home), "PYTHONPATH": str(ROOT)}
        process = subprocess.Popen(command, stdout=output, stderr=output, cwd=cwd, env=environment)
        try:
            while not _listens(port):
                assert process.poll() is None, log.read_text("utf-8")
                time.sleep(0.1)
            yield App(f"http://127.0.0.1:{port}", Path(home), log, process)
        finally:
            process.kill()
            process.wait()
            printed = log.read_text("utf-8")
            print(printed)
        assert "Traceback" not in printed
        assert "OUTSIDE" not in printed


@contextmanager
def visitor(browser, app, viewport=PHONE, locale="en-GB", **options):
    """A page in a fresh browser profile. Fails at the end if it asked any other host for anything."""
    context = browser.new_context(viewport=viewport, locale=locale, **options)
    context.set_default_timeout(60_000)
    outside = []

    def refuse(route):
        outside.append(route.request.url)
        route.abort()

    context.route(re.compile(rf"^https?://(?!{re.escape(app.url.removeprefix('http://'))}/)"), refuse)
    try:
        yield context.new_page()
    finally:
        context.close()
    assert not outside


def drawn(page: Page):
    """Waits until the page shows the place that its address names."""
    page.wait_for_function(_DRAWN, timeout=FIRST_RUN_MS)


def settle(page: Page):
    """Like `drawn`, after a tap that leaves the address as it is. Only `expect` can tell that the tap has worked."""
    page.wait_for_timeout(250)
    drawn(page)


def open_place(page: Page, **params):
    """Moves there as a link within the app does, which keeps the session and spares loading the page."""
    drawn(page)
    page.evaluate(
        "query => { history.pushState({}, '', query); dispatchEvent(new PopStateEvent('popstate')); }",
        f"?{urlencode(params)}",
    )
    drawn(page)


def tap(page: Page, link):
    """Follows the first link with this text."""
    page.get_by_role("link", name=re.compile(re.escape(link))).first.click()
    drawn(page)


def press(page: Page, button, until):
    """Presses a button, and waits for the text that shows it has worked."""
    page.keyboard.press("Shift")  # or a press right after the last would count as a double tap
    page.get_by_role("button", name=button, exact=True).click()
    expect(page.get_by_text(until).first).to_be_attached()
    drawn(page)


def choose(page: Page, label, option):
    """From the first drop-down list with this label."""
    for tries_left in reversed(range(10)):
        page.get_by_role("combobox", name=label).first.click()
        try:
            page.get_by_role("option", name=option, exact=True).click(timeout=3000)
            break
        except PlaywrightTimeout:  # scrolling to the list can end after the click, and a scroll closes it
            if not tries_left:
                raise


def ask(page: Page, question):
    box = page.locator(".st-key-question input")
    box.fill(question)
    box.press("Enter")
    page.wait_for_function("q => new URLSearchParams(location.search).get('q') === q", arg=question.strip())
    drawn(page)


def upload(page: Page, files):
    """`files` maps each name to its content."""
    payloads = [{"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files.items()]
    page.get_by_test_id("stFileUploaderDropzoneInput").set_input_files(payloads)


def overflows(page: Page):
    return page.get_by_test_id("stMain").evaluate("main => main.scrollWidth > main.clientWidth")


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
