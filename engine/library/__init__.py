"""Imported rulebooks: bringing them into the library, and answering from them."""
