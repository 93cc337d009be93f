"""Language codes and names as files and people write them. Unlike the interface, texts may be in any language."""

import re
from functools import cache

from babel import Locale

from corpus.errors import UmpireError
from corpus.languages import LANGUAGES, Language
from corpus.messages import Catalogue
from corpus.text import fold

say = Catalogue(__file__)

Wanted = tuple[str | None, str | None]
"""The source's and the target's language, where the user named them."""

_CODE = re.compile(r"([a-z]{2})(?:[-_@][a-z0-9]{2,8})*")


class LanguageName:
    """A language as each reader calls it."""

    def __init__(self, code: str) -> None:
        self.code = code

    def in_language(self, lang: Language) -> str:
        return str(Locale(lang).languages.get(self.code, self.code))


def primary(tag: str | None) -> str | None:
    """`de` for de-AT or de_DE."""
    return re.split("[-_@]", (tag or "").strip().lower())[0] or None


def language_named(name: str) -> str | None:
    """The code for a code or a name, such as de-DE, German, Deutsch or немецкий."""
    written = fold(name).strip()
    code = _CODE.fullmatch(written)
    return code[1] if code and code[1] in Locale("en").languages else _codes_by_name().get(written)


def valid_language_code(name: str | None) -> str | None:
    if name is not None and not language_named(name):
        raise UmpireError(say("Unknown language “{name}”. Give its code, such as en or es.", name=name[:80]))
    return name and language_named(name)


def known_languages() -> set[str]:
    return set(_codes_by_name().values())


@cache
def _codes_by_name() -> dict[str, str]:
    names = {fold(name): code for lang in LANGUAGES for code, name in Locale(lang).languages.items() if len(code) == 2}
    return names | {"eng": "en", "rus": "ru", "deu": "de", "ger": "de", "fra": "fr", "fre": "fr"}
