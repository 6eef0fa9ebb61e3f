"""Where an exchange stands, who is at fault, and the games that it gives."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal

import attrs

from hardwood_core import Component, InputError
from hardwood_core.chance import commitment
from hardwood_core.engine import Played, play
from hardwood_core.plugins import Plugins
from hardwood_events import ChanceUsed
from hardwood_events.canonical import canonical, is_hex
from hardwood_events.strict import unstructure
from hardwood_replays.fair.forms import Commitment, Opening, Party, Reveal, is_signed, promise_of, roll_call, seed_of
from hardwood_replays.fair.plans import Plans, check_plans
from hardwood_replays.fair.signing import signed_by
from hardwood_replays.fair.terms import FairTerms
from hardwood_replays.fair.tree import Tree

Offence = Literal["no commitment", "no reveal", "two commitments", "two reveals", "false reveal", "invalid plan"]


@attrs.frozen
class Fault:
    """Why a party forfeits."""

    party: Party
    offence: Offence
    reason: str

    @property
    def proven(self) -> bool:
        """Does his own signature show it? A missing file is a forfeit only once its time is up."""
        return self.offence not in ("no commitment", "no reveal")


class Exchange:
    """The commitments and reveals that have come in for one set of terms. Their order does not matter."""

    def __init__(self, terms: FairTerms, plugins: Plugins, papers: Iterable[Commitment | Reveal] = ()) -> None:
        self.terms, self._plugins = terms, plugins
        self._commitments: dict[str, set[Commitment]] = {party.key: set() for party in terms.parties}
        self._reveals: dict[str, dict[bytes, Reveal]] = {party.key: {} for party in terms.parties}
        for paper in papers:
            self.add(paper)

    def add(self, paper: Commitment | Reveal) -> None:
        """Raises InputError for one that no party signed for these terms. That counts against nobody."""
        if refusal := self._refusal(paper):
            raise InputError(refusal)
        self.__dict__.pop("faults", None)
        if isinstance(paper, Commitment):
            self._commitments[paper.key].add(paper)
            return
        self._reveals[paper.key][canonical(unstructure(paper))] = paper  # by bytes, since 1 == True
        for each in paper.commitments[: len(self.terms.parties)]:
            if not self._refusal(each):
                self._commitments[each.key].add(each)

    def has_committed(self, party: Party) -> bool:
        return bool(self._commitments[party.key])

    @property
    def commitments(self) -> tuple[Commitment, ...] | None:
        """Each party's one commitment, in the order of the terms. Nobody reveals while this is None."""
        if any(len(found) != 1 for found in self._commitments.values()):
            return None
        return tuple(each for found in self._commitments.values() for each in found)

    @cached_property
    def faults(self) -> tuple[Fault, ...]:
        """Who would forfeit if time were up now. With none, the games can be played.

        Raises InputError if the fixtures cannot be played here, which is no party's fault.
        """
        commitments, parties = self.commitments, self.terms.parties
        if commitments is None:
            return tuple(filter(None, map(self._commitment_fault, parties)))
        if any(self._reveals.values()):
            self.terms.check_playable(self._plugins)
        return tuple(filter(None, (self._reveal_fault(party, commitments) for party in parties)))

    def forfeited(self, index: int) -> list[str]:
        """The seats of a fixture that belong to parties at fault."""
        return [seat for fault in self.faults for seat in self.terms.seats_of(fault.party, index)]

    def play(self, index: int) -> Played[Any]:
        """Play a fixture, counted from 0. Anybody who does gets the same bytes."""
        commitments = self.commitments
        if self.faults or commitments is None:
            raise InputError(f"the games cannot be played: {self.faults[0].reason}")
        plans: dict[str, Component] = {}
        openings = []
        for party, (revealed, his, tree) in zip(self.terms.parties, self._opened, strict=True):
            plans |= his[index]
            path = tree.path(index) if self.terms.seats_of(party, index) else ()
            openings.append(Opening(revealed.secret, tree.root, path, revealed.countersignature))
        seed = seed_of(self.terms.digest, index, [opening.secret for opening in openings])
        place = unstructure(self.terms.place(index))
        chance = ChanceUsed("fair", commitment(seed), terms=place, commitments=tuple(map(unstructure, commitments)))
        return play(self.terms.game(index, self._plugins, plans), seed, chance, tuple(map(unstructure, openings)))

    @cached_property
    def _opened(self) -> list[tuple[Reveal, Plans, Tree]]:
        """Once there is no fault this never changes, since any new paper makes one."""
        reveals = [each for found in self._reveals.values() for each in found.values()]
        return [(each, _plans(each), Tree(each.plans)) for each in reveals]

    def _refusal(self, paper: Commitment | Reveal) -> str | None:
        if not is_signed(paper):
            return "its signature does not hold, so it is damaged or forged"
        if paper.terms != self.terms.digest:
            return "it is for other terms"
        return None if paper.key in self._commitments else "it is signed by a key that is no party's"

    def _commitment_fault(self, party: Party) -> Fault | None:
        found = self._commitments[party.key]
        if len(found) > 1:
            return Fault(party, "two commitments", f"{party.name} signed two commitments to these terms")
        return None if found else Fault(party, "no commitment", f"there is no commitment from {party.name}")

    def _reveal_fault(self, party: Party, commitments: tuple[Commitment, ...]) -> Fault | None:
        found, name = [*self._reveals[party.key].values()], party.name
        if not found:
            return Fault(party, "no reveal", f"there is no reveal from {name}")
        if len(found) > 1:
            return Fault(party, "two reveals", f"{name} signed two reveals for these terms")
        revealed, own = found[0], commitments[self.terms.parties.index(party)]
        if revealed.commitments != commitments or not signed_by(
            party.key, roll_call(commitments), revealed.countersignature
        ):
            return Fault(party, "false reveal", f"{name} signed a reveal that does not vouch for the commitments")
        if not _keeps(revealed, own):
            return Fault(
                party, "false reveal", f"{name} revealed another secret or game plan than the one committed to"
            )
        try:
            check_plans(self.terms, party, _plans(revealed), self._plugins)
        except InputError as error:
            return Fault(party, "invalid plan", f"{name} revealed what cannot be played: {error}")
        return None


def _keeps(revealed: Reveal, promised: Commitment) -> bool:
    if not is_hex(revealed.secret) or not revealed.plans:
        return False
    return promised.promise == promise_of(revealed.terms, revealed.key, revealed.secret, Tree(revealed.plans).root)


def _plans(revealed: Reveal) -> Plans:
    by_digest = {each.digest: each for each in map(Component, revealed.components.values())}
    if any(digest not in by_digest for by_seat in revealed.plans for digest in by_seat.values()):
        raise InputError("a game plan is missing from the reveal, or is not the one committed to")
    return [{seat: by_digest[digest] for seat, digest in by_seat.items()} for by_seat in revealed.plans]
