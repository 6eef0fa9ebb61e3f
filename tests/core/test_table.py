import attrs
import pytest

from hardwood_core import Coach, Component, IllegalDecision, InputError, RulesetError
from hardwood_core.board import Board
from hardwood_core.testing import ScriptedTable, fingerprint
from hardwood_events import CardFlipped, DecisionMade, DeckShuffled, DiceRolled, GameEnded
from tests import toy


def scripted(**script):
    return ScriptedTable(toy.TOY, components={"deck": Component([1, 2, 3, 4, 5])}, **script)


def with_step(step, **settings):
    return toy.play(ruleset=attrs.evolve(toy.TOY, step=step), **settings)


def answers(played):
    return [event.answer for event in played.events if isinstance(event, DecisionMade)]


def test_a_scripted_round():
    table = scripted(cards=[4, 0, 2], answers=["card", "die"], dice=[6])
    toy.step(table)
    assert table.state.score == {"1": 5, "2": 6}
    assert table.last(CardFlipped).card == 2


def test_cards_left_out_of_a_shuffle_cannot_be_drawn():
    table = scripted(cards=[3])
    table.shuffle("deck", 5, without=[3, 1])
    assert table.last(DeckShuffled).without == (1, 3)
    with pytest.raises(AssertionError, match="not left"):
        table.flip("deck")


def test_a_pick_is_a_die_unless_there_is_one_thing():
    table = scripted(dice=[3])
    assert (table.pick("a"), table.pick("abc")) == ("a", "c")
    assert table.events == [DiceRolled(3, (3,))]


@pytest.mark.parametrize("seats", [2, 8])
def test_a_game_is_framed_and_repeats_from_its_seed(seats):
    played = toy.play(seats=seats)
    names = [event.type_name for event in played.events]
    assert [names[0], *names[-2:]] == ["GameStarted", "GameEnded", "SeedRevealed"]
    assert len(played.events[-2].score) == seats
    assert played.waiting is None
    assert played.events == toy.play(seats=seats).events != toy.play("8", seats=seats).events


def test_after_every_step_the_live_state_is_a_fresh_fold_of_the_log():
    matches = []

    def step(table):
        toy.step(table)
        board = Board(table.board.terms)
        board.fold(table.events)
        matches.append(fingerprint(board.state) == fingerprint(table.state))

    with_step(step)
    assert matches == [True] * 7


def test_a_seat_with_no_answer_pauses_the_game():
    played = toy.play(coaches={"2": "away"})
    assert (played.waiting.seat, played.waiting.name, list(played.waiting.legal)) == ("2", "call", ["card", "die"])
    assert played.events[-1].seat == "1"
    assert not any(isinstance(event, GameEnded) for event in played.events)


def test_a_run_of_answers_is_asked_for_once_and_logged_one_by_one():
    asked = []

    def decide(question):
        asked.append(question.name)
        return ["a", "b", "done"]

    def step(table):
        while table.ask("1", "lineup", ["a", "b", "done"]) != "done":
            pass
        table.end([])

    assert answers(with_step(step, coaches={"1": Coach("runs", decide)})) == ["a", "b", "done"]
    assert asked == ["lineup"]


def test_a_coachs_generator_leaves_the_games_chance_alone():
    def step(table):
        for _ in range(12):
            table.ask("1", "call", ["card", "die"])
        table.roll(6, 4)
        table.end([])

    played = with_step(step, coaches={"1": "random"})
    assert set(answers(played)) == {"card", "die"}
    assert played.events[-3].faces == (6, 6, 2, 1)


def test_an_illegal_answer_names_the_coach_and_the_choices():
    with pytest.raises(IllegalDecision, match=r"cheat answered 'both'.*card, die"):
        toy.play(coaches={"1": Coach("cheat", lambda question: "both")})


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (lambda table: 1 / 0, r"toy failed after event 1 \(GameStarted\).*ZeroDivisionError"),
        (lambda table: None, "emitted nothing"),
        (lambda table: table.flip("deck"), "shuffle it first"),
        (lambda table: table.roll(0), "cannot be rolled"),
        (lambda table: table.emit(toy.BonusGiven(1)), "not among the folds"),
        (lambda table: (table.end([]), table.roll(6)), "after the end"),
        (lambda table: [table.emit(toy.RoundEnded()) for _ in range(1000)], "has not ended"),
    ],
)
def test_a_ruleset_that_breaks_its_contract_is_told_how(step, cause):
    with pytest.raises(RulesetError, match=cause):
        with_step(step)


def test_a_fault_in_preparing_is_the_rulesets():
    with pytest.raises(RulesetError, match=r"toy failed while preparing.*KeyError"):
        toy.terms(attrs.evolve(toy.TOY, prepare=lambda request: {}["deck"]))


def test_an_event_that_fits_no_state_is_named():
    with pytest.raises(InputError, match="event 2 does not fit"):
        Board(toy.terms()).fold([toy.RoundEnded(), toy.Scored("9", 1)])


def _asks_once_a_step(table):
    table.ask("1", "call", ("card", "die"))
    if len(table.events) > 3:
        table.end([])


def test_answers_left_over_from_a_run_lapse_with_the_step():
    played = with_step(_asks_once_a_step, coaches={"1": Coach("eager", lambda question: ["card", "die"])})
    assert answers(played) == ["card"] * 3


@pytest.mark.parametrize("reply", [[], 7, [None]])
def test_a_reply_that_is_no_label_is_the_coachs_fault(reply):
    with pytest.raises(IllegalDecision, match="the coach odd answered"):
        toy.play(coaches={"1": Coach("odd", lambda question: reply)})


def test_a_coach_that_raises_is_named():
    with pytest.raises(RulesetError, match="the coach broken raised ZeroDivisionError"):
        toy.play(coaches={"1": Coach("broken", lambda question: 1 / 0)})


def test_a_view_that_raises_is_named():
    with pytest.raises(RulesetError, match="the view of toy raised KeyError"):
        toy.play(ruleset=attrs.evolve(toy.TOY, view=lambda state, seat: {}[seat]))


def test_a_variant_in_one_game_leaves_the_next_game_alone():
    plain = toy.play().events
    assert toy.play(variants=[toy.BONUS]).events != plain
    assert toy.play().events == plain
