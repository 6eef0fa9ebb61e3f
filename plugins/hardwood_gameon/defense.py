"""Defense-Possession (stage 3): normal, combo and double defense, Block and Set-Charge."""

from hardwood_core import resolver
from hardwood_gameon.cards import DEFENSE_ACTIONS, STOPS, Card, Does, Type
from hardwood_gameon.dice import roll_below
from hardwood_gameon.hands import choose, lay_down
from hardwood_gameon.state import Game, Play, Table


def may_defend(game: Game, seat: str, card: Card) -> bool:
    """Each defender has one play: a defense card with any doubles of it, or a skill with its energy (O14, O16)."""
    possession = game.possession
    shot = possession.shot
    if shot is None or not card.fits(shot) or possession.bars(Does.NO_DEFENSE):  # O13, O10
        return False
    defenses = possession.live(*DEFENSE_ACTIONS, Type.DEFENSIVE_SKILL)
    ahead = [play for play in defenses if play.seat == seat or game.options["defenders"] == "first"]
    if card.type is Type.DEFENSE:
        return all(play.card.kind == card.kind for play in ahead)
    if ahead:
        return False
    if card.type in STOPS:
        return not possession.live(card.type)  # O18
    energy = sum(held.gives_energy for held in game.hand(seat))
    return energy >= card.energy and all(play.card.kind != card.kind for play in defenses)


@resolver
def pay_energy(table: Table, seat: str, skill: Card) -> None:
    """A skill's energy is paid with cards from the seat's own hand. They have no other effect, and no change is given
    (O20).
    """
    owed = skill.energy
    while owed > 0 and (card := choose(table, seat, "energy", [c for c in table.state.hand(seat) if c.gives_energy])):
        lay_down(table, seat, card, as_energy=True)
        owed -= card.energy


@resolver
def block_or_charge(table: Table) -> Play | None:
    """A Block or Set-Charge stops the shot on a roll below its rating. They are rolled in the order played, until one
    does (O18).
    """
    for play in table.state.possession.live(*STOPS):
        if roll_below(table, play.seat, play.card.type.value, play.card.rating):
            return play
    return None
