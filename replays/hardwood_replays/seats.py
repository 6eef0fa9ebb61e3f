"""A seat's copy of a game: the log with null wherever that seat could not see."""

from collections.abc import Iterable

from hardwood_core import InputError, unknown
from hardwood_events.canonical import EncodingError, canonical
from hardwood_events.game import GAME_EVENTS
from hardwood_replays.record import FRAME, Record, type_of
from hardwood_replays.replay import Replay

_FRAME_NAMES = {kind.type_name for kind in GAME_EVENTS}


def copy_for(seat: str | None, record: Record, replay: Replay | None) -> Record:
    """What a seat saw, or a spectator for None. It has no seed, commitment, signature or other seat's game plan.

    Without a replay, which needs the ruleset, nothing says what its events hide: only their names are kept.
    """
    if record.copy:
        if seat != record.seat:
            raise InputError(f"this is {record.whose_copy}, which does not hold what seat {seat} saw")
        return record
    if seat is not None and seat not in record.start.seats:
        raise InputError(unknown("seat", seat, record.start.seats))
    try:
        lines = [event.seen_by(seat).line for event in replay.events] if replay else [*_bare(record.lines, seat)]
    except EncodingError as error:
        raise InputError(f"a seat's copy cannot be made: {error}") from None
    needed = set(record.start.seen_by(seat).components.values())
    components = {digest: each for digest, each in record.components.items() if digest in needed}
    return Record(lines, components, seal_fault=record.seal_fault, sealed=record.sealed, copy=True, seat=seat)


def has_live_secrets(record: Record, replay: Replay | None) -> bool:
    """Is the game still going on, with something that one seat knows and another must not?"""
    if record.finished or record.copy:
        return False
    if replay and replay.terms.rules.ruleset.hidden:
        return True
    return any(
        type_of(line) == "CardDealt" or (type_of(line) == "DecisionMade" and b'"secret":true' in line)
        for line in record.lines
    )


def _bare(lines: Iterable[bytes], seat: str | None) -> Iterable[bytes]:
    for line in lines:
        name = type_of(line)
        yield FRAME.decode_once(line).seen_by(seat).line if name in _FRAME_NAMES else canonical({"_type": name}) + b"\n"
