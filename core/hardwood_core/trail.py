"""A table that follows a log, and leaves a mark for each event, comparison and look-up on the way."""

import inspect
import sys
from collections.abc import Callable, Collection, Sequence
from types import CodeType, FrameType
from typing import Any, TypeVar

import attrs

from hardwood_core.board import Board
from hardwood_core.coaches import HUMAN
from hardwood_core.engine import drive
from hardwood_core.errors import HardwoodError, InputError
from hardwood_core.explanation import Cause, Check, Rule, Shown
from hardwood_core.faces import Face
from hardwood_core.retrace import Departure, Retrace
from hardwood_core.rules import Rules
from hardwood_core.table import Table
from hardwood_core.telling import cause_of, choices, frame_notes, plain_check, plain_words, spelt_out
from hardwood_core.terms import Terms
from hardwood_events import (
    STANDING_ORDER,
    CardFlipped,
    DecisionMade,
    DeckShuffled,
    DiceRolled,
    EncodingError,
    Event,
    GameForked,
    GameStarted,
    SeedRevealed,
)

S = TypeVar("S")
T = TypeVar("T")

_APART = (GameStarted, GameForked, SeedRevealed, DeckShuffled)
_UNSEEN = "Some cards or answers are hidden here, so the rules cannot be run again to show their comparisons."


@attrs.define
class Mark:
    """An event, or a check that was made before the event of this number."""

    number: int
    step: int
    text: str = ""
    clock: str = ""
    told: bool = False
    """It is an outcome that play-by-play tells."""
    apart: bool = False
    """It neither follows from a draw nor decides a play."""
    cause: Cause | None = None
    check: Check | None = None
    rule: Rule | None = None
    faces: Sequence[Face] = ()
    notes: list[str] = attrs.field(factory=list)
    fault: str | None = None

    @property
    def is_outcome(self) -> bool:
        return self.cause is None and self.check is None

    @property
    def is_draw(self) -> bool:
        return self.cause is not None and self.cause.kind != "decision"


class _FarEnough(BaseException):
    pass


