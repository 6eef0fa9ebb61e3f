"""Playing on from the end of a log: how a game is resumed, forked, and played by a person.

Nothing is kept between turns. A person's reply becomes one more line of the log, and the rules run again from event 1.
"""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any, Generic, TypeAlias, TypeVar

import attrs

from hardwood_core.board import Board
from hardwood_core.errors import IllegalDecision, NotInstalled, RulesetError
from hardwood_core.retrace import Retrace
from hardwood_core.terms import Terms
from hardwood_events import STANDING_ORDER, CardFlipped, DecisionMade, DiceRolled, Event, SeedRevealed

S = TypeVar("S")


@attrs.frozen
class Choice:
    """A seat is asked something."""

    seat: str
    question: str
    legal: tuple[str, ...]
    secret: bool
    orders: tuple[str, ...] = ()
    """The standing orders that he may give instead."""
    standing: Mapping[str, str | None] = attrs.field(factory=dict)
    """By question, those in force: an answer, or None where `auto` chooses."""
    suggestion: str | None = None
    """What the `auto` coach would answer."""
    secret_orders: bool = False

    def answer(self, label: str) -> Event:
        if label not in self.legal:
            raise IllegalDecision(f"{label!r:.60} is no answer to {self.question!r}: {', '.join(self.legal):.200}")
        return DecisionMade(self.seat, self.question, label, self.secret)

    def order(self, label: str) -> Event:
        if label not in self.orders:
            raise IllegalDecision(f"{label!r:.60} is not a standing order that can be given now")
        return DecisionMade(self.seat, STANDING_ORDER, label, self.secret_orders)


@attrs.frozen
class Roll:
    """A person is to roll his own dice."""

    sides: int
    count: int

    def answer(self, faces: Sequence[int]) -> Event:
        if len(faces) != self.count or not all(type(face) is int and 1 <= face <= self.sides for face in faces):
            numbers = "a number" if self.count == 1 else f"{self.count} numbers, each"
            raise IllegalDecision(f"that roll needs {numbers} from 1 to {self.sides}")
        return DiceRolled(self.sides, tuple(faces))


@attrs.frozen
class Flip:
    """A person is to flip one of his own cards."""

    deck: str
    reading: str
    pile: tuple[int, ...]
    """The cards left, counted from 0. A printed card's number is one more."""

    def answer(self, card: int) -> Event:
        if type(card) is not int or card not in self.pile:
            raise IllegalDecision("that card is not among those left since the last shuffle")
        return CardFlipped(self.deck, card, self.reading)


Wanted: TypeAlias = Choice | Roll | Flip


@attrs.frozen
class Position(Generic[S]):
    events: list[Event]
    board: Board[S]
    wants: Wanted | None
    """None once the game is over."""


def carry_on(terms: Terms[S], lines: Sequence[bytes], seeds: SeedRevealed) -> Position[S]:
    """Follow a log, which may be just a first event, and play on until a person is needed. Raises Departure."""
    table = _Onward(terms, lines, seeds)
    wants = None
    try:
        table.run()
    except _Waits as waits:
        wants = waits.wanted
    table.board.folded = len(table.events)
    return Position(table.events, table.board, wants)


class _Waits(BaseException):
    def __init__(self, wanted: Wanted) -> None:
        self.wanted = wanted


class _Onward(Retrace[Any]):
    _secret = False

    def roll(self, sides: int, count: int = 1) -> tuple[int, ...]:
        if "dice" in self.by_hand and not self.in_log and sides >= 1 and count >= 1:
            raise _Waits(Roll(sides, count))
        return super().roll(sides, count)

    def flip(self, deck: str, reading: str = "") -> int:
        pile = self._pile(deck)
        if "cards" in self.by_hand and not self.in_log:
            raise _Waits(Flip(deck, reading, tuple(sorted(pile))))
        return super().flip(deck, reading)

    def ask(self, seat: str, question: str, legal: Collection[str], secret: bool = False) -> str:
        self._secret = secret
        return super().ask(seat, question, legal, secret)

    def _beyond_log(self) -> None:
        """Play goes on."""

    def _from_person(self, seat: str, name: str, legal: Collection[str]) -> Event:
        if self.in_log:
            return self.logged()
        orders, hidden = self.orders[seat], self._terms.rules.ruleset.hidden
        offered, suggestion = tuple(orders.offered(name, legal)), None
        with suppress(RulesetError):  # a coach's failure to advise must not stop a person
            suggestion = self._coach_answers(seat, name, legal)
        raise _Waits(Choice(seat, name, tuple(legal), self._secret, offered, orders.by_question, suggestion, hidden))

    def _answer_for(self, seat: str, name: str, legal: Collection[str]) -> str:
        if self.in_log:
            return super()._answer_for(seat, name, legal)
        if seat not in self._coaches:
            raise NotInstalled(f"the game cannot go on: the coach that it names for {seat} is not installed")
        fixed = self.orders[seat].fixed_answer(name, legal) if seat in self.orders else None
        answer = fixed or self._coach_answers(seat, name, legal)
        if answer is None:  # a plugin's coach may leave a question to a person
            raise _Waits(Choice(seat, name, tuple(legal), self._secret))
        return answer
