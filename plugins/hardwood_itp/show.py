"""Cards as text: a player's, a team's, and the part of a spread that was read."""

from hardwood_core import Grid, Report
from hardwood_court import Member, Roster, Span
from hardwood_court import annotate as annotate_court
from hardwood_events import CardFlipped, DeckShuffled, Event
from hardwood_itp import state
from hardwood_itp.cards import COLUMNS, RESULTS, PlayerCard, TeamCard, write_height
from hardwood_itp.deck import Left, Right


def show_player(member: Member[PlayerCard]) -> Report:
    card = member.card

    def across(name: str) -> list[str]:
        cells = [card.printed.get(f"{column}_{name}") for column in (*COLUMNS, "forced")]
        return [cell.printed if isinstance(cell, Span) else "" if cell is None else str(cell) for cell in cells]

    labels = {"2pt_pct": "2PT PCT", **RESULTS, "3pt_pct": "3PT PCT"}
    facts = [member.listing, write_height(card.height) if card.height else "", f"INJ {card.inj}"]
    minutes = f"MIN {member.usual_seconds / 60:g} ({member.rest[0]}/{member.rest[1]})"
    ratings = _ratings(card)
    return [
        ", ".join(filter(None, [*facts, minutes])),
        Grid(["", "REG", "OREB", "FB", "Forced"], [[label, *across(name)] for name, label in labels.items()]),
        Grid(list(ratings), [list(ratings.values())], text_columns=0),
    ]


def show_team(roster: Roster[PlayerCard, TeamCard]) -> Report:
    card = roster.card
    members = sorted(roster.members, key=lambda member: -member.usual_seconds)
    shown = ("GOTO", "AST", "ORB", "DRB", "FT%", "CF", "DEF", "STL", "BLK")
    rows: list[list[int | str]] = [
        [each.name, each.listing, f"{each.usual_seconds / 60:.1f}", *(_ratings(each.card)[name] for name in shown)]
        for each in members
    ]
    return [
        f"TO {card.to}, 3PT DEF {card.three_point_defense:+}, FB {card.fb:+}, HRF {card.hrf}",
        Grid(["", "", "MIN", *shown], rows, text_columns=2),
    ]


def _ratings(card: PlayerCard) -> dict[str, int | str]:
    return {
        "GOTO": card.goto,
        "APR": card.apr,
        "FB": card.fb,
        "AST": card.ast,
        "ORB": card.orb,
        "DRB": card.drb,
        "FT%": card.ft,
        "FD": card.fd,
        "CF": card.cf,
        "DEF": card.defense,
        "STL": card.stl,
        "BLK": card.blk,
        "DENY": Span(1, card.deny).printed if card.deny else "none",
    }


def annotate(game: state.Game, event: Event) -> str | None:
    if isinstance(event, DeckShuffled) and event.deck == state.FAC:
        return "The deck is shuffled"
    if isinstance(event, CardFlipped) and event.deck == state.FAC:
        cells = _cells(event.reading, game.deck[event.card].left, game.next_right)
        shown = "; ".join(f"{label} {cell}".strip() for label, cell in cells if cell)
        return f"FAC {event.card + 1}, " + (f"{event.reading}: {shown}" if event.reading else "not read")
    return annotate_court(game, event)


def _cells(section: str, left: Left, right: Right) -> list[tuple[str, object]]:
    """What a flip for this section may lead the rules to read (I10)."""
    action = ("number", right.action_number)
    stealing = left.pass_stop is not None and left.pass_stop.kind == "STEAL"
    sections: dict[str, list[tuple[str, object]]] = {
        state.JUMP_BALL: [("", right.jump_ball)],
        state.PASS_TO: [("", left.pass_to), ("", left.pass_stop), action, ("FB", right.fb if stealing else None)],
        state.FORCED_SHOT: [("", left.pass_to), action],
        state.SHOT: [
            ("", right.shot_stop),
            ("number", left.shot_number),
            ("HRF", left.hrf),
            ("assist", right.assist_regular),
            ("ALT", right.assist_alt),
        ],
        state.ASSIST_TO: [("", left.assist_to)],
        state.WHO: [("", left.who)],
        state.REBOUND: [("", left.rebound), ("OFF REB", right.off_reb_number), ("FB", right.fb)],
        state.FASTBREAK: [("number", left.fastbreak_number)],
        state.FREE_THROW: [("number", left.shot_number)],
        state.INJURY: [action],
    }
    return sections.get(section, [])
