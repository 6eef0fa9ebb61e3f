"""The table, chance, the ruleset contract and plugin hooks. Test helpers are in `hardwood_core.testing`."""

from hardwood_core.board import Board
from hardwood_core.carry_on import Choice, Flip, Position, Roll, Wanted, carry_on
from hardwood_core.chance import Seeded, Stream, choose_seed, commitment
from hardwood_core.coaches import Answer, Coach, Question
from hardwood_core.components import Component
from hardwood_core.engine import Played, play
from hardwood_core.errors import (
    HardwoodError,
    IllegalDecision,
    InputError,
    NotInstalled,
    RulesetError,
    blaming,
    unknown,
)
from hardwood_core.explanation import Check, Shown
from hardwood_core.faces import Cell, Face, Pack, Panel
from hardwood_core.options import Option, Options
from hardwood_core.plugins import Plugins, hookimpl, installed
from hardwood_core.presenting import Presentation
from hardwood_core.report import Grid, Heading, Report
from hardwood_core.resolvers import resolver
from hardwood_core.retrace import Departure, Retrace, plays_the_same
from hardwood_core.rules import Rules
from hardwood_core.ruleset import Cards, Fold, Request, Ruleset, Setup, Supplies, Variant
from hardwood_core.table import MAX_EVENTS, Table
from hardwood_core.terms import Terms, agree_terms, read_terms

__all__ = [
    "MAX_EVENTS",
    "Answer",
    "Board",
    "Cards",
    "Cell",
    "Check",
    "Choice",
    "Coach",
    "Component",
    "Departure",
    "Face",
    "Flip",
    "Fold",
    "Grid",
    "HardwoodError",
    "Heading",
    "IllegalDecision",
    "InputError",
    "NotInstalled",
    "Option",
    "Options",
    "Pack",
    "Panel",
    "Played",
    "Plugins",
    "Position",
    "Presentation",
    "Question",
    "Report",
    "Request",
    "Retrace",
    "Roll",
    "Rules",
    "Ruleset",
    "RulesetError",
    "Seeded",
    "Setup",
    "Shown",
    "Stream",
    "Supplies",
    "Table",
    "Terms",
    "Variant",
    "Wanted",
    "agree_terms",
    "blaming",
    "carry_on",
    "choose_seed",
    "commitment",
    "hookimpl",
    "installed",
    "play",
    "plays_the_same",
    "read_terms",
    "resolver",
    "unknown",
]
