"""Correcting the I, O and F columns, and the ratings that go with them."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from hardwood_court import Values
from hardwood_court.spans import Span
from hardwood_hoops.cards import ROWS, XRating
from hardwood_hoops.closed_form.offense import BREAK_THREE, RESULTS, free_throws
from hardwood_hoops.closed_form.rows import low_rolls, ways_of
from hardwood_hoops.fitting.forecast import AST, FG, FG3, FG3A, FGA, FT, FTA, TOV, points
from hardwood_hoops.fitting.lineups import Array, over
from hardwood_hoops.fitting.odds import chance
from hardwood_hoops.fitting.search import Choices, Columns, Step
from hardwood_hoops.fitting.squad import Squad

_HANDED = AST + 1
"""After a line's figures come the baskets that his Assist rows hand to team-mates."""
_UNIT = np.eye(_HANDED + 1)
_THREES = RESULTS.index("3 pt. Att.")

# The error that costs as much as any other: in points, FG%, FGA, 3P%, 3PA, FT%, FTA, turnovers and assists.
_PLAYER = np.array([0.007, 0.003, 0.03, 0.012, 0.05, 0.012, 0.05, 0.07, 0.015])
_TEAM = np.array([0.002, 0.0012, 0.006, 0.002, 0.012, 0.002, 0.012, 0.015, 0.008])
_SLACK = np.array([0.02, 0.003, 0.05, 0.01, 0.1, 0.01, 0.08, 0.08, 0.02])
"""A count a game that is added to each, so that what a man hardly ever does cannot rule his card."""


def correct_attackers(squad: Squad, models: list[Values]) -> None:
    wanted, lines = (np.pad(each[:, :_HANDED], ((0, 0), (0, 1))) for each in (squad.wanted, squad.lines))
    team_wanted = squad.total(wanted)
    team_error, team_judge = squad.total(lines) - team_wanted, squad.teamwork * _judge(team_wanted, _TEAM)
    spread = _to_team(team_wanted, squad.norms.regained)
    for man in squad.players():
        card, judge = squad.cards[man], squad.care(man) * _judge(wanted[man], _PLAYER)
        barred = np.zeros((3, len(RESULTS)))
        barred[: 1 if card["3pt"] and wanted[man, FG3A] else 3, _THREES] = np.inf
        change = Columns("iof", RESULTS, models[man]).improve(
            card,
            partial(_choices, squad, man),
            barred,
            np.append((lines[man] - wanted[man]) @ judge, team_error @ team_judge),
            np.hstack([judge, squad.times[man] * spread @ team_judge]),
        )
        team_error += squad.times[man] * change @ spread
        squad.reseat(man)


def _judge(wanted: Array, tolerances: Array) -> Array:
    """From a line's errors to costs. A percentage's error is the makes beyond those due for the tries."""
    measures, sizes = [points(_UNIT)], [points(wanted)]
    for made, tried in ((FG, FGA), (FG3, FG3A), (FT, FTA)):
        measures += [_UNIT[made] - _UNIT[tried] * wanted[made] / (wanted[tried] or 1), _UNIT[tried]]
        sizes += [wanted[tried]] * 2
    allowed: Array = tolerances * [*sizes, *wanted[[TOV, AST]]] + _SLACK
    return over(np.array([*measures, _UNIT[TOV], _UNIT[AST]]).T, allowed)


def _to_team(team: Array, regained: float) -> Array:
    """From a change in his line to that in his team's. A play in place of a pass makes only half a new possession."""
    spread = _UNIT.copy()
    spread[_HANDED] = _UNIT[FG] + _UNIT[FGA]
    ends = _UNIT[FGA] - regained * (_UNIT[FGA] - _UNIT[FG]) + 0.44 * _UNIT[FTA] + _UNIT[TOV]
    return np.asarray(spread - np.outer(spread @ ends, team) / max(2 * team @ ends, 1))


def _choices(squad: Squad, man: int) -> Choices:
    card, rolls = squad.cards[man], squad.rolls[man, :3]
    made, shot = chance(card, "ft"), _UNIT[FGA]
    basket = shot + _UNIT[FG]
    one, two = (shots * (_UNIT[FTA] + made * _UNIT[FT]) for shots in free_throws(squad.norms, made))
    column = [basket, shot, basket + one, two, shot + _UNIT[FG3A], _UNIT[AST] + _UNIT[_HANDED], _UNIT[TOV], _UNIT[TOV]]
    values = np.array([[*column, 0 * shot]] * 3)
    values[:, _THREES] += np.outer([chance(card, name) for name in ("3pt", "3pt", "f3")], _UNIT[FG] + _UNIT[FG3])
    return Choices(values * rolls[:, None, None] / 36, list(_steps(squad, man)))


def _steps(squad: Squad, man: int) -> Iterator[Step]:
    card, checks = squad.cards[man], squad.checks[man]
    threes, assist = _rolled(squad, man, "3 pt. Att."), min(card["a"], len(checks) - 1)
    for step in (-1, 1):
        if threes and 3 <= (ways := round(36 * chance(card, "3pt")) + step) <= 24:
            ratings = {"3pt": low_rolls(ways), "f3": low_rolls(ways + BREAK_THREE)}
            yield Step(ratings, step * threes / 36 * (_UNIT[FG] + _UNIT[FG3]))
        if 0 <= (ways := card["ft"].ways + step) <= 36:
            yield Step({"ft": low_rolls(ways)}, step * squad.lines[man, FTA] / 36 * _UNIT[FT])
    for rating in (assist - 3, assist - 1, assist + 1, assist + 3):
        if 0 <= rating < len(checks) and squad.may_change(man, {"a": rating}):
            yield Step({"a": rating}, (checks[rating] - checks[assist]) * _UNIT[AST])


def _ways(card: Values, column: str, *results: str) -> int:
    return ways_of([card[f"{column}_{row}"] in results for row in ROWS], True)


def _rolled(squad: Squad, man: int, *results: str) -> float:
    """How often a game he rolls one of these."""
    return float(squad.rolls[man, :3] @ [_ways(squad.cards[man], column, *results) for column in "iof"] / 36)


def correct_roles(squad: Squad) -> None:
    """A man whose columns cannot supply his line gets the ball more often, and one who passes too much less."""
    for man in squad.players():
        card, short, rolls = squad.cards[man], squad.wanted[man] - squad.lines[man], squad.rolls[man, :3].sum()
        spare = (_rolled(squad, man, "pass*", "P") - short[FGA] - 0.44 * short[FTA] - short[TOV]) / max(rolls, 1)
        level = card["x"].number + card["x"].star + int(spare < 0.05) + int(spare < -0.05) - int(spare > 0.42)
        card["x"] = XRating(min(max(level, 0), 10), min(max(level - 10, 0), 10))
        top = len(card["i"].numbers)
        if top > 1 and _ways(card, "o", "3 pt. Att.") + 36 * short[FG3A] / max(squad.rolls[man, 1], 1) > 29:
            card["i"], card["o"] = Span(1, top - 1), Span(top, 10)
        if _rolled(squad, man, "Basket", "B + F(1)") + short[FG] - short[FG3] < 0.2:
            card["2d"] = True
