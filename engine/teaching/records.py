"""One line of lessons, as a person or a model wrote it."""

from collections.abc import Mapping
from dataclasses import dataclass

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from corpus.user_text import LONGEST_QUESTION, within
from engine.library.games import shortened, valid_language
from engine.library.teachable import Rule, Teachable, question_key

say = Catalogue(__file__)

LONGEST_RESTATEMENT = 10_000
LONGEST_SLANG = 80
_ABOUT_A_PASSAGE = ("questions", "says", "rule")
_KEYS = ("passage", *_ABOUT_A_PASSAGE, "term", "slang", "unanswered")


@dataclass(frozen=True)
class Record:
    rule: Rule | None
    questions: list[str]
    says: dict[Language, str]
    is_rule: bool | None
    term: str
    slang: list[str]
    unanswered: list[str]


def read_record(raw: object, rules: Teachable) -> Record:
    """Raises `UmpireError`. A key that is null or empty counts as left out."""
    if isinstance(raw, UmpireError):  # a line that could not be parsed
        raise raw
    if not isinstance(raw, Mapping) or raw.keys().isdisjoint(_KEYS):
        raise UmpireError(say("A line of lessons is a JSON object with some of these keys: {keys}.", keys=_KEYS))
    given = {key: raw[key] for key in _KEYS if raw.get(key) not in (None, "", [], {})}
    for key, needed in (*((key, "passage") for key in _ABOUT_A_PASSAGE), ("slang", "term")):
        if key in given and needed not in given:
            raise UmpireError(say("“{key}” needs “{needed}” on the same line.", key=key, needed=needed))
    term = _text(given.get("term", ""), "term", LONGEST_SLANG)
    if "slang" in given and not question_key(term):
        raise UmpireError(say("Give both the players' word and the book's."))
    return Record(
        rule=rule_named(rules, _text(given["passage"], "passage", LONGEST_QUESTION)) if "passage" in given else None,
        questions=_texts(given, "questions", LONGEST_QUESTION),
        says=_restatements(given.get("says", {})),
        is_rule=_truth(given["rule"]) if "rule" in given else None,
        term=term,
        slang=_texts(given, "slang", LONGEST_SLANG),
        unanswered=_texts(given, "unanswered", LONGEST_QUESTION),
    )


def rule_named(rules: Teachable, rule_id: str) -> Rule:
    if rule := rules.find(rule_id):
        return rule
    raise UmpireError(say("The game {game} has no passage “{id}”.", game=rules.game.id, id=shortened(rule_id)))


def _text(raw: object, key: str, longest: int) -> str:
    if not isinstance(raw, str):
        raise UmpireError(say("“{key}” takes text in quotation marks, not {value}.", key=key, value=shortened(raw)))
    return " ".join(within(raw, longest).split())


def _texts(given: Mapping[str, object], key: str, longest: int) -> list[str]:
    """One text may stand for a list of one."""
    raw = given.get(key, [])
    texts = (_text(one, key, longest) for one in (raw if isinstance(raw, list | tuple) else [raw]))
    return [text for text in texts if question_key(text)]


def _restatements(raw: object) -> dict[Language, str]:
    if not isinstance(raw, Mapping):
        raise UmpireError(say("“says” takes a text for each language, as in {example}.", example='{"en": "…"}'))
    texts = {str(lang): _text(text, "says", LONGEST_RESTATEMENT) for lang, text in raw.items() if text is not None}
    return {valid_language(lang.lower().partition("-")[0]): text for lang, text in texts.items() if text}


def _truth(raw: object) -> bool:
    if str(raw).lower() not in ("true", "false"):
        raise UmpireError(say("“rule” is true or false, not {value}.", value=shortened(raw)))
    return str(raw).lower() == "true"
