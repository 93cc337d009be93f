"""A follow-up, answered by the check and the facts of the question before."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from engine.asking.amended import with_errata
from engine.asking.answering import ask, valid_question
from engine.asking.checking import answer_with, with_form
from engine.asking.citing import around, cite, topped_up
from engine.asking.follow_up_forms import Fragment, fragments_in
from engine.checks import BadFact, RuleCheck, find_check, valid_facts
from engine.results import DECISIONS, Answer, Earlier
from engine.situations import Changes, read_changes
from engine.workspace import Workspace

say = Catalogue(__file__)

_EVEN_ODDS = 0.5


def ask_after(
    workspace: Workspace, question: str, after: object, game: str | None = None, lang: Language | None = None
) -> Answer:
    """As `ask`, uncounted. `after` is the `check` of the answer before, or None. Only a follow-up keeps its facts."""
    alone = ask(workspace, question, game, lang, counted=False)
    if after is None:
        return alone
    earlier = _valid_earlier(after)
    check = find_check(workspace, earlier.id)
    facts = valid_facts(earlier.situation, check.facts)
    if game not in (None, check.game) or alone.verdict in DECISIONS:  # what gets a ruling by itself is whole
        return alone
    read = [
        (fragment, read_changes(fragment.text, fragment.lang, check, facts, workspace.models.embedder))
        for fragment in fragments_in(valid_question(question))
    ]
    for fragment, changes in sorted(read, key=lambda one: not (one[1] and one[1].is_sure)):
        changes = changes or Changes({}, is_sure=False)
        differs = any(facts.get(name) != value for name, value in changes.facts.items())
        if changes.is_sure or fragment.is_phrase or (fragment.is_circumstance and differs):
            return _changed(workspace, check, earlier, fragment, changes, alone, lang or fragment.lang)
    return alone


def _valid_earlier(after: object) -> Earlier:
    try:
        return Earlier.model_validate(after, from_attributes=True)
    except ValidationError:
        problem = say("“after” must be the “check” of an earlier answer, with its “id” and its “situation”.")
        raise UmpireError(problem) from None


def _changed(
    workspace: Workspace,
    check: RuleCheck,
    earlier: Earlier,
    fragment: Fragment,
    changes: Changes,
    alone: Answer,
    lang: Language,
) -> Answer:
    """A ruling where the change is beyond doubt, and otherwise the form."""
    before = earlier.situation
    facts = {**before, **changes.facts}
    answer = None
    if changes.is_sure and not (earlier.unconfirmed or fragment.is_relative or _may_add(changes.facts, before)):
        with suppress(BadFact):  # the new fact may contradict an old one
            answer = answer_with(workspace, check, facts, lang)
    if not answer:
        shown = facts if _is_valid(facts, check) else before  # a die of 7 must not cost the other facts
        # A word that names no value, as woods where the text classes none, is for the asker to place.
        doubtful = list(changes.facts) or [name for name in before if check.facts[name].choices]
        answer = with_form(_rule_of(workspace, check, alone, lang), check, shown, doubtful)
    assert answer.check
    carried = [name for name in answer.check.situation if name in before and name not in changes.facts]
    use = answer.check.model_copy(update={"carried": carried})
    return with_errata(workspace, answer.model_copy(update={"check": use}))


def _rule_of(workspace: Workspace, check: RuleCheck, alone: Answer, lang: Language) -> Answer:
    """Beside the check's rule stands the one that the words find by themselves."""
    found = [one.clause for one in alone.citations[:1] if alone.verdict == "cited" and one.game == check.game]
    first = check.clauses[0]
    rules = topped_up([], [first, *found, *check.clauses, *around(workspace, check.data, first)])
    return Answer(
        lang=lang,
        game=check.game,
        verdict="cited",
        summary=say("The check “{title}” may decide this.", title=check.title).in_language(lang),
        confidence=_EVEN_ODDS,
        citations=cite(workspace, check.data, rules, lang),
    )


def _is_valid(facts: Mapping[str, Any], check: RuleCheck) -> bool:
    with suppress(BadFact):
        valid_facts(facts, check.facts)
        return True
    return False


def _may_add(changed: Mapping[str, Any], before: Mapping[str, Any]) -> bool:
    """Whether a list's new items might join the old ones: one hindrance after two, unlike two dice after two."""
    lists = [(list(new), before.get(name)) for name, new in changed.items() if isinstance(new, list | tuple)]
    return any(
        isinstance(old, list) and new and len(new) != len(old) and any(item not in new for item in old)
        for new, old in lists
    )
