"""What a league's cards should average in the coach's lineups. It has none of a replay's luck."""

from collections.abc import Mapping, Sequence
from typing import Final

import attrs
import numpy as np

from hardwood_court import Values, team_rates
from hardwood_court.rates import penalty_share
from hardwood_hoops.closed_form import Norms
from hardwood_hoops.closed_form.norms import CHARGE_SHARE
from hardwood_hoops.deck import Pac
from hardwood_hoops.fitting import odds as o
from hardwood_hoops.fitting.boards import Boards, boards_of
from hardwood_hoops.fitting.lineups import Array, Lineups, over
from hardwood_hoops.fitting.possession import Attack, Possession, attack_of, stops_of, x_shares

LINE: Final = ("fg", "fga", "fg3", "fg3a", "ft", "fta", "tov", "ast", "orb", "drb", "stl", "blk", "pf")
FG, FGA, FG3, FG3A, FT, FTA, TOV, AST, ORB, DRB, STL, BLK, PF = range(len(LINE))


def points(lines: Array) -> Array:
    return np.asarray(2 * lines[..., FG] + lines[..., FG3] + lines[..., FT])


@attrs.frozen
class Forecast:
    """A player's figures are for all of a regulation game on the floor."""

    lines: Array
    """By player, then as in `LINE`."""
    rolls: Array
    """By player, on I, O, F and D."""
    checks: Array
    """By player and A rating, the assists that checks would give him."""
    allowed: Array
    """Points, by team."""
    violations: Array


class Forecaster:
    def __init__(self, norms: Norms, deck: Sequence[Pac], lineups: Lineups, read: Mapping[tuple[int, int], float]):
        self._norms, self._deck, self._lineups, self._read = norms, deck, lineups, read
        era, teams = norms.era, [team_rates(team, norms.season) for team in norms.season.teams.values()]
        fouls = [team.pf - (0 if era.college else CHARGE_SHARE * team.tov) for team in teams]
        self._penalty = np.array([penalty_share(era, count) for count in fouls])[lineups.teams]
        self._readings = round(era.period_seconds * 69 / 720) * era.periods
        self._assists = _assist_table(deck)
        self._rebounders: list[list[int]] = []

    def __call__(self, cards: Sequence[Values]) -> Forecast:
        lineups, deck, odds = self._lineups, self._norms.odds, o.Odds(cards)
        men, opposed, extra_try = lineups.men, lineups.of_opponents, self._norms.era.extra_try
        if (rebounders := [odds.rating(name).tolist() for name in ("or", "dr")]) != self._rebounders:
            self._rebounders = rebounders
            self._boards = boards_of(self._deck, self._read, lineups, odds.rating("or"), odds.rating("dr"))
        boards, by_x = self._boards, x_shares(deck, odds, men)
        touches = np.array(deck.handler)[:, None] + by_x.sum(axis=0)
        attack, stops = attack_of(deck, odds, men, touches), stops_of(deck, odds, men)

        ours, theirs = [(kind, kind.offense) for kind in boards], [(kind, self._conceded(kind)) for kind in boards]
        own = Possession(attack, opposed(stops), ours, opposed(self._penalty), extra_try)
        other = Possession(Attack(*map(opposed, attack)), stops, theirs, self._penalty, extra_try)
        for _ in range(3):
            own.follow(other)
            other.follow(own)
        possessions = self._readings / (own.cards_used() + other.cards_used())

        def rate(counts: Array) -> Array:
            return lineups.by_player(counts * possessions)

        made, given = own.outcomes(), other.outcomes()
        guarded, center = other.readings() * other.attack.guarded, deck.center / (deck.defense or 1)
        defended = (1 - center) * guarded
        defended[4] += center * guarded.sum(axis=0)
        runs = own.visits[1] * np.array(deck.fast_break)[:, None]
        rolls = [rate(count) for count in (made[o.INSIDE_ROLL], made[o.OUTSIDE_ROLL], runs, defended)]
        checks = self._checks(own, by_x, touches, possessions)
        twos, threes, free_throws = rate(made[o.TWO]), rate(made[o.THREE]), rate(own.free_throws(made))
        fouls = made[o.CHARGE] + given[o.AND_ONE] + given[o.FOULED] + own.loose_balls()
        lines = [
            twos + threes,
            twos + threes + rate(made[o.MISSED_TWO] + made[o.MISSED_THREE]),
            threes,
            threes + rate(made[o.MISSED_THREE]),
            free_throws * odds.free_throw,
            free_throws,
            rate(made[o.TURNOVER]),
            rate(made[o.GREAT_PASS]) + checks[np.arange(len(cards)), odds.rating("a").clip(0, checks.shape[1] - 1)],
            rate(own.visits[2] * boards[0].offense + own.visits[3] * boards[1].offense),
            rate(other.visits[2] * boards[0].defense + other.visits[3] * boards[1].defense),
            rolls[3] * odds.defense[o.STEAL],
            rolls[3] * odds.defense[o.BLOCK],
            rolls[3] * odds.defense[o.COMMON_FOUL] + rate(fouls),
        ]
        allowed = 2 * given[o.TWO] + 3 * given[o.THREE] + other.free_throws(given) * other.attack.free_throw
        teams = (lineups.by_team(count * possessions) for count in (allowed.sum(axis=0), own.violations()))
        return Forecast(np.array(lines).T, np.array(rolls).T, checks, *teams)

    def _conceded(self, kind: Boards) -> Array:
        """What each lineup leaves to its opponents, who divide it as the league does."""
        usual = self._lineups.mean(kind.offense)
        left = 1 - kind.team_offense - kind.team_defense - kind.defense.sum(axis=0)
        return np.asarray(over(usual, usual.sum())[:, None] * left)

    def _checks(self, own: Possession, by_x: Array, touches: Array, possessions: Array) -> Array:
        """The front that gave the scorer the ball also names who may have the assist."""
        lineups, (half_court, breaks) = self._lineups, own.checked_baskets()
        each = over(half_court, touches)
        named = each * np.array(self._norms.odds.handler)[:, None]
        baskets = np.vstack([named, breaks, *(each * by_x)]) * possessions * lineups.weights
        checks = np.zeros((len(lineups.times), self._assists.shape[-1]))
        for men, table in zip(lineups.men, self._assists, strict=True):
            seen = np.array([np.bincount(men, counts, len(checks)) for counts in baskets])
            checks += np.einsum("sp,sa->pa", seen, table.reshape(len(baskets), -1))
        return over(checks, lineups.times[:, None])


def _assist_table(deck: Sequence[Pac]) -> Array:
    """The chance of an assist (H38) by the passer's position, how the scorer got the ball, his position, and A.

    He got it by his position, on the break, or by an X card from 1 to 10.
    """
    table = np.zeros((5, 12, 5, max(front.assist.number for front, _ in deck) + 1))
    fronts = np.zeros((12, 5, 1))
    for front, _ in deck:
        line, handler = front.assist, front.handler
        ways = [(1 + handler.x, each) for each in range(5)] if handler.position is None else [(0, handler.position)]
        for way, scorer in (*ways, (1, front.fastbreak)):
            table[line.secondary if line.primary == scorer else line.primary, way, scorer, line.number :] += 1
            fronts[way, scorer] += 1
    return over(table, fronts)
