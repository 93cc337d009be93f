"""What a server's response holds: the model's JSON, wherever it stands in its words, or a complaint."""

import json
import re
from itertools import islice
from typing import TypeVar

from pydantic import BaseModel, Field, ValidationError

Shape = TypeVar("Shape", bound=BaseModel)

_REASONING = re.compile(r"\A.*(?:</think(?:ing)?>|\[/THINK\])|\A\s*(?:<think(?:ing)?>|\[THINK\]).*", re.DOTALL)
_MOST_OBJECTS = 50


class _Part(BaseModel):
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Part] | None = None
    reasoning: object = None
    reasoning_content: object = None


class Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None

    @property
    def text(self) -> str:
        content = self.message.content or ""
        return content if isinstance(content, str) else "".join(part.text for part in content)

    @property
    def ran_out_reasoning(self) -> bool:
        """Whether the model's reasoning left it too few tokens for the reply."""
        reasons = self.message.reasoning or self.message.reasoning_content or _REASONING.match(self.text)
        return self.finish_reason == "length" and bool(reasons or not self.text)


class Completion(BaseModel):
    choices: list[Choice] = Field(min_length=1)


def shaped(text: str, shape: type[Shape]) -> Shape:
    """The last JSON object of that shape, past reasoning, prose and code fences. A ValueError says what is wrong."""
    text, fault, end, found = _REASONING.sub("", text), "it holds no complete JSON object", 0, None
    for brace in islice(re.finditer(r'\{\s*"', text), _MOST_OBJECTS):
        if brace.start() < end:
            continue
        try:
            value, end = json.JSONDecoder(strict=False).raw_decode(text, brace.start())
            found = shape.model_validate_json(json.dumps(value))  # as JSON, which refuses half a surrogate pair
        except ValidationError as error:
            fault = "; ".join(f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors()[:3])
        except (ValueError, RecursionError):
            continue
    if found is None:
        raise ValueError(fault)
    return found


def complaint(body: bytes) -> str:
    """The words of an error response, on one line."""
    text = body.decode(errors="replace")
    try:
        said = json.loads(text)
    except (ValueError, RecursionError):
        said = "" if text.lstrip().startswith("<") else text
    while isinstance(said, dict):
        said = said.get("error") or said.get("message") or said.get("detail") or ""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in str(said)).split())
