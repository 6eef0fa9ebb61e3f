"""A series set by hand. Each side has five men whose ids are their positions."""

from hardwood_core import Component
from hardwood_core.testing import ScriptedTable
from hardwood_events.basketball import PlayerPlaced
from hardwood_fastbreak import FASTBREAK
from hardwood_fastbreak.events import ChanceGiven
from hardwood_fastbreak.ratings import Rating
from hardwood_fastbreak.series import roll_break
from hardwood_fastbreak.sheets import bundled
from hardwood_fastbreak.terms import CHART, RARE_PLAYS, RATINGS, ratings_component

POSITIONS = ("PG", "SG", "SF", "PF", "C")


def series(*dice, mode="yellow", ball="away", offense=None, defense=None, answers=(), rare=None, **options):
    """`offense` and `defense` give a Rating by position. All shoot 50%, 30% and 75%. The defense's mode is red."""
    other = "home" if ball == "away" else "away"
    components = {CHART: bundled().chart, RARE_PLAYS: Component(rare) if rare else bundled().rare_plays}
    for side, ratings in ((ball, offense), (other, defense)):
        cards = [
            {"player": f"{side} {each}", "player_id": each, "min": 30, "2pt_pct": 50, "3pt_pct": 30, "ft_pct": 75}
            for each in POSITIONS
        ]
        components[side] = Component({"team": {"team": side}, "players": cards})
        components[RATINGS[side]] = ratings_component({**dict.fromkeys(POSITIONS, Rating()), **(ratings or {})})
    options = {"era": "nba-1981", f"{ball}_mode": mode, f"{other}_mode": "red", **options}
    table = ScriptedTable(FASTBREAK, dice=dice, answers=answers, options=options, components=components)
    for side in (ball, other):
        for position in POSITIONS:
            table.emit(PlayerPlaced(side, position, position))
    if ball == "home":
        table.emit(ChanceGiven("away"))
        table.state.offense, table.state.defense = table.state.defense, table.state.offense
    table.events.clear()
    return table


def read(table):
    """Resolve one break, and give its outcome as its name and fields, with each player as his name."""
    outcome = roll_break(table, table.state.offense.floor[0], False)
    assert not table.script.dice
    fields = [getattr(outcome, field.name) for field in outcome.__attrs_attrs__]
    return (type(outcome).__name__, *(getattr(field, "name", field) for field in fields))


def chance(table):
    """Play one whole chance."""
    FASTBREAK.step(table)
    assert not table.script.dice
    return table
