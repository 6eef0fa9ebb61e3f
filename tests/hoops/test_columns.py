from itertools import product

import pytest

from hardwood_core import Variant
from hardwood_court import PF, PG, SG, C, breaks
from hardwood_events import basketball as b
from hardwood_hoops.testing import card, pair
from tests.hoops.scripts import ANY, BAD, DEFENSE, GOOD, SEVEN, SKIP, played, story


@pytest.mark.parametrize(
    ("result", "dice", "told"),
    [
        ("", [], "pg misses 2, C rebounds"),
        ("Basket", [], "pg makes 2"),
        ("Turnover", [], "pg turnover"),
        ("TO:OF", [], "pg fouls, pg turnover"),
        ("F(1)", [], "PG fouls"),
        ("F(2)", GOOD + BAD, "PG fouls, pg +ft, pg -ft, SF rebounds"),
        ("B + F(1)", GOOD, "pg makes 2, PG fouls, pg +ft"),
        ("pass*", [], "pg passes"),
    ],
)
def test_h28_h30_h31_h32_a_result_means_the_same_on_offense_and_defense(result, dice, told):
    assert story(pair(), offense={PG: card(i=result)}, dice=ANY + dice) == told
    handler = card() if result == "Basket" else card({"2d": "2D"})
    assert story(DEFENSE, offense={PG: handler}, defense={PG: card(d=result)}, dice=ANY + dice) == told


@pytest.mark.parametrize(("number", "told"), [(5, "pg makes 2"), (6, "pg turnover")])
def test_h13_the_offense_number_picks_the_column_and_the_sum_the_row(number, told):
    assert story(pair(control=f"Offense {number}"), offense={PG: card(i_7="Basket", o_7="TO")}, dice=SEVEN) == told


def test_h27_each_column_has_its_own_three_point_rating():
    shooter = card({"3pt": "7"}, o="3 pt. Att.")
    assert story(pair(control="Offense 9"), offense={PG: shooter}, dice=ANY + SEVEN) == "pg makes 3"
    assert story(DEFENSE, defense={PG: card(d="3 pt. Att./P", d3="7")}, dice=ANY + SEVEN) == "pg makes 3"
    runner = card(f="3 pt. Att.", f3="7")
    assert story(pair(rebound="Def C FB"), defense={SG: runner}, dice=ANY * 2 + SEVEN).endswith("SG makes 3")


@pytest.mark.parametrize(("result", "flag"), [("Basket/P", "2d"), ("Basket", "2d"), ("3 pt. Att./P", "3d")])
def test_2d_and_3d_turn_a_shot_into_a_pass(result, flag):
    assert story(DEFENSE, offense={PG: card({flag: "yes"})}, defense={PG: card(d=result)}, dice=ANY) == "pg passes"


def test_h29_a_defensive_center_card_reads_the_center():
    assert story(pair(control="Defense C"), defense={C: card(d="blk")}, dice=ANY) == "pg misses 2, C blocks, C rebounds"


@pytest.mark.parametrize(("era", "points"), [("nba-1981", 3), ("nba-1977", 2)])
def test_h36_h37_an_assist_goes_to_one_of_the_other_four(era, points):
    five = {PG: card(i="Assist"), C: card(a_3pt="[3pt]")}
    assert story(pair(), offense=five, dice=[*ANY, 4], options={"era": era}) == f"c makes {points}, pg assists"


@pytest.mark.parametrize(("line", "told"), [("SF 10 C", ", sf assists"), ("SF 11 C", ""), ("PG 10 C", ", c assists")])
def test_h38_the_assist_check(line, told):
    assert story(pair(assist=line), offense={PG: card(i="Basket")}, dice=ANY) == "pg makes 2" + told


def test_h15_h16_h17_x_cards():
    five = {SG: card(x=3), C: card(x="5*", i="Basket")}
    assert story(pair(handler="* 3"), offense=five, dice=[2, *ANY]) == "c makes 2"
    assert story(pair(handler="X 6"), offense=five) == "team passes"
    assert (
        story(pair(handler="X 5", control="Defense"), offense=five, defense={C: card(d="TO")}, dice=ANY) == "c turnover"
    )
    assert story(pair(handler="X 3"), offense=five, dice=ANY, options={"choose_x": True}, answers=["c"]) == "c makes 2"


STAR = card(x="10(5)", i="Basket", o="pass*")


@pytest.mark.parametrize(("dice", "told"), [([5, 5, *ANY], ", c makes 2"), ([6], ""), ([5, 6, *ANY], ", c passes")])
def test_h18_h19_h20_a_pass_may_find_a_star_once(dice, told):
    assert story(pair(), offense={PG: card(i="pass*"), C: STAR}, dice=ANY + dice) == "pg passes" + told


