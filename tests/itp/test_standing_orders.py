"""Playing safe, the press and doubling (I72 to I77)."""

from itertools import permutations

import pytest

from hardwood_core import IllegalDecision
from hardwood_court import PG, SF, C
from hardwood_events import basketball as b
from hardwood_itp.testing import card, itp_table, spread
from tests.itp.support import MAKE, NOBODY_OPEN, asked, credited, play, played

ALL = {"safe": True, "press": True, "doubling": True}
PLAIN = spread()


def under(orders, *flips, steps=1, **setting):
    return played(*flips, steps=steps, options=ALL, answers=[*orders, *["done"] * steps], **setting)


@pytest.mark.parametrize("stop", ["STEAL (1)", "F(1) (1)"])
def test_safe_voids_only_his_own_marked_stops_on_a_pass(stop):
    assert under(["play pg safe"], spread(pass_stop=f"{stop} SAFE"), MAKE).all(b.ShotMade)
    assert not under(["play pg safe"], spread(pass_stop=stop)).all(b.ShotMade)
    assert not under(["play c safe"], spread(pass_stop=f"{stop} SAFE")).all(b.ShotMade)


@pytest.mark.parametrize("stop", ["MISSED (1)", "BLOCKED (1)"])
def test_safe_voids_marked_stops_on_a_shot(stop):
    assert under(["play pg safe"], PLAIN, spread(shot_stop=f"{stop} SAFE")).all(b.ShotMade)
    assert under(["play pg safe"], PLAIN, spread(shot_stop=stop), PLAIN).all(b.ShotMissed)


@pytest.mark.parametrize(
    ("safe", "who", "fouler"),
    [
        ("c", "C (1)** or DEF(HIGH)", "home pg"),
        ("c", "C (1) or DEF(HIGH)", "home c"),
        ("pg", "PG (1)** or DEF(HIGH)", "home pg"),
        ("pg", "DEF (1)** or OFF FL", "away pg"),
        ("c", "PG (50) or DEF(HIGH)", "home f"),
        ("pg g f pf c", "PG (50) or DEF(HIGH)", "home pg"),
    ],
)
def test_i72_who_fouled_when_men_play_safe(safe, who, fouler):
    shots = [MAKE, MAKE] * fouler.startswith("home")
    cards = {"offense": {PG: card(reg_f2="1-40")}, "defense": {C: card(cf=40), SF: card(cf=30)}}
    table = under([f"play {each} safe" for each in safe.split()], PLAIN, spread(who=who), *shots, **cards)
    assert credited(table, b.FoulCommitted) == [fouler]


@pytest.mark.parametrize(
    ("line", "kind", "who"),
    [("TO", b.TurnoverCommitted, "away g"), ("STEAL", b.BallStolen, "home g"), ("F(1)", b.FoulCommitted, "home g")],
)
def test_i74_press_line_uses_the_first_man_though_he_is_not_open(line, kind, who):
    flip = spread(pass_to="G (20) or F (20)", press=line)
    assert credited(under(["press"], flip), kind) == [who]
    assert not under([], flip).all(kind)


def test_press_steal_may_start_a_break():
    assert under(["press"], spread(press="STEAL", fb="G (1) STL ONLY"), PLAIN, MAKE).all(b.FastBreakStarted)


def test_i74_press_ast_needs_his_rating_or_reverts_to_normal():
    assert credited(under(["press"], spread(pass_to="G (20)", press="AST (10)"), PLAIN), b.BasketAssisted) == ["away g"]
    table = under(["press"], spread(pass_to="G (20) or F", press="AST (11)"), MAKE)
    assert credited(table, b.ShotMade) == ["away f"]


def test_i75_press_holds_on_later_passes_but_not_on_a_forced_shot():
    assert under(["press"], NOBODY_OPEN, spread(press="TO"), steps=2).all(b.TurnoverCommitted)
    assert under(["press"], NOBODY_OPEN, NOBODY_OPEN, spread(press="TO"), MAKE, steps=2).all(b.ShotMade)


@pytest.mark.parametrize(
    ("line", "who"), [("PG (6) or C", "pg"), ("PG (7) or C", "c"), ("G (11) or C", "g"), ("G (12) or GOTO (21)", "f")]
)
def test_i77_doubling_takes_four_from_his_goto_and_gives_the_others_one(line, who):
    table = under(["double pg"], spread(pass_to=line), MAKE, offense={SF: card(goto=20)})
    assert credited(table, b.ShotMade) == [f"away {who}"]


def test_i77_doubling_applies_to_a_forced_shot():
    table = under(["double pg"], NOBODY_OPEN, NOBODY_OPEN, spread(pass_to="PG (7)"), steps=2)
    assert table.last(b.TurnoverCommitted).kind == "shot clock"


def test_i76_doubled_man_misses_a_marked_two_but_not_a_three():
    shot = spread(shot_number=1, missed_if_doubled="yes")
    assert under(["double pg"], PLAIN, shot, PLAIN).all(b.ShotMissed)
    assert under(["double c"], PLAIN, shot).all(b.ShotMade)
    assert under(["double pg"], PLAIN, shot, offense={PG: card(reg_3pt="1-40")}).all(b.ShotMade)


@pytest.mark.parametrize("defender", ["PG", "G", "F", "PF", "C"])
def test_example_of_doubling_the_pg_which_makes_every_other_defender_a_helper(defender):
    flips = [spread(pass_to="F"), spread(shot_stop=f"MISSED {defender} (1) DOUBLING"), *[PLAIN] * (defender == "PG")]
    assert bool(under(["double pg"], *flips).all(b.ShotMade)) == (defender != "PG")


@pytest.mark.parametrize("orders", [*permutations(["press", "play c safe", "double pg"], 2)])
def test_i73_orders_that_exclude_one_another_are_refused(orders):
    with pytest.raises(IllegalDecision, match=orders[1]):
        play(itp_table(options=ALL, answers=orders))


@pytest.mark.parametrize(("order", "offered"), [("press", True), ("double pg", True), ("play c safe", False)])
def test_i73_only_safe_excludes_an_intentional_foul(order, offered):
    table = played(NOBODY_OPEN, options={**ALL, "intentional_fouls": True}, answers=[order, "done"])
    assert ("home defense: play on" in asked(table)) == offered
