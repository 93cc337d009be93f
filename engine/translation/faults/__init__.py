"""The checks, one small function for each way in which a translation changes a rule."""

# Importing a module registers its checks.
from engine.translation.faults import (  # noqa: F401
    coverage,
    exchanges,
    formulas,
    lists,
    logic,
    markup,
    order,
    quantities,
    scope,
    terms,
    thresholds,
    untranslated,
)
from engine.translation.faults.registry import Fault, find_faults

__all__ = ["Fault", "find_faults"]
