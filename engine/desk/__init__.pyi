from . import ledger, rulings
from .applying import amendments, gap_named, rulings_on, rulings_on_similar, settled_gaps, with_house_rulings
from .errata import AmendedClause, amended_clause, decide, list_errata
from .noting import note_silent
from .open_items import KINDS, desk_item, desk_items, dismiss, mark_wrong, reopen
from .reports import Campaign, DeskItem, HouseRuling, Standing
from .rulings import list_rulings

__all__ = [
    "KINDS",
    "AmendedClause",
    "Campaign",
    "DeskItem",
    "HouseRuling",
    "Standing",
    "amended_clause",
    "amendments",
    "decide",
    "desk_item",
    "desk_items",
    "dismiss",
    "gap_named",
    "ledger",
    "list_errata",
    "list_rulings",
    "mark_wrong",
    "note_silent",
    "reopen",
    "rulings",
    "rulings_on",
    "rulings_on_similar",
    "settled_gaps",
    "with_house_rulings",
]
