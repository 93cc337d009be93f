"""Card data and other keyed texts, in JSON or a spreadsheet: a file for each language, paired by key."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from corpus.errors import UmpireError
from corpus.language_codes import Wanted, primary
from corpus.messages import Catalogue, Message
from corpus.segments import Segment
from corpus.text import fold
from corpus.translation_files.entries import Bilingual, Entry, chosen_language, distinct, left_out
from corpus.translation_files.records import ID_HEADING, Columns, Node, Value, heading_language

say = Catalogue(__file__)

_MOST_NAMED = 12
_SHARED_KEYS = 0.6
_SENTENCE = re.compile(r"\s\S+\s\S*[.!?]\W*$")
_CODE = re.compile(r"\S*")

_Path = tuple[str, ...]
_Found = tuple[_Path, str, Value | None, Value | None]
"""Where a value stands, the field that it is of, and what each file has there."""


def paired(source: Node, target: Node, names: Sequence[str]) -> Bilingual:
    """Fields that the translation leaves to the source, such as costs and pictures, are no omissions."""
    walk = _Walk(names)
    fields: dict[str, list[_Found]] = defaultdict(list)
    found = list(walk.values(source, target, (), ""))
    for each in found:
        fields[each[1]].append(each)
    if not any(one and other for _, _, one, other in found):
        raise UmpireError(say("{source} and {target} have no key in common.", source=names[0], target=names[1]))
    is_listed = {field: len(its) > 1 or field in walk.of_records for field, its in fields.items()}
    one_sided = [field for field, its in fields.items() if is_listed[field] and _is_left_out(its)]
    codes = {field for field, its in fields.items() if is_listed[field] and _holds_codes(its)}
    entries = [
        Entry(_segment(one), _segment(other), id=".".join(path), spot=other.spot if other else ())
        for path, field, one, other in found
        if field not in one_sided and _is_compared(one, other, is_code=field in codes)
    ]
    remarks = list(dict.fromkeys(walk.remarks))
    if one_sided:
        named = [*one_sided[:_MOST_NAMED], *["…"] * (len(one_sided) > _MOST_NAMED)]
        remarks.append(say("Fields that only one side has were not compared: {fields}.", fields=named))
    return Bilingual(names[0], None, None, entries, tuple(remarks))


def in_two_languages(data: Node, name: str, wanted: Wanted) -> Bilingual | None:
    """One file with fields such as `text: {en, de}`, or `text_en` and `text_de`. None if it has no such fields."""
    present = list(dict.fromkeys(lang for _, lang in _fields(data)))
    if len(present) < 2:
        return None
    asked = primary(wanted[0]), primary(wanted[1])
    source = chosen_language(name, sorted(present, key=lambda lang: (lang == asked[1], lang != "en")), asked[0])
    target = chosen_language(name, [lang for lang in present if lang != source], asked[1])
    found = paired(_only(data, source), _only(data, target), (name, name))
    remarks = (*found.remarks, *left_out(present, source, target))
    return replace(found, source_language=source, target_language=target, remarks=remarks)


def _translated(node: dict[str, Node]) -> dict[str, tuple[str, str]]:
    """Those keys that name a language beside a key for another, each with its field and its language."""
    named = {key: found for key in node if (found := heading_language(key))}
    fields = Counter(field for field, _ in set(named.values()))
    return {key: found for key, found in named.items() if fields[found[0]] > 1}


def has_named_fields(data: Node) -> bool:
    """Whether more than one field is there in several languages."""
    return len({field for field, _ in _fields(data)}) > 1


def _fields(node: Node) -> Iterator[tuple[str, str]]:
    if isinstance(node, dict):
        yield from _translated(node).values()
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from _fields(child)


def _only(node: Node, lang: str) -> Node:
    """What is in this language, and the ids."""
    if isinstance(node, list):
        return [_only(child, lang) for child in node]
    if isinstance(node, Value):
        return node
    kept: dict[str, Node] = {}
    for key, child in node.items():
        field, its_language = heading_language(key) or (key, None)
        if its_language == lang:
            kept[field] = child
        elif not its_language and (ID_HEADING.fullmatch(fold(key)) or not isinstance(child, Value)):
            kept[key] = _only(child, lang)
    return kept


def _segment(value: Value | None) -> Segment:
    return value.segment if value else Segment("")


def _is_left_out(found: Sequence[_Found]) -> bool:
    """Whether only one side has the field, and it holds no sentences, which would have needed translating."""
    sentences = sum(bool(one and _SENTENCE.search(one.text)) for *_, one, _ in found)
    return not any(one and other for *_, one, other in found) and 2 * sentences <= len(found)


def _holds_codes(found: Sequence[_Found]) -> bool:
    """Whether a field's values are single words that mostly stay as they are, like `event` or `lantern.png`."""
    both = [(one.text, other.text) for *_, one, other in found if one and other]
    return all(_CODE.fullmatch(one) for one, _ in both) and 2 * sum(one == other for one, other in both) > len(both)


def _is_compared(one: Value | None, other: Value | None, *, is_code: bool) -> bool:
    texts = [value.text.strip() if value else "" for value in (one, other)]
    if is_code or not any(map(str.isalpha, "".join(texts))):
        return all(texts) and texts[0] != texts[1]
    return True


