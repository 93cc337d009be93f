"""From a question to its answer: the rules that it is about, and a check where one applies."""
