"""Who forfeits, and who cannot be made to."""

from itertools import permutations

import attrs
import pytest

from hardwood_core import Component, InputError, NotInstalled
from hardwood_core.plugins import Plugins
from hardwood_replays import Record, audit
from hardwood_replays.fair import Exchange, Party, Signer, commit, draw_up, examine, reveal
from hardwood_replays.fair.forms import promise_of, sign
from hardwood_replays.fair.tree import Tree
from tests.fair.support import CARD, PARTIES, PLUGINS, SIGNERS, UMPIRE, Round, games

NORTH, SOUTH = SIGNERS[:2]


@pytest.fixture
def match():
    return Round()


def test_everybody_gets_the_same_bytes_and_each_fixture_its_own_seed(match):
    orders = [*permutations(match.reveals), [*match.commitments, *match.reveals, *match.reveals]]
    assert len({Record.of(match.exchange(papers).play(1)).data for papers in orders}) == 1
    records = [match.record(index) for index in range(3)]
    assert len({record.seeds.seed for record in records}) == 3
    assert all(audit(record, PLUGINS) for record in records)
    assert b'"answer":"card"' in records[0].data
    evidence = examine(records[2])
    assert (evidence.exchange, evidence.league) == (match.terms.digest, "toy league")
    assert evidence.parties == (*PARTIES, UMPIRE)


def test_a_reveal_in_another_form_gives_the_same_bytes(match):
    north, *others = match.reveals
    padded = sign(attrs.evolve(north, components={**north.components, "spare": 1}), NORTH)
    assert padded.signature != north.signature
    assert Record.of(match.exchange([padded, *others]).play(0)).data == match.record().data
    assert match.faults([padded, north, *others]) == [("North", "two reveals")]


def test_evidence_stays_small_among_hundreds_of_fixtures():
    few, many = (Round(PARTIES, count).record() for count in (1, 300))
    assert len(many.lines[0] + many.lines[-1]) - len(few.lines[0] + few.lines[-1]) < 2000


def test_nobody_owes_a_reveal_until_all_have_committed(match):
    assert match.faults(match.commitments[1:]) == [("North", "no commitment")]
    assert match.exchange(match.commitments[1:]).commitments is None


def test_a_withheld_reveal_forfeits_but_is_not_proven(match):
    exchange = match.exchange(match.reveals[::2])
    [fault] = exchange.faults
    assert (fault.party.name, fault.offence, fault.proven) == ("South", "no reveal", False)
    assert exchange.forfeited(0) == ["2"]
    with pytest.raises(InputError, match="no reveal from South"):
        exchange.play(0)
    exchange.add(match.reveals[1])
    assert exchange.faults == ()


def test_a_second_commitment_is_proof_against_its_signer_alone(match):
    north = match.reveals[0]
    match.hands[1] = commit(match.terms, SOUTH, PLUGINS)
    assert match.faults([north, *match.reveals[1:]]) == [("South", "two commitments")]


@pytest.mark.parametrize(
    ("change", "offence"),
    [
        ({"secret": "0" * 64}, "false reveal"),
        ({"plans": ({}, {}, {})}, "false reveal"),
        ({"plans": ()}, "false reveal"),
        ({"countersignature": "0" * 64}, "false reveal"),
        ({"commitments": ()}, "false reveal"),
        ({"components": {CARD.digest: "die"}}, "invalid plan"),
    ],
)
def test_a_false_reveal_forfeits_only_if_he_signed_it(match, change, offence):
    north, *others = match.reveals
    changed = attrs.evolve(north, **change)
    assert match.faults([sign(changed, NORTH), *others]) == [("North", offence)]
    for forged in (changed, sign(changed, SOUTH)):
        exchange = match.exchange()
        with pytest.raises(InputError, match="damaged or forged"):
            exchange.add(forged)
        assert exchange.faults == ()


def test_a_forged_commitment_inside_a_reveal_counts_against_the_sender(match):
    north, _, umpire = match.reveals
    forged = attrs.evolve(match.commitments[0], promise="0" * 64)
    south = reveal(match.hands[1], [forged, *match.commitments[1:]], SOUTH)
    assert match.faults([north, south, umpire]) == [("South", "false reveal")]


