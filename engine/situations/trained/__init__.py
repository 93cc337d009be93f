"""The reader of the shipped games: a network that was trained on many situations for each of their checks."""
