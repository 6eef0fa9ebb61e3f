"""Checks on a finished game's log: encoding it, showing it, resuming it and replaying it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, TypeAlias

import attrs

from hardwood_core.board import Board
from hardwood_core.conformance.findings import Found
from hardwood_core.conformance.reading import difference, read_state
from hardwood_core.conformance.tables import Watched, wire
from hardwood_core.conformance.watchdog import Watchdog
from hardwood_core.engine import Played, drive
from hardwood_core.errors import InputError, raised_in
from hardwood_core.plugins import Plugins
from hardwood_core.retrace import Departure, Retrace
from hardwood_core.rules import Rules
from hardwood_core.terms import Terms, read_terms
from hardwood_events import Event, GameStarted
from hardwood_events.canonical import EncodingError, canonical

Calls: TypeAlias = list[tuple[str, Callable[[], object]]]

FIELD_TYPES = (
    "fields hold only int, str, bool, None, tuples, dicts with text keys or frozen attrs classes, as annotated"
)
KEPT_OUTSIDE = (
    "something outlives the game: a module global, a class attribute, a default argument, a cached object or a "
    "coach's memory. Keep it in the state that `begin` makes"
)
_REPORTS = 12
"""How often in a game the functions that show a whole state are tried."""


def check_encoding(played: Played[Any]) -> None:
    decode, seen = played.board.terms.rules.vocabulary.decode, set()
    for number, event in enumerate(played.events, 1):
        if id(event) in seen:
            continue
        seen.add(id(event))
        try:
            again = decode(event.line)
        except EncodingError as error:
            raise Found("encoding", f"its line cannot be read back: {error}", FIELD_TYPES, number) from None
        if again != event:
            names = [field.name for field in attrs.fields(type(event))]  # type: ignore[arg-type]
            name = next((name for name in names if getattr(event, name) != getattr(again, name)), None)
            if name is not None:
                raise Found(
                    "encoding",
                    f"{name} is {getattr(event, name)!r:.60}, and reads back as {getattr(again, name)!r:.60}",
                    "the value is not of the field's annotated type, or it is shared with the state and changed later",
                    number,
                )


def check_showing(terms: Terms[Any], events: Sequence[Event], dog: Watchdog) -> None:
    """The functions that show a game may be called at any event, and must neither raise nor write."""
    board = Board(terms)
    tripwire = wire(board.state, board.variant_states)
    for number, calls in showings(board, events, [None, *terms.setup.seats]):
        dog.progress += 1
        tripwire.accept()
        for name, show in calls:
            try:
                show()
            except Exception as error:
                cause = "it must cope with every event, and with the state at any point of a game"
                if isinstance(error, EncodingError):
                    cause = "it must return JSON with no floats"
                raise Found("errors", f"`{name}` raised {error!r}{raised_in(error)}", cause, number) from None
        if tripwire.change():
            _blame_the_writer(terms, events, number)


def _blame_the_writer(terms: Terms[Any], events: Sequence[Event], at: int) -> None:
    """Looking after each call would be slow, so that is done only on a second pass."""
    board = Board(terms)
    for number, calls in showings(board, events, [None, *terms.setup.seats]):
        if number == at:
            tripwire = wire(board.state, board.variant_states)
        for name, show in calls:
            show()
            if number == at and (path := tripwire.change()):
                cause = f"`{name}` writes to the state, so showing a game changes it. It may only read"
                raise Found("state", f"{path} changed outside a fold, in `{name}`", cause, number)


class Showings:
    """The calls that the app might make before and after each event of a game."""

    def __init__(self, rules: Rules[Any], state: object, seats: Sequence[str | None], length: int) -> None:
        ruleset, self._length = rules.ruleset, length
        tellers = [("narrate", each.narrate) for each in rules.variants]
        tellers += [("narrate", ruleset.narrate), ("annotate", ruleset.annotate)]
        self._tellers = [(name, partial(tell, state)) for name, tell in tellers if tell]

        def offered(*names: str) -> Calls:
            return [(name, partial(show, state)) for name in names if (show := getattr(ruleset, name))]

        self._always, self._whole = offered("score", "clock"), offered("names", "report", "summary", "box_lines")
        if describe := ruleset.describe:
            self._whole += [("describe", partial(lambda seat: canonical(describe(state, seat)), s)) for s in seats]

    def before(self, number: int, event: Event) -> Calls:
        return [*(self._always if number > 1 else ()), *((name, partial(f, event)) for name, f in self._tellers)]

    def after(self, number: int) -> Calls:
        due = number in (1, 2, self._length) or not number % (self._length // _REPORTS + 1)
        return self._whole if due else []


def showings(board: Board[Any], events: Sequence[Event], seats: Sequence[str | None]) -> Iterator[tuple[int, Calls]]:
    """Fold a log, stopping before and after events with the calls that are due there."""
    due = Showings(board.terms.rules, board.state, seats, len(events))
    for number, event in enumerate(events, 1):
        yield number, due.before(number, event)
        board.fold_one(event)
        if calls := due.after(number):
            yield number, calls


class _Shown(Watched):
    """Shows the game as it is played, so that one look at the state serves resolvers and narrators alike."""

    def __init__(self, terms: Terms[Any], seed: str, dog: Watchdog, length: int) -> None:
        super().__init__(terms, seed, dog)
        self._due = Showings(terms.rules, self.state, [None, *self.seats], length)
        self.shown = 0

    def emit(self, event: Event) -> None:
        self.shown += 1
        for _, show in self._due.before(self.shown, event):
            show()
        super().emit(event)
        if calls := self._due.after(self.shown):
            for _, show in calls:
                show()
            self._look("while it was shown", "showing a game may only read the state")


def plays_and_shows_cleanly(played: Played[Any], seed: str, dog: Watchdog) -> bool:
    """Both watches in one pass, at half the cost. If it fails, they are made one at a time to find the culprit."""
    try:
        table = _Shown(played.board.terms, seed, dog, len(played.events))
        drive(table, played.events[0], seed)
    except (Exception, Found):
        return False
    return table.shown == len(played.events) and table.events == played.events


def check_resuming(played: Played[Any], seed: str) -> None:
    """Break off half-way, then do what `resume` does: run the rules along the log from its first event."""
    lines, start = [event.line for event in played.events], played.events[0]
    assert isinstance(start, GameStarted)
    terms = _from_the_log(played.board.terms, start)
    ending = read_state([played.board.state, played.board.variant_states])
    try:
        Retrace(terms, lines[: len(lines) // 2 + 1], seed).run()
        Retrace(terms, lines, seed).run()
    except Departure as departure:
        expected = departure.expected
        gives = expected if isinstance(expected, str) else f"the resumed one has {expected.line.decode().strip():.120}"
        logged = lines[departure.number - 1].decode().strip()
        raise Found("resuming", f"the unbroken game has {logged:.120}, but {gives}", KEPT_OUTSIDE, departure.number)  # noqa: B904
    board = Board(terms)
    board.fold(map(terms.rules.vocabulary.decode, lines))
    again = read_state([board.state, board.variant_states])
    if found := difference(ending["[0]"], again["[0]"], "state") or difference(ending["[1]"], again["[1]"], "variants"):
        cause = f"a fold or `begin` depends on more than its arguments, or {KEPT_OUTSIDE}"
        raise Found("resuming", f"played and replayed, the game ends in different states: {found}", cause, len(lines))


def _from_the_log(terms: Terms[Any], start: GameStarted) -> Terms[Any]:
    plugins = Plugins()
    plugins.rulesets.add(terms.rules.ruleset, "checked")
    for variant in terms.rules.variants:
        plugins.variants.add(variant, "checked")
    try:
        return read_terms(plugins, start, {each.digest: each for each in terms.setup.components.values()})
    except InputError as error:
        cause = "`prepare` supplies an option that is not declared, or a value that the option does not allow"
        raise Found("resuming", f"the game's terms cannot be read back: {error}", cause, 1) from None
