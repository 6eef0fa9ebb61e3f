"""ASSIST TO and ASSIST LOOKUP (I15, I20, I46 to I50)."""

import pytest

from hardwood_court import PF, PG, SF, SG, C
from hardwood_events.basketball import BasketAssisted, ShotMade
from hardwood_itp.testing import card, spread
from tests.itp.support import after_a_miss, credited, man, played, sections

PASSER = card(reg_ast="1-40", apr=30)


def scorer(line, offense, passer="G"):
    table = played(spread(pass_to=passer), spread(assist_to=line), offense={SG: PASSER, **offense})
    return table.last(ShotMade).player


def assists(regular, alt="", **setting):
    """Who is credited when PG scores in the half court."""
    return credited(played(spread(), spread(assist_regular=regular, assist_alt=alt), **setting), BasketAssisted)


def break_assists(regular, alt, **setting):
    """Who is credited when the home PG scores on a break."""
    flips = spread(pass_stop="STEAL (1)", fb="PG (1)"), spread(), spread(assist_regular=regular, assist_alt=alt)
    return credited(played(*flips, **setting), BasketAssisted)


def test_great_pass_is_an_automatic_two_with_one_assist():
    flip = spread(assist_to="C", shot_number=100, shot_stop="BLOCKED (1)", assist_regular="F (1)")
    table = played(spread(pass_to="G"), flip, offense={SG: PASSER, C: card(apr=0)})
    center = man(table, "away c")
    assert (center.fg, center.fga, center.pts) == (1, 1, 2)
    assert credited(table, BasketAssisted) == ["away g"]
    assert sections(table) == ["PASS TO", "ASSIST TO"]
    assert table.state.offense.side == "home"


@pytest.mark.parametrize(
    ("forward", "passer", "player"), [(card(apr=5), "G", "pf"), (card(apr=4), "G", "pg"), (PASSER, "PF", "pg")]
)
def test_example_of_a_great_pass_to_jordan(forward, passer, player):
    assert scorer("PF (5), PG (2) or F (2)", {PG: card(apr=15), PF: forward}, passer) == player


def test_third_listed_is_checked_last():
    assert scorer("PF (11) or PG (11) or F (10)", {C: card(apr=20)}) == "f"


@pytest.mark.parametrize(
    ("center", "player"),
    [
        (card(apr=13, goto=1, fb=1), "c"),
        (card(apr=12, goto=11, fb=1), "c"),
        (card(apr=12, fb=11), "c"),
        (card(apr=12), "f"),
    ],
)
def test_fallback_is_the_highest_apr_then_goto_then_fb_and_never_the_passer(center, player):
    assert scorer("G (1) or PG (20)", {SF: card(apr=12), C: center}) == player


def test_ast_must_reach_the_regular_number():
    assert assists("G (10)") == ["away g"]


def test_failed_regular_man_has_no_alt_in_the_half_court():
    assert assists("G (11)", "F (1)") == []


def test_alt_is_read_when_regular_names_the_scorer():
    assert assists("PG (1)", "F (10)") == ["away f"]
    assert assists("PG (1)", "F (11)") == []


def test_higher_of_two_assisters_is_credited_and_the_first_listed_on_a_tie():
    assert assists("G or F (5)", offense={SF: card(ast=11)}) == ["away f"]
    assert assists("F or G (5)") == ["away f"]


def test_scorer_never_assists_himself():
    assert assists("PG (1)", "PG or C (5)", offense={PG: card(ast=20)}) == ["away c"]


@pytest.mark.parametrize("reading", ["both", "alt"])
@pytest.mark.parametrize(("ast", "credit"), [(12, ["home f"]), (11, [])])
def test_example_of_jordan_scoring_on_a_break(ast, credit, reading):
    floor = {PG: card(ast=20), SF: card(ast=ast)}
    assert break_assists("PG (11)", "G or F (12)", defense=floor, options={"break_assists": reading}) == credit


def test_break_reads_regular_and_then_alt():
    assert break_assists("C (10)", "F (1)") == ["home c"]
    assert break_assists("C (11)", "F (1)") == ["home f"]


def test_option_reads_alt_alone_on_a_break():
    options = {"break_assists": "alt"}
    assert break_assists("C (10)", "F (1)", options=options) == ["home f"]
    assert assists("C (10)", "F (1)", options=options) == ["away c"]


def test_putback_has_no_assist():
    table = after_a_miss(spread(rebound="OFF C"), spread(assist_regular="G (1)", assist_alt="F (1)"))
    assert (credited(table, ShotMade), credited(table, BasketAssisted)) == (["away c"], [])


def test_ast_in_the_oreb_column_is_a_real_assist():
    table = after_a_miss(spread(rebound="OFF C"), spread(assist_to="F"), offense={C: card(oreb_ast="1-40")})
    assert (credited(table, ShotMade), credited(table, BasketAssisted)) == (["away f"], ["away c"])
