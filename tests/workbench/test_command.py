import json
import subprocess
import sys

import pytest

from engine.translation.comparison import KINDS
from tests.catalogues import ROOT
from tests.shared import SHARED, needs_shared
from tests.workbench.texts import ENGLISH, FAITHFUL, GERMAN, RECIPE, write
from ui.report import labels


def places(data):
    return [(finding["kind"], finding["source"], finding["target"]) for finding in data["findings"]]


def test_json_follows_the_contract(run, tmp_path):
    result = run("compare", *write(tmp_path, en=ENGLISH, de=GERMAN), "--json")
    data = json.loads(result.stdout)
    assert result.returncode == 1
    assert places(data) == [("number", [4, 4], [4, 4]), ("dice", [7, 7], [7, 7])]
    assert [(pair["source"], pair["target"]) for pair in data["pairs"]] == [
        ([n, n], [n, n]) for n in (1, *range(3, 11))
    ]


def test_a_faithful_translation_passes(command, tmp_path):
    result = command("compare", *write(tmp_path, en=ENGLISH, de=FAITHFUL))
    assert result.exit_code == 0
    assert result.stdout == "en.txt (English) → de.txt (German)\n\n9 pairs, no findings\n"


def test_the_terminal_marks_the_words_in_the_readers_language(command, tmp_path):
    shown = command("compare", *write(tmp_path, en=ENGLISH, de=GERMAN), "--kind", "dice", "--lang", "de").stdout
    assert "Roll ⟦2D6⟧ for" in shown
    assert "Wirf ⟦3W6⟧ für" in shown
    assert shown.endswith("9 Paare, 1 Befund\n")


def test_the_python_api_gives_the_same(umpire, tmp_path):
    assert [found.kind for found in umpire.compare(*write(tmp_path, en=ENGLISH, de=GERMAN)).findings] == [
        "number",
        "dice",
    ]


def test_segmented_keeps_the_aligners_pairs(command, tmp_path):
    files = write(tmp_path, en=ENGLISH, de=GERMAN, copy=ENGLISH.replace("ship", "vessel"))
    before = command("compare", *files[:2], "--segmented", "--json").data["pairs"]
    assert command("review", *files[:2], "--part", "4").exit_code == 0
    assert command("compare", *files[:2], "--segmented", "--json").data["pairs"] == before
    assert command("compare", files[0], files[2], "--segmented", "--json").data["mode"] == "aligned"


def test_swapped_files_give_the_mirrored_result(command, tmp_path):
    source, target = write(
        tmp_path, en=ENGLISH, de=FAITHFUL.replace("Ein Schiff kann nicht durch ein Riff segeln.\n", "")
    )
    assert places(command("compare", source, target, "--json").data) == [("omission", [5, 5], None)]
    assert places(command("compare", target, source, "--json").data) == [("addition", None, [5, 5])]


def test_sentences_left_in_the_second_language_betray_a_swap(command, tmp_path):
    half_done = FAITHFUL.replace(FAITHFUL.splitlines()[-1], ENGLISH.splitlines()[-1])
    source, target = write(tmp_path, en=ENGLISH, de=half_done)
    assert "en.txt looks like the original" in command("compare", target, source).stdout
    assert command("compare", source, target, "--json").data["remarks"] == []


def test_a_translation_that_was_only_begun_is_no_printing(command, tmp_path):
    begun = "\n".join(FAITHFUL.splitlines()[:4] + ENGLISH.splitlines()[4:])
    data = command("compare", *write(tmp_path, en=ENGLISH, de=begun), "--json").data
    assert (data["mode"], data["target_language"]) == ("aligned", "de")
    assert {finding["kind"] for finding in data["findings"]} == {"untranslated"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("en.txt recipe.txt", "do not seem to be versions of one text"),
        ("de.txt recipe.txt", "do not seem to be versions of one text"),
        ("en.txt empty.txt", "empty.txt is empty"),
        ("blank.txt de.txt", "blank.txt is empty"),
        ("en.txt missing.txt", "There is no file missing.txt"),
        ("en.txt .", "two files or two folders"),
        ("en.txt", "holds one text only"),
        ("en.txt paired.txt", "paired.txt is a PO file"),
        ("en.txt de.txt --kind colour", "“colour” is none of"),
        ("en.txt de.txt --to klingonese", "Unknown language"),
        ("en.txt de.txt --game nothing", "no glossary for “nothing”"),
        ("en.txt de.txt --glossary paired.txt", "not a glossary"),
        ("en.txt de.txt -o report.pdf", "Cannot tell the format"),
        ("en.txt de.txt -o nowhere/report.html", "no folder nowhere"),
        ("en.txt en.txt -o memory.tmx", "Two printings are no translation"),
    ],
)
def test_bad_input_names_its_cause(command, tmp_path, monkeypatch, arguments, cause):
    write(tmp_path, en=ENGLISH, de=GERMAN, recipe=RECIPE, empty="", blank=" \n\n", paired='msgid "a"\nmsgstr "b"\n')
    monkeypatch.chdir(tmp_path)
    result = command("compare", *arguments.split(), "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to", None])
def test_an_export_never_overwrites_an_input(command, tmp_path, link):
    content = 'msgid "Roll 2D6."\nmsgstr "Wirf 2W6."\n'
    output = source = tmp_path / "de.po"
    source.write_text(content)
    if link:
        getattr(output := tmp_path / "other.csv", link)(source)
    for arguments in (["compare"], ["glossary", "suggest"]):
        assert "one of the files being read" in command(*arguments, source, "-o", output).stderr
    assert source.read_text() == content


def test_every_kind_has_a_name():
    assert set(KINDS) <= set(labels.KINDS)


def test_help_imports_nothing_heavy():
    script = """
import sys
from ui.cli import umpire
for name in ("compare", "review", "concordance", "glossary"):
    umpire([name, "--help"], standalone_mode=False)
print({"numpy", "lxml", "babel", "jinja2", "onnxruntime"} & set(sys.modules), file=sys.stderr)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True).stderr == "set()\n"


@needs_shared
def test_a_games_original_in_second_place_is_noticed(command):
    files = (SHARED / "translations/combat-commander.de.faithful.txt", SHARED / "originals/combat-commander.fr.txt")
    assert "looks like the original" in command("compare", *files).stdout
