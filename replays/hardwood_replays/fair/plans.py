"""Judging whether a party's game plans can be played."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from hardwood_core import Component, HardwoodError, InputError
from hardwood_core.board import Board
from hardwood_core.engine import play
from hardwood_core.plugins import Plugins
from hardwood_replays.fair.forms import Party
from hardwood_replays.fair.terms import FairTerms

MAX_PLAN_BYTES = 30_000

Plans: TypeAlias = Sequence[Mapping[str, Component]]
"""For each fixture, one party's game plans by seat."""

_TRIAL_SEED = "trial"


def check_plans(terms: FairTerms, party: Party, plans: Plans, plugins: Plugins) -> None:
    """Raise InputError if they cannot be played. It depends on nobody else's plans, and not on the real seeds."""
    if len(plans) != len(terms.fixtures):
        raise InputError(f"there are plans for {len(plans)} fixtures, and the terms have {len(terms.fixtures)}")
    for index, by_seat in enumerate(plans):
        if by_seat and (fault := _fault(terms, party, index, by_seat, plugins)):
            raise InputError(f"the game plan for fixture {index + 1} {fault}")


def _fault(terms: FairTerms, party: Party, index: int, plans: Mapping[str, Component], plugins: Plugins) -> str | None:
    if others := plans.keys() - terms.seats_of(party, index):
        return f"is for {min(others)!r:.40}, which is not a seat of {party.name}"
    if any(len(plan.data) > MAX_PLAN_BYTES for plan in plans.values()):
        return f"is larger than {MAX_PLAN_BYTES:,} bytes"
    game = terms.game(index, plugins, plans)
    if game.rules.ruleset.read_plan is None:
        return f"cannot be used: {game.rules.ruleset.name} has no game plans"
    for seat in plans:
        if game.coaches[seat].name != "auto":
            return f"cannot be used: the terms give {seat} the coach {game.coaches[seat].name}, and plans are for auto"
    try:
        Board(game)
    except HardwoodError as error:
        return f"cannot be used: {error}"
    try:
        play(game, _TRIAL_SEED)  # a ruleset need not look at a plan until its coach is asked
    except HardwoodError as error:
        try:
            play(terms.game(index, plugins), _TRIAL_SEED)
        except HardwoodError:
            return None  # the ruleset fails without the plan too
        return f"stops the game: {error}"
    return None