class _Walk:
    def __init__(self, names: Sequence[str]) -> None:
        self.names, self.remarks = names, list[Message]()
        self.of_records: set[str] = set()

    def values(self, one: Node | None, other: Node | None, path: _Path, field: str) -> Iterator[_Found]:
        if isinstance(one, dict | list) or isinstance(other, dict | list):
            if one is not None and other is not None and isinstance(one, Value) != isinstance(other, Value):
                yield from self.values(one, None, path, field)
                yield from self.values(None, other, path, field)
            elif isinstance(one, list) or isinstance(other, list):
                yield from self._items(one, other, path, field)
            else:
                yield from self._members(_as_dict(one), _as_dict(other), path, field)
        else:
            yield path, field, one, other

    def _members(self, one: dict[str, Node], other: dict[str, Node], path: _Path, field: str) -> Iterator[_Found]:
        if isinstance(one, Columns) or isinstance(other, Columns):
            other = _under_headings_of(one, other)
        elif len(one) == len(other) == 1 and all(map(heading_language, (*one, *other))):
            one, other = ({"": next(iter(side.values()))} for side in (one, other))
        children = [*one.values(), *other.values()]
        records = [child for child in children if isinstance(child, dict)]
        shared = Counter(key for child in one.values() if isinstance(child, dict) for key in child)
        are_records = len(records) == len(children) and 2 * max(shared.values(), default=0) > max(len(one), 2)
        for key in {**one, **other}:
            inner = f"{field}.*" if are_records else f"{field}.{key}"
            yield from self.values(one.get(key), other.get(key), (*path, key) if key else path, inner.strip(".*"))

    def _items(self, one: Node | None, other: Node | None, path: _Path, field: str) -> Iterator[_Found]:
        lists = [side if isinstance(side, list) else [] for side in (one, other)]
        records = [[item for item in side if isinstance(item, dict)] for side in lists]
        if records[0] and records[1] and any(isinstance(side[0], Columns) for side in records):
            records[1] = [_under_headings_of(records[0][0], record) for record in records[1]]
        if list(map(len, records)) == list(map(len, lists)) and (key := _key_of(records)):
            keyed = [_by_key(side, key) for side in records]
        else:
            if records[0] and records[1]:
                self._note_order(*map(len, lists), is_whole=len(path) < 2)
            keyed = [{str(number): item for number, item in enumerate(side, 1)} for side in lists]
        # One of the files may hold its cards in a map, by their ids.
        keyed = [side if isinstance(side, dict) else its for side, its in zip((one, other), keyed, strict=True)]
        for name in {**keyed[0], **keyed[1]}:
            for found in self.values(keyed[0].get(name), keyed[1].get(name), (*path, name), field):
                self.of_records.add(found[1])
                yield found

    def _note_order(self, here: int, there: int, *, is_whole: bool) -> None:
        if is_whole and here != there:
            raise UmpireError(
                say(
                    "{source} has {here} entries and {target} has {there}, and no key pairs them. Give each an id.",
                    source=self.names[0],
                    target=self.names[1],
                    here=here,
                    there=there,
                )
            )
        if is_whole:
            self.remarks.append(say("The entries have no ids, so they were paired in their order."))


def _as_dict(node: Node | None) -> dict[str, Node]:
    return node if isinstance(node, dict) else {}


def _under_headings_of(one: dict[str, Node], other: dict[str, Node]) -> dict[str, Node]:
    """Case does not count. Translated headings are matched in their order, if two sheets have as many of them."""
    same = {_bare(heading): heading for heading in one}
    names = {heading: same[_bare(heading)] for heading in other if _bare(heading) in same}
    rest = [heading for heading in other if heading not in names], [key for key in one if key not in names.values()]
    if isinstance(one, Columns) and isinstance(other, Columns) and len(rest[0]) == len(rest[1]):
        names |= dict(zip(*rest, strict=True))
    return {names.get(heading, heading): value for heading, value in other.items()}


def _bare(heading: str) -> str:
    return fold((heading_language(heading) or (heading,))[0]).strip()


def _key_of(sides: Sequence[Sequence[dict[str, Node]]]) -> str | None:
    """A field that is called an id, or else a first field that tells the records apart and is not translated."""
    filled = [side for side in sides if side]
    fields = list(filled[0][0]) if filled else []
    for field in sorted(fields, key=lambda field: (fold(field) != "id", not ID_HEADING.fullmatch(fold(field)))):
        values = [[_text(record, field) for record in side] for side in filled]
        kinds = [set(side) - {""} for side in values]
        is_named = ID_HEADING.fullmatch(fold(field))
        if not all(len(its) > len(side) * (0.5 if is_named else 0.99) for its, side in zip(kinds, values, strict=True)):
            continue
        shared = len(kinds[0] & kinds[-1]) / min(map(len, kinds))
        if (is_named and shared) or fold(field) == "id" or (field == fields[0] and shared >= _SHARED_KEYS):
            return field
    return None


def _text(record: dict[str, Node], field: str) -> str:
    return value.text.strip() if isinstance(value := record.get(field), Value) else ""


def _by_key(records: Sequence[dict[str, Node]], key: str) -> dict[str, Node]:
    names = distinct(_text(record, key) or "–" for record in records)
    return {
        name: {field: value for field, value in record.items() if field != key}
        for name, record in zip(names, records, strict=True)
    }
