"""What the parties agree and sign, and the hashes that tie it together. docs/fair.md specifies each."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import attrs

from hardwood_core import InputError
from hardwood_events import Json
from hardwood_events.canonical import canonical, is_hex, sha256
from hardwood_events.strict import unstructure
from hardwood_replays.fair.signing import Signer, is_key, message, signed_by

MAX_PARTIES = 64
MAX_FIXTURES = 5000
MAX_NAME = 80


@attrs.frozen
class Party:
    name: str
    key: str
    teams: tuple[str, ...]
    """Those whose game plans are his to give. A commissioner may have none."""


@attrs.frozen
class Agreement:
    """The part of the terms that every game carries. Its digest names the exchange."""

    nonce: str
    league: str | None
    parties: tuple[Party, ...]
    fixtures: int
    root: str
    """Of the tree of fixtures."""

    @property
    def digest(self) -> str:
        return _hash("fair terms", unstructure(self))

    def party(self, key: str) -> Party | None:
        return next((party for party in self.parties if party.key == key), None)

    def check(self) -> None:
        parties, teams = self.parties, [team for party in self.parties for team in party.teams]
        if not 2 <= len(parties) <= MAX_PARTIES:
            raise InputError(f"a fair game has from 2 to {MAX_PARTIES} parties, not {len(parties)}")
        check_count(self.fixtures)
        if not is_hex(self.nonce, 16):
            raise InputError("the nonce is not 32 hex digits")
        for party in parties:
            check_name(party.name)
            if not is_key(party.key):
                raise InputError(f"the key of {party.name} is not a sound public key")
        if twice := repeated(party.name.casefold() for party in parties):
            raise InputError(f"two parties are called {twice!r}")
        if twice := repeated(party.key for party in parties):
            sharing = " and ".join(party.name for party in parties if party.key == twice)
            raise InputError(f"{sharing} have the same key, and each party needs his own")
        if (twice := repeated(teams)) is not None:
            raise InputError(f"{twice!r:.80} is given to a party twice")


@attrs.frozen
class Commitment:
    terms: str
    key: str
    promise: str
    """It binds him to a secret and to his game plans, and tells nothing of either."""
    signature: str


@attrs.frozen
class Reveal:
    terms: str
    key: str
    commitments: tuple[Commitment, ...]
    countersignature: str
    secret: str
    plans: tuple[dict[str, str], ...]
    """For each fixture, the SHA-256 of his plan by seat."""
    components: dict[str, Any]
    """The plans, by SHA-256."""
    signature: str


@attrs.frozen
class Place:
    """A game's `chance.terms`: the agreement, and the proof that this game is one of its fixtures."""

    agreement: Agreement
    index: int
    teams: dict[str, str]
    """By seat."""
    path: tuple[str, ...]


@attrs.frozen
class Opening:
    """One of a game's `reveals`: as much of a party's reveal as concerns it."""

    secret: str
    plans: str
    """The root of the tree of his plans."""
    path: tuple[str, ...]
    """Empty unless he has a seat in the game."""
    countersignature: str


Signed = TypeVar("Signed", Commitment, Reveal)


def sign(paper: Signed, signer: Signer) -> Signed:
    return attrs.evolve(paper, signature=signer.sign(_signed_part(paper)))


def is_signed(paper: Commitment | Reveal) -> bool:
    return signed_by(paper.key, _signed_part(paper), paper.signature)


def _signed_part(paper: Commitment | Reveal) -> bytes:
    fields = unstructure(paper)
    del fields["signature"]
    return message("fair commitment" if isinstance(paper, Commitment) else "fair reveal", canonical(fields))


def promise_of(terms: str, key: str, secret: str, plans: str) -> str:
    """The secret salts the plans, and the key makes a copied promise useless."""
    return _hash("fair promise", {"terms": terms, "key": key, "secret": secret, "plans": plans})


def roll_call(commitments: Sequence[Commitment]) -> bytes:
    """What each party countersigns: everybody's commitment, each of which names the terms."""
    return message("fair commitments", canonical([unstructure(each) for each in commitments]))


def seed_of(terms: str, index: int, secrets: Sequence[str]) -> str:
    return _hash("fair seed", {"terms": terms, "index": index, "secrets": secrets})


def plan_name(seat: str) -> str:
    return f"plan {seat}"


def check_count(fixtures: int) -> None:
    if not 1 <= fixtures <= MAX_FIXTURES:
        raise InputError(f"an exchange covers from 1 to {MAX_FIXTURES:,} fixtures, not {fixtures:,}")


def check_name(name: str) -> None:
    if not 0 < len(name) <= MAX_NAME or not name.isprintable() or name != name.strip():
        raise InputError(f"{name!r:.100} will not do as a name, which is up to {MAX_NAME} printable characters")


def repeated(items: Iterable[str]) -> str | None:
    seen = set()
    for item in items:
        if item in seen:
            return item
        seen.add(item)
    return None


def _hash(purpose: str, fields: Json) -> str:
    return sha256(message(purpose, canonical(fields)))
