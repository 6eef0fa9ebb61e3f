"""The computer coach's rotation, which gives each player his share of the minutes.

Each man is due a number of seconds by the end of the coming block, and the five who are furthest behind play it.
"""

from itertools import filterfalse
from operator import attrgetter, itemgetter
from typing import Any, TypeAlias

from hardwood_core import Answer, Question
from hardwood_court.era import BLOCK_SECONDS
from hardwood_court.lineups import DONE, LINEUP, REPLACEMENT, STARTER
from hardwood_court.positions import FIRST_BIG_RANK, LAST_GUARD_RANK
from hardwood_court.state import Member
from hardwood_court.view import CourtView

AnyMember: TypeAlias = Member[Any]

_BENCH_SHARE = (0, 2, 8, 24, 46, 68, 86, 96, 100)
"""Percent of the bench's time in a half that has been played by each eighth of it: starters open and close."""
_STAY = 90
"""Seconds of credit for being on the floor already, which spares needless changes."""
_NEAR_RANK = 80
"""A little less than the step from one listed position to the next."""
_FOUL_TROUBLE = 360
"""A man in foul trouble sits until he is this many seconds behind his due."""
_CLOSE = 60
"""A starter's credit in the last block, which offsets the reserves' for having been on before it."""
_ODD_SECONDS = range(0, BLOCK_SECONDS, 20)
_SIT = 100_000
_RANK = attrgetter("rank")


def decide(question: Question[CourtView]) -> Answer:
    """Answer any of the court's questions. Another gets its first legal label, so a game can wrap this."""
    if question.name in (STARTER, LINEUP, REPLACEMENT):
        return manage_lineup(question)
    return next(iter(question.legal))


def manage_lineup(question: Question[CourtView]) -> Answer:
    """Answer `starter`, `lineup` and `replacement`."""
    view = question.view
    if question.name == STARTER:
        placed = view.floor
        rest = [member for member in _starters(view) if member not in placed]
        return [rest[index].moves[position] for index, position in enumerate(range(len(placed), 5))]
    if question.name == REPLACEMENT:
        return next(move for member in _most_due(question, 6) for move in member.moves if move in question.legal)
    return _moves(view.floor, _balanced_five(_most_due(question, 5)))


def _starters(view: CourtView) -> list[AnyMember]:
    """Those who started most often when they played, or, where that is not known, who play most."""

    def claim(member: AnyMember, target: int) -> tuple[bool, int, int]:
        return target > 0, 100 * (member.starts or 0) // max(member.games or 0, 10), target

    known = all(member.starts is not None for member, *_ in view.workloads())
    claims = [
        (claim(member, target) if known else (True, 0, target), member) for member, target, *_ in view.workloads()
    ]
    return _balanced_five([member for _, member in sorted(claims, key=itemgetter(0), reverse=True)])


def _most_due(question: Question[CourtView], keep: int) -> list[AnyMember]:
    """The strongest claim on the coming block first. Those who ought to sit are left out, down to `keep` men."""
    view = question.view
    era, period, clock = view.era, view.period, view.clock
    game, limit = era.game_seconds, era.foul_limit
    if period > era.periods:
        claims = [(target, member) for member, target, *_ in view.workloads()]
    else:
        elapsed, half = view.elapsed, game // 2
        until = elapsed + clock - view.next_mark
        bench_share = _bench_share(until, half)
        second_half = elapsed >= half
        blocks_a_half, rated_blocks = era.blocks_a_half, view.card_era.blocks_a_half
        trouble = min(limit - 1, 2 + 4 * elapsed // game) if game - elapsed > 2 * BLOCK_SECONDS else _SIT
        opening = _SIT // 2 if elapsed == half else 0
        claims = []
        for member, target, played, fouls, blocks, started, on in view.workloads():
            target += target and member.foul_allowance  # he makes up in some games what he loses in others
            if started:
                claim = until - (game - target) * bench_share // 1000 - played + opening
            else:
                claim = target * bench_share // 1000 - played
            if until == game:  # time comes in whole blocks, and chance keeps the rounding fair over a season
                claim += question.pick(_ODD_SECONDS) + _CLOSE * started
            elif on:
                claim += _STAY
            if fouls >= trouble:
                claim -= _FOUL_TROUBLE
            if blocks + member.rest[second_half] * blocks_a_half // rated_blocks >= blocks_a_half:  # I62
                claim -= 2 * _SIT
            elif not target:
                claim -= _SIT
            claims.append((claim, member))
    claims.sort(key=itemgetter(0), reverse=True)
    while len(claims) > keep and claims[-1][0] < -_SIT // 2:  # so that none is called on just for his position
        claims.pop()
    return [*map(itemgetter(1), claims)]


def _bench_share(seconds: int, half: int) -> int:
    """Thousandths of the bench's time that should have been played by then."""
    halves, into = divmod(seconds, half)
    eighth, part = divmod(8 * into, half)
    low, high = _BENCH_SHARE[eighth : eighth + 2]
    return 5 * (100 * halves + low) + 5 * (high - low) * part // half


def _balanced_five(ranked: list[AnyMember]) -> list[AnyMember]:
    """The first five, with a guard and a big man if one is near the top, from point guard to center."""
    five = sorted(ranked[:5], key=_RANK)
    if five[0].rank > LAST_GUARD_RANK:
        spare = [member for member in ranked[5:8] if member.rank <= LAST_GUARD_RANK]
    elif five[-1].rank < FIRST_BIG_RANK:
        spare = [member for member in ranked[5:8] if member.rank >= FIRST_BIG_RANK]
    else:
        return five
    return sorted([*ranked[:4], spare[0]], key=_RANK) if spare else five


def _moves(floor: list[AnyMember], wanted: list[AnyMember]) -> list[str]:
    """Put the newcomers in the places left empty, unless that leaves a man well out of order."""
    newcomers = filterfalse(floor.__contains__, wanted)
    moves = []
    for position, member in enumerate(floor):
        if member not in wanted:
            member = next(newcomers)
            moves.append(member.moves[position])
        if abs(member.rank - wanted[position].rank) > _NEAR_RANK:
            return _moves_in_order(floor, wanted)
    return [*moves, DONE]


def _moves_in_order(floor: list[AnyMember], wanted: list[AnyMember]) -> list[str]:
    """Shift those who stay before anyone comes on, so that nobody leaves only to return."""
    moves = []
    for position, member in enumerate(wanted):
        if member is not floor[position] and member in floor:
            floor[floor.index(member)], floor[position] = floor[position], member
            moves.append(member.moves[position])
    moves += [member.moves[position] for position, member in enumerate(wanted) if member is not floor[position]]
    return [*moves, DONE]
