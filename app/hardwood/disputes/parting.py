"""Where two accounts of a game part, and whether one is a fork or a forgery."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal, TypeAlias

import attrs

from hardwood.disputes.case import Case, hear
from hardwood.disputes.telling import Teller
from hardwood_core import InputError
from hardwood_core.plugins import installed
from hardwood_events import GameForked, GameStarted
from hardwood_events.canonical import parse
from hardwood_replays import Record, Replay, copy_for
from hardwood_replays.audit import keeps_secrets
from hardwood_replays.differences import components_of, differences, names_in, spelt
from hardwood_replays.record import type_of

Kind: TypeAlias = Literal["same", "terms", "fork", "shorter", "forgery", "replayed", "hidden", "seal", "unknown"]


@attrs.frozen
class Account:
    case: Case
    ending: str
    says: str | None = None
    """Its event at the parting, in words."""
    line: str | None = None


@attrs.frozen
class Parting:
    kind: Kind
    reason: str
    accounts: tuple[Account, ...]
    event: int | None = None
    """The first that differs."""
    clock: str | None = None
    differences: Sequence[str] = ()
    """In the terms."""


def part(names: Sequence[str], records: Sequence[Record]) -> Parting:
    cases = [hear(name, record) for name, record in zip(names, records, strict=True)]
    first, second = shown = _as_both_may_be_seen(records)
    tellers = [Teller(record) for record in shown]
    accounts = tuple(Account(case, teller.ending()) for case, teller in zip(cases, tellers, strict=True))
    if terms := [*_terms(names, first, second)]:
        return Parting("terms", "they were not played on the same terms", accounts, 1, differences=terms)
    pairs = enumerate(zip([*first.lines, None], [*second.lines, None], strict=False), 1)
    number, lines = next(((number, pair) for number, pair in pairs if pair[0] != pair[1]), (0, (None, None)))
    if not number:
        return Parting(*_alike(names, records), accounts)
    teller = tellers[tellers[0].terms is None]
    accounts = tuple(
        attrs.evolve(account, says=says, line=line.decode().rstrip() if line else None)
        for account, says, line in zip(accounts, teller.contrast(number, *lines), lines, strict=True)
    )
    return Parting(*_why(cases, records, number, lines), accounts, number, teller.clock(number))


def _as_both_may_be_seen(records: Sequence[Record]) -> Sequence[Record]:
    """A whole game is held against a seat's copy as that seat saw it. Live secrets leave only a spectator's view."""
    secret = any(keeps_secrets(record, installed()) for record in records)
    seats = {record.seat for record in records if record.copy}
    if not secret and not seats:
        return records
    seat = seats.pop() if len(seats) == 1 and not secret else None
    wholes = [attrs.evolve(record, copy=False, seat=None) for record in records]
    with suppress(InputError):
        return [copy_for(seat, record, Replay.of(record, installed())) for record in wholes]
    with suppress(InputError):  # its message might quote a hidden card
        return [copy_for(None, record, None) for record in wholes]
    raise InputError(
        "one of the games is too damaged to be compared with its secrets kept. `hardwood verify` says where"
    )


def _alike(names: Sequence[str], records: Sequence[Record]) -> tuple[Kind, str]:
    first, second = records
    for name, record in zip(names, records, strict=True):
        if record.seal_fault or not record.sealed:
            return "seal", f"the events are the same, but in {name} {record.seal_fault or 'the seal is missing'}"
    if first.lines == second.lines:
        signed = "" if set(first.signatures) == set(second.signatures) else ", though their signatures differ"
        return "same", f"all {len(first.lines):,} events are the same, and so are the cards{signed}"
    if first.copy or second.copy:
        return "same", "they agree in all that both could see"
    return "hidden", "they differ only in secrets, which are not shown while a game is unfinished"


def _why(
    cases: Sequence[Case], records: Sequence[Record], number: int, lines: Sequence[bytes | None]
) -> tuple[Kind, str]:
    if refuted := [f"{case.name} is refuted at event {case.verdict.event}" for case in cases if case.verdict.event]:
        return "forgery", f"{' and '.join(refuted)}, so this is no honest fork: `hardwood verify` shows why"
    for own, other in ((0, 1), (1, 0)):
        line, name = lines[own], cases[own].name
        if line is not None and type_of(line) == GameForked.type_name:
            parent = parse(records[own].lines[number - 1]).get("parent")
            if parent == records[other].digest:
                whose = cases[other].name
            else:
                whose = "the same game as the other" if parent and parent == cases[other].verdict.parent else "a game"
            return "fork", f"{name} is a fork of {whose}, and says so. They share the first {number - 1:,} events"
    if None in lines:
        return "shorter", f"{cases[lines.index(None)].name} stops after event {number - 1:,}. Until then they agree"
    if all(case.verdict for case in cases):
        return "replayed", (
            "both keep to the rules, and neither is marked as a fork here. "
            "The same seed was played twice, perhaps with hindsight, and a decision was made differently"
        )
    return "unknown", "neither is marked as a fork here, and too little could be checked to say which is true"


def _terms(names: Sequence[str], first: Record, second: Record) -> Iterator[str]:
    there, here = names
    try:
        ones, others = _stated(first.start), _stated(second.start)
    except InputError:
        return  # compared as any other event
    if first.start.ruleset != second.start.ruleset:
        yield f"the ruleset is {spelt(first.start.ruleset)} in {there} and {spelt(second.start.ruleset)} in {here}"
        return
    for what in {**ones, **others}:
        if (one := ones.get(what, "not there")) != (other := others.get(what, "not there")):
            yield f"{what} is {one} in {there} and {other} in {here}"
    chances = first.start.chance, second.start.chance
    if chances[0] and chances[1] and chances[0].commitment != chances[1].commitment:
        yield "the seeds are not the same"
    if not (first.sealed and second.sealed):
        return
    theirs, ours = components_of(first), components_of(second)
    players = {**names_in(theirs), **names_in(ours)}
    for name in sorted({*theirs, *ours}, key=lambda name: (name not in first.start.seats, name)):
        yield from differences(name, theirs.get(name), ours.get(name), there, here, players)


def _stated(start: GameStarted) -> dict[str, str]:
    stated = {
        "the revision of the rules": str(start.revision),
        "the fixture": spelt(start.fixture),
        **{f"the variant {spelt(each.name)}": f"revision {each.revision}" for each in start.variants},
        **{f"the option {spelt(name)}": spelt(value) for name, value in start.options.items()},
    }
    for seat, used in start.coaches.items():
        stated[f"the coach of {spelt(seat)}"] = f"{spelt(used.name)} (revision {used.revision})"
    if start.chance:
        stated["chance"] = " ".join([start.chance.kind, *start.chance.by_hand])
    return stated
