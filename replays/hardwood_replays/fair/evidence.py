"""Checking the evidence that a game carries: who made its seed, and who signed its result."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import attrs

from hardwood_core import InputError
from hardwood_core.chance import commitment
from hardwood_core.coaches import HUMAN
from hardwood_core.retrace import Departure
from hardwood_events import GameStarted, SeedRevealed
from hardwood_events.canonical import EncodingError, is_hex, parse
from hardwood_events.strict import structure
from hardwood_replays.fair.forms import (
    Commitment,
    Opening,
    Party,
    Place,
    is_signed,
    plan_name,
    promise_of,
    roll_call,
    seed_of,
)
from hardwood_replays.fair.signing import Signer, message, short_key, signed_by
from hardwood_replays.fair.tree import root_from
from hardwood_replays.gamefile import require_intact
from hardwood_replays.record import Record, Signature

T = TypeVar("T")


@attrs.frozen
class Evidence:
    """What a game's signatures prove. Whose the keys are is for the reader to know: the terms only claim it."""

    parties: tuple[Party, ...] = ()
    """Those who committed to the game's seed, or for a fork to its parent's."""
    signers: tuple[str, ...] = ()
    """The keys that signed the result."""
    exchange: str | None = None
    """The digest of the terms. None unless this is a fair game, which a fork or an unfinished game is not."""
    league: str | None = None
    teams: Mapping[str, str] = attrs.field(factory=dict)
    """By seat."""

    @property
    def fair(self) -> bool:
        return self.exchange is not None


def examine(record: Record) -> Evidence:
    """Raises Departure, with the seal counted as the event after the last. The play itself is for `audit`."""
    try:
        start = record.start
    except InputError as error:
        raise Departure(1, str(error)) from None
    evidence = _examine_seed(record, start) if start.chance and start.chance.kind == "fair" else Evidence()
    if fault := false_signature(record):
        raise Departure(len(record.lines) + 1, fault)
    return attrs.evolve(evidence, signers=tuple(dict.fromkeys(each.key for each in record.signatures)))


def false_signature(record: Record) -> str | None:
    for each in record.signatures:
        if not signed_by(each.key, _result(record), each.signature):
            return (
                f"the signature in the name of the key {short_key(each.key)!r} is not that key's, or not of this game"
            )
    return None


def sign_result(record: Record, signer: Signer) -> Record:
    """The same game, with one more signature in its seal. Audit it first."""
    if record.copy or not record.finished:
        raise InputError("only a whole, finished game has a result to sign")
    require_intact(record)
    if any(each.key == signer.key for each in record.signatures):
        return record
    return attrs.evolve(record, signatures=(*record.signatures, Signature(signer.key, signer.sign(_result(record)))))


def _result(record: Record) -> bytes:
    return message("result", record.digest.encode())


def _examine_seed(record: Record, start: GameStarted) -> Evidence:
    assert start.chance is not None
    place = _read(1, "the terms", start.chance.terms, Place)
    commitments = [_read(1, "a commitment", each, Commitment) for each in start.chance.commitments]
    agreement, last = place.agreement, len(record.lines)
    _check_place(start, place)
    _check_commitments(place, commitments)
    try:
        seeds, fork = record.seeds, record.fork
    except InputError as error:
        raise Departure(last, str(error)) from None
    if seeds is not None:
        _check_reveals(start, place, commitments, seeds, last)
    exchange = agreement.digest if seeds is not None and fork is None else None
    return Evidence(agreement.parties, (), exchange, agreement.league, place.teams)


def _read(number: int, what: str, fields: Any, kind: type[T]) -> T:
    try:
        return structure(fields, kind)
    except EncodingError as error:
        raise Departure(number, f"{what} of this fair game cannot be read: {error}") from None


def _check_place(start: GameStarted, place: Place) -> None:
    agreement = place.agreement
    try:
        agreement.check()
    except InputError as error:
        raise Departure(1, str(error)) from None
    coached = {team for party in agreement.parties for team in party.teams}
    bare: dict[str, Any] = {**parse(start.line), "chance": None}
    for seat, used in start.coaches.items():
        if used.name == HUMAN.name:
            raise Departure(1, "a fair game has no human seat")
        if used.plan is not None:
            if place.teams.get(seat) not in coached or used.plan != plan_name(seat):
                raise Departure(1, f"no party gave the game plan of {seat}")
            if bare["components"].pop(used.plan, None) is None:
                raise Departure(1, f"the game plan of {seat} is missing")
            bare["coaches"][seat]["plan"] = None
    if root_from({"start": bare, "teams": place.teams}, place.index, agreement.fixtures, place.path) != agreement.root:
        raise Departure(1, "this is not a fixture that the parties agreed: its cards, options or other terms differ")


def _check_commitments(place: Place, commitments: Sequence[Commitment]) -> None:
    parties, terms = place.agreement.parties, place.agreement.digest
    if [each.key for each in commitments] != [party.key for party in parties]:
        raise Departure(1, "a fair game has one commitment from each party, in the order of the terms")
    for party, each in zip(parties, commitments, strict=True):
        if each.terms != terms:
            raise Departure(1, f"the commitment of {party.name} is to other terms than these")
        if not is_signed(each):
            raise Departure(1, f"the commitment in the name of {party.name} is not signed by that party's key")


def _check_reveals(
    start: GameStarted, place: Place, commitments: Sequence[Commitment], seeds: SeedRevealed, last: int
) -> None:
    agreement, called = place.agreement, roll_call(commitments)
    terms = agreement.digest
    openings = [_read(last, "a reveal", each, Opening) for each in seeds.reveals or ()]
    if len(openings) != len(commitments):
        raise Departure(last, "a fair game ends with one reveal from each party")
    for party, promised, opening in zip(agreement.parties, commitments, openings, strict=True):
        if not is_hex(opening.secret) or promised.promise != promise_of(
            terms, party.key, opening.secret, opening.plans
        ):
            raise Departure(last, f"the secret or plans given for {party.name} are not those of the commitment")
        if not signed_by(party.key, called, opening.countersignature):
            raise Departure(last, f"{party.name} did not reveal against these commitments, so one may be a second")
        seats = [seat for seat, team in place.teams.items() if team in party.teams]
        plans = {seat: start.components[used.plan] for seat, used in start.coaches.items() if used.plan}
        his = {seat: plans[seat] for seat in seats if seat in plans}
        if seats and root_from(his, place.index, agreement.fixtures, opening.path) != opening.plans:
            raise Departure(1, f"the game plan is not the one that {party.name} committed to")
        if opening.path and not seats:
            raise Departure(last, f"{party.name} has no seat in this game, and so no plans to prove")
    seed = seed_of(terms, place.index, [opening.secret for opening in openings])
    if start.chance is None or start.chance.commitment != commitment(seed):
        raise Departure(1, "the seed is not the one that the terms and the parties' secrets give")
    if seeds.seed != seed:
        raise Departure(last, "the seed is not the one that the terms and the parties' secrets give")
