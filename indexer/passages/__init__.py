"""Finding passages in imported rulebooks, which bring no edition, glossary or example questions."""
