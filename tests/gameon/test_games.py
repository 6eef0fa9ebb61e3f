"""Whole games: they end, they keep their secrets, and the auto coach wins them."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hardwood_core import InputError
from hardwood_core.board import Board
from hardwood_core.engine import play
from hardwood_core.plugins import installed
from hardwood_core.rules import Rules
from hardwood_core.terms import agree_terms
from hardwood_events import CardDealt, DecisionMade, GameEnded
from hardwood_events.canonical import canonical
from hardwood_gameon import GAMEON, View
from hardwood_gameon.state import Held
from hardwood_gameon.testing import GameOnTable


def game(seed, coaches=None, **options):
    terms, _ = agree_terms(installed(), Rules(GAMEON, ()), seed, options=options, coaches=coaches)
    return terms, play(terms, seed)


@st.composite
def games(draw, longest):
    options = {o.name: draw(st.sampled_from(o.choices)) for o in GAMEON.options if o.choices}
    options |= {o.name: draw(st.booleans()) for o in GAMEON.options if isinstance(o.default, bool)}
    seats = draw(st.sampled_from([n for n in range(2, 9) if n < 7 or options["extension"]]))
    options["teams"] &= seats in (4, 6, 8)
    numbers = {"target": (0, 21), "score_cards": (1, 20), "free_throw": (0, 100), "max_possessions": longest}
    options |= {name: draw(st.integers(*bounds)) for name, bounds in numbers.items()}
    coaches = {str(n + 1): draw(st.sampled_from(["auto", "random"])) for n in range(seats)}
    return game(str(draw(st.integers(0, 10**6))), coaches, seats=seats, **options)


def ends_with_every_card_somewhere(played):
    state = played.board.state
    assert isinstance(played.events[-2], GameEnded)
    for deck, cards in state.decks.items():
        out = [card for seat in state.seats for card in state.hand(seat) if card.deck is deck] + state.discards[deck]
        assert len(set(out)) == len(out) == len(cards) - state.piles[deck]


@settings(max_examples=20, deadline=None, derandomize=True)
@given(games((1, 60)))
def test_every_game_ends(both):
    ends_with_every_card_somewhere(both[1])


@pytest.mark.slow
@settings(max_examples=200, deadline=None, derandomize=True)
@given(games((1000, 1000)))
def test_every_game_ends_at_full_length(both):
    ends_with_every_card_somewhere(both[1])


@settings(max_examples=15, deadline=None, derandomize=True)
@given(games((5, 15)), st.integers(0, 10**6))
def test_changing_what_a_seat_cannot_see_leaves_its_view_the_same_bytes(both, number):
    terms, played = both
    chance, board = random.Random(number), Board(terms)
    board.fold(played.events[: chance.randrange(len(played.events))])
    state, seat = board.state, chance.choice(terms.setup.seats)
    view = View(state, seat)

    def seen():
        properties = [getattr(view, name) for name, each in vars(View).items() if isinstance(each, property)]
        return canonical(GAMEON.describe(state, seat)), repr(properties)

    before = seen()
    for other in state.from_left_of(seat)[:-1]:
        state.hands[other] = [Held(held.deck, chance.choice(state.decks[held.deck])) for held in state.hands[other]]
        chance.shuffle(state.hands[other])
    assert seen() == before


@pytest.mark.parametrize("seat", ["2", None])
def test_a_seats_copy_of_the_log_tells_the_same_game(seat):
    terms, played = game("secrets", seats=4, teams=True, mode="period", score_cards=25)
    whole, partial = Board(terms), Board(terms)
    assert sum(event.type_name == "DeckShuffled" for event in played.events) > 3
    for number, event in enumerate(played.events):
        seen = event.seen_by(seat)
        assert GAMEON.narrate(partial.state, seen) == GAMEON.narrate(whole.state, event)
        if isinstance(event, CardDealt):
            assert ("draws a card" in GAMEON.annotate(partial.state, seen)) == (event.seat != seat)
        whole.fold([event])
        partial.fold([seen])
        if number % 11 == 0:
            assert GAMEON.describe(partial.state, seat) == GAMEON.describe(whole.state, seat)
    for show in (GAMEON.report, GAMEON.summary, GAMEON.box_lines):
        assert show(partial.state) == show(whole.state)


def test_who_is_asked_what_does_not_depend_on_hidden_cards():
    def public_log(hand):
        table = GameOnTable({"1": ["Layup"], "2": hand}, plays={"1": ["2 OFF&DEF", "Layup"]}, rolls=[99])
        return [event.seen_by("1").line for event in table.possession().events if isinstance(event, DecisionMade)]

    assert public_log(["Block", "Rebound", "Steal", "Foul"]) == public_log(["Dunk", *["High Flyer"] * 2, "Screen"])


def auto_wins(count):
    wins = 0
    for number in range(count):
        auto, other = ("1", "2") if number % 2 else ("2", "1")
        wins += game(f"match {number}", {auto: "auto", other: "random"})[1].events[-2].winners == (auto,)
    return wins


def test_auto_beats_random_more_often_than_not():
    assert auto_wins(30) > 15


@pytest.mark.slow
def test_auto_beats_random_in_seventy_percent_of_a_thousand_games():
    assert auto_wins(1000) >= 700


def test_a_forged_log_cannot_fill_a_hand_without_end():
    terms, played = game("7")
    dealt = next(event for event in played.events if isinstance(event, CardDealt))
    with pytest.raises(InputError, match="no game has more than 500 cards"):
        Board(terms).fold([played.events[0], *[dealt] * 501])
