"""Lessons as they travel in a pack: the shape of the files in `lessons/`."""

from typing import Annotated, Literal, Self

from pydantic import StringConstraints, model_validator

from corpus.languages import Language
from corpus.messages import Catalogue
from corpus.user_text import LONGEST_QUESTION
from kb.anchors import Anchor
from kb.values import Data, Reference, Wording

say = Catalogue(__file__)

Question = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_QUESTION)]


class PackLessons(Data):
    """What one teacher taught about one rule, which goes by `passage` or, as umpire saves it, by `anchor`."""

    passage: Reference | None = None
    by: Literal["person", "model"] = "person"
    questions: tuple[Question, ...] = ()
    says: dict[Language, Wording] = {}
    mark: Literal["no-rule", "not-in-play", "rule"] | None = None
    unanswered: tuple[Question, ...] = ()
    anchor: Anchor | None = None

    @model_validator(mode="after")
    def _names_its_rule(self) -> Self:
        if (self.questions or self.says or self.mark) and (self.passage is None) == (self.anchor is None):
            raise ValueError(say("give only one of {fields}", fields=["passage", "anchor"]))
        return self
