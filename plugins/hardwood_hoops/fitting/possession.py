"""The expected course of one possession, for many lineups at once.

It moves among four states: a fresh shot clock, a fast break, a missed shot and a missed free throw. The cards give
the chance of each move, and so how often each state is visited.
"""

from typing import NamedTuple

import numpy as np

from hardwood_hoops.closed_form import DeckOdds
from hardwood_hoops.fitting import odds as o
from hardwood_hoops.fitting.boards import Boards
from hardwood_hoops.fitting.lineups import Array, Whole, over

_FORCED_ON = np.array([2, 1, 1, 1, 1])[:, None] / 6  # H25
_BURNT = 0.035
"""Cards flipped for a third rebound (H8), for each miss."""


class Attack(NamedTuple):
    """Arrays run by outcome, position and lineup, or by the last two. Any of them can be averaged over lineups."""

    early: Array
    """From the first or second PAC, if it is an offense card or nobody gets the ball."""
    late: Array
    """From the third."""
    putback: Array
    fast_break: Array
    guarded: Array
    """The chance that a PAC is a D roll against him."""
    takes_twos: Array
    takes_threes: Array
    """The same, unless he has 2D or 3D."""
    free_throw: Array
    assisted_threes: Array


def x_shares(deck: DeckOdds, odds: o.Odds, men: Whole) -> Array:
    """By number, the chance that a PAC is that X card and gives him the ball (H15)."""
    reaches = odds.x[men] >= np.arange(1, 11)[:, None, None]
    return over(reaches * np.array(deck.x_cards)[:, None, None], reaches.sum(axis=1, keepdims=True))


def attack_of(deck: DeckOdds, odds: o.Odds, men: Whole, touches: Array) -> Attack:
    inside, outside, top = np.take(odds.inside, men, 1), np.take(odds.outside, men, 1), odds.inside_to[men]
    in_share = np.array(deck.inside)[top]
    in_rolls, out_rolls, guarded = touches * in_share, touches * (deck.offense - in_share), touches * deck.defense
    early = in_rolls * inside + out_rolls * outside
    skipped = (1 - touches.sum(axis=0)) * _FORCED_ON
    late = early + (in_rolls * inside[o.PASS] + skipped) * np.take(odds.forced_inside, men, 1)
    late += out_rolls * outside[o.PASS] * np.take(odds.forced_outside, men, 1)
    if odds.star.any():  # H20, H21
        star, printed = odds.star[men], early[o.PASS] + guarded * odds.defense[o.PASS].mean()
        found = star * (printed.sum(axis=0) - printed) * over(star.max(axis=0), star.sum(axis=0))
        early += found * top / 10 * inside + found * (1 - top / 10) * outside
        early[o.PASS] -= found
    early[o.PASS] += skipped
    return Attack(
        early,
        late,
        inside,
        np.array(deck.fast_break)[:, None] * np.take(odds.fast_break, men, 1),
        guarded,
        guarded * (1 - odds.rating("2d"))[men],
        guarded * (1 - odds.rating("3d"))[men],
        odds.free_throw[men],
        odds.rating("a_3pt")[men].astype(float),
    )


def stops_of(deck: DeckOdds, odds: o.Odds, men: Whole) -> Array:
    """A D roll against the handler at each position (H29)."""
    columns, center = np.take(odds.defense, men, 1), deck.center / (deck.defense or 1)
    return (1 - center) * columns + center * columns[:, 4:]


