"""Running the resolvers again along a log, to see whether it follows from its terms, seed and decisions."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from hardwood_core.chance import Seeded
from hardwood_core.engine import drive
from hardwood_core.errors import HardwoodError, IllegalDecision
from hardwood_core.seeded_table import SeededTable
from hardwood_core.table import Paused, Table
from hardwood_core.terms import Terms
from hardwood_events import CardDealt, CardFlipped, DecisionMade, DiceRolled, EncodingError, Event

S = TypeVar("S")


class Departure(BaseException):
    """The log leaves the rules at this event. It is no Exception, so that it passes through any resolver."""

    def __init__(self, number: int, expected: Event | str) -> None:
        self.number = number
        self.expected = expected
        """The event that the rules give, or what they require, in words."""


class _LogEnded(BaseException):
    pass


class Retrace(Table[S]):
    """A table that holds each event against a log, and takes decisions from it.

    Without the seed it takes dice and cards from the log too, and checks only that they were possible.
    """

    def __init__(self, terms: Terms[S], lines: Sequence[bytes], seed: str | None) -> None:
        super().__init__(terms, _LoggedChance(self) if seed is None else Seeded(seed), seed or "")
        self._lines = lines
        self._asks_coaches = seed is not None  # a coach's generator comes from the seed
        self.unchecked_seats: set[str] = set()
        """Seats with a decision that no coach could be asked to confirm."""

    def run(self) -> bool:
        """Follow the whole log, or raise Departure. Return whether the game is complete."""
        try:
            drive(self, self.logged(), self._seed)
        except _LogEnded:
            return False
        if len(self._lines) > len(self.events):
            raise Departure(len(self.events) + 1, "nothing follows the end of the game")
        return True

    def emit(self, event: Event) -> None:
        try:
            line = self._lines[len(self.events)]
        except IndexError:
            raise _LogEnded from None
        if line != event.line:
            raise Departure(len(self.events) + 1, event)
        Table.emit(self, event)

    def logged(self) -> Event:
        """The event that the log has next."""
        if len(self.events) == len(self._lines):
            raise _LogEnded
        try:
            return self._terms.rules.vocabulary.decode(self._lines[len(self.events)])
        except EncodingError as error:
            raise Departure(len(self.events) + 1, str(error)) from None

    def _answer(self, seat: str, name: str, legal: Collection[str]) -> str:
        logged, number = self.logged(), len(self.events) + 1
        if not isinstance(logged, DecisionMade) or logged.seat != seat or logged.question != name:
            raise Departure(number, f"the rules ask {seat} about {name!r} here")
        if logged.answer is None or logged.answer not in legal:
            raise Departure(number, f"that answer is not legal; the choices were {', '.join(legal):.200}")
        answer = self._coach_would_answer(seat, name, legal)
        if answer is None:
            self.unchecked_seats.add(seat)
        elif answer != logged.answer:
            raise Departure(number, f"the recorded coach, {self._terms.coaches[seat].name}, answers {answer!r}")
        return logged.answer

    def _coach_would_answer(self, seat: str, name: str, legal: Collection[str]) -> str | None:
        if not self._asks_coaches or seat not in self._terms.coaches:
            return None
        try:
            return Table._answer(self, seat, name, legal)
        except Paused:
            return None
        except IllegalDecision as error:
            raise Departure(len(self.events) + 1, str(error)) from None


def plays_the_same(terms: Terms[S], start: Event, lines: Sequence[bytes], seed: str) -> bool:
    """Do the recorded coaches, left to themselves, play exactly this game? If so, there is nothing to retrace."""
    if len(terms.coaches) < len(terms.setup.seats):
        return False
    table = SeededTable(terms, seed)
    table.most_events = len(lines)
    try:
        played = drive(table, start, seed)
    except HardwoodError:
        return False
    return played.waiting is None and [event.line for event in played.events] == lines


class _LoggedChance:
    def __init__(self, table: Retrace[S]) -> None:
        self._table = table
        self._faces: list[int] = []

    def die(self, sides: int) -> int:
        if not self._faces:
            logged = self._table.logged()
            self._faces = [*reversed(logged.faces)] if isinstance(logged, DiceRolled) else []
        if not self._faces or not 1 <= self._faces[-1] <= sides:
            raise Departure(len(self._table.events) + 1, f"the rules roll a die of {sides} sides here")
        return self._faces.pop()

    def draw(self, deck: str, pile: list[int]) -> int:
        logged = self._table.logged()
        if not isinstance(logged, CardFlipped | CardDealt) or logged.card is None or logged.card not in pile:
            raise Departure(len(self._table.events) + 1, f"the rules draw one of the cards left in {deck!r} here")
        pile.remove(logged.card)
        return logged.card
