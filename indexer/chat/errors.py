"""Why the language model gave no reply that can be used."""

from typing import Literal

from corpus.errors import UmpireError
from corpus.messages import Message

Cause = Literal["down", "refused", "busy", "slow", "reply"]


class ChatError(UmpireError):
    """With the cause `reply`, only this request is at fault, and another may do well."""

    def __init__(self, cause: Cause, message: Message) -> None:
        super().__init__(message)
        self.cause = cause
