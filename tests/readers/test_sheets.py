import io
from datetime import datetime

import openpyxl
import pytest
from openpyxl.styles import Font

from corpus.readers import read_document
from corpus.readers.cell_formats import shown_date, shown_number
from corpus.readers.workbook import read_sheets
from tests.readers.files import located, odt, passages, refusal, texts

LISTS = {
    "en": ('Name,Weight,Text\r\nLantern,1.5,"Move at night, at half speed."\r\n', "utf-8-sig"),
    "de": ("sep=;\nName;Gewicht;Text\nLaterne;1,5;Fährt nachts, und zwar für die Hälfte.\n", "cp1252"),
    "fr": ("Nom\tPoids\tTexte\nLanterne\t1,5\tAvance la nuit, à la moitié de sa vitesse.\n", "utf-16"),
    "ru": ("Название;Вес;Текст\nФонарь;1,5;Баржа идёт ночью, вдвое медленнее.\n", "cp1251"),
}
READ = {
    "en": "Name: Lantern; Weight: 1.5; Text: Move at night, at half speed.",
    "de": "Name: Laterne; Gewicht: 1,5; Text: Fährt nachts, und zwar für die Hälfte.",
    "fr": "Nom: Lanterne; Poids: 1,5; Texte: Avance la nuit, à la moitié de sa vitesse.",
    "ru": "Название: Фонарь; Вес: 1,5; Текст: Баржа идёт ночью, вдвое медленнее.",
}


def workbook(merged=(), **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Drafts" else "visible"
        for row in rows:
            sheet.append(row)
        sheet.cell(1_048_576, 16_384).font = Font(b=True)
    for cells in merged:
        book.worksheets[1].merged_cells.add(cells)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("lang", LISTS)
def test_a_list_reads_the_same_as_each_country_saves_it(lang):
    text, encoding = LISTS[lang]
    names, cells = zip(*(piece.split(": ") for piece in READ[lang].split("; ")), strict=True)
    assert texts(text.encode(encoding), "cards.csv") == [READ[lang]]
    assert texts(workbook(Cards=[names, [cells[0], 1.5, cells[2]]]), "cards.xlsx") == [READ[lang]]


def test_a_row_is_cited_by_its_lines_under_the_title():
    text = 'Barge cards,,\nVersion,2,\n,,\nname,cost,text\nPilot,4,"Steers\nwell."\n\nCook,Free,Cooks\nBoy,2,Runs\n'
    assert located(text, "cards.csv")[1:] == [
        ((5, 6), "name: Pilot; cost: 4; text: Steers well."),
        ((8, 8), "name: Cook; cost: Free; text: Cooks"),
        ((9, 9), "name: Boy; cost: 2; text: Runs"),
    ]
    assert {one.headings for one in passages(text, "cards.csv")} == {("Barge cards",)}


def test_an_empty_column_parts_two_lists_but_not_one():
    assert texts("Unit,Cost,,Gun,Cost\nFoot,4,,Swivel,2\n", "a.csv") == ["Unit: Foot; Cost: 4", "Gun: Swivel; Cost: 2"]
    assert texts("Unit,Cost,,Move,Save\nFoot,4,,6,5+\n", "a.csv") == ["Unit: Foot; Cost: 4; Move: 6; Save: 5+"]


def test_a_list_without_a_head_loses_no_row_and_says_so():
    document = read_document(b"Pilot,4\nCook,1\n", "cards.csv")
    assert [one.text for one in document.passages] == ["Pilot; 4", "Cook; 1"]
    assert "column names" in document.notes[0].in_language("en")


def test_sheets_merged_cells_second_lists_and_formulas_never_worked_out():
    guns = [
        ["Gun", "Short", None],
        [None, "Hit", "Damage"],
        ["Swivel", "3+", 1],
        [None, "4+", "=1+1"],
        [],
        ["Upgrades"],
        ["Upgrade", "Cost"],
        ["Oars", 0],
    ]
    content = workbook(["A1:A2", "B1:C1", "A3:A4"], Guns=guns, Drafts=[["x", "y"]], Crew=[["Name", "Pay"], ["Boy", 1]])
    assert [(one.headings, one.text) for one in passages(content, "a.xlsx")] == [
        (("Guns",), "Gun: Swivel; Short Hit: 3+; Short Damage: 1"),
        (("Guns",), "Gun: Swivel; Short Hit: 4+; Short Damage: ⍰"),
        (("Guns", "Upgrades"), "Upgrade: Oars; Cost: 0"),
        (("Crew",), "Name: Boy; Pay: 1"),
    ]


def test_an_ods_sheet_gives_its_cells_without_the_padding():
    cell = "<table:table-cell{}><text:p>{}</text:p></table:table-cell>".format
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    body = (
        f'<table:table table:name="Guns"><table:table-row table:number-rows-repeated="2">{padding}</table:table-row>'
        "<table:table-row>"
        + cell("", "Swivel")
        + cell(' table:number-columns-repeated="2"', "4+")
        + padding
        + f'</table:table-row><table:table-row table:number-rows-repeated="1048000">{padding}</table:table-row>'
        "</table:table>"
    )
    (sheet,) = read_sheets(odt(body, kind="spreadsheet"), "a.ods")
    assert [(row.lines, row.cells) for row in sheet.rows] == [((3, 3), ["Swivel", "4+", "4+"])]


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (4, '0"+"', "4+"),
        (4, r"General\+", "4+"),
        (1, "+0;-0;0", "+1"),
        (-1, "+0;-0;0", "-1"),
        (0, '+0;-0;"–"', "–"),
        (-2, "+0", "-2"),
        (-3, "0;[Red]0", "-3"),
        (0.125, "0.0%", "12.5%"),
        (1.5, "# ?/?", "1 1/2"),
        (0.75, "?/8", "6/8"),
        (6, r"0\"", '6"'),
        (1500, "#,##0", "1500"),
        (0.1 + 0.2, "General", "0.3"),
        (7, "000", "007"),
        (3.5, r"#,##0.00\ [$€-407]", "3.50 €"),
        (12, "0-0", "1-2"),
        (2, '[=1]0" hex";0" hexes"', "2 hexes"),
    ],
)
def test_a_number_reads_as_its_format_shows_it(number, code, shown):
    assert shown_number(number, code) == shown


@pytest.mark.parametrize(("code", "shown"), [("mm-dd-yy", "2024-01-02"), ("m/d", "1/2"), ("d-mmm", "2-Jan")])
def test_a_date_is_unambiguous_unless_it_is_only_part_of_one(code, shown):
    assert shown_date(datetime(2024, 1, 2), code) == shown


def test_a_vast_merged_range_is_refused_before_it_is_made():
    assert "cells" in refusal(workbook(["A1:XFD99999"], Cards=[["Name"]]), "a.xlsx")
