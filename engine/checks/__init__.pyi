from .facts import Fact
from .registry import RuleCheck, find_check, sound_checks
from .typed_in import (
    CENTIMETRES_PER_INCH,
    INCHES,
    from_field,
    from_json,
    from_option,
    in_centimetres,
    is_length,
    is_number,
)
from .validation import BadFact, allowed_values, valid_facts

__all__ = [
    "CENTIMETRES_PER_INCH",
    "INCHES",
    "BadFact",
    "Fact",
    "RuleCheck",
    "allowed_values",
    "find_check",
    "from_field",
    "from_json",
    "from_option",
    "in_centimetres",
    "is_length",
    "is_number",
    "sound_checks",
    "valid_facts",
]
