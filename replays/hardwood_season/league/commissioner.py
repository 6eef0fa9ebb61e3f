"""What only the commissioner enters: game plans, rounds sent out, and rulings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from hardwood_core import Component, InputError
from hardwood_core.errors import blaming
from hardwood_court import AWAY, HOME
from hardwood_season.league.entries import MAX_REASON, PlanFiled, RoundSent, Ruling
from hardwood_season.league.ledger import League


def read_plan(league: League, code: str, path: Path) -> PlanFiled:
    """It is read against each opponent, whose players it may name."""
    read = league.rules.ruleset.read_plan
    if read is None:
        raise InputError(f"the ruleset {league.charter.ruleset} has no game plans")
    readings: dict[str, Component] = {}
    for number, meeting in enumerate(league.charter.fixtures, 1):
        for side, rival in ((AWAY, meeting.home), (HOME, meeting.away)):
            if meeting.teams[side] == code and rival not in readings:
                with blaming(league.rules, "reading a game plan"):
                    readings[rival] = read(path, side, league.terms(number).setup)
    [(usual, _)] = Counter(readings.values()).most_common(1)
    return PlanFiled(code, usual.read(), {rival: each.read() for rival, each in readings.items() if each != usual})


def file_plan(league: League, code: str, path: Path) -> list[int]:
    """Returns the fixtures that it applies to."""
    league.require_commissioner("file a game plan")
    league.refuse_if_fair("an owner gives his plan to `hardwood fair commit`")
    plan = read_plan(league, code, path)
    with league.writing():
        league.enter(plan)
        return [number for number in free_fixtures(league) if code in league.meeting(number).teams.values()]


def send_round(league: League, until: str) -> list[int]:
    """Give the games up to a date to their hosts, and return those that were not out already."""
    league.require_commissioner("send games out")
    league.refuse_if_fair("`hardwood league issue` sends a round out, and this needs no --until")
    with league.writing():
        if numbers := free_fixtures(league, until):
            league.enter(RoundSent(numbers))
    return numbers


def free_fixtures(league: League, until: str | None = None) -> list[int]:
    taken = league.sent | league.begun().keys()
    return [number for number in league.open_fixtures(until) if number not in taken]


def forfeit(league: League, number: int, teams: Sequence[str], reason: str) -> Ruling:
    codes, playing = [*map(league.team, teams)], league.meeting(number).teams.values()
    if strangers := [code for code in codes if code not in playing]:
        raise InputError(f"{strangers[0]} does not play in {league.describe(number)}")
    rule(league, ruling := Ruling(number, "forfeit", tidy_reason(reason), [code for code in playing if code in codes]))
    return ruling


def set_score(league: League, number: int, score: Mapping[str, int], reason: str) -> None:
    if score[AWAY] == score[HOME]:
        raise InputError("a game cannot end in a tie")
    rule(league, Ruling(number, "score", tidy_reason(reason), score=dict(score)))


def void(league: League, number: int, reason: str) -> None:
    """Open a fixture again, for another game with the plans that are then on file."""
    with league.writing():
        if not league.host_may_play(number) and number not in league.results.keys() | league.begun().keys():
            raise InputError(f"{league.describe(number)} is not played, begun or sent out, so there is nothing to void")
        rule(league, Ruling(number, "void", tidy_reason(reason)))


def rule(league: League, ruling: Ruling) -> None:
    league.require_commissioner("make a ruling")
    league.meeting(ruling.fixture)
    with league.writing():
        league.enter(ruling)


def tidy_reason(reason: str) -> str:
    tidy = " ".join(reason.split())
    if not 0 < len(tidy) <= MAX_REASON or not tidy.isprintable():
        raise InputError(f"a ruling needs a reason of 1 to {MAX_REASON} printable characters")
    return tidy
