"""Each cheat is a game that keeps to the rules and has a sound seal, so only its evidence gives it away."""

import attrs
import pytest

from hardwood_core import Component
from hardwood_core.chance import commitment
from hardwood_core.engine import play
from hardwood_core.retrace import Departure
from hardwood_events import GameForked
from hardwood_events.strict import unstructure
from hardwood_replays import Record, audit
from hardwood_replays.fair import commit, examine, reveal, sign_result
from hardwood_replays.fair.forms import seed_of
from hardwood_replays.record import Signature
from tests.fair.support import CARD, PARTIES, PLUGINS, SIGNERS, Round

MATCH = Round(PARTIES)
HONEST = MATCH.record()
TERMS = MATCH.terms.game(0, PLUGINS, {"1": CARD})


def replayed(terms=TERMS, seed=HONEST.seeds.seed, reveals=HONEST.seeds.reveals, **chance):
    used = attrs.evolve(HONEST.start.chance, commitment=commitment(seed), **chance)
    return Record.of(play(terms, seed, used, reveals))


def with_setup(**changes):
    setup = {name: {**getattr(TERMS.setup, name), **change} for name, change in changes.items()}
    return attrs.evolve(TERMS, setup=attrs.evolve(TERMS.setup, **setup))


def caught(record, cause):
    with pytest.raises(Departure) as raised:
        examine(record)
    assert cause in raised.value.expected
    verdict = audit(record, PLUGINS)
    assert (verdict.verdict, verdict.event) == ("refuted", raised.value.number)
    return verdict.event


def test_the_cheats_tools_can_make_the_honest_game():
    assert replayed().data == HONEST.data


def test_a_shopped_seed():
    assert caught(replayed(seed="a better one"), "seed is not the one") == 1


def test_a_shopped_secret():
    north, south = HONEST.seeds.reveals
    seed = seed_of(MATCH.terms.digest, 0, [north["secret"], "0" * 64])
    record = replayed(seed=seed, reveals=(north, {**south, "secret": "0" * 64}))
    assert caught(record, "given for South are not those") == len(record.lines)


def test_a_second_commitment_after_seeing_the_others_secret():
    hand = commit(MATCH.terms, SIGNERS[1], PLUGINS)
    commitments = [MATCH.commitments[0], hand.commitment]
    again = reveal(hand, commitments, SIGNERS[1])
    north, south = HONEST.seeds.reveals
    record = replayed(
        seed=seed_of(MATCH.terms.digest, 0, [north["secret"], hand.secret]),
        reveals=(north, {**south, "secret": hand.secret, "countersignature": again.countersignature}),
        commitments=tuple(map(unstructure, commitments)),
    )
    caught(record, "North did not reveal against these commitments")


@pytest.mark.parametrize(
    ("plans", "whose"), [({"1": Component("die")}, "North"), ({}, "North"), ({"1": CARD, "2": CARD}, "South")]
)
def test_a_swapped_plan(plans, whose):
    assert caught(replayed(MATCH.terms.game(0, PLUGINS, plans)), f"not the one that {whose} committed to") == 1


@pytest.mark.parametrize(
    "terms",
    [
        with_setup(options={"rounds": 7}),
        with_setup(components={"deck": Component([5] * 20)}),
        with_setup(components={"plan 2": CARD}),
        attrs.evolve(TERMS, coaches={**TERMS.coaches, "2": PLUGINS.coach("random", TERMS.rules.ruleset)}),
        attrs.evolve(TERMS, fixture="game 2"),
    ],
    ids=["a changed option", "an improved card", "a smuggled component", "another coach", "another fixture"],
)
def test_other_terms_than_were_agreed(terms):
    assert caught(replayed(terms), "not a fixture that the parties agreed") == 1


def test_another_fixtures_seed():
    other = MATCH.record(1)
    caught(replayed(seed=other.seeds.seed), "seed is not the one")
    caught(Record.of(play(TERMS, other.seeds.seed, other.start.chance, other.seeds.reveals)), "not a fixture")


def test_another_matchs_evidence():
    other = Round(PARTIES).record()
    record = replayed(seed=other.seeds.seed, reveals=other.seeds.reveals, commitments=other.start.chance.commitments)
    caught(record, "is to other terms")


def test_evidence_reordered_dropped_or_padded():
    commitments, (north, south) = HONEST.start.chance.commitments, HONEST.seeds.reveals
    caught(replayed(commitments=commitments[::-1]), "in the order of the terms")
    caught(replayed(commitments=({**commitments[0], "promise": "0" * 64}, commitments[1])), "is not signed")
    caught(replayed(reveals=(north,)), "one reveal from each party")
    caught(replayed(reveals=(north, {**south, "note": 1})), "unknown field")


def test_a_fork_keeps_its_parents_evidence_but_is_no_fair_game():
    lines = [*HONEST.lines[:5], GameForked(HONEST.digest, None).line, *HONEST.lines[5:]]
    fork = Record(lines, HONEST.components)
    assert audit(fork, PLUGINS)
    evidence = examine(fork)
    assert (evidence.fair, evidence.exchange, evidence.parties) == (False, None, tuple(PARTIES))
    assert examine(HONEST).fair
    assert not examine(Record(HONEST.lines[:5], HONEST.components)).fair


def test_a_forged_result_signature():
    signed = sign_result(sign_result(sign_result(HONEST, SIGNERS[0]), SIGNERS[1]), SIGNERS[0])
    assert examine(signed).signers == (SIGNERS[0].key, SIGNERS[1].key)
    assert (signed.digest, len(signed.signatures)) == (HONEST.digest, 2)
    forged = attrs.evolve(HONEST, signatures=(Signature(SIGNERS[1].key, signed.signatures[0].signature),))
    moved = attrs.evolve(MATCH.record(1), signatures=signed.signatures)
    for record in (forged, moved):
        assert caught(record, "signature") == len(record.lines) + 1