def test_a_copied_commitment_cannot_be_opened(match):
    copied = sign(attrs.evolve(match.commitments[0], key=SOUTH.key), SOUTH)
    match.hands[1] = attrs.evolve(match.hands[0], commitment=copied)
    assert match.faults(match.reveals) == [("South", "false reveal")]


def test_papers_of_another_match_or_a_stranger_are_refused(match):
    with pytest.raises(InputError, match="other terms"):
        match.exchange([Round().reveals[0]])
    stranger = Signer()
    with pytest.raises(InputError, match="no party's"):
        match.exchange([sign(attrs.evolve(match.commitments[0], key=stranger.key), stranger)])
    with pytest.raises(InputError, match="not that of any party"):
        commit(match.terms, stranger, PLUGINS)


@pytest.mark.parametrize(
    ("plans", "cause"),
    [
        ([{"2": Component("pass")}, {}, {}], "stops the game"),
        ([{}, {"1": CARD}, {}], "not a seat of South"),
        ([{}, {}, {"2": Component("x" * 40_000)}], "larger than"),
        ([{}], "plans for 1 fixtures"),
    ],
)
def test_an_invalid_plan_is_caught_at_commit_and_forfeits_if_revealed(match, plans, cause):
    with pytest.raises(InputError, match=cause):
        commit(match.terms, SOUTH, PLUGINS, plans)
    hand, digests = match.hands[1], tuple({seat: plan.digest for seat, plan in each.items()} for each in plans)
    promise = promise_of(match.terms.digest, SOUTH.key, hand.secret, Tree(digests).root)
    match.hands[1] = attrs.evolve(
        hand,
        commitment=sign(attrs.evolve(hand.commitment, promise=promise), SOUTH),
        plans=digests,
        components={plan.digest: plan.read() for each in plans for plan in each.values()},
    )
    assert match.faults(match.reveals) == [("South", "invalid plan")]


def test_a_missing_ruleset_is_nobodys_fault(match):
    with pytest.raises(NotInstalled):
        Exchange(match.terms, Plugins(), match.reveals).play(0)


def test_a_league_gives_its_teams_by_fixture():
    owners = [attrs.evolve(PARTIES[0], teams=("ALD", "IDLE")), attrs.evolve(PARTIES[1], teams=("BRK",))]
    teams = [{"1": "ALD", "2": "BRK"}, {"1": "CPU", "2": "ALD"}]
    terms = draw_up(games(2), owners, teams=teams)
    assert [[terms.seats_of(party, index) for party in terms.parties] for index in (0, 1)] == [
        [["1"], ["2"]],
        [["2"], []],
    ]
    hands = [commit(terms, NORTH, PLUGINS, [{}, {"2": CARD}]), commit(terms, SOUTH, PLUGINS)]
    reveals = [reveal(hand, [each.commitment for each in hands], SIGNERS[n]) for n, hand in enumerate(hands)]
    assert examine(Record.of(Exchange(terms, PLUGINS, reveals).play(1))).teams == teams[1]


@pytest.mark.parametrize(
    ("listed", "parties", "cause"),
    [
        (games(), PARTIES[:1], "from 2 to 64 parties"),
        (games(), [PARTIES[0], Party("Twin", NORTH.key, ())], "same key"),
        (games(), [PARTIES[0], Party("NORTH", SOUTH.key, ())], "two parties are called"),
        (games(), [PARTIES[0], Party("South", SOUTH.key, ("1",))], "given to a party twice"),
        (games(), [PARTIES[0], Party("South", "01" + "00" * 31, ())], "not a sound public key"),
        (games(), [PARTIES[0], Party("\x1b[2J", SOUTH.key, ())], "will not do as a name"),
        (games(coaches={"1": "human"}), PARTIES, "no human seat"),
        (games(1) * 2, PARTIES, "listed twice"),
        ([], PARTIES, "from 1 to 5,000 fixtures"),
    ],
)
def test_unsound_terms_are_refused(listed, parties, cause):
    with pytest.raises(InputError, match=cause):
        draw_up(listed, parties)
