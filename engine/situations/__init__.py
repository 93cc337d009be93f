"""Reading a player's question into a check's situation. All that is known of a game comes from its data."""

from engine.situations.declared.examples import read_examples
from engine.situations.declared.reader import read_situation
from engine.situations.fragments import Changes, read_changes
from engine.situations.reader import Understood, explain_reading, read_question

__all__ = [
    "Changes",
    "Understood",
    "explain_reading",
    "read_changes",
    "read_examples",
    "read_question",
    "read_situation",
]
