"""Reading the deck in play (I6 to I8), and the stand-in deck (I1, I9)."""

import runpy
from collections import Counter

import pytest

from hardwood_events import CardFlipped, DeckShuffled
from hardwood_itp.deck import DECK
from hardwood_itp.ruleset import KIT
from hardwood_itp.state import FAC
from hardwood_itp.testing import itp_table, spread
from tests.support import ROOT


@pytest.fixture(scope="module")
def stand_in():
    mistakes = []
    rows = [values for _, values in DECK.read(DECK.rows(KIT.stand_in_deck), mistakes)]
    assert mistakes == []
    return rows


def test_spread_is_the_new_cards_left_face_and_the_last_cards_right():
    table = itp_table(flips=[spread(shot_number=n, action_number=n) for n in (11, 12, 13)])
    table.script.cards.reverse()
    game = table.state
    table.flip(FAC, "SHOT")
    assert (game.left, game.right) == (game.deck[3].left, game.deck[0].right)
    table.flip(FAC, "SHOT")
    assert (game.left, game.right) == (game.deck[2].left, game.deck[3].right)


def test_empty_deck_is_shuffled_whole_at_the_next_flip_and_the_first_card_is_unread():
    table = itp_table(flips=[spread()])
    table.script.cards.extend([2, 1, 0])
    for _ in range(2):
        table.flip(FAC, "SHOT")
    assert not table.all(DeckShuffled)
    table.flip(FAC, "REB")
    assert table.events[2:] == [DeckShuffled("fac", 3, ()), CardFlipped("fac", 1, ""), CardFlipped("fac", 0, "REB")]
    assert table.state.clock == 720


def test_stand_in_is_one_deck_of_two_hundred(stand_in):
    assert [values["card"] for values in stand_in] == list(range(1, 201))


@pytest.mark.parametrize(
    ("column", "top"), [("shot_number", 100), ("action_number", 40), ("off_reb_number", 40), ("fastbreak_number", 40)]
)
def test_stand_in_spreads_its_numbers_evenly(stand_in, column, top):
    assert Counter(values[column] for values in stand_in) == dict.fromkeys(range(1, top + 1), 200 // top)


def test_each_point_of_momentum_marks_five_shot_numbers_each_way(stand_in):
    levels = Counter(values["mom_level"] for values in stand_in if values["mom_level"])
    assert levels == {sign * level: 5 for sign in (1, -1) for level in range(1, 6)}


def test_home_marks_are_on_high_numbers_and_road_marks_on_low_ones(stand_in):
    marks = {(values["hrf"].side, values["shot_number"] > 50) for values in stand_in if values["hrf"]}
    assert marks == {("home", True), ("away", False)}


def test_stand_in_is_exactly_what_its_script_writes(tmp_path):
    runpy.run_path(str(ROOT / "scripts" / "make_itp_deck.py"))["main"](tmp_path / "deck.csv")
    assert (tmp_path / "deck.csv").read_bytes() == KIT.stand_in_deck.read_bytes()
