"""Packs as users handle them: added, tested, saved, removed, and written file by file. Nothing here loads a model."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
