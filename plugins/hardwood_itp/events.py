"""The events that only Inside the Paint has. All come from its optional rules."""

from typing import Literal, TypeAlias

from hardwood_events import Event, event

Cause: TypeAlias = Literal["basket", "basket and foul", "block", "great pass", "defensive stand"]


@event("itp")
class MomentumShifted(Event):
    """The bar moves toward this side, and the other loses as much."""

    side: str
    points: int
    cause: Cause


@event("itp")
class TimeoutForced(Event):
    """This side's momentum is below -5. Its TimeoutCalled follows."""

    side: str


@event("itp")
class PassCountKept(Event):
    """The blocked try does not count toward the forced shot: the other reading of I36."""


@event("itp")
class PressMet(Event):
    """A press line takes the place of the usual PASS TO. `side` is the team that presses."""

    side: str
    broken: bool


@event("itp")
class TechnicalCalled(Event):
    side: str
    player: str


@event("itp")
class FightStarted(Event):
    """Between this man and the one opposite."""

    side: str
    player: str


@event("itp")
class IllegalDefenseCalled(Event):
    side: str
    warning: bool


@event("itp")
class FlagrantFoulCalled(Event):
    """His FoulCommitted follows."""

    side: str
    player: str


@event("itp")
class PlayerEjected(Event):
    side: str
    player: str


@event("itp")
class GamesMissed(Event):
    """The man just injured is out for so many more. No game depends on another, so his league enforces it."""

    side: str
    player: str
    games: int


@event("itp")
class PlayerSpared(Event):
    """He would be hurt or ejected, but nobody is left to replace him."""

    side: str
    player: str
    injury: bool