def test_h14_h20_printed_numbers_and_a_pass_from_the_d_column():
    flip = pair(control="Defense", back_number=5, front_number=6)
    told = story(flip, offense={C: STAR}, defense={PG: card(d="pass*")}, dice=ANY * 2, options={"numbers": "cards"})
    assert told == "pg passes, c passes"


def test_h21_one_number_serves_two_stars():
    five = {PG: card(i="pass*"), PF: STAR, C: STAR}
    assert story(pair(), offense=five, dice=[*ANY, 5, 1, 1, *ANY]) == "pg passes, pf makes 2"


@pytest.mark.parametrize(
    ("third", "cells", "dice", "told"),
    [
        (pair(), {}, ANY + GOOD, "pg makes 2"),
        (pair(control="Offense 9"), {}, ANY + GOOD, "pg makes 3"),
        (pair(control="Offense 9"), {"fs_3pt": ""}, ANY + GOOD, "pg makes 2"),
        (DEFENSE, {}, ANY, "team shot clock"),
        (SKIP, {}, [6, *GOOD], "pg makes 2"),
        (SKIP, {}, [5, *BAD], "c misses 2, C rebounds"),
    ],
)
def test_h22_h24_h25_h26_a_pass_on_the_third_pac(third, cells, dice, told):
    five = {PG: card(cells, i="pass*", o="pass*")}
    assert (
        story(SKIP, SKIP, third, offense=five, defense={PG: card(d="pass*")}, dice=dice) == "team passes, " * 2 + told
    )


def test_h23_h48_a_steal_starts_a_break_whose_p_is_off_the_shot_clock():
    table = played(DEFENSE, defense={PG: card(d="Steal (FB)"), SG: card(f="P")}, dice=ANY * 2)
    assert (table.last(b.FastBreakStarted).player, table.state.offense.side, table.state.readings) == ("sg", "home", 0)


def test_h33_a_foul_on_a_break_is_by_the_assist_position():
    told = story(pair(rebound="Def C FB"), defense={SG: card(f="F(2)")}, dice=ANY * 2 + GOOD * 2)
    assert told.endswith("sf fouls, SG +ft, SG +ft")


@pytest.mark.parametrize(
    ("outcome", "dice", "told"),
    [
        (lambda on, off: breaks.NoBreak(), [], "C rebounds"),
        (lambda on, off: breaks.Shot(on[C], 2, on[PF]), SEVEN, "C makes 2, PF assists"),
        (lambda on, off: breaks.ShootingFoul(on[C], off[PG]), GOOD * 2, "pg fouls, C +ft, C +ft"),
        (lambda on, off: breaks.BasketAndFoul(on[C]), GOOD, "C makes 2, sf fouls, C +ft"),
        (lambda on, off: breaks.OffensiveFoul(on[C]), [], "C fouls, C turnover"),
        (lambda on, off: breaks.Turnover(on[C], off[C]), [], "C turnover, c steals"),
    ],
)
def test_a_variant_may_end_a_break_in_any_way(outcome, dice, told):
    def replaced(table, runner, after_steal):
        return outcome(table.state.offense.floor, table.state.defense.floor)

    variants = [Variant(name="v", title="V", replaces={"fast_break": replaced})]
    assert story(
        pair(rebound="Def C FB"), defense={C: card(f_7="Basket")}, dice=ANY + dice, variants=variants
    ).endswith(told)


def test_h20_by_option_a_pass_from_the_d_column_finds_no_star():
    table = {"offense": {C: STAR}, "defense": {PG: card(d="pass*")}, "options": {"star_on_defense": False}}
    assert story(DEFENSE, dice=ANY, **table) == "pg passes"


def test_h35_nobody_is_fouled_on_a_three():
    for dice in product(range(1, 7), repeat=2):
        told = story(pair(), offense={PG: card(i="3 pt. Att.")}, defense={PG: card(d="F(2)")}, dice=[*ANY, *dice])
        assert told == ("pg makes 3" if sum(dice) <= 6 else "pg misses 3, C rebounds")


@pytest.mark.parametrize(("three", "dice"), [("2-6", [2, 3]), (0, [1, 1])])
def test_h27_a_three_from_the_f_column_has_only_f3_to_go_by(three, dice):
    runner = card({"3pt": three}, f="3 pt. Att.", f3=0)
    assert "SG misses 3" in story(pair(rebound="Def C FB"), defense={SG: runner}, dice=ANY * 2 + dice)
