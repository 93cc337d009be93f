"""The umpire's desk: house rulings, open questions, the campaign ledger and backups.

What answering a question needs is named here, and is cheap to import. The rest stands in its own modules.
"""

from engine.desk.applying import rulings_on, settled_gaps, with_house_rulings
from engine.desk.noting import note_silent

__all__ = ["note_silent", "rulings_on", "settled_gaps", "with_house_rulings"]
