"""Frozen events and their canonical encoding. Basketball's own are in `hardwood_events.basketball`."""

from hardwood_events.base import Event, event
from hardwood_events.canonical import EncodingError, Json, canonical, parse, sha256
from hardwood_events.game import (
    FORMAT,
    GAME_EVENTS,
    STANDING_ORDER,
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
from hardwood_events.strict import structure, unstructure
from hardwood_events.vocabulary import Vocabulary

__all__ = [
    "FORMAT",
    "GAME_EVENTS",
    "STANDING_ORDER",
    "CardDealt",
    "CardFlipped",
    "ChanceUsed",
    "CoachUsed",
    "DecisionMade",
    "DeckShuffled",
    "DiceRolled",
    "EncodingError",
    "Event",
    "GameEnded",
    "GameForked",
    "GameStarted",
    "Json",
    "SeedRevealed",
    "VariantUsed",
    "Vocabulary",
    "canonical",
    "event",
    "parse",
    "sha256",
    "structure",
    "unstructure",
]
