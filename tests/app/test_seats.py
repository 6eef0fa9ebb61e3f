"""What a seat, or a spectator of an unfinished game, is shown."""

import json

import attrs
import pytest

import hardwood
from hardwood_core import Component
from hardwood_core.chance import commitment
from hardwood_events import CardDealt, DecisionMade
from tests.core.faulty.rulesets import SOUND, first_doing
from tests.support import run
from tests.web.viewer_support import install, with_moments

SEED = "a-very-private-seed"
PLANNED = attrs.evolve(SOUND, read_plan=lambda path, seat, setup: Component({"plan": f"scheme-of-{seat}"}))
BROKEN = attrs.evolve(first_doing(lambda table: 1 / (2 - table.state.rounds)), name="broken")

pytestmark = pytest.mark.filterwarnings("ignore::hardwood.HardwoodWarning")


@pytest.fixture(autouse=True)
def _toy(monkeypatch, tmp_path):
    install(monkeypatch, PLANNED, BROKEN)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def game():
    return hardwood.play("toy", seed=SEED, coaches={"1": "a.toml", "2": "b.toml"})


def everything_shown(game, folder, *flags):
    shown = run("replay", game, "--detail", *flags).output + run("replay", game, "--json", *flags).output
    for name in ("g.jsonl", "g.txt", "g.csv", "g.html", "g.db"):
        shown += run("export", game, "--out", name, *flags).output + with_moments((folder / name).read_text("latin-1"))
    return shown


def test_no_output_for_a_seat_has_the_seed_digest_id_or_another_plan(game, tmp_path):
    shown = everything_shown(game.id, tmp_path, "--seat", "1")
    secrets = [SEED, commitment(SEED), game.id, "scheme-of-2", Component({"plan": "scheme-of-2"}).digest, '"Seal"']
    assert [secret for secret in secrets if secret in shown] == []
    assert all(
        own in shown for own in ("scheme-of-1", "Seat 1 sees", "Deal a hidden card of deck to seat 2", "call: a secret")
    )


def test_a_seats_file_replays_with_its_own_secrets_alone(game):
    hardwood.export(game, "mine.jsonl", seat=1)
    mine = hardwood.replay("mine.jsonl")
    assert (mine.seat, mine.score, mine.digest, mine.seed, mine.id) == ("1", game.score, None, None, None)
    for kind, field in ((CardDealt, "card"), (DecisionMade, "answer")):
        known = {(each.seat, getattr(each, field) is not None) for each in mine.events if isinstance(each, kind)}
        assert known == {("1", True), ("2", False)}
    assert mine.summary(at=4)["view"] == {"card": game.events[2].card}


def test_a_seats_file_is_no_game_to_verify_or_import(game):
    hardwood.export(game, "mine.jsonl", seat="1")
    assert "seat 1's copy" in run("verify", "mine.jsonl", status=3).stdout
    assert "not a whole game" in run("import", "mine.jsonl", status=2).stderr
    assert "what seat 2 saw" in run("replay", "mine.jsonl", "--seat", "2", status=2).stderr
    assert "Choose from: 1, 2" in run("replay", game.id, "--seat", "9", status=2).stderr


def test_a_seats_copy_never_replaces_the_whole_file(game):
    hardwood.export(game, "whole.jsonl")
    run("export", "whole.jsonl", "--seat", "1", "--out", "whole.jsonl", status=2)
    assert hardwood.verify("whole.jsonl")


def test_an_unfinished_game_is_shown_as_a_spectator_sees_it(tmp_path, monkeypatch):
    paused = hardwood.play("toy", seed=SEED, coaches={"2": "away"})
    shown = everything_shown(paused.id, tmp_path) + run("games", "--json").output
    secrets = [SEED, commitment(SEED), paused._whole.digest[:10], "Deal card", '"answer":"']
    assert [secret for secret in secrets if secret in shown] == []
    assert json.loads(run("replay", paused.id, "--json", "--seat", "2").stdout)["view"]["card"] is not None
    assert "unfinished" in hardwood.verify(paused).reason
    install(monkeypatch)
    assert "a hidden card" in run("replay", paused.id).stdout
    assert "cannot be written" in run("export", paused.id, "--out", "x", status=2).stderr


def test_only_a_typed_seed_is_warned_of():
    assert "can be guessed" in run("play", "toy", "--seed", "7").stderr
    assert run("play", "toy").stderr == ""


def test_a_resolver_that_raises_is_named_and_leaves_the_store_whole(game):
    with pytest.raises(hardwood.RulesetError, match=f"broken failed after event .* seed '{SEED}'") as raised:
        hardwood.play("broken", seed=SEED)
    error = raised.value
    assert (error.seed, SEED in error.without_seed) == (SEED, False)
    assert f"event {error.event} " in error.without_seed
    assert [listing.id for listing in hardwood.games()] == [game.id]
    assert hardwood.verify(game.id)
