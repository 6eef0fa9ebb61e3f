"""Parties to a toy exchange, and owners with homes of their own."""

import os
from pathlib import Path
from unittest import mock

import attrs

from hardwood_core import Coach, Component
from hardwood_core.rules import Rules
from hardwood_core.terms import agree_terms
from hardwood_replays import Record
from hardwood_replays.fair import Exchange, Party, Signer, commit, draw_up, reveal
from tests import toy
from tests.support import run

PLANNED = attrs.evolve(
    toy.TOY,
    coach=Coach("auto", lambda question: question.plan or "die"),
    read_plan=lambda path, seat, setup: Component(Path(path).read_text()),
)
"""A third party's game, in which a plan is the call to make. Nothing looks at a plan until its coach is asked."""
PLUGINS = toy.plugins(PLANNED)
SIGNERS = [Signer(bytes([n]) * 32) for n in range(3)]
PARTIES = [Party("North", SIGNERS[0].key, ("1",)), Party("South", SIGNERS[1].key, ("2",))]
UMPIRE = Party("Umpire", SIGNERS[2].key, ())
CARD = Component("card")


def games(count=3, **settings):
    terms = agree_terms(PLUGINS, Rules(PLANNED, ()), "7", **settings)[0]
    return [attrs.evolve(terms, fixture=f"game {n + 1}") for n in range(count)]


class Round:
    """An honest exchange, in which North has a game plan."""

    def __init__(self, parties=(*PARTIES, UMPIRE), count=3):
        self.terms = draw_up(games(count), parties, league="toy league")
        plans = [[{"1": CARD}] * count, None, None]
        self.hands = [commit(self.terms, SIGNERS[n], PLUGINS, plans[n]) for n in range(len(parties))]

    @property
    def commitments(self):
        return [hand.commitment for hand in self.hands]

    @property
    def reveals(self):
        return [reveal(hand, self.commitments, SIGNERS[n]) for n, hand in enumerate(self.hands)]

    def exchange(self, papers=None):
        return Exchange(self.terms, PLUGINS, self.reveals if papers is None else papers)

    def record(self, index=0):
        return Record.of(self.exchange().play(index))

    def faults(self, papers):
        return [(fault.party.name, fault.offence) for fault in self.exchange(papers).faults]


class Owner:
    def __init__(self, folder, name):
        self.name, self.home = name, folder / f"home of {name}"

    def run(self, *arguments, status=0):
        with mock.patch.dict(os.environ, HARDWOOD_HOME=str(self.home)):
            return run(*arguments, status=status)

    def fair(self, *arguments, status=0):
        return self.run("fair", *arguments, status=status)


def acquainted(folder, *names):
    owners = [Owner(folder, name) for name in names]
    keys = {owner.name: owner.fair("key", owner.name).stdout.strip() for owner in owners}
    for owner in owners:
        for name, key in keys.items():
            owner.fair("trust", name, key)
    return owners


def words(result):
    """All that a command printed, however its lines were wrapped."""
    return " ".join(result.output.split())
