"""Telling a log that may be forged, as far as it makes sense, in the game's words."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from hardwood.play_by_play import Play, tell
from hardwood_core import HardwoodError
from hardwood_core.board import Board
from hardwood_core.errors import blaming
from hardwood_core.plugins import installed
from hardwood_core.terms import Terms, read_terms
from hardwood_events import Event
from hardwood_events.canonical import EncodingError, parse
from hardwood_replays import Record, Replay, ending_of
from hardwood_replays.differences import components_of, names_in, spelt
from hardwood_replays.record import type_of
from hardwood_replays.verdict import kind_in_words

_LOOKING_BACK = 500
"""Events that are told before the one in dispute. Telling all of a very long game takes seconds."""


class Teller:
    """Nothing here raises on a forgery: without the rules, or where an event makes no sense, it spells out fields."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self.terms: Terms[Any] | None = None
        self.players: dict[str, str] = {}
        with suppress(HardwoodError):
            self.players = names_in(components_of(record))
            terms = read_terms(installed(), record.start, record.components)
            Board(terms)
            self.terms = terms

    @cached_property
    def sides(self) -> dict[str, str]:
        """What to call each side."""
        if self.terms and (names := self.terms.rules.ruleset.names):
            with suppress(HardwoodError), blaming(self.terms.rules, "naming the sides"):
                return dict(names(Board(self.terms).state))
        return {}

    def ending(self) -> str:
        """As the log claims it."""
        ending = ending_of(self._record)
        if ending is None:
            return f"unfinished, at event {len(self._record.lines):,}"
        scores = [(self.sides.get(side, side), points) for side, points in ending.score.items()]
        return ", ".join(f"{name}{':' * name[-1:].isdigit()} {points}" for name, points in scores)

    def plan(self, name: str) -> str | None:
        """A game plan's settings, which are its owner's secret until the game is over."""
        plan = components_of(self._record).get(name) if self._record.finished else None
        if plan is None:
            return None
        content = plan.read()
        settings = content.items() if isinstance(content, dict) else [("it is", content)]
        return f"{'; '.join(f'{spelt(key)} {self._value(value)}' for key, value in settings):.1500}" or "empty"

    def clock(self, number: int) -> str | None:
        """Just before an event."""
        if self.terms and (clock := self.terms.rules.ruleset.clock) and 1 < number <= len(self._events) + 1:
            with suppress(HardwoodError), blaming(self.terms.rules, "reading the clock"):
                return clock(Replay(self.terms, self._events).board(number - 1).state)
        return None

    def contrast(self, number: int, first: bytes | None, second: bytes | None) -> tuple[str | None, str | None]:
        """Words for two events that claim one place. If the words are alike, the fields that differ follow."""
        one, other = (None if line is None else self._words(number, line) for line in (first, second))
        if first is None or second is None or one != other or type_of(first) != type_of(second):
            return one, other
        ones, others = parse(first), parse(second)
        keys = [key for key in {**ones, **others} if repr(ones.get(key)) != repr(others.get(key))]
        return f"{one} ({self._fields(ones, keys)})", f"{other} ({self._fields(others, keys)})"

    def around(self, number: int, before: int, after: int) -> tuple[list[Play], list[Play]]:
        """The last plays before an event, and the first that the log has after it."""
        earlier = [play for play in self._plays(self._events[: number - 1], number) or () if not play.detail]
        later = self._plays(self._events[: number + 80], number) or ()
        return earlier[-before:], [play for play in later if play.event > number and not play.detail][:after]

    def _words(self, number: int, line: bytes) -> str:
        before = self._events[: number - 1]
        if self.terms and len(before) == number - 1:
            with suppress(EncodingError):
                was = self._plays(before, number) or []
                now = self._plays([*before, self.terms.rules.vocabulary.decode(line)], number) or []
                if told := next((play for n, play in enumerate(now) if n >= len(was) or play != was[n]), None):
                    return told.text
        fields = parse(line)
        kind = kind_in_words(fields.pop("_type")).capitalize()
        return f"{kind}: {self._fields(fields, [*fields])}" if fields else kind

    def _fields(self, fields: dict[str, Any], keys: Sequence[str]) -> str:
        return f"{', '.join(f'{spelt(key)} {self._value(fields.get(key))}' for key in keys):.300}"

    def _value(self, value: Any) -> str:
        if isinstance(value, list) and value:
            return ", ".join(map(self._value, value))
        if isinstance(value, dict) and value:
            return f"({self._fields(value, [*value])})"
        return self.players.get(text := spelt(value), text)

    def _plays(self, events: list[Event], number: int) -> list[Play] | None:
        if self.terms:
            with suppress(HardwoodError), blaming(self.terms.rules, "telling the game"):
                return tell(Replay(self.terms, events), None, detail=True, after=max(0, number - _LOOKING_BACK))
        return None

    @cached_property
    def _events(self) -> list[Event]:
        events: list[Event] = []
        if self.terms:
            with suppress(EncodingError):
                events.extend(map(self.terms.rules.vocabulary.decode, self._record.lines))
        return events
