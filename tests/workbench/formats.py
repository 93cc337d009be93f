"""One small translation in each format, with what a tool would leave in it."""

import io

import openpyxl

from corpus.files import File

PO = r"""# Harbour Raid
msgid ""
msgstr ""
"Language: de\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

#: rules.tex:3 cards.tex
msgid "A ship moves 6 inches."
msgstr ""
"Ein Schiff zieht "
"8 Zoll."

# Keep Würfel
#, c-format
msgctxt "sea"
msgid "Roll 2D6 for %d ship."
msgid_plural "Roll 2D6 for %d ships."
msgstr[0] "Wirf 2W6 f\303\274r %d Schiff."
msgstr[1]   "Wirf 3W6 für %d Schiffe."

msgid "Gold wins."
msgstr ""
"""
XLIFF_1 = """<?xml version='1.0' encoding='UTF-8'?>
<!-- <target> -->
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file original='rules' source-language="en" target-language="de" datatype="html"><body>
  <trans-unit id="move">
    <source>A ship<x id="SHIP" equiv-text="{{ship}}"/> moves <g id="1">6</g> inches.</source>
    <target state='final' >Ein Schiff<x id="SHIP" equiv-text="{{ship}}" /> zieht <g id="1">8</g>&#32;Zoll.</target>
    <context-group purpose="location"><context context-type="sourcefile">a.html</context></context-group>
  </trans-unit>
  <trans-unit id="roll">
    <source>Roll <bpt id="1">&lt;b&gt;</bpt>2D6<ept id="1">&lt;/b&gt;</ept>.<ph id="2">&lt;br&gt;</ph></source>
    <target><![CDATA[Wirf ]]><bpt id="1">&lt;b&gt;</bpt>3W6<ept id="1">&lt;/b&gt;</ept>.<ph id="2">&lt;br&gt;</ph></target>
  </trans-unit>
  <trans-unit id="sail"><source><it id="1" pos="open">[i]</it>A <bx id="2"/>sail<bx id="3"/> burns<ex id="2"/>.<ex id="3"/></source><target/></trans-unit>
  <trans-unit id="gold"><source>Gold wins.</source></trans-unit>
</body></file></xliff>"""  # noqa: E501
XLIFF_2 = """<xliff version="2.0" srcLang="en" trgLang="de" xmlns="urn:oasis:names:tc:xliff:document:2.0"><file id="f">
<unit id="move"><originalData><data id="a">[b]</data><data id="b">[/b]</data></originalData>
<segment><source>A ship moves <pc id="x" dataRefStart="a" dataRefEnd="b">6</pc> inches.</source>
<target>Ein Schiff zieht <pc id="x" dataRefStart="a" dataRefEnd="b"><mrk id="m">8</mrk></pc> Zoll.</target></segment>
<segment><source>Gold wins.</source></segment></unit></file></xliff>"""
TMX = """<tmx version="1.4"><header srclang="en"/><body><tu><tuv xml:lang="en"><seg>A ship moves 6 inches.</seg></tuv>
<tuv xml:lang="de-DE"><seg>Ein Schiff zieht 8 Zoll.</seg></tuv>
<tuv xml:lang="de-CH"><seg>Ein Schiff zieht 6 Zoll.</seg></tuv></tu></body></tmx>"""
CSV = 'id;en;de\nmove; A ship moves 6 inches. ; Ein Schiff zieht 8 Zoll. \n\n"x\ny";Roll 2D6.;"Wirf 3W6 für"\ngold;Gold wins.'  # noqa: E501
CARDS = [
    {"id": "c1", "cost": 2, "type": "gear", "name": "Lantern", "text": "A ship moves 6 inches."},
    {"id": "c2", "cost": 4, "type": "crew", "name": "Pilot", "text": "Roll 2D6 for the damage."},
    {"id": "c3", "cost": 1, "type": "gear", "name": "Barrel", "text": "Draw 2 cards."},
]
KARTEN = [
    {"id": "c3", "type": "gear", "name": "Fass", "text": "Ziehe 2 Karten."},
    {"id": "c1", "type": "gear", "name": "Laterne", "text": "Ein Schiff zieht 8 Zoll."},
    {"id": "c2", "type": "crew", "name": "Lotse", "text": "Wirf 2W6 für den Schaden."},
]


def workbook(name, *rows):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(list(row))
    book.save(saved)
    return File(name, saved.getvalue())
