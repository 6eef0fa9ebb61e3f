"""The events that every game has: its frame, its chance and its decisions."""

from typing import Any, Literal, Self

import attrs

from hardwood_events.base import Event, event

FORMAT = 1
STANDING_ORDER = "standing order"
"""The question under which a person's standing orders are logged. No ruleset asks it, or folds it."""


@attrs.frozen
class VariantUsed:
    name: str
    revision: int


@attrs.frozen
class CoachUsed:
    name: str
    revision: int
    plan: str | None
    """The name of the component that holds this seat's game plan."""


@attrs.frozen
class ChanceUsed:
    kind: Literal["seeded", "fair", "manual"]
    commitment: str
    by_hand: tuple[Literal["dice", "cards"], ...] = ()
    """In a manual game, what a person rolls or flips. The seed gives the rest."""
    terms: dict[str, Any] | None = None
    """In a fair game, what the parties agreed."""
    commitments: tuple[dict[str, Any], ...] = ()
    """In a fair game, each party's signed promise of a secret."""


@event()
class GameStarted(Event):
    format: int
    ruleset: str
    revision: int
    variants: tuple[VariantUsed, ...]
    options: dict[str, Any]
    seats: tuple[str, ...]
    coaches: dict[str, CoachUsed]
    fixture: str | None
    components: dict[str, str]
    chance: ChanceUsed | None

    def hidden_from(self, seat: str | None) -> tuple[str, ...]:
        return ("chance",)  # a commitment confirms a guess at a typed seed

    def seen_by(self, seat: str | None) -> Self:
        """Other seats' game plans go too, with their SHA-256, which would confirm a guess at them."""
        coaches = {each: used if each == seat else attrs.evolve(used, plan=None) for each, used in self.coaches.items()}
        plans = {used.plan for used in self.coaches.values()} - {used.plan for used in coaches.values()}
        components = {name: digest for name, digest in self.components.items() if name not in plans}
        return attrs.evolve(self, coaches=coaches, components=components, chance=None)  # type: ignore[misc]


@event()
class DiceRolled(Event):
    sides: int
    faces: tuple[int, ...]


@event()
class DeckShuffled(Event):
    deck: str
    size: int
    without: tuple[int, ...] | None

    def hidden_from(self, seat: str | None) -> tuple[str, ...]:
        return ("without",)  # the cards that stay out are those in hands


@event()
class CardFlipped(Event):
    deck: str
    card: int
    reading: str = ""
    """The part of the card that it was flipped for."""


@event()
class CardDealt(Event):
    deck: str
    card: int | None
    seat: str

    def hidden_from(self, seat: str | None) -> tuple[str, ...]:
        return () if seat == self.seat else ("card",)


@event()
class DecisionMade(Event):
    seat: str
    question: str
    answer: str | None
    secret: bool = False

    def hidden_from(self, seat: str | None) -> tuple[str, ...]:
        return ("answer",) if self.secret and seat != self.seat else ()


@event()
class GameForked(Event):
    """The events before this are those of another game, and from here the two may differ."""

    parent: str | None
    """The digest of all the other game's events."""
    chance: ChanceUsed | None
    """The commitment to a new seed, or None if play goes on with the same."""

    def hidden_from(self, seat: str | None) -> tuple[str, ...]:
        return ("parent", "chance")


@event()
class GameEnded(Event):
    score: dict[str, int]
    winners: tuple[str, ...]


@event()
class SeedRevealed(Event):
    seed: str | None
    later: tuple[str, ...] | None
    """The new seeds of forks, in order."""
    reveals: tuple[dict[str, Any], ...] | None = None
    """In a fair game, each party's signed secret."""

    def hidden_from(self, seat: str | None) -> tuple[str, ...]:
        return ("seed", "later", "reveals")


GAME_EVENTS: tuple[type[Event], ...] = (
    GameStarted,
    DiceRolled,
    DeckShuffled,
    CardFlipped,
    CardDealt,
    DecisionMade,
    GameForked,
    GameEnded,
    SeedRevealed,
)
