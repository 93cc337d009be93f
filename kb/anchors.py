"""How a pack points to passages without holding their words: the shape of `passages.yaml`."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from kb.values import Data, Reference

Extent = Literal["passage", "rule", "section", "table"]
Hash = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{8,16}$")]
Hashes = Annotated[str, StringConstraints(pattern=r"^([0-9a-f]{8}( |$))*$", max_length=600)]
"""Several, with spaces between them."""


class Anchor(Data):
    """A stretch of a book. Its words are hashed without regard to case, accents, spaces or punctuation."""

    book: Hash
    extent: Extent
    words: Hash
    length: Annotated[int, Field(ge=0)]
    opening: Hash
    before: Hash
    after: Hash
    alone: bool
    """Whether the book has these words only once."""
    number: Reference | None = None
    headings: Hashes = ""
    telling: Annotated[int, Field(ge=0)] = 0
    """How many of the last headings it takes to tell its section from every other."""
    subject: Hash
    """Its first two words."""
    phrases: Hashes = ""
    """Some runs of three words that the book has nowhere else."""


class Anchors(Data):
    books: dict[Hash, Hashes] = {}
    """Some sentences of each book, by which another copy of it is known."""
    passages: dict[str, Anchor] = {}
    """By the reference that the pack's other files use."""
    unknown: tuple[str, ...] = ()
    """References that no book of the library it was saved from had."""
