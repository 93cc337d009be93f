"""A text's terms: the glossaries, every use of a term with its renderings, and suggested entries."""
