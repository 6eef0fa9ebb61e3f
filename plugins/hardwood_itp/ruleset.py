"""Inside the Paint, put together as a ruleset."""

from pathlib import Path

import attrs

import hardwood_court as court
from hardwood_core import Coach, Option, Request, Ruleset, Setup, Supplies
from hardwood_itp.actions import take_action
from hardwood_itp.assists import assist_to, look_up_assist
from hardwood_itp.cards import PLAYERS, TEAMS
from hardwood_itp.closed_form import closed_form
from hardwood_itp.deck import DECK, DECK_SIZE, deck_faults
from hardwood_itp.fast_break import fast_break
from hardwood_itp.fouls import free_throw, loose_ball_foul, who_fouled
from hardwood_itp.injuries import check_injuries
from hardwood_itp.jump_ball import jump_ball
from hardwood_itp.pass_to import defensive_stop, find_handler, forced_shot, pass_to
from hardwood_itp.rebounds import rebound
from hardwood_itp.sequence import step
from hardwood_itp.shots import drawn_foul, shot_falls, take_shot
from hardwood_itp.show import annotate, show_player, show_team
from hardwood_itp.state import FOLDS, Game

KIT = court.CardKit(
    ruleset="itp",
    players=PLAYERS,
    teams=TEAMS,
    deck=DECK,
    deck_size=DECK_SIZE,
    deck_faults=deck_faults,
    stand_in_deck=Path(__file__).parent / "data" / "stand-in-deck.csv",
    closed_form=closed_form,
    show_player=show_player,
    show_team=show_team,
)


def _prepare(request: Request) -> Supplies:
    if request.options["injuries"]:  # the INJ ratings stand for the games that players missed
        request = attrs.evolve(request, options={**request.options, "absences": False})
    return court.prepare(KIT, request)


def _begin(setup: Setup) -> Game:
    fields = court.set_court(KIT, setup)
    deck = court.deck_of(KIT, setup.components["deck"])
    first = deck[0]  # holds the spread's place until the first flips
    return Game(
        **fields,
        deck=deck,
        home_road_factor=setup.options["hrf"] and not setup.options["neutral"],
        left=first.left,
        right=first.right,
        next_right=first.right,
    )


ITP = Ruleset(
    name="itp",
    title="Inside the Paint",
    options=(
        *court.COURT_OPTIONS,
        Option("hrf", True, "The home-road factor changes marked shot numbers"),
        Option("injuries", False, "Check each player's INJ before the game, in place of absences"),
        Option("stops_on_threes", False, "MISSED and BLOCKED stop threes too, as the full rulebook can be read"),  # I13
        Option(
            "break_assists", "both", "The look-ups for a fast-break basket: REGULAR then ALT, or ALT", ("both", "alt")
        ),
    ),
    seats=lambda options: court.SIDES,
    prepare=_prepare,
    begin=_begin,
    folds=FOLDS,
    step=step,
    resolvers=(
        check_injuries,
        jump_ball,
        pass_to,
        find_handler,
        defensive_stop,
        forced_shot,
        take_action,
        take_shot,
        drawn_foul,
        shot_falls,
        assist_to,
        look_up_assist,
        who_fouled,
        loose_ball_foul,
        free_throw,
        rebound,
        fast_break,
    ),
    score=court.score,
    view=court.CourtView,
    coach=Coach("auto", court.manage_lineup),
    narrate=court.narrate,
    annotate=annotate,
    clock=court.clock_text,
    names=court.team_names,
    report=court.report,
    summary=court.summary,
    box_lines=court.box_lines,
    cards=court.CardFiles(KIT),
)
