"""Cards in the making, and the counts that they are expected to give. Counts are for a full game on the floor."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from math import fsum, prod

import attrs

from hardwood_court import Share, TeamSeason, Values, clamp, opponents_rates, ratio, shares_of, team_rates
from hardwood_court.fitting import Ratings
from hardwood_itp.cards import RESULTS
from hardwood_itp.closed_form.norms import Norms
from hardwood_itp.closed_form.odds import Curve, blend
from hardwood_itp.closed_form.offense import assist_chances
from hardwood_itp.closed_form.touches import pulls_of, touch_curve

COLUMNS = ("reg", "oreb", "fb", "forced")


@attrs.define(eq=False)
class Man:
    share: Share
    first: Values
    """His closed-form card."""
    card: Values
    """His ratings now. The columns are in `slots`."""
    slots: dict[str, dict[str, int]]
    curves: dict[str, Curve]
    """A count by the rating that governs it."""
    expected: dict[str, float] = attrs.Factory(dict)
    factors: dict[str, float] = attrs.Factory(lambda: defaultdict(partial(float, 1)))
    """What replays have shown that each expected count must be multiplied by."""
    load: float = 0
    """The share of his REG readings that his plays need."""

    def __getitem__(self, count: str) -> float:
        return self.expected[count] * self.factors[count]

    def plays(self, play: str, readings: "Mapping[str, float] | Counter[str] | Man") -> float:
        """How often his columns give one result."""
        return fsum([readings[column] * slots.get(play, 0) for column, slots in self.slots.items()]) / 40


class Club:
    def __init__(self, norms: Norms, team: TeamSeason, ratings: Ratings, boards: Mapping[str, Sequence[Curve]]) -> None:
        self.team, self.first, self.card = team, ratings[0], dict(ratings[0])
        self.own = team_rates(team, norms.season)
        self.allowed = opponents_rates(team, norms.season, norms.league)
        self.pace = norms.pace(self.own, self.allowed)
        shares = zip(shares_of(team, norms.season, norms.league), ratings[1], strict=True)
        self.men = [
            Man(each, card, _ratings(card), _slots(card), self._curves(norms, each, boards)) for each, card in shares
        ]
        self.men.sort(key=lambda man: -man.share.time)  # rounding errors go downward
        self.shares = [man.share for man in self.men]
        self.team_turnovers = 0.0
        self._touches: list[float] = []
        self._passing = self.readings_a_possession = 0.0

    def total(self, counts: Sequence[float]) -> float:
        """The team's count, from each man's."""
        return fsum(man.share.time * count for man, count in zip(self.men, counts, strict=True))

    def _curves(self, norms: Norms, share: Share, boards: Mapping[str, Sequence[Curve]]) -> dict[str, Curve]:
        odds, own, allowed = norms.odds, self.own, self.allowed

        def at_his_positions(curves: Sequence[Curve], chances: float) -> Curve:
            return blend(zip((chances * part for part in share.positions), curves, strict=True), 45)

        look_ups, baskets = assist_chances(norms, share, own)
        on_rebounds = at_his_positions(odds.break_on_rebound, 0.94 * own.drb)
        return {
            "orb": at_his_positions(boards["orb"], (own.orb + allowed.drb) / max(odds.rebounded, 0.1)),
            "drb": at_his_positions(boards["drb"], (own.drb + allowed.orb) / max(odds.rebounded, 0.1)),
            "stl": at_his_positions(odds.steal, norms.handled * self.pace),
            "blk": at_his_positions(odds.block, norms.twos * self.pace),
            "fb": blend([(1, on_rebounds), (1, at_his_positions(odds.break_on_steal, own.stl))]),
            "ast": blend([(baskets, look_ups)]),
        }

    def time_possessions(self, norms: Norms) -> None:
        """Work out how many readings a possession takes, which must be known of all teams before `expect`."""
        curve = touch_curve(norms, self.shares, [man.card["goto"] for man in self.men])
        self._touches = [curve(man.card["goto"]) for man in self.men]
        plays = [part * (1 - man.slots["reg"]["pass"] / 40) for man, part in zip(self.men, self._touches, strict=True)]
        ending = _live(norms) * self.total(plays) + norms.turnover_share * self.total(self._touches)
        self._passing = passing = clamp(1 - ending - norms.common_foul_share, 0.02, 0.9)
        breaks = self.total([man.curves["fb"](man.card["fb"]) * (1 - man.slots["fb"]["pass"] / 40) for man in self.men])
        untimed = clamp(ratio(breaks, self.own.possessions), 0, 0.5)
        self.readings_a_possession = (1 - untimed) * fsum(prod([passing] * n) for n in range(norms.era.pass_limit))

    def expect(self, norms: Norms, usual_readings: float) -> None:
        """Set each man's expected counts, against opponents whose possessions take `usual_readings`."""
        readings = 2 * norms.readings * self.readings_a_possession / (self.readings_a_possession + usual_readings)
        powers = [prod([self._passing] * n) for n in range(norms.era.pass_limit + 1)]
        for man, part in zip(self.men, self._touches, strict=True):
            touches, card = readings * part, man.card
            man.expected.update(
                {name: man.curves[name](card[name]) for name in ("orb", "drb", "stl", "blk", "fb")},
                reg=touches * _live(norms),
                forced=touches * powers[-1] / fsum(powers[:-1]),
                oreb=man.curves["orb"](card["orb"]) * (1 - norms.blocked_misses),
                taken=touches * norms.turnover_share,
                bonus=2 * norms.penalty_share * (touches * norms.common_foul_share + norms.loose_ball_fouls / 5),
                look_ups=man.curves["ast"](card["ast"]),
            )
        self.hand_out_baskets(norms)

    def hand_out_baskets(self, norms: Norms) -> None:
        passes = [man.plays("ast", man) for man in self.men]
        total, pulls = self.total(passes), pulls_of(norms, self.shares, [man.card["apr"] for man in self.men])
        weights = [pull * max(0, total - own) for pull, own in zip(pulls, passes, strict=True)]
        scale = ratio(total, self.total(weights))
        for man, weight in zip(self.men, weights, strict=True):
            man.expected["handed"] = weight * scale


