"""The chart's own events, and their words."""

from typing import Any

from hardwood_court import Court
from hardwood_events import Event, event
from hardwood_fastbreak.chart import Mode, Play


@event("fastbreak")
class ChartRead(Event):
    """The play that the three dice just rolled give in the side's mode."""

    side: str
    mode: Mode
    play: Play


@event("fastbreak")
class BreakStopped(Event):
    """The blue die has gone against the side with the ball, which keeps it."""

    side: str
    defender: str | None
    """None when no shot opened up."""


@event("fastbreak")
class RarePlayRead(Event):
    side: str
    number: int
    text: str


@event("fastbreak")
class ChanceGiven(Event):
    """In a series, a side's next turn to run."""

    side: str


_PLAYS: dict[Play, str | None] = {
    "basket": " and goes in alone",
    "possible basket": " and drives to the hoop",
    "possible shot": " and looks for a shot",
    "contact": " and drives into a whistle",
    "hustle back": " as the defense hustles back",
    "held up": " but is held up",
    "turnover": " but the ball is thrown away",
    "rare play": None,
}


def narrate_chart(court: Court[Any, Any], event: Event) -> str | None:
    """Each reading continues the line that FastBreakStarted began."""
    match event:
        case ChartRead():
            return _PLAYS[event.play]
        case BreakStopped(defender=str(defender)):
            return f"{court.teams[event.side].opponent.players[defender].name} stops the break"
        case BreakStopped():
            return " that never comes"
        case RarePlayRead():
            return f"Rare play: {event.text}"
    return None
