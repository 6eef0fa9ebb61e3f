"""Every roll of the three dice."""

from collections import Counter
from itertools import product

import pytest

from hardwood_events.basketball import FastBreakStarted
from hardwood_fastbreak.chart import PLAYS, chart_of
from hardwood_fastbreak.events import ChartRead
from hardwood_fastbreak.odds import play_odds
from hardwood_fastbreak.series import roll_break
from hardwood_fastbreak.sheets import bundled
from tests.fastbreak.floor import read, series

COUNTS = {
    "double-green": [35, 70, 35, 35, 30, 0, 5, 6],
    "green": [0, 70, 70, 35, 30, 0, 5, 6],
    "yellow": [0, 35, 70, 35, 35, 18, 17, 6],
    "red": [0, 35, 35, 35, 35, 47, 23, 6],
    "double-red": [0, 0, 35, 35, 35, 70, 35, 6],
}
# Red 1 to 5, and then red 6 by the blue die, each as an index into PLAYS.
CELLS = {
    "double-green": ("01123", "444446"),
    "green": ("11223", "444446"),
    "yellow": ("12234", "555666"),
    "red": ("12345", "556666"),
    "double-red": ("23455", "666666"),
}


@pytest.mark.parametrize("mode", COUNTS)
def test_all_216_rolls_give_the_printed_plays(mode):
    table = series(mode=mode)
    plain, six = CELLS[mode]
    for red, white, blue in product(range(1, 7), repeat=3):
        triple = red == white == blue
        table.script.dice.extend([red, white, blue, *[1] * triple])
        roll_break(table, table.state.offense.floor[0], False)
        printed = PLAYS[int(six[blue - 1] if red == 6 else plain[red - 1])]
        assert not table.script.dice
        last = next(event for event in reversed(table.events) if isinstance(event, ChartRead))
        assert last == ChartRead("away", mode, "rare play" if triple else printed)
    rolled = Counter(event.play for event in table.all(ChartRead))
    assert [rolled[play] for play in PLAYS] == COUNTS[mode]
    assert play_odds(chart_of(bundled().chart)[mode]) == rolled


@pytest.mark.parametrize(("white", "position"), [*enumerate(["PG", "SG", "SF", "PF", "C", "PG"], 1)])
def test_white_die_names_the_runner(white, position):
    table = series(1, white, 2, mode="double-green")
    assert read(table) == ("Basket", f"away {position}")
    assert table.last(FastBreakStarted).player == position


def test_triples_come_before_the_chart():
    assert read(series(1, 1, 1, 9, mode="double-green")) == ("Turnover", "away PG", None, False)
