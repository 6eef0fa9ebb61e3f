"""When each card may be played, and what support, ruling, tail-reaction and team cards do."""

import pytest

from hardwood_gameon.testing import GameOnTable
from tests.gameon.support import TEAMS, possession

WINDOWS = ["pre-possession", "offense", "defense", "before the roll", "post-possession"]


@pytest.mark.parametrize(
    ("card", "for_offense", "for_defense"),
    [
        ("Steal", [], ["pre-possession"]),
        ("Screen +10%", ["offense"], []),
        ("Hand in the Face -10%", [], ["defense"]),
        ("Second Wind", ["offense"], ["defense"]),
        ("Play On", ["before the roll"], ["before the roll"]),
        ("Timeout", WINDOWS, WINDOWS),
        ("Technical Foul", WINDOWS, []),
        ("Run the Floor", [], ["post-possession"]),
        ("Make It Take It", [], []),
        ("Short Memory", ["rebound"], []),
        ("Rebound", ["rebound"], ["rebound"]),
        ("Ultimate-Defense -25%", [], ["defense"]),
    ],
)
def test_active_times_in_a_possession_that_misses(card, for_offense, for_defense):
    for holder, expected in (("1", for_offense), ("2", for_defense)):
        table = GameOnTable({"1": ["Layup"]}, plays={"1": ["2 OFF&DEF", "Layup"]}, rolls=[99], extension=True)
        table.give(holder, card)
        offers = table.possession().offers
        assert [*{question: 0 for seat, question, legal in offers if seat == holder and card in legal}] == expected


def test_every_window_asks_every_seat_clockwise_whatever_it_holds():
    offers = possession(["Layup"], seats=3, rolls=[99]).offers
    for window in [*WINDOWS, "rebound"]:
        asked = "".join(seat for seat, question, _ in offers if question == window)
        assert asked == ("1123" if window == "offense" else "231")


def test_taking_the_ball_ends_the_possession_before_the_draw():
    table = possession(["Layup"], [], ["Steal"], seats=3)
    assert (table.state.possession.next_seat, len(table.state.hand("1"))) == ("3", 1)


def test_a_tail_reaction_keeps_the_ball_after_a_basket():
    assert possession(["Layup", "Make It Take It"], rolls=[0]).state.possession.next_seat == "1"


def test_a_technical_free_throw_is_no_basket():
    table = possession(["Technical Foul", "Layup", "Make It Take It"], rolls=[0, 99])
    assert (table.state.score["1"], table.unplayed) == (1, ["Make It Take It"])


@pytest.mark.parametrize(("card", "shot"), [("Pack the Lane", "Layup"), ("Run Them Off the Line", "Mid-Range")])
def test_a_card_can_bar_a_kind_of_shot(card, shot):
    assert possession([shot], [card], extension=True).unplayed == [shot]


def test_play_on_bars_a_foul():
    assert possession(["Layup"], ["Play On"], ["Foul"], seats=3, rolls=[0]).unplayed == ["Foul"]


def test_a_ruling_makes_the_seat_with_the_ball_discard():
    assert possession(["Layup"], ["Delay of Game"]).state.discards["off&def"][0].name == "Layup"


def test_team_cards_help_a_teammate():
    table = possession(["Layup 70%"], [], ["Pick and Roll", "High Five"], rolls=[0], **TEAMS)
    assert (table.ratings, [len(hand) for hand in table.state.hands.values()]) == ([90], [4, 0, 2, 0])
