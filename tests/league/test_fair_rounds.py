"""A league takes a fair game only from its own exchange, and names whoever breaks one."""

from pathlib import Path

import attrs
import pytest

from hardwood.keys import own_key
from hardwood_core import installed, play
from hardwood_replays import Record, write_game
from hardwood_replays.fair import Exchange, Party, Signer, commit, decode_paper, draw_up, encode_paper, reveal
from hardwood_replays.fair.forms import sign
from tests.league.support import at, found, league, opened, shown, statuses
from tests.support import run

OWNERS = {"Alder": "ALD", "Brack": "BRK"}


def step(command, *who, more=()):
    for owner in who:
        with at(owner):
            run("fair", command, "mail", "--out", "mail", *more)


@pytest.fixture(autouse=True)
def _issued(_in_a_folder_of_its_own):
    """Fixtures 1 to 4, of which Brack plays in 1 and 3. Both owners have committed, Alder to a plan."""
    found("--fair")
    for owner, team in OWNERS.items():
        with at(owner):
            key = run("fair", "key", owner).stdout.strip()
        league("owner", "Cup", team, owner, key)
    league("issue", "Cup", "--until", "2000-11-02", "--out", "mail/terms.json")
    Path("plan.toml").write_text('out = ["Sedgethorpe"]')
    step("commit", "Alder", more=["--plan", "plan.toml"])
    step("commit", "Brack")


def test_an_owners_games_and_the_commissioners_are_the_same():
    step("reveal", *OWNERS)
    with at("Brack"):
        run("fair", "play", "mail", "--sign", "--out", "games")
    files = sorted(Path("games").iterdir())
    assert "added fixture 1" in league("add", "Cup", files[0]).stdout
    assert league("settle", "Cup", "mail").stdout.count("Added") == 3
    assert league("add", "Cup", *files).stdout.count("Nothing changed") == 4
    assert "settled already" in league("settle", "Cup", "mail").stdout
    assert next(each["games"] for each in shown()["minutes"] if each["player_id"] == "sedgethorpe") == 0


def test_a_shopped_seed_and_an_exchange_of_one_owners_two_keys_are_refused():
    with opened() as cup:
        game, teams = cup.terms(1), cup.meeting(1).teams
    write_game(Record.of(play(game, "shopped")), Path("shopped.jsonl"))
    assert "calls for a fair game" in league("add", "Cup", "shopped.jsonl", status=1).stdout
    with at("Alder"):
        signers = {"Alder": own_key(), "Brack": Signer(bytes(range(32)))}
    terms = draw_up([game], [Party(x, signers[x].key, (OWNERS[x],)) for x in OWNERS], teams=[teams], league="Cup")
    hands = {signer: commit(terms, signer, installed()) for signer in signers.values()}
    reveals = [reveal(hand, [each.commitment for each in hands.values()], signer) for signer, hand in hands.items()]
    write_game(Record.of(Exchange(terms, installed(), reveals).play(0)), Path("own.jsonl"))
    said = league("add", "Cup", "own.jsonl", status=1).stdout
    assert "not from an exchange that the league issued" in said
    assert "keys that are no owner's: Brack" in said
    Path("own.json").write_bytes(encode_paper(terms))
    assert "did not issue" in league("settle", "Cup", "own.json", status=2).stderr
    assert "only fair games" in league("play", "Cup", status=2).stderr
    assert "needs his own" in league("owner", "Cup", "CIN", "Cinder", signers["Alder"].key, status=2).stderr


def test_whoever_withholds_his_reveal_forfeits_once_time_is_up():
    step("reveal", "Alder")
    assert "no reveal from Brack" in league("settle", "Cup", "mail", status=1).stdout
    assert statuses()[:4] == ["sent out"] * 4
    league("settle", "Cup", "mail", "--time-up")
    assert [each["winner"] for each in shown()["fixtures"][:4]] == ["ALD", None, "CIN", None]
    assert "no reveal from Brack" in shown()["rulings"][0]["reason"]
    assert "Issued 2 games" in league("issue", "Cup", "--until", "2000-11-02", "--out", "again.json").stdout
    step("reveal", "Brack")
    assert "settled already" in league("settle", "Cup", "mail").stdout


def test_whoever_reveals_another_secret_forfeits_at_once():
    step("reveal", *OWNERS)
    [path] = Path("mail").glob("*reveal-brack*")
    with at("Brack"):
        path.write_bytes(encode_paper(sign(attrs.evolve(decode_paper(path.read_bytes()), secret="0" * 64), own_key())))
    assert "Brack forfeits: Brack revealed another secret" in league("settle", "Cup", "mail").stdout
    assert statuses()[:4] == ["forfeited", "not played", "forfeited", "not played"]
