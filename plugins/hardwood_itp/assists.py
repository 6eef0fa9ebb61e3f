"""ASSIST TO and ASSIST LOOKUP."""

from hardwood_core import resolver
from hardwood_events.basketball import BasketAssisted, PossessionGained, ShotAttempted, ShotMade
from hardwood_itp.cards import Shot
from hardwood_itp.deck import Right
from hardwood_itp.lines import LookUp
from hardwood_itp.momentum import earn_momentum
from hardwood_itp.state import ASSIST_TO, FAC, Player, Table


def great_pass(table: Table, passer: Player, on_break: bool) -> None:
    """An AST result. A marked ASSIST TO earns momentum, whoever scores."""
    assist_to(table, passer)
    game = table.state
    if game.with_momentum and game.left.assist_to.momentum:
        earn_momentum(table, game.teams[passer.side], "great pass", on_break)


@resolver
def assist_to(table: Table, passer: Player) -> None:
    """A great pass gives two points that nothing can stop (I46) to the first listed team-mate whose APR qualifies."""
    game = table.state
    table.flip(FAC, ASSIST_TO)
    floor = game.offense.floor
    for call in game.left.assist_to.calls:
        scorer = floor[call.position]
        if scorer is not passer and table.meets(scorer.name, "APR", scorer.card.apr, call.number):
            break
    else:
        table.remark("Nobody listed qualifies, so the team-mate with the highest APR scores.")
        others = (player for player in floor if player is not passer)  # I47
        scorer = max(others, key=lambda player: (player.card.apr, player.card.goto, player.card.fb))
    table.emit(ShotAttempted(scorer.side, scorer.id, 2, "automatic"))
    table.emit(ShotMade(scorer.side, scorer.id, 2))
    table.emit(BasketAssisted(passer.side, passer.id))
    table.emit(PossessionGained(game.defense.side))


@resolver
def look_up_assist(table: Table, scorer: Player, shot: Shot, face: Right) -> None:
    """The assist goes to the man on the REGULAR line if his AST reaches the number. ALT is read next if REGULAR names
    the scorer, or on a break (I15, I50). A putback has no assist (I20).
    """
    if shot.kind == "putback":
        return
    on_break = shot.kind == "fast break"
    if on_break and shot.assister is not None:
        table.emit(BasketAssisted(scorer.side, shot.assister))
        return
    regular = None if on_break and table.options["break_assists"] == "alt" else face.assist_regular
    passer = _passer(table, scorer, regular)
    if passer is None and (on_break or (regular is not None and scorer.position in regular.positions)):
        passer = _passer(table, scorer, face.assist_alt)
    if passer is not None:
        table.emit(BasketAssisted(passer.side, passer.id))


def _passer(table: Table, scorer: Player, line: LookUp | None) -> Player | None:
    """The higher rated of those who qualify, and never the scorer (I49)."""
    if line is None:
        return None
    floor, best = table.state.offense.floor, None
    for position in line.positions:
        player = floor[position]
        qualifies = player is not scorer and table.meets(player.name, "AST", player.card.ast, line.number)
        if qualifies and (best is None or player.card.ast > best.card.ast):
            best = player
    return best
