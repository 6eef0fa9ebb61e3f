"""Putting the court's questions to a person."""

from collections.abc import Callable, Hashable, Sequence

from hardwood_core import Presentation
from hardwood_court.calls import is_late
from hardwood_court.folds import AnyCourt

STOPS: dict[str, Callable[[AnyCourt], Hashable]] = {
    "the next stoppage": lambda court: (court.period, court.block_began, court.timeout_at),
    "the next quarter": lambda court: court.period,
    "the last two minutes": lambda court: (max(court.period, court.era.periods), is_late(court)),
}


def present(court: AnyCourt, seat: str, question: str, legal: Sequence[str]) -> Presentation:
    return Presentation(question.capitalize())
