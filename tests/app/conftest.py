import pytest

from engine.asking import prepare
from tests.app.serving import DESKTOP, PHONE, running_app, visitor


@pytest.fixture(scope="session", autouse=True)
def _models_cached(workspace):
    prepare(workspace)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """One server and one library for a test module."""
    with running_app(tmp_path_factory.mktemp("home")) as running:
        yield running


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def page(request, browser, app):
    with visitor(browser, app, request.param) as opened:
        yield opened


@pytest.fixture
def phone(browser, app):
    with visitor(browser, app) as opened:
        yield opened
