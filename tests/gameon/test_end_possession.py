"""The score, the hand limit and the end of the game."""

import pytest

from hardwood_events import GameEnded
from hardwood_gameon.cards import Deck
from hardwood_gameon.events import ScoreCardTaken
from hardwood_gameon.hands import draw
from hardwood_gameon.testing import GameOnTable
from tests.gameon.support import TEAMS, possession


@pytest.mark.parametrize(("shot", "left"), [("Layup", 1), ("Three-Point", 2)])
def test_example_passing_the_cap_from_six(shot, left):
    table = possession([shot], rolls=[0], score={"1": 6})
    assert (table.state.score["1"], table.over) == (left, False)


@pytest.mark.parametrize(("throws", "score"), [([0, 99], 7), ([99, 0], 7), ([0, 0], 1)])
def test_example_at_six_one_of_two_free_throws_must_miss(throws, score):
    table = possession(["Layup"], ["Foul"], rolls=[99, *throws], score={"1": 6})
    assert (table.state.score["1"], table.over) == (score, score == 7)


@pytest.mark.parametrize(
    ("options", "side", "before"), [({}, "1", 5), (TEAMS, "1+3", 9), ({**TEAMS, "target": 21}, "1+3", 19)]
)
def test_the_exact_total_wins(options, side, before):
    assert possession(["Layup"], rolls=[0], score={side: before}, **options).last(GameEnded).winners == (side,)


def test_period_mode_takes_one_card_for_a_possession_and_the_leader_wins_when_they_are_gone():
    table = possession(["Layup"], ["Foul"], rolls=[0, 0], score={"2": 9}, mode="period", score_cards=1)
    assert (table.all(ScoreCardTaken), table.last(GameEnded).winners) == ([ScoreCardTaken("1", 3)], ("2",))


def test_a_tied_period_plays_on_until_one_side_leads():
    table = GameOnTable(
        {"1": ["Layup"], "2": ["Dunk"]}, plays={"1": ["Layup"], "2": ["Dunk"]}, rolls=[0], mode="period", score_cards=1
    )
    table.state.score["2"] = 2
    assert not table.possession().over
    table.script.dice.extend([1, 1])
    assert table.possession("2").last(GameEnded).winners == ("2",)


@pytest.mark.parametrize(("held", "kept"), [(7, 7), (8, 5), (10, 5)])
def test_any_hand_over_seven_is_trimmed_to_five_by_its_owner(held, kept):
    table = GameOnTable({"2": ["Dunk 90%"]}, plays={"2": ["discard: Dunk 90%"]})
    draw(table, "2", Deck.ALL_AROUND, held - 1)
    assert len(table.possession().state.hand("2")) == kept
    assert bool(table.unplayed) == (held == kept)


def test_played_cards_are_discarded_and_defenders_do_not_refill():
    game = possession(["Layup"], ["Inside-Defense"], rolls=[0]).state
    assert ([card.name for card in game.discards[Deck.OFF_DEF]], game.hand("2")) == (["Layup", "Inside-Defense"], [])


def test_a_stalemate_is_a_draw():
    assert possession([], max_possessions=1).last(GameEnded).winners == ()
