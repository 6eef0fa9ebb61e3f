"""Drawing, choosing and discarding cards."""

from collections.abc import Iterable

from hardwood_gameon.cards import Card, Deck
from hardwood_gameon.events import CardDiscarded, CardPlayed
from hardwood_gameon.state import Table


def draw(table: Table, seat: str, deck: Deck, count: int) -> None:
    """An empty pile is made again from its discards. Failing that, draw from another deck, or draw short (O38)."""
    game = table.state
    for _ in range(count):
        source = next((each for each in (deck, *game.decks) if game.piles[each] or game.discards[each]), None)
        if source is None:
            return
        if not game.piles[source]:
            size = len(game.decks[source])
            table.shuffle(source.value, size, set(range(size)) - {card.number for card in game.discards[source]})
        table.deal(source.value, seat)


def choose(table: Table, seat: str, question: str, cards: Iterable[Card], or_else: str = "") -> Card | None:
    """A seat picks one of its cards. It is asked even if it has none, since silence would give its hand away."""
    by_label: dict[str, Card] = {}
    for card in cards:
        by_label.setdefault(card.label, card)
    return by_label.get(table.ask(seat, question, [*by_label, or_else] if or_else else [*by_label]))


def lay_down(table: Table, seat: str, card: Card, as_energy: bool = False) -> None:
    table.emit(CardPlayed(seat, card.deck.value, card.number, as_energy))


def discard(table: Table, seat: str, count: int) -> None:
    """The owner chooses, and the cards go face up (O36)."""
    for _ in range(min(count, len(table.state.hands[seat]))):
        if card := choose(table, seat, "discard", table.state.hand(seat)):
            table.emit(CardDiscarded(seat, card.deck.value, card.number))
