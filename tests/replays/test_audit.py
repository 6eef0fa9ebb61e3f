import attrs
import pytest

from hardwood_core import Coach, Plugins, commitment
from hardwood_replays import Record, audit, decode_game, encode_game
from tests import toy
from tests.replays.forging import change_first, closed, opened, swap_component

FILE = encode_game(Record.of(toy.play()))
PLUGINS = toy.plugins()
FORGERIES = {
    "score": ("toy.Scored", lambda event: {"points": event["points"] + 1}),
    "result": ("GameEnded", lambda event: {"winners": []}),
    "flipped card": ("CardFlipped", lambda event: {"card": (event["card"] + 1) % 20}),
    "dealt card": ("CardDealt", lambda event: {"card": (event["card"] + 1) % 20}),
    "die": ("DiceRolled", lambda event: {"faces": [event["faces"][0] % 6 + 1]}),
    "decision": ("DecisionMade", lambda event: {"answer": "die" if event["answer"] == "card" else "card"}),
    "seed": ("SeedRevealed", lambda event: {"seed": "8"}),
    "commitment": ("GameStarted", lambda event: {"chance": {"kind": "seeded", "commitment": commitment("8")}}),
    "option's type": ("GameStarted", lambda event: {"options": {"seats": 2, "rounds": "6"}}),
    "extra field": ("toy.RoundEnded", lambda event: {"note": 1}),
}


def judge(data, plugins=PLUGINS):
    verdict = audit(decode_game(data), plugins)
    return verdict.verdict, verdict.event


@pytest.mark.parametrize("settings", [{"seats": 8}, {"variants": [toy.BONUS]}, {"coaches": {"1": "random"}}])
def test_a_true_game_is_verified(settings):
    assert judge(encode_game(Record.of(toy.play(**settings)))) == ("verified", None)


@pytest.mark.parametrize("reseal", [True, False])
@pytest.mark.parametrize("what", FORGERIES)
def test_a_forgery_is_refuted_at_its_event(what, reseal):
    events, seal = opened(FILE)
    number = change_first(events, *FORGERIES[what])
    assert judge(closed(events, seal, reseal)) == ("refuted", number)


def test_no_event_can_be_dropped_or_doubled():
    events, seal = opened(FILE)
    for n in range(1, len(events) - 1):
        assert judge(closed(events[:n] + events[n + 1 :], seal)) == ("refuted", n + 1)
        assert judge(closed(events[: n + 1] + events[n:], seal)) == ("refuted", n + 2)


def test_a_new_seed_with_its_own_commitment_is_refuted_at_the_first_card():
    events, seal = opened(FILE)
    change_first(events, *FORGERIES["seed"])
    change_first(events, *FORGERIES["commitment"])
    assert judge(closed(events, seal)) == ("refuted", 3)


def test_a_changed_component_is_refuted_at_the_start():
    assert judge(FILE.replace(b"[1,2,3,4,5,", b"[9,2,3,4,5,")) == ("refuted", 1)


@pytest.mark.parametrize("reseal", [True, False])
def test_a_swapped_component_is_refuted_where_it_first_matters(reseal):
    events, seal = opened(FILE)
    swap_component(events, seal, "deck", [n % 5 + 1 for n in range(21)])
    assert judge(closed(events, seal, reseal)) == ("refuted", 2)


@pytest.mark.parametrize("claim", [{"digest": "0" * 64}, {"events": 3}])
def test_a_wrong_seal_on_true_events_is_refuted_after_the_last(claim):
    events, seal = opened(FILE)
    assert judge(closed(events, {**seal, **claim}, reseal=False)) == ("refuted", len(events) + 1)


@pytest.mark.parametrize("kept", [1, 20, -1])
def test_a_file_cut_short_is_incomplete(kept):
    assert judge(b"".join(FILE.splitlines(keepends=True)[:kept])) == ("incomplete", None)


def test_an_unfinished_game_is_incomplete():
    verdict = audit(Record.of(toy.play(coaches={"2": "away"})), PLUGINS)
    assert (verdict.verdict, bool(verdict)) == ("incomplete", False)
    assert "unfinished" in verdict.reason


@pytest.mark.parametrize("plugins", [Plugins(), toy.plugins(attrs.evolve(toy.TOY, revision=2))])
def test_without_its_rules_a_game_is_incomplete_but_its_chance_and_seal_are_checked(plugins):
    assert judge(FILE, plugins) == ("incomplete", None)
    for what in ("die", "flipped card", "dealt card"):
        events, seal = opened(FILE)
        number = change_first(events, *FORGERIES[what])
        assert judge(closed(events, seal), plugins) == ("refuted", number)
    events, seal = opened(FILE)
    change_first(events, *FORGERIES["score"])
    assert judge(closed(events, seal, reseal=False), plugins) == ("refuted", len(events) + 1)


def test_without_its_coach_decisions_are_checked_for_legality_and_the_verdict_says_so():
    verdict = audit(Record.of(toy.play(coaches={"1": Coach("gone", lambda question: "die")})), PLUGINS)
    assert verdict.verdict == "verified"
    assert "decisions of 1 were legal" in verdict.reason
