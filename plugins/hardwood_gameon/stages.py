"""The order of play: setup, then possessions of five stages."""

from hardwood_core import resolver
from hardwood_gameon.active_time import window
from hardwood_gameon.determine import take_shot
from hardwood_gameon.end_possession import hand_limit, is_stalemate, settle_score
from hardwood_gameon.events import PossessionBegan, PossessionEnded, PossessionSkipped, StageBegan
from hardwood_gameon.offense import draw_for_possession
from hardwood_gameon.rebounds import after_a_miss
from hardwood_gameon.setup import deal_hands, tip_off
from hardwood_gameon.state import Table


def step(table: Table) -> None:
    game = table.state
    last = game.possession
    if last.next_seat or last.seat:
        play_possession(table, last.next_seat or game.from_left_of(last.seat)[0])  # O27
    else:
        deal_hands(table)
        tip_off(table)


def play_possession(table: Table, seat: str) -> None:
    """The ball goes to the next seat clockwise, unless a rebound or a card has taken it (O27)."""
    table.emit(PossessionBegan(seat))
    for stage in (pre_possession, offense_possession, defense_possession, determine_possession):
        if not table.state.possession.stopped:
            stage(table, seat)
    end_possession(table, seat)


@resolver
def pre_possession(table: Table, seat: str) -> None:
    """Before the draw, every seat may play its pre-possession cards."""
    window(table, table.state.from_left_of(seat))


@resolver
def offense_possession(table: Table, seat: str) -> None:
    """The seat with the ball draws, and then shoots or lets the possession go."""
    possession = table.state.possession
    table.emit(StageBegan("offense"))
    draw_for_possession(table, seat)
    window(table, (seat, *table.state.from_left_of(seat)[:-1]))
    if possession.shot is None and not possession.stopped:
        table.emit(PossessionSkipped(seat))  # O11


@resolver
def defense_possession(table: Table, seat: str) -> None:
    """Clockwise from the shooter's left, every seat may answer the shot."""
    table.emit(StageBegan("defense"))
    window(table, table.state.from_left_of(seat))


@resolver
def determine_possession(table: Table, seat: str) -> None:
    """After any Foul the shot is rolled, and a miss may be rebounded."""
    possession = table.state.possession
    table.emit(StageBegan("determine"))
    window(table, table.state.from_left_of(seat))
    shot = possession.shot
    if shot and not possession.stopped and take_shot(table, seat, shot):
        after_a_miss(table, seat)  # O25


@resolver
def end_possession(table: Table, seat: str) -> None:
    """Every seat may play its post-possession cards. Then the score is settled and the table is cleared."""
    table.emit(StageBegan("post"))
    window(table, table.state.from_left_of(seat))
    winner = settle_score(table, table.state.side_of[seat])
    table.emit(PossessionEnded())
    if winner or is_stalemate(table):
        table.end([winner] if winner else [])
    else:
        hand_limit(table)
