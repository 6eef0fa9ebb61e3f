"""F(1), F(2) and B + F(1), and intentional fouls."""

from hardwood_core import resolver
from hardwood_events.basketball import ShotKind
from hardwood_hoops.cards import Result
from hardwood_hoops.free_throws import REFEREE, free_throw_odds
from hardwood_hoops.shots import basket
from hardwood_hoops.state import Live, Miss, Player, Table


@resolver
def who_fouled(table: Table, fouled: Player, kind: ShotKind) -> Player:
    """The foul is on the man's own defender (H32), or on a break on the one at the assist's position (H33). By option,
    a die names him.
    """
    game = table.state
    if kind == "fast break":
        return game.defenders(game.defense)[game.front.assist.primary]
    if kind == "regular" and table.options["foul_die"] and (die := table.roll(6)[0]) < 6:
        return game.defense.floor[die - 1]
    return game.defenders(game.defense)[fouled.position]


def foul(table: Table, fouled: Player, result: Result, kind: ShotKind, fouler: Player | None = None) -> Live:
    fouler = fouler or who_fouled(table, fouled, kind)
    if result == "B + F(1)":
        basket(table, fouled, 2, kind, fouled=True)
        missed = REFEREE.shooting_foul(table, fouler, fouled, 1)
    elif fouler.safe:  # H54
        table.remark(f"{fouler.name} is playing safe, so he gives up the basket and does not foul.")
        return basket(table, fouled, 2, kind)
    elif result == "F(2)":
        missed = REFEREE.shooting_foul(table, fouler, fouled, 2)
    else:
        missed = REFEREE.common_foul(table, fouler, fouled)
    return Miss(fouled, free_throw=True) if missed else None


@resolver
def intentional_foul(table: Table) -> tuple[Player, Player] | None:
    """For a foul on purpose, one die names the fouler and another the man fouled. On a first 6 the offense avoids it,
    and a second 6 is its best free-throw shooter (H64).
    """
    game = table.state
    if (first := table.roll(6)[0]) == 6:
        return None
    floor, second = game.offense.floor, table.roll(6)[0]
    return game.defense.floor[first - 1], max(floor, key=free_throw_odds) if second == 6 else floor[second - 1]
