"""Toy, with one fault each. They are named at the top level so that the kit's other processes can import them."""

import itertools
import random
import time
from typing import Any

import attrs

from hardwood_core import Coach, Supplies
from hardwood_events import CardDealt, Event, event
from tests import toy

SOUND = attrs.evolve(toy.TOY, hidden=True, describe=lambda state, seat: {"card": state.held.get(seat)})


@event("faulty")
class Noted(Event):
    value: Any


@event("faulty")
class Peeked(Event):
    card: int

    def hidden_from(self, seat):
        return ("card",)


def first_doing(act):
    def step(table):
        act(table)
        toy.step(table)

    return attrs.evolve(SOUND, step=step, folds={**SOUND.folds, Noted: None, Peeked: None})


def noting(value):
    return first_doing(lambda table: table.emit(Noted(value())))


USES_RANDOM = noting(lambda: random.randrange(10**9))
USES_TIME = noting(lambda: int(time.time()) // 86400)
USES_SET_ORDER = noting(lambda: ",".join({"guard", "wing", "forward", "center", "coach"}))

_steps = itertools.count()
KEEPS_A_GLOBAL = noting(lambda: next(_steps))
FOLD_KEEPS_A_GLOBAL = attrs.evolve(
    first_doing(lambda table: table.emit(Noted(0))),
    folds={**SOUND.folds, Noted: lambda state, event: state.held.update(tally=next(_steps))},
)
SUPPLIES_AN_UNDECLARED_OPTION = attrs.evolve(
    SOUND, prepare=lambda request: Supplies(toy.TOY.prepare(request).components, {"pace": 3})
)

EMITS_A_FLOAT = noting(lambda: 0.5)
EMITS_A_TUPLE_AS_ANY = noting(lambda: (1, 2))


def _bump(state):
    state.score["1"] += 1


def _bump_for_a_moment(table):
    if table.state.rounds == 3:
        table.state.rounds = 99
        table.roll(6)
        table.state.rounds = 3


RESOLVER_WRITES = first_doing(lambda table: _bump(table.state))
RESOLVER_WRITES_BRIEFLY = first_doing(_bump_for_a_moment)
COACH_WRITES = attrs.evolve(
    SOUND, view=lambda state, seat: state, coach=Coach("auto", lambda question: _bump(question.view) or "die")
)
VIEW_WRITES = attrs.evolve(SOUND, view=lambda state, seat: _bump(state) or toy.TOY.view(state, seat))
NARRATOR_WRITES = attrs.evolve(SOUND, narrate=lambda state, event: _bump(state))

VIEW_LEAKS = attrs.evolve(SOUND, view=lambda state, seat: state, coach=None)
VIEW_LEAKS_BY_A_CALL = attrs.evolve(SOUND, view=lambda state, seat: lambda: sorted(state.held.values()), coach=None)
DESCRIBE_LEAKS = attrs.evolve(SOUND, describe=lambda state, seat: {"hands": dict(state.held)})
FOLD_NEEDS_A_SECRET = attrs.evolve(
    SOUND, folds={**SOUND.folds, CardDealt: lambda state, event: state.held.update({event.seat: event.card + 0})}
)
HIDES_A_FIELD_THAT_CANNOT_BE_NULL = first_doing(lambda table: table.emit(Peeked(1)))
DOES_NOT_SAY_IT_HIDES = toy.TOY


def _spin(table):
    while True:
        try:
            table.state.rounds + 1
        except Exception:
            continue


def _emit_for_ever(table):
    while True:
        table.emit(toy.RoundEnded())


NEVER_CALLS_END = attrs.evolve(SOUND, step=lambda table: table.emit(toy.RoundEnded()))
STEP_DOES_NOTHING = attrs.evolve(SOUND, step=lambda table: None)
LOOPS_WITH_EVENTS = first_doing(_emit_for_ever)
LOOPS_IN_SILENCE = first_doing(_spin)

RAISES_WITH_MANY_SEATS = first_doing(lambda table: ["one", "two", "three"][len(table.seats)])
COACH_CHEATS = attrs.evolve(SOUND, coach=Coach("auto", lambda question: "both"))
NARRATOR_RAISES = attrs.evolve(SOUND, narrate=lambda state, event: event.points)
