"""Checking a log's dice and cards against its seed, with no ruleset."""

from collections.abc import Sequence

from hardwood_core.chance import Seeded, commitment, take
from hardwood_core.retrace import Departure, check_fork
from hardwood_events import (
    CardDealt,
    CardFlipped,
    DeckShuffled,
    DiceRolled,
    GameEnded,
    GameForked,
    GameStarted,
    SeedRevealed,
)
from hardwood_events.canonical import EncodingError
from hardwood_replays.record import FRAME, type_of

MAX_CARDS_SHUFFLED = 5_000_000
"""In a whole game. Without a ruleset, nothing else bounds the work that a file can ask for."""

_CHANCE = {kind.type_name for kind in (CardDealt, CardFlipped, DeckShuffled, DiceRolled, GameForked, GameStarted)}


def check_draws(lines: Sequence[bytes], seeds: SeedRevealed | None) -> None:
    """Raise Departure at the first die or card that the seeds do not give.

    A person's own need only be possible, and so do all of them in a log that reveals no seed.
    """
    chance, later = Seeded((seeds and seeds.seed) or ""), iter((seeds and seeds.later) or ())
    by_hand: Sequence[str] = ()
    piles: dict[str, list[int]] = {}
    shuffled, kind = 0, ""
    for number, line in enumerate(lines, 1):
        before, kind = kind, type_of(line)
        if seeds and kind == SeedRevealed.type_name:
            _check_ending(lines, number, seeds, unused=next(later, None) is not None)
        elif before == GameEnded.type_name:
            raise Departure(number, "only the seed follows the end of the game")
        if kind not in _CHANCE:
            continue
        try:
            event = FRAME.decode(line)
        except EncodingError as error:
            raise Departure(number, str(error)) from None
        if isinstance(event, GameStarted):
            if number > 1:
                raise Departure(number, "a game starts only once")
            by_hand = event.chance.by_hand if event.chance else ()
        elif isinstance(event, GameForked) and (promised := check_fork(number, event)) and seeds:
            if (seed := next(later, None)) is None or commitment(seed) != promised.commitment:
                raise Departure(number, "the seed that this fork committed to is not the one revealed")
            chance = Seeded(seed)
        elif isinstance(event, DiceRolled) and (not seeds or "dice" in by_hand):
            if not all(1 <= face <= event.sides for face in event.faces):
                raise Departure(number, f"a die of {event.sides} sides has no such face")
        elif isinstance(event, CardFlipped | CardDealt) and (
            not seeds or (isinstance(event, CardFlipped) and "cards" in by_hand)
        ):
            if event.card not in (pile := piles.get(event.deck, [])):
                raise Departure(number, "that card is not left in the deck")
            take(pile, pile.index(event.card))
        elif isinstance(event, DeckShuffled):
            shuffled += event.size
            if event.size < 0 or event.without is None or shuffled > MAX_CARDS_SHUFFLED:
                raise Departure(number, "no game shuffles such a deck")
            piles[event.deck] = sorted(set(range(event.size)).difference(event.without))
        elif isinstance(event, DiceRolled):
            if event.sides < 1:
                raise Departure(number, "a die has at least one side")
            faces = tuple(chance.die(event.sides) for _ in event.faces)
            if faces != event.faces:
                raise Departure(number, f"the seed gives {', '.join(map(str, faces)):.200}")
        elif isinstance(event, CardFlipped | CardDealt):
            if not piles.get(event.deck):
                raise Departure(number, "that deck has no cards left")
            card = chance.draw(event.deck, piles[event.deck])
            if card != event.card:
                raise Departure(number, f"the seed gives card {card}")


def _check_ending(lines: Sequence[bytes], number: int, seeds: SeedRevealed, unused: bool) -> None:
    if type_of(lines[number - 2]) != GameEnded.type_name:
        raise Departure(number, "a seed is revealed only once the game has ended")
    if number < len(lines):
        raise Departure(number + 1, "nothing follows the end of the game")
    if unused or seeds.later is None:
        raise Departure(number, "`later` must list the new seeds of the game's forks, and no others")
