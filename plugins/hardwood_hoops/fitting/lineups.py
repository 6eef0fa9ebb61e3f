"""The fives that the coach really fields, each with its share of its team's time."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hardwood_court import Season

Array: TypeAlias = NDArray[np.float64]
Whole: TypeAlias = NDArray[np.intp]
Five: TypeAlias = tuple[int, ...]

_MOST_A_TEAM, _MOST = 250, 30_000
_MOST_AT_ONCE, _TEAMS_A_PART = 7500, 50
"""A forecast takes about 14 kB a lineup, so one of more lineups is made in parts."""


def over(top: Array, bottom: Array) -> Array:
    """A quotient, of which nothing over nothing is 0."""
    return top / np.maximum(bottom, 1e-9)


class Lineups:
    """Players are numbered through the league, team after team. Arrays run by position, then by lineup."""

    def __init__(self, season: Season, seen: Sequence[Mapping[Five, float]]) -> None:
        """`seen` gives each team's fives, by their numbers in its roster, with the time that they played."""
        sizes = [len(team.players) for team in season.teams.values()]
        starts = np.cumsum([0, *sizes])
        self.rosters = [slice(int(start), int(start) + size) for start, size in zip(starts, sizes, strict=False)]
        self.team_of: Whole = np.repeat(np.arange(len(sizes)), sizes)
        kept = [_thinned(fives, min(_MOST_A_TEAM, _MOST // len(sizes))) for fives in seen]
        self.men: Whole = np.hstack([men + start for (men, _), start in zip(kept, starts, strict=False)])
        self.weights: Array = np.hstack([weights for _, weights in kept])
        self.teams: Whole = self.team_of[self.men[0]]
        self.times = self.total(np.ones(self.men.shape))
        """Each player's share of the game. A team's add up to 5."""
        self._firsts = np.searchsorted(self.teams, np.arange(len(sizes)))
        self._schedule = _schedule(season)
        self.span = slice(0, len(self.teams))
        """Where these lineups stand among the league's."""

    def parts(self) -> list["Lineups"]:
        """Some teams' lineups in each. A part's counts are 0 for all other teams and players, so parts add up."""
        if len(self.teams) <= _MOST_AT_ONCE:
            return [self]
        parts, ends = [], [*self._firsts[_TEAMS_A_PART::_TEAMS_A_PART], len(self.teams)]
        for first, end in zip(range(0, len(self.rosters), _TEAMS_A_PART), ends, strict=True):
            part, firsts = copy(self), self._firsts[first : first + _TEAMS_A_PART]
            part.span = span = slice(firsts[0], end)
            part.men, part.weights, part.teams = self.men[:, span], self.weights[span], self.teams[span]
            part._firsts = firsts - firsts[0]
            parts.append(part)
        return parts

    def total(self, counts: Array) -> Array:
        """Each player's count in an average game of his team's."""
        return np.bincount(self.men.ravel(), (counts * self.weights).ravel(), len(self.team_of)).astype(float)

    def by_player(self, counts: Array) -> Array:
        """His count if he played all of the game."""
        return over(self.total(counts), self.times)

    def by_team(self, counts: Array) -> Array:
        sums = np.zeros((*counts.shape[:-1], len(self.rosters)))
        sums[..., self.teams[self._firsts]] = np.add.reduceat(counts * self.weights, self._firsts, axis=-1)
        return sums

    def mean(self, counts: Array) -> Array:
        return np.asarray(self.by_team(counts).mean(axis=-1))

    def of_opponents(self, by_team: Array) -> Array:
        """For each lineup, the average of the teams that its own meets."""
        met = np.einsum("...u,tu->...t", by_team, self._schedule[self.teams[0] : self.teams[-1] + 1])
        return np.asarray(np.take(met, self.teams - self.teams[0], axis=-1))

    def together(self, team: int) -> Array:
        """For each two of a team, the share of the first's time that the second is beside him."""
        roster, own = self.rosters[team], self.teams == team
        on = (self.men[:, own, None] == np.arange(roster.start, roster.stop)).any(axis=0)
        shared = np.einsum("l,li,lj->ij", self.weights[own], on, on)
        np.fill_diagonal(shared, 0)
        return over(shared, self.times[roster, None])


def _thinned(fives: Mapping[Five, float], most: int) -> tuple[Whole, Array]:
    """The common fives and an even sample of the rare, weighted so that each man keeps his time at each position."""
    listed = sorted(fives) or [(0, 1, 2, 3, 4)]
    men, weights = np.array(listed).T, np.array([fives.get(five, 1.0) for five in listed], float)
    weights /= weights.sum()
    if len(listed) <= most:
        return men, weights
    bar = 1 / most
    for _ in range(10):
        bar = np.minimum(weights, bar).sum() / most
    kept = np.diff(np.floor(np.cumsum(np.minimum(weights / bar, 1)) + 0.5), prepend=0) > 0
    sample, shares = men[:, kept], np.maximum(weights[kept], bar)
    due = [np.bincount(place, weights) for place in men]
    for _ in range(8):
        for place, times in zip(sample, due, strict=True):
            shares *= times[place] / np.bincount(place, shares)[place]
    return sample, shares / shares.sum()


def _schedule(season: Season) -> Array:
    """Each team's share of games against each other. With none listed, it meets all alike."""
    numbers = {code: number for number, code in enumerate(season.teams)}
    games = np.full((len(numbers), len(numbers)), 1e-6)
    np.fill_diagonal(games, 1e-12)
    for game in season.games:
        if not game.playoff and game.home in numbers and game.away in numbers:
            games[numbers[game.home], numbers[game.away]] += 1
            games[numbers[game.away], numbers[game.home]] += 1
    return over(games, games.sum(axis=1, keepdims=True))
