"""With the models at hand, nothing is sent anywhere, and nothing is stored outside the library and the cache.

Python's own connections are watched. A native library that reports home shows by the id that it stores.
"""

import os
from unittest import mock

import pytest
from playwright.sync_api import expect

from corpus.locations import cache_folder
from engine.asking import prepare
from tests.app.serving import drawn, running_app, visitor
from tests.library.books import ENGLISH
from tests.models.hub import NewUser

QUESTION = "Can ordnance use opportunity fire?"


@pytest.fixture
def user(tmp_path, workspace):
    prepare(workspace)
    new = NewUser(tmp_path)
    new.environment |= {"UMPIRE_CACHE": str(cache_folder()), "UMPIRE_HOME": str(new.home / "library")}
    yield new
    assert new.files_beside("library/") == []
    assert new.outside_hosts() == []


def test_the_commands(user, tmp_path):
    (book := tmp_path / "skirmish.md").write_text(ENGLISH, "utf-8")
    for arguments in (
        ["import", book],
        ["ask", QUESTION],
        ["check", "cc-opportunity-shot", "--situation", "-"],
        ["compare", book, book],
    ):
        done = user.python("-m", "ui.cli", *arguments, stdin="{}")
        assert done.stdout and done.returncode < 2 and "Traceback" not in done.stderr, done.stderr


def test_the_python_api(user):
    done = user.python("-c", f"from engine import Umpire; print(Umpire().ask({QUESTION!r}).game)")
    assert done.stdout == "combat-commander\n", done.stderr


def test_the_app_with_a_visitor(user, browser):
    with (
        mock.patch.dict(os.environ, user.environment, clear=True),
        running_app(user.home / "library", cwd=user.home) as app,
        visitor(browser, app) as page,
    ):
        page.goto(app.address(q=QUESTION))
        drawn(page)
        expect(page.locator(".verdict h1")).to_be_visible()
