"""Frozen events and their canonical encoding. Basketball's own are in `hardwood_events.basketball`."""

from hardwood_events.base import Event, event
from hardwood_events.canonical import Json
from hardwood_events.game import (
    CardDealt,
    CardFlipped,
    ChanceUsed,
    CoachUsed,
    DecisionMade,
    DeckShuffled,
    DiceRolled,
    GameEnded,
    GameForked,
    GameStarted,
    SeedRevealed,
    VariantUsed,
)

__all__ = [
    "CardDealt",
    "CardFlipped",
    "ChanceUsed",
    "CoachUsed",
    "DecisionMade",
    "DeckShuffled",
    "DiceRolled",
    "Event",
    "GameEnded",
    "GameForked",
    "GameStarted",
    "Json",
    "SeedRevealed",
    "VariantUsed",
    "event",
]
