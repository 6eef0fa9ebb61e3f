"""Tables that watch a game as it is played."""

import sys
from collections.abc import Collection
from traceback import walk_stack
from types import FrameType
from typing import Any

from hardwood_core.chance import Seeded
from hardwood_core.conformance.findings import Found
from hardwood_core.conformance.tripwire import Tripwire
from hardwood_core.conformance.watchdog import Watchdog
from hardwood_core.errors import plugin_place
from hardwood_core.table import MAX_EVENTS, Table
from hardwood_core.terms import Terms
from hardwood_events import Event

_BY_A_RESOLVER = "a resolver assigns to the state, which a replay never sees. Emit an event, and change it in the fold"


def wire(state: object, variant_states: dict[str, Any]) -> Tripwire:
    return Tripwire({"state": state, **{f"variant_states[{name!r}]": own for name, own in variant_states.items()}})


class Bounded(Table[Any]):
    """Stops an endless game even in the middle of a step."""

    def __init__(self, terms: Terms[Any], seed: str, dog: Watchdog) -> None:
        super().__init__(terms, Seeded(seed), seed)
        self._dog = dog

    def emit(self, event: Event) -> None:
        self._dog.progress += 1
        self.check_length()
        Table.emit(self, event)

    def check_length(self) -> None:
        if len(self.events) >= MAX_EVENTS:
            repeated = ", ".join(sorted({event.type_name for event in self.events[-1000:]}))
            raise Found(
                "ending",
                f"the game is still going after {MAX_EVENTS:,} events, repeating {repeated}{_caller()}",
                "a loop has no way out, or random play never meets the condition for table.end. Add a limit",
                len(self.events),
            )


class Watched(Bounded):
    """Looks for a change to the state before each fold, and after each coach's answer."""

    def __init__(self, terms: Terms[Any], seed: str, dog: Watchdog) -> None:
        super().__init__(terms, seed, dog)
        self._wire = wire(self.state, self.variant_states)
        self._first_state = self.state
        for seat in self.seats:
            terms.rules.ruleset.view(self.state, seat)
        self._look("while a view was made", "`view` writes to the state. It may only read")

    def emit(self, event: Event) -> None:
        self._look(f"before {event.type_name} was emitted", _BY_A_RESOLVER)
        super().emit(event)
        if self._folds[type(event)]:
            self._wire.accept()

    def _answer(self, seat: str, name: str, legal: Collection[str]) -> str:
        self._look(f"before seat {seat} was asked {name!r}", _BY_A_RESOLVER)
        answer = super()._answer(seat, name, legal)
        self._look(
            f"while the coach {self._terms.coaches[seat].name} answered {name!r} for seat {seat}",
            "the coach writes through its view, or reading the view changes the state. Hand out copies or tuples",
        )
        return answer

    def _look(self, when: str, cause: str) -> None:
        path = self._wire.change() if self.state is self._first_state else "table.state"
        if path:
            raise Found("state", f"{path} changed outside a fold, {when}{_caller()}", cause, len(self.events))


def _caller() -> str:
    frames: list[tuple[FrameType, int]] = []
    for frame, line in walk_stack(sys._getframe()):
        if frame.f_code.co_name == "drive" and frame.f_globals["__name__"] == "hardwood_core.engine":
            return plugin_place(frames)
        frames.append((frame, line))
    return ""
