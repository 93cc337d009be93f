"""Telling a short rule without a full stop, "6.2 Cavalry may not enter woods", from a title."""

import re

from corpus.readers.numbering import heading_number, rule_number
from corpus.text import words

_VERB = re.compile(
    r"may|must|can|cannot|shall|is|are|has|have|does|do|never|always|gets|gains|loses|adds|ignores?|receives?|suffers?"
    r"|darf|durfen|kann|konnen|muss|mussen|ist|sind|hat|haben|wird|werden|nie|immer|zieht|erhalt|erhalten|verliert"
    r"|peut|peuvent|doit|doivent|est|sont|ont|ne|jamais|toujours|ignorent|recoit|perd|gagne"
    r"|не|нельзя|можно|может|могут|долж(?:ен|н\w)|всегда|запрещен\w?|\w{2,}(?:[аяеу]ет|[аяеу]ют|[еиюуая]тся)"
)
# "How units may move" and "Units that cannot move" have a verb, and state nothing.
_NO_STATEMENT = re.compile(
    r"how|when|who|what|where|which|why|that|if|wie|wann|wer|was|wo|welche\w?|wenn|comment|quand|qui|que|quel\w*|si"
    r"|как|когда|кто|что|где|если|котор\w+"
)
# A title joins its nouns with these, or opens with a noun of action.
_JOINT = re.compile(
    r"of|and|or|in|on|at|to|by|for|from|with|without|into|through|over|under|after|before|during|against|across|vs"
    r"|und|oder|von|im|auf|mit|ohne|fur|bei|beim|durch|uber|nach|vor|gegen|aus|zu[mr]?|der|des"
    r"|de|du|d|et|ou|en|a|aux?|dans|sur|par|pour|avec|sans|contre|и|или|в|на|с|со|по|из|за|для|при|от|без|через|против"
)
_ACTION = re.compile(r"\w{3,}(?:ing|ung|ion|ment|[нт]ие|ция|ка|ба)")
_WORDS_OF_A_SENTENCE = 4
_VERDICT = re.compile(
    r"(?:no|keine?|pas|aucune?|нет|без) .+"
    r"|.+ (?:prohibited|forbidden|allowed|required|verboten|erlaubt|interdit\w*|autorise\w*|(?:запрещен|разрешен)\w?)"
)


def states_a_rule(text: str, *, is_set_apart: bool, among_rules: bool) -> bool:
    """`is_set_apart` by a style or its type; `among_rules` if the numbers beside its own bear whole sentences."""
    number = rule_number(text)
    wording = text.partition(number)[2].partition(" (")[0] if number else ""
    found = words(wording)
    if len(found) < 3 or wording.rstrip().endswith(("?", ":")):
        return False
    for word in found:
        if _NO_STATEMENT.fullmatch(word):
            return False
        if _VERB.fullmatch(word):
            return True
    if is_set_apart or not any(word.islower() and len(word) > 3 for word in wording.split()):
        return False
    is_noun_phrase = _ACTION.fullmatch(found[0]) or any(map(_JOINT.fullmatch, found[1:3]))
    return not is_noun_phrase and (among_rules or len(found) >= _WORDS_OF_A_SENTENCE)


def may_state_a_rule(text: str) -> bool:
    """Of a numbered line that heads what follows, and may be a rule as well: "6.4 No stacking"."""
    number = heading_number(text)
    found = words(text.partition(number)[2]) if number else []
    if not found or text.endswith(("?", ":")) or any(map(_NO_STATEMENT.fullmatch, found)):
        return False
    return bool(_VERDICT.fullmatch(" ".join(found))) or (len(found) > 2 and any(map(_VERB.fullmatch, found)))
