"""The player form, and the rulebook's sample card of George Gervin."""

import pytest

from hardwood_core import InputError
from hardwood_court import SG
from hardwood_itp.cards import PLAYERS
from hardwood_itp.testing import spread
from tests.itp.support import MAKE, man, played

# The scan has lost the labels of GOTO, APR, FB and AST; their four numbers are placed by the card's layout.
GERVIN = {
    "team": "San Antonio",
    "player": "George Gervin",
    "height": "6-7",
    "inj": "0",
    "position": "G-F",
    "min": "35",
    "rest_1st": "2",
    "rest_2nd": "1",
    "goto": "18",
    "apr": "15",
    "fb": "14",
    "ast": "9",
    "reg_2pt_pct": "50",
    "reg_2pt": "1-31",
    "reg_to": "32-33",
    "reg_f2": "34-37",
    "reg_ast": "38-40",
    "oreb_2pt_pct": "64",
    "oreb_2pt": "1-30",
    "oreb_to": "31",
    "oreb_f2": "32-39",
    "oreb_ast": "40",
    "fb_2pt_pct": "70",
    "fb_2pt": "1-29",
    "fb_to": "30-32",
    "fb_f2": "33-36",
    "fb_ast": "37-40",
    "orb": "5",
    "drb": "11",
    "ft_pct": "83",
    "fd": "14",
    "forced_2pt": "1-40",
    "forced_2pt_pct": "33",
    "cf": "30",
    "def": "6",
    "stl": "4",
    "blk": "4",
    "deny": "1-2",
}


def typed(cells):
    [values] = PLAYERS.from_cells("the cards", [cells])
    return PLAYERS.build(values)


def test_gervins_ratings():
    member = typed(GERVIN)
    his = member.card
    assert (member.listing, member.usual_seconds, member.rest, his.height, his.inj) == ("G-F", 2100, (2, 1), 79, 0)
    assert (his.goto, his.apr, his.fb, his.ast) == (18, 15, 14, 9)
    assert (his.orb, his.drb, his.ft, his.fd) == (5, 11, 83, 14)
    assert (his.cf, his.defense, his.stl, his.blk, his.deny) == (30, 6, 4, 4, 2)


@pytest.mark.parametrize(
    ("name", "percentage", "counts"),
    [
        ("regular", 50, (31, 2, 4, 3)),
        ("putback", 64, (30, 1, 8, 1)),
        ("fast_break", 70, (29, 3, 4, 4)),
        ("forced", 33, (40, 0, 0, 0)),
    ],
)
def test_gervins_columns(name, percentage, counts):
    column = getattr(typed(GERVIN).card, name)
    results = zip(("2PT", "TO", "F(2)?", "AST"), counts, strict=True)
    assert list(column.results[1:]) == [result for result, count in results for _ in range(count)]
    assert column.two.percentage == percentage


def test_gervins_card_survives_tidying():
    assert typed(PLAYERS.tidy(typed(GERVIN).card.printed)).card == typed(GERVIN).card


@pytest.mark.parametrize(
    ("number", "after", "line"),
    [
        (31, [spread(shot_number=50)], (2, 0, 0, 0)),
        (32, [], (0, 1, 0, 0)),
        (37, [spread(), spread(shot_number=84), spread(shot_number=83)], (1, 0, 2, 0)),
        (38, [MAKE], (0, 0, 0, 1)),
    ],
)
def test_gervin_in_play(number, after, line):
    table = played(spread(pass_to="G (18)", action_number=number), *after, offense={SG: GERVIN})
    gervin = man(table, "away g")
    assert (gervin.pts, gervin.tov, gervin.fta, gervin.ast) == line


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        ({"reg_to": "31-33"}, "reg_to 31-33 overlaps reg_2pt at 31"),
        ({"fb_to": "31-32"}, "nothing covers 30"),
        ({"reg_ast": "38-39", "reg_3pt": "40"}, "reg_3pt_pct is blank"),
        ({"deny": "2-4"}, "must start at 1"),
        ({"ft_pct": "101"}, "ft_pct '101' is not between"),
    ],
)
def test_slip_on_a_card_is_named(slip, message):
    with pytest.raises(InputError, match=message):
        typed({**GERVIN, **slip})
