"""Reading a player's question into a check's situation."""

from engine.situations.declared.examples import read_examples
from engine.situations.declared.reader import read_situation
from engine.situations.fragments import Changes, read_changes
from engine.situations.trained.reader import read_question

__all__ = ["Changes", "read_changes", "read_examples", "read_question", "read_situation"]
