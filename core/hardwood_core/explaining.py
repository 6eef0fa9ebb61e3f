"""Why each event of a log happened: the trail that its resolvers leave, sorted into explanations."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from hardwood_core.explanation import Cause, Check, Explanation, Rule
from hardwood_core.faces import gather
from hardwood_core.terms import Terms
from hardwood_core.trail import Mark, Trail
from hardwood_events import SeedRevealed

__all__ = ["Cause", "Check", "Explanation", "Rule", "explain"]

REACH = 40
"""How many events away a cause or a result is looked for."""

_gathered = lru_cache(4096)(gather)


def explain(
    terms: Terms[Any],
    lines: Sequence[bytes],
    seeds: SeedRevealed | None,
    only: int | None = None,
    seen_by: Sequence[str | None] = (),
) -> list[Explanation]:
    """Explain every event of a log, or only one. If it is a copy, `seen_by` holds its seat, or None for a spectator.

    Everything in `lines` may be shown, so give it a copy of a game whose secrets must be kept.
    """
    wanted = range(1, len(lines) + 1) if only is None else range(only, only + 1)
    trail = Trail(terms, lines, seeds, range(wanted.start - REACH, wanted.stop + REACH), seen_by)
    marks = trail.follow()
    return [_explained(marks, n) for n, mark in enumerate(marks) if mark.number in wanted and mark.check is None]


def _explained(marks: Sequence[Mark], at: int) -> Explanation:
    mark = marks[at]
    notes = [*mark.notes]
    if mark.cause is not None:
        grounds, results = _read_from(marks, at)
        notes += [f"Next, event {result.number}: {result.text}" for result in results]
    elif mark.apart:
        grounds = []
    else:
        grounds, first = _grounds_of(marks, at)
        if first is not mark:
            notes.append(f"Nothing more was drawn or chosen after event {first.number}: {first.text}")
    return Explanation(
        mark.number,
        mark.clock,
        mark.text,
        tuple(each.cause for each in grounds if each.cause),
        tuple(each.check for each in grounds if each.check),
        mark.rule,
        _gathered(tuple(face for each in (*grounds, mark) for face in each.faces)),
        tuple(notes),
        mark.fault,
    )


def _near(marks: Sequence[Mark], at: int, way: int) -> Iterator[Mark]:
    """The marks after one, or before it from the nearest back, as far as its step goes."""
    for n in range(at + way, len(marks) if way > 0 else -1, way):
        if marks[n].step != marks[at].step or abs(marks[n].number - marks[at].number) >= REACH:
            return
        if not marks[n].apart:
            yield marks[n]


def _grounds_of(marks: Sequence[Mark], at: int) -> tuple[list[Mark], Mark]:
    """The last run of draws, decisions and checks before an outcome, and the first outcome that it gave."""
    grounds: list[Mark] = []
    first = marks[at]
    earlier = _near(marks, at, -1)
    for mark in earlier:
        if not mark.is_outcome:
            grounds.append(mark)
        elif grounds:
            break
        elif mark.told:
            first = mark
    if grounds and grounds[-1].check:  # its number may be on a card that was turned before the last outcome
        grounds += [mark for mark in earlier if mark.is_draw][:1]
    return grounds[::-1], first if grounds else marks[at]


def _read_from(marks: Sequence[Mark], at: int) -> tuple[list[Mark], list[Mark]]:
    """A draw or decision with the checks made before the next, and the outcomes that came in that time."""
    grounds, results = [marks[at]], []
    for mark in _near(marks, at, 1):
        if mark.cause:
            break
        if mark.check and marks[at].is_draw:
            grounds.append(mark)
        elif mark.told:
            results.append(mark)
    return grounds, results[:3]
