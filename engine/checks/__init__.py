"""Executable checks: pure functions from a situation to a cited ruling."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
