"""Reasons not to trust a reading. A grave one raises NotUnderstood; the lesser ones are counted as doubts."""

from engine.checks.ruling import Ruling
from engine.situations.candidates import Candidate
from engine.situations.pieces import MARKERS_OF_TYPE, NotUnderstood, Piece, Question, segment_of

_HARMLESS = frozenset(
    {"filler", "background", "link", "amid", "with", "they", "says", "is", "want", "what", *MARKERS_OF_TYPE}
)


def doubts(candidate: Candidate, question: Question, ruling: Ruling) -> list[Piece]:
    """What the reading leaves aside, where none of it is likely to be a fact or condition that bears on the ruling."""
    if dangling := [piece for piece in question.pieces if piece.dangling]:
        raise NotUnderstood(f"“{dangling[0].text}” negates nothing that is known")
    forbids = ruling.verdict == "forbidden" and candidate.asks_leave
    return [
        *_stray_numbers(candidate, question, forbids),
        *_stray_mentions(candidate, question, forbids),
        *_unknown_words(candidate, question, forbids, ruling.verdict == "allowed"),
    ]


def echoes(mention: Piece, candidate: Candidate) -> bool:
    """Whether it only names again something that the candidate accounts for."""
    senses = mention.senses - _HARMLESS
    return any(senses & used.senses and mention.negated == used.negated for used in candidate.used)


def _stray_numbers(candidate: Candidate, question: Question, forbids: bool) -> list[Piece]:
    strays = []
    used = {number.value for number in question.numbers if number in candidate.used}
    for number in question.numbers:
        if number in candidate.passed_over and not forbids:
            raise NotUnderstood(f"{number} fits a field, but what it means there is not said")
        if number in candidate.used or (number.weak and not number.comparison):
            continue
        measure = number.measure
        repeats = number.value in used and number.text.isalpha() and (measure is None or measure.light)
        counts_bystanders = measure is not None and "countable" in measure.concepts and not number.asked
        is_idle = (repeats or counts_bystanders) and candidate.asks != "odds"
        if not (is_idle or (forbids and number not in candidate.unread and not number.comparison)):
            raise NotUnderstood(f"no field takes {number}")
        strays.append(number)
    return strays


def _stray_mentions(candidate: Candidate, question: Question, forbids: bool) -> list[Piece]:
    strays = []
    for mention in question.mentions:
        if mention in candidate.used or mention.implied or echoes(mention, candidate):
            continue
        if mention.concepts & {*_HARMLESS, *candidate.seeks.split()} and not mention.negated:
            continue
        # "No Shock" only says what is usual, unless it is the very thing asked or the reason for a prohibition.
        is_usual = mention.concepts & {"hampering", "decisive", "state"} and not (forbids or mention.asked)
        is_denial = mention.negated and not is_usual
        bears = "decisive" in mention.concepts or ("hampering" in mention.concepts and not forbids)
        bears = bears or (not forbids and _is_in_condition(mention, question))
        if (bears and not mention.negated) or is_denial or (mention in candidate.unread and not forbids):
            raise NotUnderstood(f"nothing accounts for {mention}")
        strays.append(mention)
    return strays


def _is_in_condition(piece: Piece, question: Question) -> bool:
    earlier = (other for other in segment_of(question.pieces, piece) if other.place < piece.place)
    return any(other.concepts & {"if", "despite"} and "filler" not in other.concepts for other in earlier)


def _in_last_sentence(word: Piece, question: Question) -> bool:
    """Or in the one that a bare "ok?" asks about."""
    is_set_off = any(piece.text == "." for piece in question.pieces[word.place : -1])
    return word in question.clause or not is_set_off


def _unknown_words(candidate: Candidate, question: Question, forbids: bool, allows: bool) -> list[Piece]:
    """Where a word stands tells whether it may be a fact: in a condition, after "through", or as a statement."""
    for word in () if forbids else question.unknown:
        segment = segment_of(question.pieces, word)
        earlier = [piece for piece in segment if piece.place < word.place]
        if _is_in_condition(word, question):
            raise NotUnderstood(f"a condition holds the unknown word “{word.text}”")
        opener = next((piece for piece in earlier[::-1] if not (piece.weak or "quality" in piece.concepts)), None)
        if opener and ("amid" in opener.concepts or ("with" in opener.concepts and not candidate.asks_leave)):
            raise NotUnderstood(f"“{opener.text} {word.text}” is a circumstance that is not known")
        if allows and not (word.asked and _in_last_sentence(word, question)):
            raise NotUnderstood(f"“{word.text}” may tell of something that forbids it")
        is_sentence = any(piece.concepts & {"is", "link", "with", "they"} for piece in segment)
        if is_sentence and all(piece.is_unknown or piece.weak or piece.light for piece in segment):
            raise NotUnderstood(f"“{word.text}” states something that is not known")
    return question.unknown
