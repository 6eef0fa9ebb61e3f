"""The stand-in deck, and the script that writes it."""

from collections import Counter
from functools import cache
from statistics import fmean

import pytest

from hardwood_hoops.closed_form.boards import Boards
from hardwood_hoops.deck import DECK
from hardwood_hoops.lines import Battle, Check, Direct, LooseBall, Shooter, TeamRebound
from scripts import make_hoops_deck


@cache
def stand_in():
    mistakes = []
    cards = [DECK.build(values) for _, values in DECK.read(DECK.rows(make_hoops_deck.STAND_IN), mistakes)]
    assert not mistakes
    return cards


def test_the_script_writes_the_deck_that_is_shipped(tmp_path):
    make_hoops_deck.main(tmp_path / "deck.csv")
    assert (tmp_path / "deck.csv").read_bytes() == make_hoops_deck.STAND_IN.read_bytes()


def test_each_position_and_number_is_as_likely_as_another():
    deck = stand_in()
    assert Counter(card.front.handler.position for card in deck) == {**dict.fromkeys(range(5), 18), None: 50}
    assert Counter(card.back.control.number for card in deck) == {**dict.fromkeys(range(1, 11), 9), 0: 50}
    assert Counter(card.front.front_number for card in deck) == dict.fromkeys(range(1, 11), 14)
    assert Counter(card.back.back_number for card in deck) == dict.fromkeys(range(1, 11), 14)


def test_it_has_every_kind_of_rebound_line_and_a_press_and_crash_line_on_each_card():
    backs = [card.back for card in stand_in()]
    assert {type(back.rebound) for back in backs} == {Direct, Check, Battle, Shooter, TeamRebound, LooseBall}
    assert all(back.press and back.crash for back in backs)


@pytest.mark.parametrize("position", range(5))
def test_no_handler_is_tied_to_a_column_or_an_assister(position):
    cards = [card for card in stand_in() if card.front.handler.position == position]
    assert sum(not card.back.control.number for card in cards) == pytest.approx(18 * 50 / 140, abs=2)
    assert fmean(card.front.assist.number for card in cards) == pytest.approx(15.5, abs=3)
    assert max(Counter(card.front.assist.primary for card in cards).values()) <= 6


def test_crashing_brings_more_offensive_rebounds_fouls_and_breaks():
    def odds(column):
        ratings = [3, 3, 6, 13, 16]
        boards = Boards([(getattr(card.back, column), 1 / 140) for card in stand_in()], ratings, [9, 10, 14, 19, 21])
        won = sum(curve.at(rating) for curve, rating in zip(boards.offense, ratings, strict=True))
        return won, boards.loose_balls, boards.breaks

    assert all(crash > 1.2 * usual for crash, usual in zip(odds("crash"), odds("rebound"), strict=True))
