"""Making a check from a table, as YAML in the club's own pack. Nothing here loads a model."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