class Trail(Retrace[S]):
    """Marks are left only for the events in `window`, since words and faces are what costs."""

    def __init__(
        self,
        terms: Terms[S],
        lines: Sequence[bytes],
        seeds: SeedRevealed | None,
        window: range,
        seen_by: Sequence[str | None],
    ) -> None:
        super().__init__(terms, lines, None if seen_by else seeds)
        self._window, self._seen_by = window, seen_by
        self._rules = _rules_by_code(terms.rules)
        self._marks: list[Mark] = []
        self._step = 0
        self._step_frame: FrameType | None = None
        self._asked: list[str] = []
        self._line = ""  # of play-by-play, which the next event may continue

    def follow(self) -> list[Mark]:
        """Run the rules as far as the log keeps to them, and only fold the rest."""
        try:
            self.run()
        except _FarEnough:
            pass
        except Departure as departure:
            self._fold_from(departure.number, departure.expected)
        except HardwoodError as error:
            self._fold_from(len(self.events) + 1, getattr(error, "public", None) or str(error))
        return self._marks

    def emit(self, event: Event) -> None:
        number = len(self.events) + 1
        if number >= self._window.stop:
            raise _FarEnough
        if self.in_log and self._seen_by and event.seen_by(self._seen_by[0]).line == self._lines[number - 1]:
            self._lines = (
                [*self._lines[: number - 1], event.line, *self._lines[number:]]
                if (event.line != self._lines[number - 1])
                else self._lines
            )
        if number in self._window and self.in_log and event.line == self._lines[number - 1]:
            rule = self._running()
            mark = self._mark(self.board, number, event.seen_by(self._seen_by[0]) if self._seen_by else event)
            mark.rule = rule
            mark.notes += self._source(event)
        super().emit(event)

    def meets(self, whose: str, what: str, rating: int, number: int) -> bool:
        if len(self.events) + 1 in self._window:
            self._checked(Check(whose, what, number, rating))
        return rating >= number

    def look_up(self, whose: str, what: str, cells: Sequence[T], number: int) -> T:
        if len(self.events) + 1 in self._window:
            self._checked(Check(whose, what, number, found=str(cells[number])))
        return cells[number]

    def _follow_fork(self, fork: Event) -> None:
        if self._seen_by:
            Table.emit(self, fork)
        else:
            super()._follow_fork(fork)
        if len(self.events) in self._window:
            self._mark(self.board, len(self.events), fork)

    def _logged_answer(self, seat: str, name: str, legal: Collection[str]) -> str:
        if len(self.events) + 1 in self._window:
            self._asked = [self._who_answers(seat, name, legal), choices([*legal])]
        return super()._logged_answer(seat, name, legal)

    def _who_answers(self, seat: str, name: str, legal: Collection[str]) -> str:
        start, orders = self.events[0], self.orders.get(seat)
        assert isinstance(start, GameStarted)
        used = start.coaches[seat]
        if used.name != HUMAN.name:
            return f"The coach {used.name} chose{', with a game plan' if used.plan else ''}."
        if name != STANDING_ORDER and orders and orders.fixed_answer(name, legal) is not None:
            return "A person's standing order gave the answer."
        if name != STANDING_ORDER and orders and orders.left_to_auto(name):
            return "The computer chose, as a person had left it to."
        return "A person chose."

    def _source(self, event: Event) -> list[str]:
        if isinstance(event, DecisionMade):
            return self._asked
        if {DiceRolled: "dice", CardFlipped: "cards"}.get(type(event)) in self.by_hand:
            return ["It was typed in from a person's own table, so no seed confirms it."]
        return []

    def _checked(self, check: Check) -> None:
        rule = self._running()
        check = attrs.evolve(check, rule=rule.name if rule else "")
        shown = _shown(self.board, check)
        check = attrs.evolve(check, text=shown.text or plain_check(check))
        self._marks.append(Mark(len(self.events) + 1, self._step, check=check, faces=shown.faces))

    def _running(self) -> Rule | None:
        """The innermost resolver on the stack. Reading the stack costs ordinary games nothing."""
        rule, frame = None, sys._getframe(1)
        while frame.f_back is not None and frame.f_code is not drive.__code__:
            rule = rule or self._rules.get(frame.f_code)
            step, frame = frame, frame.f_back
        if step is not self._step_frame:
            self._step, self._step_frame = self._step + 1, step
        return rule

    def _mark(self, board: Board[S], number: int, event: Event) -> Mark:
        """Given the board before the event."""
        ruleset, variants = board.terms.rules.ruleset, board.terms.rules.variants
        order = isinstance(event, DecisionMade) and event.question == STANDING_ORDER
        mark = Mark(number, self._step, apart=order or isinstance(event, _APART), notes=frame_notes(event))
        shown, told, detail = Shown(), None, None
        if not order and not isinstance(event, GameForked):
            tellers = [each.narrate for each in (*variants, ruleset) if each.narrate]
            told = next(filter(None, (narrate(board.state, event) for narrate in tellers)), None)
            detail = ruleset.annotate(board.state, event) if ruleset.annotate and not told else None
            shown = _shown(board, event)
        if told:
            told = self._line = (self._line + told if told.startswith(" ") else told).strip()
        mark.text = told or (detail or "").strip() or plain_words(event)
        mark.cause = None if order else cause_of(number, event, mark.text)
        mark.told = mark.cause is None and bool(told or ruleset.narrate is None)
        mark.clock = ruleset.clock(board.state) if ruleset.clock else ""
        mark.faces = shown.faces
        mark.notes += [shown.text] if shown.text else []
        self._marks.append(mark)
        return mark

    def _fold_from(self, first: int, expected: Event | str) -> None:
        self._marks = [mark for mark in self._marks if mark.number < first + (mark.check is not None)]
        board = Board(self._terms)
        board.fold(self.events[: first - 1])
        hidden = bool(self._seen_by) and (self._terms.rules.ruleset.hidden or b"null" in self._lines[first - 1])
        fault = None if hidden else _fault(board, first, expected)
        fits = True
        for number in range(first, min(self._window.stop, len(self._lines) + 1)):
            mark = None
            try:
                event = self._terms.rules.vocabulary.decode(self._lines[number - 1])
                mark = self._mark(board, number, event) if fits and number in self._window else None
                board.fold([event] if fits else [])
            except (EncodingError, InputError, LookupError, TypeError, ValueError, AttributeError):  # it is forged
                fits = False
            if mark is None and number in self._window:
                self._marks.append(mark := Mark(number, self._step, spelt_out(self._lines[number - 1]), apart=True))
            if mark is not None:
                mark.fault = fault
                mark.notes += [_UNSEEN] if hidden and not mark.apart else []


def _fault(board: Board[Any], number: int, expected: Event | str) -> str:
    if isinstance(expected, str):
        return f"The log leaves the rules at event {number}: {expected}."
    return f"The log leaves the rules at event {number}, where they give this: {plain_words(expected)}."


def _shown(board: Board[Any], what: Check | Event) -> Shown:
    rules = board.terms.rules
    for variant in rules.variants:
        if variant.explain and (shown := variant.explain(board.state, board.variant_states[variant.name], what)):
            return shown
    return (rules.ruleset.explain(board.state, what) if rules.ruleset.explain else None) or Shown()


def _rules_by_code(rules: Rules[Any]) -> dict[CodeType, Rule]:
    named: list[tuple[str, Callable[..., Any], str | None]] = [
        (getattr(rules.ruleset.step, "__name__", "step"), rules.ruleset.step, None),
        *((name, printed, None) for name, printed in rules.printed.items()),
        *((name, own, variant.name) for variant in rules.variants for name, own in variant.replaces.items()),
    ]
    return {
        code: Rule(name, " ".join((inspect.getdoc(function) or "").split("\n\n")[0].split()), variant)
        for name, function, variant in named
        if (code := getattr(inspect.unwrap(function), "__code__", None))
    }
