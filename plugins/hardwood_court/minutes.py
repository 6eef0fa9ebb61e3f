"""Who dresses for a game, and how long each should play. It follows from the cards alone, never from other games."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from hardwood_court.era import Era
from hardwood_court.state import Member, Roster

FEWEST_DRESSED = 8
_MARGIN = 6
"""Seconds kept from no time and from the whole game before scaling, since nobody could move from either."""


def full_strength_minutes(
    members: Sequence[Member[Any]], game_seconds: int, own_era: Era | None = None
) -> dict[str, int]:
    """Everyone dresses. The leading players get their usual time, and the rest only what is left."""
    usual_game = own_era.game_seconds if own_era else game_seconds
    rotation: list[Member[Any]] = []
    total = 0
    for member in sorted(members, key=lambda member: -member.usual_seconds):
        if total >= 5 * usual_game and len(rotation) >= 5:
            break
        rotation.append(member)
        total += member.usual_seconds
    shares = scale_minutes(rotation, game_seconds, own_era)
    return {member.id: shares.get(member.id, 0) for member in members}


def minutes_on_night(roster: Roster[Any, Any], night: int, game_seconds: int) -> dict[str, int]:
    """The players who dress for one of a team's games, counted from 0, with their target seconds."""
    nights = dress_season(roster)
    if not nights:
        return full_strength_minutes(roster.members, game_seconds, roster.era)
    return scale_minutes(nights[night % len(nights)], game_seconds, roster.era)


@lru_cache(1024)
def dress_season(roster: Roster[Any, Any]) -> tuple[tuple[Member[Any], ...], ...]:
    """Dress each player for as many games as he really played. Empty if the cards do not say how many that was.

    The most used go first, each into the games that are shortest of minutes, so that a traded man and his
    replacement fall into different games.
    """
    if not roster.games:
        return ()
    nights: list[list[Member[Any]]] = [[] for _ in range(roster.games)]
    loads = [0] * roster.games
    by_minutes = sorted(roster.members, key=lambda member: -member.usual_seconds)
    for member in by_minutes:
        # A checksum spreads absences through the season, the same way on every machine.
        scattered = sorted(range(roster.games), key=lambda night: zlib.crc32(f"{night} {member.id}".encode()))
        for night in sorted(scattered, key=loads.__getitem__)[: member.games]:
            nights[night].append(member)
            loads[night] += member.usual_seconds
    durable = sorted(by_minutes, key=lambda member: -(member.games or 0))
    for dressed in nights:  # G10
        dressed += [member for member in durable if member not in dressed][: max(0, FEWEST_DRESSED - len(dressed))]
    return tuple(tuple(member for member in roster.members if member in dressed) for dressed in nights)


@lru_cache(256)
def planned_minutes(
    targets: tuple[tuple[Member[Any], int], ...],
    fixed: tuple[tuple[str, int], ...],
    starters: tuple[str | None, ...],
    game_seconds: int,
    own_era: Era,
) -> dict[str, int]:
    """The dressed players' targets once a game plan has fixed some. The others share what is left."""
    usual, given = {member.id: target for member, target in targets}, dict(fixed)
    given = {player: seconds for player, seconds in given.items() if player in usual}
    if not given and all(usual.get(player or "", 1) for player in starters):
        return usual
    left = 5 * game_seconds - sum(given.values())
    free = sorted((member for member, _ in targets if member.id not in given), key=lambda man: -man.usual_seconds)
    rotation = [member for member in free if usual[member.id] or member.id in starters]
    for member in free:
        enough = sum(each.usual_seconds for each in rotation) * game_seconds >= left * own_era.game_seconds
        if member not in rotation and not enough:
            rotation.append(member)
    shares = scale_minutes(rotation, game_seconds, own_era, left) if left > 0 else {}
    return {**dict.fromkeys(usual, 0), **shares, **given}


def scale_minutes(
    members: Sequence[Member[Any]], game_seconds: int, own_era: Era | None = None, fill: int | None = None
) -> dict[str, int]:
    """Stretch or shrink players' usual time until it fills five positions (G19), or else `fill` seconds.

    Each moves in proportion to both the time that he plays and the time that he sits, so stars and
    twelfth men move least, and nobody leaves the bounds of the game. If `own_era` had games of another length,
    each starts from the same share of this one.
    """
    fill = 5 * game_seconds if fill is None else fill
    if len(members) * game_seconds <= fill:
        return {member.id: game_seconds for member in members}
    usual_game = own_era.game_seconds if own_era else game_seconds
    seconds = [member.usual_seconds * game_seconds // usual_game for member in members]
    seconds = [min(max(each, _MARGIN), game_seconds - _MARGIN) for each in seconds]
    for _ in range(40):
        gap = fill - sum(seconds)
        room = [each * (game_seconds - each) for each in seconds]
        total = sum(room)
        if abs(gap) <= len(seconds) or not total:
            break
        gap = max(-total // (2 * game_seconds), min(gap, total // (2 * game_seconds)))
        seconds = [each + (2 * gap * share + total) // (2 * total) for each, share in zip(seconds, room, strict=True)]
    return {member.id: each for member, each in zip(members, seconds, strict=True)}
