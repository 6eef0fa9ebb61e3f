"""GameOn's own events. All are public: a card is named only once it lies face up."""

from typing import Literal

from hardwood_events import Event, event


@event("gameon")
class TipOffWon(Event):
    seat: str


@event("gameon")
class PossessionBegan(Event):
    seat: str


@event("gameon")
class StageBegan(Event):
    stage: Literal["offense", "defense", "determine", "post"]


@event("gameon")
class CardPlayed(Event):
    seat: str
    deck: str
    card: int
    as_energy: bool = False


@event("gameon")
class CardDiscarded(Event):
    seat: str
    deck: str
    card: int


@event("gameon")
class PossessionSkipped(Event):
    seat: str


@event("gameon")
class BallTaken(Event):
    """A card ends the possession, and gives a seat the next."""

    seat: str


@event("gameon")
class FoulCalled(Event):
    """It cancels both sides' signature skills and all defense (O22)."""

    seat: str


@event("gameon")
class RollMade(Event):
    """One roll against a rating."""

    seat: str
    what: str
    rating: int
    number: int | None
    """00 to 99, or None at a rating of 0 or 100, which needs no dice."""
    hit: bool


@event("gameon")
class ChargeTaken(Event):
    seat: str


@event("gameon")
class ScoreCardTaken(Event):
    side: str
    points: int


@event("gameon")
class ScoreCapPassed(Event):
    side: str
    score: int
    """What the side is left with."""


@event("gameon")
class PossessionEnded(Event):
    """The cards on the table go to the discards (O39)."""
