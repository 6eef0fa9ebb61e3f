"""What happens in Hoops and in no other game."""

from hardwood_events import Event, event
from hardwood_events.basketball import PositionName


@event("hoops")
class StarChecked(Event):
    """A pass* was checked against a 10(n) rating. With no player, it went to nobody in particular."""

    side: str
    player: str | None


@event("hoops")
class BreakPassCounted(Event):
    """A P on a break has used one of the possession's three PACs, as the option `break_passes_count` has it."""

    side: str


@event("hoops")
class PressApplied(Event):
    side: str


@event("hoops")
class MatchupChanged(Event):
    """The defender at one position takes the attacker at another, whose guard takes the man left free."""

    side: str
    defender: PositionName
    attacker: PositionName
