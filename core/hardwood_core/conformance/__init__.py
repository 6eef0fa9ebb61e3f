"""The conformance kit: random legal games that show whether a ruleset keeps its contract."""

from hardwood_core.conformance.findings import CHECKS, Fault, Findings
from hardwood_core.conformance.kit import GAMES, examine

__all__ = ["CHECKS", "GAMES", "Fault", "Findings", "examine"]
