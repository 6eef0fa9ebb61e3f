"""Setup (pre-stage): the decks, the starting hands and the tip-off."""

from hardwood_core import resolver
from hardwood_gameon.cards import Deck
from hardwood_gameon.dice import roll_number
from hardwood_gameon.events import TipOffWon
from hardwood_gameon.hands import draw
from hardwood_gameon.state import Table


@resolver
def deal_hands(table: Table) -> None:
    """Each seat starts with two OFF&DEF cards and three ALL-AROUND."""
    for deck, cards in table.state.decks.items():
        table.shuffle(deck.value, len(cards))
    for seat in table.seats:
        draw(table, seat, Deck.OFF_DEF, 2)
        draw(table, seat, Deck.ALL_AROUND, 3)


@resolver
def tip_off(table: Table) -> None:
    """Each side rolls, a team by its first seat. Those tied for highest roll again (O40)."""
    rolling = list(table.seats[: len(table.state.score)])
    while len(rolling) > 1:
        numbers = {seat: roll_number(table) for seat in rolling}
        table.remark(", ".join(f"Player {seat} rolls {number:02}" for seat, number in numbers.items()) + ".")
        rolling = [seat for seat in rolling if numbers[seat] == max(numbers.values())]
    table.emit(TipOffWon(rolling[0]))
