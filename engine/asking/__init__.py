"""From a question to its answer: the rules that it is about, and a check where one applies."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
