"""The fast break that five-a-side games share, so that one variant fits them all.

A host game lists a resolver of this name and signature:

    @resolver
    def fast_break(table: Table, runner: Player, after_steal: bool) -> breaks.Outcome

The host decides that a break chance occurs, and whom its own cards name as `runner`. By then it has emitted the rebound
or the steal, and PossessionGained. It then calls `run_break(table, fast_break, runner, after_steal)` and settles the
outcome that comes back. A replacement may give the ball to any player of `table.state.offense`, and not to `runner`.

Who emits what:

- `fast_break` emits FastBreakStarted, and its own dice, cards, decisions and events. It emits nothing that a box score
  counts, never changes possession and takes no time.
- `run_break` emits every turnover of a `Turnover`, with its steal and PossessionGained, and runs the return breaks.
- The host emits the rest, as each outcome's docstring says. Every ShotAttempted has the kind "fast break". After
  a return break the other team has the ball, so read `table.state.offense` afresh. A host must settle every outcome,
  those that its own cards never give included.

`hardwood_court.decide` answers the questions in BREAK_QUESTIONS, by `coach_break`.
"""

from collections.abc import Callable
from typing import Any, Final, TypeAlias, TypeVar

import attrs

from hardwood_core import Question, Table
from hardwood_court.fouls import turn_over
from hardwood_court.state import Court, Player
from hardwood_court.view import CourtView
from hardwood_events.basketball import BallStolen, PossessionGained, TurnoverCommitted

S = TypeVar("S")

RETURN_BREAK: Final = "return break"
"""The question for a side that has stolen the ball on a break."""
RUN: Final = "run"
SET_UP: Final = "set up"
OPEN_THREE: Final = "open three"
"""The question for a side that may take a three on a break. The shot that suits the shooter is listed first."""
TWO: Final = "two"
THREE: Final = "three"
BREAK_QUESTIONS: Final = (RETURN_BREAK, OPEN_THREE)

_CLOSING_SECONDS = 60


@attrs.define
class NoBreak:
    """The offense keeps the ball and sets up. The host emits nothing, and goes on to its next card."""


@attrs.define
class Pass:
    """The host emits BallPassed, and goes on to its next card. It does not count against the shot clock."""

    passer: Player[Any]


@attrs.define
class GreatPass:
    """The host finds the scorer by its own rule, and emits the basket, the assist and PossessionGained."""

    passer: Player[Any]


@attrs.define
class Shot:
    """The host emits ShotAttempted and resolves the shot by its own rules, with the man's fast-break ratings.

    If it falls, `assister` gets BasketAssisted in place of the host's assist check. With None, the host checks.
    A three is a two in an era that has no threes.
    """

    shooter: Player[Any]
    points: int = 2
    assister: Player[Any] | None = None


@attrs.define
class Basket:
    """A two. The host emits ShotAttempted, ShotMade, any assist that its last card gives, and PossessionGained."""

    scorer: Player[Any]


@attrs.define
class BasketAndFoul:
    """As Basket up to the assist, then `Referee.shooting_foul` for one shot. With no `fouler` the host finds him."""

    scorer: Player[Any]
    fouler: Player[Any] | None = None


@attrs.define
class MissedTwo:
    """The host emits ShotAttempted and ShotMissed, and plays the rebound."""

    shooter: Player[Any]


@attrs.define
class ShootingFoul:
    """`Referee.shooting_foul` for two shots, with no ShotAttempted. The host plays the rebound of a last miss.

    With no `fouler` the host finds him by its own rule, which may turn the call into an offensive foul.
    """

    shooter: Player[Any]
    fouler: Player[Any] | None = None


@attrs.define
class OffensiveFoul:
    """A charge: `Referee.offensive_foul`."""

    fouler: Player[Any]


@attrs.define
class Turnover:
    """With no `thief` the ball is dead. `run_break` emits it all, so the host only goes on to its next card.

    A steal here never brings the host's own check for a break. With `return_break`, the thief's coach may run.
    """

    player: Player[Any]
    thief: Player[Any] | None = None
    return_break: bool = False


Outcome: TypeAlias = (
    NoBreak | Pass | GreatPass | Shot | Basket | BasketAndFoul | MissedTwo | ShootingFoul | OffensiveFoul | Turnover
)
"""How a break chance ends. A rare play ends in one of these too."""


def run_break(
    table: Table[S],
    fast_break: Callable[[Table[S], Player[Any], bool], Outcome],
    runner: Player[Any],
    after_steal: bool,
) -> Outcome:
    """When a break ends in a steal, the ball changes hands, and the thief's team may have a break of its own.

    Returns the last outcome, for the host to settle.
    """
    while True:
        outcome = fast_break(table, runner, after_steal)
        if not isinstance(outcome, Turnover):
            return outcome
        player, thief = outcome.player, outcome.thief
        if thief is None:
            turn_over(table, player, "lost")
            return outcome
        table.emit(TurnoverCommitted(player.side, player.id, "stolen"))
        table.emit(BallStolen(thief.side, thief.id))
        table.emit(PossessionGained(thief.side))
        if not outcome.return_break or table.ask(thief.side, RETURN_BREAK, (RUN, SET_UP)) == SET_UP:  # F16
            return outcome
        runner, after_steal = thief, True


def defender_of(court: Court[Any, Any], player: Player[Any]) -> Player[Any]:
    return court.defenders(court.teams[player.side].opponent)[player.position]


def coach_break(question: Question[CourtView]) -> str:
    """Run, and take the shot that suits the shooter. In the last minute, protect a lead and chase three points."""
    view = question.view
    closing = view.period >= view.era.periods and view.clock <= _CLOSING_SECONDS
    if question.name == RETURN_BREAK:
        return SET_UP if closing and view.lead > 0 else RUN
    if closing:
        return THREE if view.lead <= -3 else TWO
    return next(iter(question.legal))
