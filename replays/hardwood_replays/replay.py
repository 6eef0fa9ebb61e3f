"""Rebuilding a game's state from its record. No resolver runs, and no seed is needed."""

from typing import Any

import attrs

from hardwood_core import InputError
from hardwood_core.board import Board
from hardwood_core.plugins import Plugins
from hardwood_core.terms import Terms, read_terms
from hardwood_events import Event
from hardwood_events.canonical import EncodingError
from hardwood_replays.record import Record


@attrs.frozen
class Replay:
    """A record read in the words of its ruleset."""

    terms: Terms[Any]
    events: list[Event]

    @classmethod
    def of(cls, record: Record, plugins: Plugins) -> "Replay":
        """Raises NotInstalled if the ruleset or a variant is missing."""
        if not record.sealed:
            raise InputError("the file stops before its seal, so it was cut short and lacks the game's cards")
        terms = read_terms(plugins, record.start, record.components)
        events: list[Event] = [record.start]
        try:
            events.extend(map(terms.rules.vocabulary.decode, record.lines[1:]))
        except EncodingError as error:
            raise InputError(f"event {len(events) + 1} is damaged: {error}") from None
        return cls(terms, events)

    def board(self, at: int | None = None) -> Board[Any]:
        """The state after event `at`, or after the last."""
        board = Board(self.terms)
        board.fold(self.events[:at])
        return board
