import pytest

from hardwood_core import InputError
from hardwood_court.spans import rolls
from hardwood_hoops.cards import PLAYERS
from hardwood_hoops.testing import card

ROWS = """B + F(1)|pass*|Turnover|pass*
Turnover|Turnover||Basket/P
Turnover|Assist|Turnover|pass*
|3 pt. Att.|3 pt. Att.|pass*
Basket|3 pt. Att.|F(2)|
Basket||Basket|Steal (FB)
Assist|3 pt. Att.|Basket|Basket/P
F(2)|3 pt. Att.|Assist|pass*
F(2)|Basket|F(2)|3 pt. Att./P
|pass*|Assist|pass*
TO:OF|Assist|B + F(1)|blk"""
LEBRON = {
    "team": "MIA",
    "player": "LeBron James",
    "position": "PF",
    "x": "8*",
    "dnp": "2, 12",
    "rest": 9,
    "min": 38,
    "fs_2pt": "2-6",
    "fs_3pt": "2-5",
    "a": 25,
    "bh": 3,
    "or": 5,
    "dr": 19,
    "i": "1-6",
    "o": "7-10",
    "ft": "2-8, 12",
    "3pt": "2-5, 9",
    "f3": "2-6, 11",
    "d3": "2-5, 11",
    **{
        f"{name}_{row}": cell
        for row, line in enumerate(ROWS.splitlines(), 2)
        for name, cell in zip("iofd", line.split("|"), strict=True)
    },
}


def test_the_lebron_james_card_loads_as_printed_and_survives_tidying():
    [values] = PLAYERS.from_cells("card", [LEBRON])
    james = PLAYERS.build(values).card
    assert (james.x, james.star, james.inside_to, james.dnp.ways) == (8, 0, 6, 2)
    assert [each.ways for each in (james.free_throw, james.three, james.break_three, james.three_allowed)] == [
        27,
        14,
        17,
        12,
    ]
    assert (james.inside[2], james.fast_break[3], james.defense[10]) == ("B + F(1)", "miss", "3 pt. Att./P")
    assert PLAYERS.tidy(values)["ft"] == "2 to 8 and 12"
    assert PLAYERS.from_cells("card", [PLAYERS.tidy(values)]) == [values]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"o": "8-10"}, "share 1 to 10"),
        ({"i_2": "blk"}, "no result of the I column"),
        ({"x": "8(2)"}, "only a 10"),
        ({"ft": "1-8"}, "from 2 to 12"),
        ({"3pt": "", "o_5": "3 pt. Att."}, "3pt is blank"),
    ],
)
def test_h2_a_mistyped_card_is_refused(cells, message):
    with pytest.raises(InputError, match=message):
        PLAYERS.from_cells("card", [{**card(cells), "team": "A", "player": "B"}])


def test_a_range_that_a_spreadsheet_made_a_date_is_recovered():
    assert rolls("6-Feb").printed == "2-6"
