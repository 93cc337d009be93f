"""Bad input ends with status 2 and its cause, before any model is needed."""

import socket

import pytest


@pytest.fixture
def first_run(tmp_path):
    return {"UMPIRE_CACHE": tmp_path / "cache", "HF_HOME": tmp_path / "hub", "HF_HUB_CACHE": tmp_path / "hub"}


def assert_refused(done, *causes):
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr and len(done.stderr) < 500
    assert [cause for cause in causes if cause not in done.stderr] == []


@pytest.mark.parametrize(
    ("arguments", "causes"),
    [
        (["ask", "", "--json"], ["empty"]),
        (["ask", " ?! ", "--lang", "de"], ["leer"]),
        (["ask", "smoke " * 17_000], ["too long", "2000"]),
        (["ask", "smoke?", "--game", "chess"], ["chess", "mud-and-blood"]),
        (["ask", "smoke?", "--lang", "it"], ["'it'", "'fr'"]),
        (["ask"], ["--batch"]),
        (["ask", "smoke?", "--batch", "-"], ["either"]),
        (["ask", "--batch", "-", "--game", "chess"], ["chess"]),
        (["ask", "--batch", "absent.jsonl"], ["absent.jsonl", "No such file"]),
        (["show", "mb-scuot"], ["mb-scuot", "Did you mean mb-scout?"]),
        (["show", "x" * 100_000], ["Unknown clause"]),
        (["import", "absent.txt"], ["absent.txt"]),
        (["fingerprint", "mud-and-blood", "absent.txt"], ["absent.txt"]),
    ],
    ids=lambda value: " ".join(value)[:40],
)
def test_the_cause_is_named(run, first_run, arguments, causes):
    assert_refused(run(*arguments, stdin="", HF_HUB_OFFLINE=1, **first_run), *causes)


@pytest.mark.parametrize("command", [["ask", "--batch"], ["import"]], ids=" ".join)
def test_a_binary_file_is_named(run, tmp_path, command):
    (tmp_path / "saved.txt").write_bytes(b"\x89SAV\r\n" + bytes(range(256)) * 20)
    assert_refused(run(*command, tmp_path / "saved.txt"), "saved.txt", "binary")


@pytest.mark.parametrize("arguments", [["smoke?"], ["--batch", "-"]], ids=" ".join)
def test_a_first_run_in_offline_mode_says_what_to_do(run, first_run, arguments):
    done = run("ask", *arguments, "--json", stdin='{"q": "smoke?"}\n' * 3, HF_HUB_OFFLINE=1, **first_run)
    assert_refused(done, "no network", "UMPIRE_EMBEDDER")


def test_a_first_run_that_cannot_connect_says_what_to_do(run, first_run):
    with socket.socket() as closed:  # bound but not listening, so it refuses
        closed.bind(("127.0.0.1", 0))
        endpoint = f"http://127.0.0.1:{closed.getsockname()[1]}"
        done = run("ask", "smoke?", HF_ENDPOINT=endpoint, NO_PROXY="127.0.0.1", no_proxy="127.0.0.1", **first_run)
    assert_refused(done, "no network", "Connect once")


def test_a_cache_that_is_a_file_is_named(run, tmp_path):
    (tmp_path / "cache").touch()
    assert_refused(run("ask", "smoke?", UMPIRE_CACHE=tmp_path / "cache"), "UMPIRE_CACHE")


@pytest.mark.parametrize(
    ("arguments", "locale", "start"),
    [
        (["ask", "Wie weit läuft die Infanterie?", "--game", "chess"], "fr_FR.UTF-8", "Fehler: Unbekannt"),
        (["ask", "Wie weit läuft die Infanterie?", "--game", "chess", "--lang", "ru"], "C", "Ошибка: "),
        (["import", "absent.txt"], "fr_FR.UTF-8", "Erreur : "),
        (["check", "--lang", "de"], "es_ES", "Fehler: Gib"),
        (["ask"], "es_ES", "Error: Give"),
    ],
)
def test_an_error_comes_in_the_users_language(run, arguments, locale, start):
    done = run(*arguments, LANGUAGE="", LC_ALL="", LC_MESSAGES="", LANG=locale)
    assert done.returncode == 2 and done.stderr.startswith(start), done.stderr
