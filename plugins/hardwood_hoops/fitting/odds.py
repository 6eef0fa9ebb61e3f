"""A league's cards as arrays of exact odds."""

from collections.abc import Mapping, Sequence
from typing import Final

import numpy as np

from hardwood_court import Values
from hardwood_hoops.cards import ROWS
from hardwood_hoops.closed_form.rows import WAYS
from hardwood_hoops.fitting.lineups import Array, Whole

# What a roll may bring. One result can count as several: a block is also a missed two.
OUTCOMES: Final = 15
TWO, MISSED_TWO, THREE, MISSED_THREE, AND_ONE, FOULED, GREAT_PASS, TURNOVER, CHARGE = range(9)
COMMON_FOUL, STEAL, BLOCK, PASS, INSIDE_ROLL, OUTSIDE_ROLL = range(9, OUTCOMES)

_MEANINGS: Final[Mapping[str, tuple[int, ...]]] = {
    "Basket": (TWO,),
    "Basket/P": (TWO,),
    "miss": (MISSED_TWO,),
    "B + F(1)": (TWO, AND_ONE),
    "F(2)": (FOULED,),
    "F(1)": (COMMON_FOUL,),
    "3 pt. Att.": (MISSED_THREE,),
    "3 pt. Att./P": (MISSED_THREE,),
    "Assist": (GREAT_PASS,),
    "Turnover": (TURNOVER,),
    "TO:OF": (TURNOVER, CHARGE),
    "Steal (FB)": (TURNOVER, STEAL),
    "blk": (MISSED_TWO, BLOCK),
    "pass*": (PASS,),
    "P": (PASS,),
}
_NUMBERS = {result: number for number, result in enumerate(_MEANINGS)}
_COUNTS = np.array([[outcome in meaning for meaning in _MEANINGS.values()] for outcome in range(OUTCOMES)], float)


def chance(card: Values, rating: str) -> float:
    """Of a range on two dice."""
    return float(card[rating].ways / 36) if card[rating] else 0


class Odds:
    """Arrays run by outcome, where they have one, and then by player."""

    def __init__(self, cards: Sequence[Values]) -> None:
        self._cards = cards
        self.x: Whole = np.array([card["x"].number for card in cards])
        self.star: Array = np.array([card["x"].star / 10 for card in cards])
        self.inside_to: Whole = np.array([len(card["i"].numbers) for card in cards])
        self.inside, self.outside = self._column("i", "3pt"), self._column("o", "3pt")
        self.inside[INSIDE_ROLL] = self.outside[OUTSIDE_ROLL] = 1
        self.fast_break, self.defense = self._column("f", "f3"), self._column("d", "d3")
        self.free_throw = self._chances("ft")
        self.forced_inside, three = np.zeros_like(self.inside), np.zeros_like(self.inside)
        self.forced_inside[[TWO, MISSED_TWO]] = self._chances("fs_2pt"), 1 - self._chances("fs_2pt")
        three[[THREE, MISSED_THREE]] = self._chances("fs_3pt"), 1 - self._chances("fs_3pt")
        self.forced_outside: Array = np.where(three[THREE] > 0, three, self.forced_inside)  # H24

    def rating(self, name: str) -> Whole:
        return np.array([card[name] for card in self._cards], np.intp)

    def _chances(self, rating: str) -> Array:
        return np.array([chance(card, rating) for card in self._cards], float)

    def _column(self, name: str, three: str) -> Array:
        cells = [f"{name}_{row}" for row in ROWS]
        results = np.array([[_NUMBERS[card[cell]] for cell in cells] for card in self._cards])
        column: Array = (_COUNTS[:, results] * WAYS).sum(axis=-1) / 36
        column[THREE] = column[MISSED_THREE] * self._chances(three)
        column[MISSED_THREE] -= column[THREE]
        return column
