import attrs
import pytest

from hardwood_core.retrace import Departure, Retrace
from hardwood_events import CardDealt, DecisionMade, DiceRolled
from tests import toy


def retrace(events, seed):
    return Retrace(toy.terms(), [event.line for event in events], seed)


def ending_in_a_changed(kind, change):
    events = toy.play().events
    index = next(n for n, event in enumerate(events) if isinstance(event, kind))
    return [*events[:index], attrs.evolve(events[index], **change(events[index]))]


def departure(events, seed):
    with pytest.raises(Departure) as caught:
        retrace(events, seed).run()
    return caught.value.number


@pytest.mark.parametrize("seed", ["7", None])
def test_every_beginning_of_a_true_log_keeps_to_the_rules(seed):
    events = toy.play().events
    assert not any(retrace(events[:length], seed).run() for length in range(1, len(events)))


def test_a_whole_log_is_complete_and_nothing_may_follow_it():
    events = toy.play().events
    table = retrace(events, "7")
    assert table.run()
    assert not table.unchecked_seats
    assert departure([*events, toy.RoundEnded()], "7") == len(events) + 1


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        (DiceRolled, lambda event: {"faces": (event.faces[0] % 6 + 1,)}),
        (CardDealt, lambda event: {"card": (event.card + 1) % 20}),
        (DecisionMade, lambda event: {"answer": "die" if event.answer == "card" else "card"}),
    ],
)
def test_only_the_seed_can_refute_what_was_possible(kind, change):
    events = ending_in_a_changed(kind, change)
    assert departure(events, "7") == len(events)
    assert retrace(events, None).run() is False


@pytest.mark.parametrize("seed", ["7", None])
@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        (DiceRolled, {"faces": (7,)}),
        (DiceRolled, {"faces": (1, 1)}),
        (CardDealt, {"card": 20}),
        (DecisionMade, {"answer": "both"}),
        (DecisionMade, {"seat": "2"}),
        (toy.Scored, {"points": 99}),
    ],
)
def test_the_impossible_is_refuted_even_without_the_seed(kind, fields, seed):
    events = ending_in_a_changed(kind, lambda event: fields)
    assert departure(events, seed) == len(events)
