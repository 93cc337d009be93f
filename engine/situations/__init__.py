"""Reading a player's question into a check's situation. All that is known of a game comes from its data."""

from engine.situations.reader import Understood, explain_reading, read_question

__all__ = ["Understood", "explain_reading", "read_question"]
