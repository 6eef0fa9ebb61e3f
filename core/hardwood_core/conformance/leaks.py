"""Does a view show more than its seat's copy of the log holds?

That copy is the same whatever the hidden cards are. So a view that reads the same on a state folded from it, and on
the true state, cannot depend on them.
"""

from collections.abc import Sequence
from typing import Any

from hardwood_core.board import Board
from hardwood_core.conformance.findings import Found
from hardwood_core.conformance.logs import showings
from hardwood_core.conformance.reading import difference, read_view
from hardwood_core.conformance.watchdog import Watchdog
from hardwood_core.errors import InputError, raised_in
from hardwood_core.terms import Terms
from hardwood_events import DecisionMade, DeckShuffled, Event
from hardwood_events.canonical import EncodingError

_LOOKS = 48
"""In a game, shared among its seats: at the views when they are asked, and as many at `describe`."""
_NEEDS_A_SECRET = "it reads a hidden field, which is null in that copy. Allow for None, and reveal by a public event"


def check_views(terms: Terms[Any], events: Sequence[Event], turn: int, dog: Watchdog) -> None:
    seats: list[str | None] = [*terms.setup.seats, None]
    copies = {seat: _copy(events, seat) for seat in seats}
    inner = zip(range(2, len(events)), events[1:], copies[None][1:], strict=False)
    secret = next((n for n, event, seen in inner if seen.line != event.line and type(event) is not DeckShuffled), None)
    if secret is None:
        seats = [seats[turn % len(seats)]]  # the copies differ only in their frame
    for seat in seats:
        _compare(terms, events, copies[seat], seat, _LOOKS // len(seats) if secret else 2, dog)
    _show(terms, copies[seats[turn % len(seats)]], seats[turn % len(seats)], dog)
    if secret and not terms.rules.ruleset.hidden:
        problem = "this event has a secret, but the ruleset does not say that it hides anything"
        raise Found("views", problem, "it lacks hidden=True, so a typed seed gets no warning", secret)


def _copy(events: Sequence[Event], seat: str | None) -> list[Event]:
    copy: list[Event] = []
    try:
        copy.extend(event.seen_by(seat) for event in events)
    except (EncodingError, TypeError) as error:
        cause = "`hidden_from` must name fields of the event whose annotations allow None"
        raise Found("views", f"it cannot be hidden from {_who(seat)}: {error}", cause, len(copy) + 1) from None
    return copy


def _compare(
    terms: Terms[Any], events: Sequence[Event], copy: Sequence[Event], seat: str | None, looks: int, dog: Watchdog
) -> None:
    ruleset, true, seen = terms.rules.ruleset, Board(terms), Board(terms)
    views = [ruleset.view(board.state, seat) for board in (true, seen)] if seat is not None else []
    asked = _some([n for n, each in enumerate(events) if type(each) is DecisionMade and each.seat == seat], looks)
    secrets = [n for n, (event, each) in enumerate(zip(events, copy, strict=True), 1) if event.line != each.line]
    for number in sorted({*asked, *_some(secrets, looks), *_some(range(1, len(events)), looks // 2), len(events)}):
        dog.progress += 1
        true.fold(events[true.folded : number])
        for index in range(seen.folded, number):
            try:
                seen.fold([copy[index]])
            except InputError as error:
                raised = error.__cause__ or error
                problem = f"folding the copy of {_who(seat)} raised {raised!r}{raised_in(raised)}"
                raise Found("views", problem, _NEEDS_A_SECRET, index + 1) from None
        pairs: dict[str, Sequence[Any]] = {"view": views} if number in asked else {}
        pairs["score"] = [dict(ruleset.score(board.state)) for board in (true, seen)]
        if ruleset.describe:
            pairs["describe"] = [ruleset.describe(board.state, seat) for board in (true, seen)]
        for name, (one, other) in pairs.items():
            if name != "view" and one == other:
                continue
            if found := difference(read_view(one), read_view(other), name):
                raise Found(
                    "views",
                    f"{_who(seat)} is shown more than its copy of the log holds: {found} from that copy",
                    f"`{name}` reads another seat's card or secret answer. Show a count, or reveal it by an event",
                    number,
                )


def _show(terms: Terms[Any], copy: Sequence[Event], seat: str | None, dog: Watchdog) -> None:
    """`replay --seat` tells the game from the copy alone."""
    for number, calls in showings(Board(terms), copy, [seat]):
        dog.progress += 1
        for name, show in calls:
            try:
                show()
            except Exception as error:
                problem = f"on the copy of {_who(seat)}, `{name}` raised {error!r}{raised_in(error)}"
                raise Found("views", problem, _NEEDS_A_SECRET, number) from None


def _some(numbers: Sequence[int], count: int) -> set[int]:
    """The first few, and others spread through the rest."""
    return {*numbers[: count // 3], *numbers[:: len(numbers) // max(1, count - count // 3) + 1]}


def _who(seat: str | None) -> str:
    return "a spectator" if seat is None else f"seat {seat}"