class Shooting:
    """What follows from a man's shots, given his FD and percentages."""

    def __init__(self, norms: Norms, man: Man) -> None:
        card, charged = man.card, norms.charge_share
        self.fouled = norms.odds.drawn_foul(card["fd"]), norms.odds.drawn_foul_on_three(card["fd"])
        two, three = card["reg_2pt_pct"] / 100, card["reg_3pt_pct"] / 100
        self.counted: tuple[float, float] = (
            1 - self.fouled[0] * (1 - two * (1 - charged)),
            1 - self.fouled[1] * (1 - three * (1 - charged)),
        )
        """The shares of twos and threes that are field-goal attempts (G12)."""
        self.unstopped = max(0.1, 1 - norms.stopped_share - self.fouled[0] * charged)
        extra, ft = norms.penalty_share if norms.era.extra_try else 0, card["ft_pct"] / 100
        one_shot, two_shots = 1 + extra * (1 - ft), 2 + extra * (1 - ft * ft)
        self._trips: tuple[float, float] = two * one_shot + (1 - two) * two_shots, 3 - 2 * three
        self.free_throws_a_foul: float = (1 - charged) * two_shots
        self._charged = charged

    def free_throws(self, twos: float, threes: float, fouls: float) -> float:
        drawn = twos * self.fouled[0] * self._trips[0] + threes * self.fouled[1] * self._trips[1]
        return drawn * (1 - self._charged) + fouls * self.free_throws_a_foul

    def charges(self, twos: float, threes: float, fouls: float) -> float:
        return self._charged * (twos * self.fouled[0] + threes * self.fouled[1] + fouls)


def rebound_curves(norms: Norms) -> dict[str, list[Curve]]:
    """By position, the chance that a flip for a rebound goes to a man with each ORB and each DRB."""
    league = norms.league
    usual = {False: norms.drb, True: [drb * ratio(league.orb, league.drb) for drb in norms.drb]}
    chances = {offensive: [[0.0] * 46 for _ in range(5)] for offensive in usual}
    for line in norms.odds.contests:
        position, number = line.call.position, line.call.number
        for rating in range(min(number, 46), 46):
            chances[line.offensive][position][rating] += 1
        failure = clamp(0.5 + (number - 0.5 - usual[line.offensive][position]) / 12, 0, 1)
        for own in line.others:
            rivals = fsum(prod([usual[line.other_is_offensive][other]] * 3) for other in line.others if other != own)
            for rating in range(46):  # of two, the higher rated has it, and team-mates' ratings vary
                chances[line.other_is_offensive][own][rating] += failure * ratio(rating**3, rating**3 + rivals, 1)
    return {
        name: [Curve([count / norms.odds.size for count in counts]) for counts in chances[offensive]]
        for name, offensive in (("orb", True), ("drb", False))
    }


def _live(norms: Norms) -> float:
    return max(0.1, 1 - norms.turnover_share - norms.common_foul_share)


def _ratings(card: Values) -> Values:
    """REG's three-point percentage is kept even while that column has no threes."""
    threes = (card[f"{column}_3pt_pct"] for column in COLUMNS)
    return {**card, "reg_3pt_pct": next(filter(None, threes), 0)}


def _slots(card: Values) -> dict[str, dict[str, int]]:
    spans = {column: {result: card.get(f"{column}_{result}") for result in RESULTS} for column in COLUMNS}
    return {
        column: {name: len(span.numbers) if span else 0 for name, span in spans[column].items()} for column in spans
    }
