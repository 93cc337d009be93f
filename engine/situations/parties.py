"""Whom each piece is said of, so that one unit's facts are not taken for another's."""

from collections.abc import Iterable, Iterator

from engine.situations.pieces import Party, Phrase, Piece, segment_of

AIMING = frozenset({"fire", "assault", "attack", "target", "throw"})

_TRANSITIVE = frozenset({"fire-at", "assault", "attack", "target"})
_HEADS = frozenset({"party", "own", "enemy"})
_ANY_TROOPS = frozenset({"unit", "model"})
_JOINTS = frozenset({"if", "despite"})


def mark_parties(pieces: list[Piece]) -> None:
    """A clause is about its first noun, and goes on from the clause before where it has none."""
    phrases = {phrase[0]: phrase for phrase in _noun_phrases(pieces)}
    subject: Party = "another" if pieces and "he" in pieces[0].concepts else "own"
    party: Party = subject
    topic: Phrase = ()
    holder: Phrase = ()
    has_subject = False
    for piece in pieces:
        if piece.is_break or piece.concepts & _JOINTS:
            # In "toward the enemy, 3 Shock", either may have it.
            party, holder, has_subject = subject if party == subject else "unsure", topic, False
        elif phrase := phrases.get(piece):
            holder, named = phrase, party_named(phrase)
            if _is_object(pieces, phrase, has_subject) or _is_pursued(pieces, phrase, topic):
                party = named if named and named != subject else "another"
            elif has_subject:
                party = named or party
            else:
                party = subject = named or "own"
                topic, has_subject = phrase, True
        elif _ends_a_phrase(piece):
            party, holder = subject if party in ("another", "unsure") else party, ()
        piece.party, piece.holder = party, holder


def subject_of(pieces: list[Piece], clause: list[Piece]) -> Phrase:
    phrases = (phrase for phrase in _noun_phrases(pieces) if phrase[0] in clause and not phrase[-1].likened)
    return next((phrase for phrase in phrases if not _is_object(pieces, phrase, has_subject=False)), ())


def party_named(phrase: Phrase) -> Party | None:
    concepts = _concepts(phrase)
    if "enemy" in concepts:
        return "enemy"
    if "other" in concepts:
        return "another"
    return "own" if "own" in concepts else None


def are_different(one: Phrase, other: Phrase) -> bool:
    """Whether both name a unit, and cannot name the same. "The squad" may be the infantry, but is no Leader."""
    first, second = ([word for word in phrase if "party" in word.concepts] for phrase in (one, other))
    return bool(first and second) and not any(_may_name(a, b) or _may_name(b, a) for a in first for b in second)


def _may_name(general: Piece, special: Piece) -> bool:
    is_troops = not special.concepts.isdisjoint({"state", *_ANY_TROOPS})
    return bool(general.senses & special.concepts) or (is_troops and bool(general.concepts & _ANY_TROOPS))


def _ends_a_phrase(piece: Piece) -> bool:
    return (piece.is_action or not piece.concepts.isdisjoint({"roll", "dice"})) and "state" not in piece.concepts


def _noun_phrases(pieces: list[Piece]) -> Iterator[Phrase]:
    runs: list[list[Piece]] = []
    for piece in filter(_is_nominal, pieces):
        if runs and _continues(runs[-1], piece, pieces):
            runs[-1].append(piece)
        else:
            runs.append([piece])
    return (tuple(run) for run in runs if any(word.concepts & _HEADS for word in run))


def _is_nominal(piece: Piece) -> bool:
    if piece.concepts & _HEADS or piece.weak:
        return not piece.is_action  # "reiten" names cavalry, and is no noun
    return bool(piece.concepts & {"quality", "state"}) and "aside" not in piece.concepts


def _continues(run: list[Piece], piece: Piece, pieces: list[Piece]) -> bool:
    is_pronoun = "own" in run[-1].senses
    if run[-1].place + 1 < piece.place or is_pronoun or piece.is_article or piece.concepts & {"own", "aside"}:
        return False
    # "Unité ennemie" is one phrase, and "Infanterie feindliche Panzer" two.
    opens = "enemy" in piece.concepts and any("party" in later.concepts for later in pieces[piece.place + 1 :][:1])
    return not (opens and any("party" in word.concepts for word in run))


def _is_object(pieces: list[Piece], phrase: Phrase, has_subject: bool) -> bool:
    """It is approached, passed or shot at."""
    clause = segment_of(pieces, phrase[0])
    earlier = clause[: clause.index(phrase[0])]
    last = earlier[-1].concepts if earlier else frozenset()
    if "aside" in last | phrase[0].concepts:
        return True
    if not any(piece.concepts & AIMING and (piece.is_verb or "party" not in piece.concepts) for piece in clause):
        return False
    if "aimed-at" in last:
        return True
    if party_named(phrase) == "own" or (last & {"with", "by", "like"} and "aimed-at" not in _concepts(earlier)):
        return False
    # "Shoot" may have its subject behind it, but these have an object, which German puts before them.
    if _concepts(clause) & _TRANSITIVE and ("own" in last or last & _TRANSITIVE):
        return True
    follows_verb = _concepts(earlier) & {*AIMING, "aimed-at"} and "and" not in last
    return bool(follows_verb and (has_subject or "they" in _concepts(earlier)))


def _is_pursued(pieces: list[Piece], phrase: Phrase, topic: Phrase) -> bool:
    """A second unit behind a verb, as in "the group rolls 4 and 5, chasing a tank"."""
    earlier = [piece for piece in segment_of(pieces, phrase[0]) if piece.place < phrase[0].place]
    follows_verb = any(piece.is_unknown or _ends_a_phrase(piece) for piece in earlier)
    is_joined = bool(earlier) and not earlier[-1].concepts.isdisjoint({"and", "like", "is", "may", *_JOINTS})
    kinds = [{sense for word in each if "party" in word.concepts for sense in word.senses} for each in (topic, phrase)]
    is_second = all(kinds) and kinds[0].isdisjoint(kinds[1]) and not kinds[1] <= _ANY_TROOPS
    return follows_verb and is_second and not is_joined and party_named(phrase) is None


def _concepts(pieces: Iterable[Piece]) -> set[str]:
    return {concept for piece in pieces for concept in piece.concepts}
