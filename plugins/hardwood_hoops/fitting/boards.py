"""Each man's share of the rebounds in each lineup, by the deck's own lines."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from hardwood_hoops.deck import Pac
from hardwood_hoops.fitting.lineups import Array, Lineups, Whole
from hardwood_hoops.fitting.watch import FREE_THROW, PRIMARY, SECONDARY
from hardwood_hoops.lines import Battle, Check, Direct, Group, LooseBall, ReboundLine, Shooter, TeamRebound


class Boards(NamedTuple):
    """Shares of the misses of one kind. `offense` and `defense` are a lineup's own, against the league's."""

    offense: Array
    defense: Array
    putbacks: float
    """Of offensive rebounds."""
    breaks: float
    """Of defensive rebounds."""
    team_offense: float
    team_defense: float
    loose_balls: float


def boards_of(
    deck: Sequence[Pac], read: Mapping[tuple[int, int], float], lineups: Lineups, offense: Whole, defense: Whole
) -> tuple[Boards, Boards]:
    """After a shot, and after a free throw. A back's control decides how often its lines are `read`."""
    shots: defaultdict[ReboundLine, float] = defaultdict(float)
    free_throws: defaultdict[ReboundLine, float] = defaultdict(float)
    for card, back in enumerate(each.back for each in deck):
        shots[back.rebound] += 4 + read.get((card, PRIMARY), 0)
        shots[back.second_rebound] += 1 + read.get((card, SECONDARY), 0)
        free_throws[back.ft_rebound] += 4 + read.get((card, FREE_THROW), 0)
    contests = _Contests(lineups, offense, defense)
    return contests.boards(shots), contests.boards(free_throws)


class _Contests:
    def __init__(self, lineups: Lineups, offense: Whole, defense: Whole) -> None:
        self._lineups = lineups
        self._weights = lineups.weights / lineups.weights.sum()
        self._ratings = {True: offense[lineups.men], False: defense[lineups.men]}

    def boards(self, lines: Mapping[ReboundLine, float]) -> Boards:
        won = {side: np.zeros(self._lineups.men.shape) for side in (True, False)}
        total = sum(lines.values())
        held = breaks = kept = lost = loose = 0.0
        for line, count in lines.items():
            share = count / total
            if isinstance(line, TeamRebound | LooseBall):
                named = {"Offense": line.up_to / 6, "Defense": 1 - line.up_to / 6}.get(line.party, 0.5)
                keeps = 1 - named if isinstance(line, LooseBall) else named
                kept, lost = kept + share * keeps, lost + share * (1 - keeps)
                loose += share * isinstance(line, LooseBall)
            elif isinstance(line, Shooter):
                won[True] += share / 5
                held += share * line.must_pass
            else:
                held += share * (isinstance(line, Direct) and line.must_pass and line.group.offensive)
                for group, chance in self._takers(line):
                    self._award(won[group.offensive], group, share * chance)
                    if line.fast_break and not group.offensive:
                        breaks += share * self._mean(chance)
        offense, defense = (max(self._mean(won[side].sum(axis=0)), 1e-9) for side in (True, False))
        return Boards(won[True], won[False], 1 - held / offense, breaks / defense, kept, lost, loose)

    def _mean(self, chances: Array | float) -> float:
        return float((chances * self._weights).sum())

    def _takers(self, line: Direct | Check | Battle) -> Iterator[tuple[Group, Array | float]]:
        if isinstance(line, Direct):
            yield line.group, 1.0
        elif isinstance(line, Check):
            best = self._values(line.first).max(axis=0)
            passed = sum(odds * (best + roll > line.above) for roll, odds in enumerate(_dice(line.first)))  # H40
            yield line.first, passed
            yield (
                line.otherwise,
                1 - (passed if line.first.offensive == line.otherwise.offensive else self._mean(passed)),
            )
        else:
            yield line.offense, self._beats(line.offense, line.defense, 0)
            yield line.defense, self._beats(line.defense, line.offense, 1)  # H41

    def _beats(self, group: Group, rival: Group, edge: int) -> Array:
        """The chance that a lineup's group, with `edge` added, outdoes the rival group of any in the league."""
        own, other = self._values(group).max(axis=0), self._values(rival).max(axis=0)
        dice = _dice(group)
        totals = np.convolve(np.convolve(np.bincount(other - other.min(), self._weights), _dice(rival)), dice[::-1])
        below: Array = np.cumsum([0, *totals])
        return np.asarray(np.take(below, own + edge - other.min() + len(dice) - 1, mode="clip"))

    def _values(self, group: Group) -> Whole:
        """Where team-mates roll against each other, their dice count as average."""
        ratings, several = self._ratings[group.offensive], len(group.claims) > 1
        return np.array([ratings[c.position] + c.offset + several * (7 * c.dice // 2) for c in group.claims])

    def _award(self, won: Array, group: Group, chance: Array | float) -> None:
        if len(group.claims) == 1:
            won[group.claims[0].position] += chance
            return
        values = self._values(group)
        best = values == values.max(axis=0)
        each = chance / best.sum(axis=0)
        for claim, wins in zip(group.claims, best, strict=True):
            won[claim.position] += wins * each


def _dice(group: Group) -> Array:
    """The odds of each number that a lone man's dice add."""
    odds = np.ones(1)
    for _ in range(group.claims[0].dice if len(group.claims) == 1 else 0):
        odds = np.convolve(odds, [0, *[1 / 6] * 6])
    return odds
