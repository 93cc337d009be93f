"""An installed copy works away from the checkout. It borrows this environment's dependencies."""

import json
import platform
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run
from tests.catalogues import ROOT


def output_of(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def built_wheel(folder):
    output_of(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(_):
    if not (ROOT / ".git").exists():
        pytest.skip("this copy is no git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_an_installed_copy_answers_and_exports(source, tmp_path):
    environment = tmp_path / "environment"
    venv.create(environment, symlinks=True)
    paths = sysconfig.get_paths("venv", {"base": environment, "platbase": environment})
    Path(paths["purelib"], "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    python, umpire = (Path(paths["scripts"], name) for name in ("python", "umpire"))
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    output_of(python, "-m", "pip", "install", *offline, source(tmp_path), cwd=tmp_path)

    assert output_of(python, "-c", "import engine; print(engine.__file__)", cwd=tmp_path).startswith(str(environment))
    answer = json.loads(output_of(umpire, "ask", "Wie weit hört man die Pfeife?", "--json", cwd=tmp_path))
    assert (answer["lang"], answer["citations"][0]["clause"]) == ("de", "mb-signal-range")
    output_of(umpire, "export", "combat-commander", "--output", "rules.html", cwd=tmp_path)
    assert "cc-hand-size" in (tmp_path / "rules.html").read_text("utf-8")


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
def test_the_lock_pins_every_declared_dependency_within_its_range(system):
    def applying(lines):
        return [
            one for one in map(Requirement, lines) if not one.marker or one.marker.evaluate({"sys_platform": system})
        ]

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    locked = applying((ROOT / "requirements.lock").read_text("utf-8").splitlines())
    versions = {pin.name: next(iter(pin.specifier)).version for pin in locked}
    for declared in applying([*project["dependencies"], *project["optional-dependencies"]["dev"]]):
        assert versions[canonicalize_name(declared.name)] in declared.specifier, declared


@pytest.mark.parametrize(
    ("system", "machine", "version", "python", "named"),
    [
        ("Darwin", "arm64", "14.0", (3, 11), None),
        ("Darwin", "arm64", "13.7.1", (3, 11), "this is 13.7.1"),
        ("Darwin", "x86_64", "15.1", (3, 11), "on x86_64"),
        ("Linux", "aarch64", "2.28", (3, 14), None),
        ("Linux", "x86_64", "2.9", (3, 11), "with glibc 2.9"),
        ("Linux", "x86_64", "", (3, 11), "another C library"),
        ("Linux", "armv7l", "2.36", (3, 11), "this is armv7l"),
        ("Linux", "x86_64", "2.36", (3, 10), "Python 3.11 to 3.14"),
        ("Linux", "x86_64", "2.36", (3, 15), "Python 3.11 to 3.14"),
        ("Windows", "win-amd64", "", (3, 12), None),
        ("Windows", "win-arm64", "", (3, 12), "for win-arm64"),
    ],
)
def test_a_machine_without_wheels_is_told_so_before_any_install(monkeypatch, system, machine, version, python, named):
    with monkeypatch.context() as patch:
        patch.setattr(platform, "system", lambda: system)
        patch.setattr(platform, "machine", lambda: machine)
        patch.setattr(platform, "mac_ver", lambda: (version,))
        patch.setattr(platform, "libc_ver", lambda: ("glibc" if version else "", version))
        patch.setattr(sysconfig, "get_platform", lambda: machine)
        patch.setattr(sys, "version_info", python)
        lacking = run.lacking()
    assert named in lacking if named else lacking == ""
