"""F (2)? / WHO?, loose-ball fouls and free throws."""

from hardwood_core import resolver
from hardwood_court import Referee
from hardwood_itp.playing_safe import highest_cf, is_passed_over
from hardwood_itp.state import FAC, FREE_THROW, WHO, Miss, Player, Table


@resolver
def who_fouled(table: Table, shooter: Player) -> Player:
    """A new card's WHO? line says who fouled a shooter: the listed man, if his CF reaches the number. If not, it is the
    shooter himself on OFF FL, or else his defender, or the highest CF if that was the listed man.
    """
    table.flip(FAC, WHO)
    line, defenders = table.state.left.who, table.state.defense.floor
    own_defender = defenders[shooter.position]
    listed = own_defender if line.position is None or line.offensive_foul else defenders[line.position]
    if is_passed_over(line, listed):
        table.remark(f"{listed.name} is playing safe, so the ** passes him over.")
        return shooter if line.offensive_foul else own_defender
    if table.meets(listed.name, "CF", listed.card.cf, line.number):
        return listed
    if line.offensive_foul:
        table.remark("The line goes on to OFF FL: the foul is the shooter's own.")
        return shooter
    if listed is own_defender:  # I51
        table.remark("He is the shooter's own defender, so the foul goes to the highest CF on the floor.")
        return highest_cf(table.state.defense, own_defender)
    table.remark("The foul goes to the shooter's own defender.")
    return own_defender


def shooting_foul(table: Table, fouler: Player, shooter: Player, shots: int) -> Miss | None:
    """Send him to the line, unless WHO? has put the foul on him (I42)."""
    if fouler is shooter:
        REFEREE.offensive_foul(table, shooter)
        return None
    return Miss(shooter, free_throw=True) if REFEREE.shooting_foul(table, fouler, shooter, shots) else None


@resolver
def loose_ball_foul(table: Table, shooter: Player, offense_first: bool) -> Miss | None:
    """On a loose ball, the listed man fouls his opposite if his CF reaches the number, and is fouled by him if not
    (I52).
    """
    game = table.state
    table.flip(FAC, WHO)
    line = game.left.who
    position = shooter.position if line.position is None else line.position
    first = game.offense if offense_first else game.defense
    fouler, fouled = first.floor[position], first.opponent.floor[position]
    if is_passed_over(line, fouler) or not table.meets(fouler.name, "CF", fouler.card.cf, line.number):
        fouler, fouled = fouled, fouler
    return Miss(fouled, free_throw=True) if REFEREE.loose_ball_foul(table, fouler, fouled) else None


@resolver
def free_throw(table: Table, shooter: Player) -> bool:
    """A free throw is good if the shooter's FT% reaches the shot number. No stop or home-road factor applies (I5)."""
    table.flip(FAC, FREE_THROW)
    return table.meets(shooter.name, "FT%", shooter.card.ft, table.state.left.shot_number)


REFEREE = Referee(free_throw, lambda player: int(player.card.ft), lambda player: not player.card.whole_team)  # I83
