"""The chart's exact odds, by counting all 216 rolls."""

from collections import Counter
from itertools import product
from typing import NoReturn

from hardwood_core import Table
from hardwood_core.terms import Terms
from hardwood_court import SIDES, breaks
from hardwood_court.lineups import name_starters
from hardwood_fastbreak.chart import FACES, Column, Play
from hardwood_fastbreak.events import ChanceGiven
from hardwood_fastbreak.plays import read_chart
from hardwood_fastbreak.state import Series

ROLLS = len(FACES) ** 3
ENDINGS = (
    "Basket",
    "Basket and foul",
    "Shot",
    "Shot or open three",
    "Missed two",
    "Blocking foul",
    "Charge",
    "Steal",
    "Dead-ball turnover",
    "No break",
    "Rare play",
)
_NAMES = {
    breaks.Basket: "Basket",
    breaks.BasketAndFoul: "Basket and foul",
    breaks.Shot: "Shot",
    breaks.MissedTwo: "Missed two",
    breaks.ShootingFoul: "Blocking foul",
    breaks.OffensiveFoul: "Charge",
    breaks.Turnover: "Dead-ball turnover",
    breaks.NoBreak: "No break",
}


def play_of(column: Column, red: int, white: int, blue: int) -> Play:
    return "rare play" if red == white == blue else column[blue][red]


def play_odds(column: Column) -> Counter[Play]:
    """How many rolls give each play."""
    return Counter(play_of(column, *roll) for roll in product(FACES, repeat=3))


class _SetDice:
    def __init__(self) -> None:
        self.faces: list[int] = []

    def die(self, sides: int) -> int:
        return self.faces.pop(0)

    def draw(self, deck: str, pile: list[int]) -> NoReturn:
        raise AssertionError("the chart has no cards")


def matchup_odds(terms: Terms[Series]) -> tuple[Series, dict[str, Counter[str]]]:
    """The two fives, and by side how many rolls end each way. The game's own resolver reads every roll."""
    dice = _SetDice()
    table = Table(terms, dice, "odds")
    name_starters(table)
    series, counts = table.state, {side: Counter[str]() for side in SIDES}
    for side in SIDES:
        table.emit(ChanceGiven(side))
        for roll in product(FACES, repeat=3):
            play = play_of(series.charts.columns[series.charts.modes[side]], *roll)
            if play == "rare play":
                counts[side]["Rare play"] += 1
                continue
            dice.faces = list(roll)
            match read_chart(table, series.charts):
                case breaks.Shot() if play == "possible shot" and series.era.threes:
                    counts[side]["Shot or open three"] += 1
                case breaks.Turnover(thief=thief) if thief is not None:
                    counts[side]["Steal"] += 1
                case outcome:
                    counts[side][_NAMES[type(outcome)]] += 1
    return series, counts