class Possession:
    """`rebounds` are the attack's shares of its missed shots and free throws. `penalty` is the defense's share."""

    def __init__(
        self, attack: Attack, stops: Array, boards: list[tuple[Boards, Array]], penalty: Array, extra_try: bool
    ) -> None:
        self.attack, self._boards, self._penalty = attack, boards, penalty
        self._extra = penalty * extra_try  # G4
        faced = attack.guarded * stops
        faced[o.TWO] = attack.takes_twos * stops[o.TWO]
        faced[[o.THREE, o.MISSED_THREE]] = attack.takes_threes * stops[[o.THREE, o.MISSED_THREE]]
        faced[o.PASS] += (attack.guarded - attack.takes_twos) * stops[o.TWO]
        faced[o.PASS] += (attack.guarded - attack.takes_threes) * (stops[o.THREE] + stops[o.MISSED_THREE])
        passing = (attack.early[o.PASS] + faced[o.PASS]).sum(axis=0)
        third = passing * passing
        self._length = 1 + passing + third
        self._violations = third * (faced[o.PASS] + faced[o.BLOCK]).sum(axis=0)  # H24, H46
        half_court = (1 + passing) * attack.early + third * attack.late + self._length * faced
        half_court[o.PASS] = 0
        self._states = [half_court, attack.fast_break, *(kind.putbacks * won * attack.putback for kind, won in boards)]

        moves = np.array([self._moves(state) for state in self._states])
        moves[0, 2] -= third * faced[o.BLOCK].sum(axis=0)
        self._runs = [state[o.STEAL].sum(axis=0) for state in self._states]
        for state, (kind, won) in enumerate(boards, 2):
            regained = won.sum(axis=0)
            moves[state, 0] += kind.team_offense + (1 - kind.putbacks) * regained - kind.loose_balls * penalty
            self._runs[state] += kind.breaks * (1 - kind.team_offense - kind.team_defense - regained)
        # Scaled a little, so that even cards that never give up the ball have an answer.
        self._visits = np.linalg.inv(np.eye(4) - 0.99999 * moves.transpose(2, 0, 1))[:, :2].transpose(1, 2, 0)
        self.visits: Array = self._visits[0]

    def _moves(self, state: Array) -> list[Array]:
        miss, extra = 1 - self.attack.free_throw, self._extra
        common = state[o.COMMON_FOUL]
        live = state[o.AND_ONE] * (1 - extra * (1 - miss)) + state[o.FOULED] * (1 - extra * (1 - miss) ** 2)
        return [
            (state[o.PASS] + common * (1 - self._penalty)).sum(axis=0),
            np.zeros_like(self._penalty),
            (state[o.MISSED_TWO] + state[o.MISSED_THREE]).sum(axis=0),
            (miss * (live + common * self._penalty)).sum(axis=0),
        ]

    def follow(self, other: "Possession") -> None:
        """Start with a fast break as often as the other side's possessions end in one."""
        breaks = (other.visits * other._runs).sum(axis=0)
        self.visits = (1 - breaks) * self._visits[0] + breaks * self._visits[1]

    def readings(self) -> Array:
        return np.asarray(self.visits[0] * self._length)

    def cards_used(self) -> Array:
        return np.asarray(self.readings() + _BURNT * self.visits[2])

    def violations(self) -> Array:
        return np.asarray(self.visits[0] * self._violations)

    def checked_baskets(self) -> tuple[Array, Array]:
        """In the half court and on the break. A putback has no assist (H38)."""
        half_court, breaks = (self.visits[n] * (self._states[n][o.TWO] + self._states[n][o.THREE]) for n in (0, 1))
        return half_court, breaks

    def outcomes(self) -> Array:
        """With the baskets from team-mates' Assist results (H36, H37)."""
        total = np.einsum("sl,sopl->opl", self.visits, self._states)
        received = (total[o.GREAT_PASS].sum(axis=0) - total[o.GREAT_PASS]) / 4
        total[o.THREE] += received * self.attack.assisted_threes
        total[o.TWO] += received * (1 - self.attack.assisted_threes)
        return np.asarray(total)

    def loose_balls(self) -> Array:
        """A man's part in them."""
        return np.asarray(sum(self.visits[n] * kind.loose_balls for n, (kind, _) in enumerate(self._boards, 2)) / 5)

    def free_throws(self, outcomes: Array) -> Array:
        made, extra = self.attack.free_throw, self._extra
        shots = outcomes[o.AND_ONE] * (1 + extra * (1 - made)) + outcomes[o.FOULED] * (2 + extra * (1 - made * made))
        return np.asarray(shots + 2 * self._penalty * (outcomes[o.COMMON_FOUL] + self.loose_balls()))
