"""Every test gets an empty library. All share one cache, so that the models are converted and indexed once."""

import os
import shutil
import subprocess
import sys

import pytest
from hypothesis import settings

from corpus.locations import cache_folder
from engine import Umpire
from engine.workspace import Workspace
from tests.catalogues import ROOT

# For the tests that load a model with sentence-transformers in this process.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

# No test sends anything to the developer's own language model.
for _name in ("UMPIRE_LLM_URL", "UMPIRE_LLM_MODEL", "UMPIRE_LLM_KEY", "UMPIRE_LLM_SECONDS"):
    os.environ.pop(_name, None)

os.environ["LANGUAGE"] = "en"  # the command words its errors by the locale

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


@pytest.fixture(scope="session", autouse=True)
def _never_the_users_library(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("UMPIRE_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def _empty_library(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("UMPIRE_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture(scope="session")
def workspace(tmp_path_factory):
    """For tests that store nothing."""
    return Workspace(tmp_path_factory.mktemp("home"), cache_folder())


@pytest.fixture(scope="session")
def umpire(tmp_path_factory):
    """For tests that store nothing."""
    return Umpire(home=tmp_path_factory.mktemp("home"))


@pytest.fixture
def run():
    """Runs the real command; keyword arguments beside `stdin` are environment variables."""

    def run_command(*arguments, stdin=None, **environment):
        return subprocess.run(
            [sys.executable, "-m", "ui.cli", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=ROOT,
            env={**os.environ, **{name: str(value) for name, value in environment.items()}},
            check=False,
        )

    return run_command


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    names = (os.environ.get("UMPIRE_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    found = next(filter(None, map(shutil.which, names)), None)
    if not found and not os.environ.get("CI"):
        pytest.skip("no Chromium on PATH; install it, or name it in UMPIRE_CHROMIUM")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=found, args=CHROMIUM_FLAGS)
        yield chromium
        chromium.close()
