"""Hardwood: an event-sourced rules engine for tabletop basketball games. docs/python.md describes this API."""

from hardwood.api import HardwoodWarning, export, games, import_game, play, replay, rulesets, season, verify
from hardwood.game import Game
from hardwood.play_by_play import Play
from hardwood_core import HardwoodError, IllegalDecision, InputError, NotInstalled, RulesetError
from hardwood_replays import Listing, StoreError, Verdict

__all__ = [
    "Game",
    "HardwoodError",
    "HardwoodWarning",
    "IllegalDecision",
    "InputError",
    "Listing",
    "NotInstalled",
    "Play",
    "RulesetError",
    "StoreError",
    "Verdict",
    "export",
    "games",
    "import_game",
    "play",
    "replay",
    "rulesets",
    "season",
    "verify",
]
