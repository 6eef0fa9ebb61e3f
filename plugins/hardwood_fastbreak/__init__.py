"""The Fast Break chart. It belongs to its publisher; this plugin is independent, and its rare plays are stand-ins."""

from hardwood_core import Ruleset, Variant, hookimpl
from hardwood_fastbreak.ruleset import FASTBREAK
from hardwood_fastbreak.state import Series
from hardwood_fastbreak.variant import VARIANT


@hookimpl
def hardwood_rulesets() -> list[Ruleset[Series]]:
    return [FASTBREAK]


@hookimpl
def hardwood_variants() -> list[Variant]:
    return [VARIANT]


__all__ = ["FASTBREAK", "VARIANT", "Series"]
