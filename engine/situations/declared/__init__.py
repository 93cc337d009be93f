"""Reading a question by what a check declares: its facts, their words and a few example situations."""
