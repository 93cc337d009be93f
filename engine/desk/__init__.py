"""The umpire's desk: house rulings, open questions, decisions on errata and the campaign ledger."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
