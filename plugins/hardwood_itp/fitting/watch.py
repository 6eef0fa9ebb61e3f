"""What a box score leaves out: how often each column was read, and how kind the shot numbers were."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from hardwood_court.fitting import Counts
from hardwood_events import CardFlipped
from hardwood_events import basketball as ball
from hardwood_itp.deck import Fac
from hardwood_itp.state import Game

_COLUMNS = {"regular": "regular", "forced": "forced", "putback": "putback", "fast break": "fast_break"}
_WATCHED = frozenset(
    (
        ball.BallPassed,
        ball.BallReceived,
        ball.ClockRan,
        ball.FastBreakStarted,
        ball.FoulCommitted,
        ball.FreeThrowTaken,
        ball.ReboundTaken,
        ball.ShotAttempted,
        ball.ShotMissed,
        ball.TurnoverCommitted,
    )
)


class Watcher:
    """Counts, for each player:

    - `reg`, `oreb`, `fb` and `forced`: readings of that column
    - `shots2`, `shots3`: shots from his columns; `pct2`, `pct3`: the sum of their percentages
    - `luck2`, `luck3`: hundredths of a basket by which shot numbers favored those shots. Teams have these too
    - `handed`: baskets from others' great passes; `great_passes`: his own
    - `lost`, `taken`, `charges`: turnovers from his columns, from the deck's stops, and from WHO?
    - `earned`, `bonus`: free throws for shooting fouls, and for others
    """

    def __init__(self, deck: Sequence[Fac]) -> None:
        self._numbers = [card.left.shot_number for card in deck]
        self._odds = [round(100 * sum(each <= pct for each in self._numbers) / len(deck)) for pct in range(101)]

    def __call__(self, game: Game, events: Sequence[Any]) -> Counts:
        counts: Counter[tuple[str, str, str]] = Counter()
        column, blocked, free_throws = "reg", False, "bonus"
        for index, event in enumerate(events):
            kind = type(event)
            if kind not in _WATCHED:
                continue
            if kind is ball.ClockRan:
                column = "reg"
            elif kind is ball.BallReceived:
                if not _is_stop(events[index + 1]):
                    counts[event.side, event.player, column] += 1
                column = "forced"
            elif kind is ball.BallPassed:  # a reading that follows with no time run is a forced shot
                column = "forced"
            elif kind is ball.ShotAttempted:
                if event.kind == "automatic":
                    counts[event.side, event.player, "handed"] += 1
                    counts[event.side, events[index + 2].player, "great_passes"] += 1
                else:
                    self._count_shot(counts, game, event, events[index + 1])
            elif kind is ball.ShotMissed:
                blocked = event.blocked
            elif kind is ball.ReboundTaken:
                if event.offensive and not blocked:
                    counts[event.side, event.player, "oreb"] += 1
            elif kind is ball.FastBreakStarted:
                counts[event.side, event.player, "fb"] += 1
            elif kind is ball.FoulCommitted:
                free_throws = "earned" if event.kind == "shooting" else "bonus"
            elif kind is ball.FreeThrowTaken:
                counts[event.side, event.player, free_throws] += 1
                blocked = False
            elif event.player is not None:
                name = {"lost": "lost", "offensive foul": "charges"}.get(event.kind, "taken")
                counts[event.side, event.player, name] += 1
        return counts

    def _count_shot(self, counts: Counter[tuple[str, str, str]], game: Game, shot: Any, flip: object) -> None:
        side, player, points = shot.side, shot.player, shot.points
        team = game.teams[side]
        column = getattr(team.players[player].card, _COLUMNS[shot.kind])
        pct = needed = (column.two if points == 2 else column.three).percentage
        if points == 3:
            needed = max(0, min(pct + team.opponent.card.three_point_defense, 100))
        counts[side, player, f"shots{points}"] += 1
        counts[side, player, f"pct{points}"] += pct
        if type(flip) is CardFlipped:  # and not a shuffle
            luck = 100 * (self._numbers[flip.card] <= needed) - self._odds[needed]
            counts[side, player, f"luck{points}"] += luck
            counts[side, "", f"luck{points}"] += luck


def _is_stop(event: object) -> bool:
    """Does this event, just after a man got the ball, keep him from his column?"""
    if type(event) is ball.TurnoverCommitted:
        return event.kind != "lost"
    return type(event) is ball.FoulCommitted
