"""Asking the model for a reply of a given shape, through the failures that servers and models are prone to."""

import json
import time
from collections import Counter
from collections.abc import Callable
from http import HTTPStatus

from pydantic import JsonValue, ValidationError

from corpus.messages import Catalogue
from indexer.chat.errors import Cause, ChatError
from indexer.chat.exchange import Response, post
from indexer.chat.replies import Choice, Completion, Shape, complaint, shaped
from indexer.chat.server import Server

say = Catalogue(__file__)

_TRIES: dict[Cause, int] = {"refused": 1, "down": 3, "slow": 2, "reply": 3, "busy": 8}
_FIRST_PAUSE = 0.25
_TOKENS_TO_REASON = 8000
_SHORTEST_TELLING_SECRET = 12
"""A shorter one, such as "ollama", may be a word of an honest reply."""
_OPTIONS = ("max_tokens", "temperature", "response_format")
_MAY_MEAN_AN_OPTION = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY, HTTPStatus.NOT_IMPLEMENTED)
_BAD_REQUEST = (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, HTTPStatus.UNPROCESSABLE_ENTITY)


class Chat:
    """Safe to share between threads. It remembers which options its server refuses, and whether its model reasons."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self.model = server.model
        self.where = f"{server.address} ({server.model})"
        self.is_local = server.is_local
        self.patience = server.patience
        self._refused: frozenset[str] = frozenset()
        self._tokens_to_reason = 0

    def reply(
        self,
        instructions: str,
        data: JsonValue,
        shape: type[Shape],
        *,
        seconds: float = 600,
        seconds_a_try: float = 240,
        tokens: int = 1500,
        waiting: Callable[[ChatError, float], None] | None = None,
    ) -> Shape:
        """The model's reply within `seconds`, or a `ChatError`.

        `instructions` must describe the JSON that is wanted, since not every server enforces `shape`. `data` goes as
        JSON in a message of its own, so that no text in it can pass for them. `waiting` is told of each pause.
        """
        deadline, failures, reminder = time.monotonic() + seconds, Counter[Cause](), ""
        while True:
            response = None
            try:
                request = self._request(instructions + reminder, data, shape, tokens)
                response = self._send(request, min(deadline, time.monotonic() + seconds_a_try))
                choice = self._choice(response)
                try:
                    return shaped(choice.text, shape)
                except ValueError as fault:
                    if choice.ran_out_reasoning:
                        self._tokens_to_reason = _TOKENS_TO_REASON
                    reminder = f"\n\nYour reply number {failures['reply'] + 1} was of no use ({fault}). Send only JSON."
                raise ChatError("reply", say("The language model's reply is not in the form that was asked for."))
            except ChatError as error:
                failures[error.cause] += 1
                pause = 0 if error.cause in ("reply", "slow") else _FIRST_PAUSE * 2 ** (failures[error.cause] - 1)
                pause = max(pause, (response and response.retry_after) or 0)
                if failures[error.cause] >= _TRIES[error.cause] or time.monotonic() + pause >= deadline:
                    raise error from None
                if waiting:
                    waiting(error, pause)
                time.sleep(pause)

    def _request(self, instructions: str, data: JsonValue, shape: type[Shape], tokens: int) -> dict[str, object]:
        return {
            "model": self.model,
            "messages": [
                {"role": "system", "content": instructions},
                {"role": "user", "content": json.dumps(data, ensure_ascii=False)},
            ],
            "stream": False,
            "temperature": 0,
            "max_tokens": tokens + self._tokens_to_reason,
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": shape.model_json_schema()},
            },
        }

    def _send(self, request: dict[str, object], deadline: float) -> Response:
        """Leaves out each option that the server objects to, and for good once that has helped."""
        refused = self._refused
        while True:
            plainer = {name: value for name, value in request.items() if name not in refused}
            response = post(self._server, plainer, max(0.001, deadline - time.monotonic()))
            if response.status == HTTPStatus.OK:
                self._refused = refused
            if response.status not in (*_MAY_MEAN_AN_OPTION, HTTPStatus.INTERNAL_SERVER_ERROR):
                return response
            said = response.body.decode(errors="replace")
            suspects = [option for option in _OPTIONS if option in said and option not in refused]
            if not suspects and (response.status in _MAY_MEAN_AN_OPTION or "schema" in said or "grammar" in said):
                suspects = ["response_format"]
            if refused.issuperset(suspects):
                return response
            refused |= set(suspects)

    def _choice(self, response: Response) -> Choice:
        if response.status != HTTPStatus.OK:
            raise self._refusal(response)
        try:
            choice = Completion.model_validate_json(response.body).choices[0]
        except ValidationError:
            message = say("{address} does not reply as a chat server does.", address=self._server.address)
            raise ChatError("reply", message) from None
        if any(secret in choice.text for secret in self._server.secrets if len(secret) >= _SHORTEST_TELLING_SECRET):
            raise ChatError("reply", say("The language model's reply is not in the form that was asked for."))
        return choice

    def _refusal(self, response: Response) -> ChatError:
        status, address = response.status, self._server.address
        if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):  # its words may quote a part of the key
            return ChatError("refused", say("{address} refuses access. Check UMPIRE_LLM_KEY.", address=address))
        if HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.BAD_REQUEST:
            message = say("{address} redirects elsewhere. Put the final address in UMPIRE_LLM_URL.", address=address)
            return ChatError("refused", message)
        said = f"{status} {self._server.masked(complaint(response.body))[:200]}".strip()
        if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.SERVICE_UNAVAILABLE):
            return ChatError("busy", say("{address} is busy ({said}).", address=address, said=said))
        if status in _BAD_REQUEST or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            message = say("{address} failed on the request ({said}).", address=address, said=said)
            return ChatError("reply" if status in _BAD_REQUEST else "down", message)
        message = say(
            "{address} refuses the request ({said}). Check UMPIRE_LLM_URL and UMPIRE_LLM_MODEL.",
            address=address,
            said=said,
        )
        return ChatError("refused", message)
