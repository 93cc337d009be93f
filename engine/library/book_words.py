"""A book as one run of letters and figures, which is the same however a format cuts it into passages."""

import hashlib
import re
import zlib
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from corpus.library import StoredPassage
from corpus.readers.numbering import heading_number, rule_number
from corpus.text import fold, sentences
from engine.library.book_tables import comparable_texts

GLANCE = 24
"""How many letters are compared at the start of a stretch, and on either side of it."""

_SAMPLED_SENTENCES = 32
_SHORTEST_SAMPLED = 20
# Only the signs that can change a rule count.
_TOKEN = re.compile(r"[^\W_]+|[+<>=%×≤≥]|-(?= ?\d)|(?<=\d)[.,/⁄](?=\d)")
_DASHES = str.maketrans("—‑‐", "---")


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(fold(text).translate(_DASHES))


def short_hash(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def long_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def heading_hash(heading: str) -> str:
    return short_hash("".join(_heading_tokens(heading)))


def sentence_hashes(texts: Sequence[str]) -> set[str]:
    """Without their figures, which another printing is likeliest to change."""
    letters = ("".join(filter(str.isalpha, tokens(sentence))) for text in texts for sentence in sentences(text))
    return {short_hash(sentence) for sentence in letters if len(sentence) >= _SHORTEST_SAMPLED}


def sample_of(hashes: set[str]) -> str:
    return " ".join(sorted(hashes)[:_SAMPLED_SENTENCES])


def share_held(sample: str, hashes: set[str]) -> float:
    wanted = sample.split()
    return sum(one in hashes for one in wanted) / len(wanted) if wanted else 0


class BookWords:
    """Headings are part of the run, since another format may take one for text. Rule numbers are not."""

    def __init__(self, passages: Sequence[StoredPassage]) -> None:
        self.passages = passages
        self.tokens = list(map(text_tokens, comparable_texts(passages)))
        self.starts: list[int] = []
        self.ends: list[int] = []
        pieces: list[str] = []
        above: tuple[str, ...] = ()
        length, previous = 0, ""
        for stored, own in zip(passages, self.tokens, strict=True):
            headings = stored.passage.headings
            new = ["".join(_heading_tokens(heading)) for heading in headings if heading not in above]
            # The sentence that leads into a list is also a heading of its items.
            lead, text = "".join(heading for heading in new if not previous.endswith(heading)), "".join(own)
            pieces += [lead, text]
            self.starts.append(length + len(lead))
            self.ends.append(length := length + len(lead) + len(text))
            above, previous = headings, text
        self.text = "".join(pieces)

    def positions(self, start: int, end: int) -> range:
        """Of the passages that hold these letters."""
        first = min(bisect_right(self.ends, start), len(self.ends) - 1)
        return range(first, max(first + 1, bisect_right(self.starts, end - 1)))

    def before(self, start: int) -> str:
        return short_hash(self.text[max(0, start - GLANCE) : start])

    def after(self, end: int) -> str:
        return short_hash(self.text[end : end + GLANCE])

    def subject(self, position: int) -> str:
        return short_hash(" ".join([token for token in self.tokens[position] if token.isalpha()][:2]))

    def phrases(self, position: int) -> Iterator[str]:
        plain = ["", *(token for token in self.tokens[position] if token.isalpha())]
        return (short_hash(" ".join(plain[at : at + 3])) for at in range(len(plain) - 2))

    def places_opening(self, opening: str, length: int) -> list[int]:
        """Where a stretch may start. A very short one must be a passage's start."""
        if length >= GLANCE:
            return self._openings.get(opening, [])
        return [start for start in self.starts if short_hash(self.text[start : start + length]) == opening]

    @cached_property
    def headings(self) -> list[tuple[str, ...]]:
        """Each passage's, hashed."""
        paths = {stored.passage.headings for stored in self.passages}
        hashed = {path: tuple(map(heading_hash, path)) for path in paths}
        return [hashed[stored.passage.headings] for stored in self.passages]

    @cached_property
    def holders(self) -> dict[str, set[int]]:
        """By phrase, the positions of the passages that hold it."""
        holders = defaultdict(set)
        for position in range(len(self.passages)):
            for phrase in self.phrases(position):
                holders[phrase].add(position)
        return dict(holders)

    @cached_property
    def sentences(self) -> set[str]:
        return sentence_hashes([stored.passage.text for stored in self.passages])

    @cached_property
    def _openings(self) -> dict[str, list[int]]:
        openings = defaultdict(list)
        for start, own in zip(self.starts, self.tokens, strict=True):
            for token in own:
                openings[short_hash(self.text[start : start + GLANCE])].append(start)
                start += len(token)
        return dict(openings)


def text_tokens(text: str) -> list[str]:
    number = rule_number(text)
    return tokens(text.partition(number)[2] if number else text)


def _heading_tokens(heading: str) -> list[str]:
    """Renumbered, it is the same heading. “Scenario 2” is not “Scenario 1”."""
    return tokens(heading.replace(heading_number(heading) or "\n", "", 1)) or tokens(heading)
