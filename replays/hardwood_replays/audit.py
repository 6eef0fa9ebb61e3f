"""Does a game follow from its terms, its seed and its decisions?"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, Literal

import attrs

from hardwood_core import (
    Departure,
    InputError,
    NotInstalled,
    Plugins,
    Retrace,
    RulesetError,
    Terms,
    commitment,
    plays_the_same,
    read_terms,
)
from hardwood_events import EncodingError, SeedRevealed
from hardwood_replays.draws import check_draws
from hardwood_replays.record import FRAME, Record, type_of


@attrs.frozen
class Verdict:
    verdict: Literal["verified", "refuted", "incomplete"]
    reason: str
    event: int | None = None
    """The first wrong event of a refuted game. The seal counts as the one after the last."""
    clock: str | None = None
    logged: str | None = None
    """That event as the log has it."""
    expected: str | None = None
    """That event as the rules give it."""

    def __bool__(self) -> bool:
        return self.verdict == "verified"


def audit(record: Record, plugins: Plugins) -> Verdict:
    """Play a game again from its first event, and compare. The events are judged before the seal, which is
    easy to recompute, so that a refutation names the event that was changed."""
    if record.copy:
        reason = (
            f"this is {record.whose_copy}, which lacks the seed and whatever was hidden, so nothing could be checked. "
            "Verify the whole game's file once the game is over"
        )
        return Verdict("incomplete", reason)
    retrace: Retrace[Any] | None = None
    try:
        seed = _revealed_seed(record)
        try:
            with _blaming_event_one():
                terms = _terms(record, plugins)
                if seed is not None and plays_the_same(terms, record.start, record.lines, seed):
                    return _judge_seal(record, _confirmation(record, terms, ()))
                retrace = Retrace(terms, record.lines, seed)
        except NotInstalled as missing:
            if seed is not None:
                check_draws(record.lines, seed)
            unchecked = f"the rules could not be checked, because {missing}"
            return _judge_seal(record, Verdict("incomplete", _unchecked_reason(unchecked, record, seed)))
        complete = retrace.run()
    except Departure as departure:
        return _refutation(record, departure, retrace)
    except RulesetError as error:
        cause = error if record.finished else error.without_seed
        return _judge_seal(record, Verdict("incomplete", f"the rules could not be checked, because {cause}"))
    if not complete:
        reason = (
            "the game is unfinished. Its events keep to the rules, but without its seed "
            "neither the dice and cards nor the coaches could be checked"
        )
        return _judge_seal(record, Verdict("incomplete", reason))
    if retrace.by_hand:
        reason = (
            f"the events keep to the rules, but the player's own {' and '.join(retrace.by_hand)} could not be checked"
        )
        return _judge_seal(record, Verdict("incomplete", reason))
    return _judge_seal(record, _confirmation(record, terms, retrace.unchecked_seats))


def _terms(record: Record, plugins: Plugins) -> Terms[Any]:
    if not record.sealed:
        raise NotInstalled("the file stops before its seal, which holds the game's cards")
    return read_terms(plugins, record.start, record.components)


@contextmanager
def _blaming_event_one() -> Iterator[None]:
    """Terms that cannot be set up are a fault of the event that states them."""
    try:
        yield
    except NotInstalled:
        raise
    except InputError as error:
        raise Departure(1, str(error)) from None


def _revealed_seed(record: Record) -> SeedRevealed | None:
    try:
        promised = record.start.chance
    except InputError as error:
        raise Departure(1, str(error)) from None
    if promised is None:
        raise Departure(1, "a game commits to its seed in its first event")
    numbers = range(len(record.lines), 0, -1)
    number = next((n for n in numbers if type_of(record.lines[n - 1]) == SeedRevealed.type_name), None)
    if number is None:
        return None
    try:
        revealed = FRAME.decode_once(record.lines[number - 1])
    except EncodingError as error:
        raise Departure(number, str(error)) from None
    if not isinstance(revealed, SeedRevealed) or revealed.seed is None:
        raise Departure(number, "a finished game reveals its seed")
    if commitment(revealed.seed) != promised.commitment:
        try:
            check_draws(record.lines, revealed)
        except Departure:
            raise Departure(number, "this is not the seed that the game committed to in event 1") from None
        raise Departure(1, "the commitment is not that of the seed, which does give these dice and cards")
    return revealed


def _unchecked_reason(unchecked: str, record: Record, seed: SeedRevealed | None) -> str:
    if seed is None:
        return f"{unchecked}. No seed is revealed, so the dice and cards could not be checked either"
    return f"{unchecked}. The dice and cards follow from the seed" + (
        ", and the seal is sound" if record.sealed else ""
    )


def _refutation(record: Record, departure: Departure, retrace: Retrace[Any] | None) -> Verdict:
    logged = record.lines[departure.number - 1]
    clock = retrace.board.terms.rules.ruleset.clock if retrace else None
    if isinstance(departure.expected, str):
        reason, expected = departure.expected, None
    else:
        expected = departure.expected.line.decode().rstrip()
        same_kind = type_of(logged) == departure.expected.type_name
        reason = (
            f"the log's {type_of(logged)} is not the one that the rules and the seed give"
            if same_kind
            else f"the log has {type_of(logged):.60} where the rules and the seed give {departure.expected.type_name}"
        )
    when = clock(retrace.state) if clock and retrace else None
    return Verdict("refuted", reason, departure.number, when, logged.decode().rstrip(), expected)


def _confirmation(record: Record, terms: Terms[Any], unchecked: Collection[str]) -> Verdict:
    seats = [seat for seat in terms.setup.seats if seat in unchecked]
    planned = [seat for seat in seats if seat in terms.plans]
    if planned:
        return Verdict(
            "incomplete", f"the game plan of {', '.join(planned)} could not be checked: its coach is missing"
        )
    reason = (
        f"all {len(record.lines):,} events follow from the rules, the cards in the file, the seed and the decisions"
    )
    if seats:
        reason += f". The decisions of {', '.join(seats)} were legal, but no coach could be asked to confirm them"
    else:
        reason += ", and each decision is the one that its recorded coach makes"
    return Verdict("verified", f"{reason}. Whoever played could have chosen the seed")


def _judge_seal(record: Record, verdict: Verdict) -> Verdict:
    return Verdict("refuted", record.seal_fault, len(record.lines) + 1) if record.seal_fault else verdict
