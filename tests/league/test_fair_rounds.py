"""A league takes a fair game only from its own exchange, and names whoever breaks one."""

from pathlib import Path

import attrs
import pytest

from hardwood.keys import own_key
from hardwood_core.engine import play
from hardwood_core.plugins import installed
from hardwood_replays import Record, read_game, write_game
from hardwood_replays.fair import Exchange, Party, Signer, commit, decode_paper, draw_up, encode_paper, reveal
from hardwood_replays.fair.forms import sign
from tests.league.support import at, found, league, opened, shown, statuses
from tests.league.test_adding import having
from tests.support import run

OWNERS = {"Alder": "ALD", "Brack": "BRK"}


def step(command, *who, more=()):
    for owner in who:
        with at(owner):
            run("fair", command, "mail", "--out", "mail", *more)


@pytest.fixture(autouse=True)
def _issued(_in_a_folder_of_its_own):
    """Fixtures 1 to 4, of which Brack plays in 1 and 3. Both have committed, Alder to a plan. Brack has joined."""
    found("--fair")
    for owner, team in OWNERS.items():
        with at(owner):
            key = run("fair", "key", owner).stdout.strip()
        league("owner", "Cup", team, owner, key)
    league("send", "Cup", "--out", "cup.league")
    with at("Brack"):
        league("join", "cup.league")
    league("issue", "Cup", "--until", "2000-11-02", "--out", "mail/terms.json")
    Path("plan.toml").write_text('out = ["Sedgethorpe"]')
    step("commit", "Alder", more=["--plan", "plan.toml"])
    step("commit", "Brack")


def test_an_owners_games_and_the_commissioners_are_the_same():
    step("reveal", *OWNERS)
    with at("Brack"):
        run("fair", "play", "mail", "--sign", "--out", "games")
    files = sorted(Path("games").iterdir())
    assert "Fair seed by Alder and Brack. Signed by Brack." in league("add", "Cup", files[0]).stdout
    assert "unknown key" not in " ".join(run("verify", files[0]).stdout.split())
    assert league("settle", "Cup", "mail").stdout.count("Added") == 3
    assert league("add", "Cup", *files, status=1).stdout.count("sent twice") == 4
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


def test_two_who_are_at_fault_both_lose_their_game():
    assert "BRK and ALD both forfeit fixture 1" in league("settle", "Cup", "mail", "--time-up").stdout
    league("send", "Cup", "--out", "cup.league")
    with at("Brack"):
        league("join", "cup.league")
        assert "BRK and ALD forfeited" in league("show", "Cup", "--team", "ALD", "--csv", "out").stdout
        records = {each["team"]: (each["wins"], each["losses"]) for each in shown()["standings"]}
        assert [each["number"] for each in shown()["missing"]] == [2, 5, 6]
    assert records == {"ALD": (0, 2), "BRK": (0, 2), "CIN": (1, 0), "DUN": (1, 0)}


def test_a_second_commitment_forfeits():
    step("reveal", "Alder")
    with at("Brack"):
        second = commit(decode_paper(Path("mail/terms.json").read_bytes()), own_key(), installed())
    Path("mail/second.json").write_bytes(encode_paper(second.commitment))
    assert "Brack forfeits: Brack signed two commitments" in league("settle", "Cup", "mail").stdout
    assert shown()["fixtures"][0]["winner"] == "ALD"


def test_a_fair_games_evidence_is_no_good_for_another_plan_or_seed_or_for_a_fork():
    step("reveal", *OWNERS)
    run("fair", "play", "mail", "--out", "games")
    file = min(Path("games").iterdir())
    honest, terms = read_game(file), decode_paper(Path("mail/terms.json").read_bytes())
    plan = honest.components[honest.start.components["plan home"]]
    Path("plan.toml").write_text('out = ["Fernabee"]')
    swapped = installed().rulesets.get("itp").read_plan(Path("plan.toml"), "home", terms.game(0, installed()).setup)
    for plans, seed, words in [
        ({"home": swapped}, honest.seeds.seed, "not the one that Alder committed to"),
        ({"home": plan}, "shopped", "the seed is not the one"),
    ]:
        cheat = play(terms.game(0, installed(), plans), seed, honest.start.chance, honest.seeds.reveals)
        write_game(Record.of(cheat), Path("cheat.jsonl"))
        assert words in league("add", "Cup", "cheat.jsonl", status=1).stdout
    run("fork", file, "--at", 900, "--seed", "luckier", "--out", "fork.jsonl")
    assert "it is a fork" in league("add", "Cup", "fork.jsonl", status=1).stdout
    assert shown()["settled"] == 0


def offered(game, teams, parties):
    Path("offer.json").write_bytes(encode_paper(draw_up([game], parties, teams=[teams], league="Cup")))
    return "offer.json"


def test_an_owner_who_has_joined_commits_only_to_the_leagues_terms():
    alder, brack = parties = decode_paper(Path("mail/terms.json").read_bytes()).parties
    with opened() as cup:
        game, teams = cup.terms(1), cup.meeting(1).teams
    better = having(game, "home", lambda team: team["players"][0].update(ft_pct=99))
    neutral = attrs.evolve(game, setup=attrs.evolve(game.setup, options={**game.setup.options, "neutral": True}))
    with at("Brack"):
        for offer, words in [
            ((better, teams, parties), "Sedgethorpe's FT PCT is 99 in the file"),
            ((neutral, teams, parties), "option neutral is yes"),
            ((attrs.evolve(better, fixture="league 0123456789abcdef/1"), teams, parties), "no fixture of Cup"),
            ((game, {"away": "ALD", "home": "BRK"}, parties), "seats to other teams"),
            ((game, teams, [attrs.evolve(alder, key=Signer(bytes(32)).key), brack]), "the key of Alder"),
        ]:
            assert words in run("fair", "commit", offered(*offer), "--out", "sent/", status=2).stderr
        assert not Path("sent").exists()
        assert "your copy of Cup" in run("fair", "commit", "mail", "--out", "mail").stdout
    with at("Alder"):
        assert "have not joined" in run("fair", "commit", offered(better, teams, parties)).stderr


def test_a_fixture_gets_a_second_exchange_only_after_a_void():
    with opened() as cup:
        again = offered(cup.terms(1), cup.meeting(1).teams, decode_paper(Path("mail/terms.json").read_bytes()).parties)
    step("reveal", "Alder")
    with at("Alder"):
        assert "/1 already, in exchange" in run("fair", "commit", again, status=2).stderr
    league("send", "Cup", "--out", "cup.league")
    league("void", "Cup", 1, "--reason", "Lost mail")
    league("issue", "Cup", "--until", "2000-11-01", "--out", "replay.json")
    with at("Brack"):
        league("join", "cup.league")
        assert "sent out already" in run("fair", "commit", again, status=2).stderr
    for owner in OWNERS:
        with at(owner):
            run("fair", "commit", "replay.json")
