"""Which of a game's dice and cards a person can handle himself. A trial game shows which it uses."""

from collections.abc import Sequence
from typing import Any, Literal, TypeVar

import attrs

from hardwood_core import InputError, Table
from hardwood_core.chance import Seeded
from hardwood_core.coaches import RANDOM
from hardwood_core.engine import drive
from hardwood_core.terms import Terms
from hardwood_events import CardFlipped, DiceRolled

T = TypeVar("T")


def by_hand(terms: Terms[Any], own_cards: bool, own_dice: bool) -> list[Literal["dice", "cards"]]:
    """In a game with no dice the cards do their work, so `own_dice` means those too."""
    ruleset = terms.rules.ruleset
    trial = attrs.evolve(terms, coaches=dict.fromkeys(terms.setup.seats, ruleset.coach or RANDOM))
    used = {type(event) for event in drive(_Trial(trial, Seeded(""), ""), trial.first_event(""), "").events}
    flips = own_cards or DiceRolled not in used
    if flips and CardFlipped not in used:
        missing = "flips no cards, and Hardwood deals any hands" if own_cards else "rolls no dice and flips no cards"
        raise InputError(f"{ruleset.title} {missing}: leave out --own-{'cards' if own_cards else 'dice'}")
    if flips:
        return ["dice", "cards"] if own_dice else ["cards"]
    return ["dice"]


class _Trial(Table[Any]):
    def pick(self, things: Sequence[T]) -> T:
        """A pick is logged as a die, but nobody would call it one."""
        return things[self._chance.die(len(things)) - 1]
