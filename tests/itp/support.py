"""What the tests of Inside the Paint share. The visitors have the ball unless a test says otherwise."""

from hardwood_events import CardFlipped, DecisionMade
from hardwood_events.basketball import FoulCommitted
from hardwood_itp import ITP
from hardwood_itp.testing import itp_table, spread

MAKE, MISS = spread(shot_number=1), spread(shot_number=100)
NOBODY_OPEN = spread(pass_to="PG (20) or G (20)")


def played(*flips, steps=1, **setting):
    """A table after some twelve-second steps, which must use up exactly these flips."""
    return play(itp_table(flips=flips, **setting), steps)


def play(table, steps=1):
    for _ in range(steps):
        ITP.step(table)
    assert not table.script.cards, "the rules left flips unread"
    return table


def after_a_miss(*flips, **setting):
    """PG misses a two, and these flips follow."""
    return played(spread(), MISS, *flips, **setting)


def credited(table, kind):
    """Whom the events of a kind name, as in `home pg`."""
    return [f"{event.side} {event.player}" for event in table.all(kind)]


def sections(table):
    """What each card was flipped for."""
    return [event.reading for event in table.all(CardFlipped)]


def asked(table):
    """Each decision, as in `home orders: press`."""
    return [f"{event.seat} {event.question}: {event.answer}" for event in table.all(DecisionMade)]


def man(table, name):
    side, player = name.split()
    return table.state.teams[side].players[player]


def with_team_fouls(table, side, count):
    """Charge earlier fouls, shared out so that nobody fouls out."""
    floor = table.state.teams[side].floor
    for number in range(count):
        table.emit(FoulCommitted(side, floor[number % 5].id, "common"))
    table.events.clear()
    return table
