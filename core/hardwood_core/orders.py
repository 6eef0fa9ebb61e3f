"""A person's standing orders, which spare him questions. Each is logged as a decision, so an audit can follow them."""

from collections.abc import Callable, Collection, Hashable, Mapping
from typing import Final, Generic, TypeVar

S = TypeVar("S")

AUTO: Final = "auto"
"""Hands the rest of the game to the `auto` coach."""


def auto_until(stop: str) -> str:
    return f"auto until {stop}"


def auto_for(question: str) -> str:
    return f"auto for {question}"


def always(answer: str, question: str) -> str:
    return f"always {answer} to {question}"


def ask_again(question: str) -> str:
    return f"ask me about {question}"


class StandingOrders(Generic[S]):
    """One seat's. He gives them when he is asked something, in place of an answer."""

    def __init__(self, state: S, stops: Mapping[str, Callable[[S], Hashable]]) -> None:
        self._state = state
        self._stops = stops
        self._away: Callable[[], bool] | None = None
        self.by_question: dict[str, str | None] = {}
        """The answer that he always gives, or None where `auto` chooses."""

    def offered(self, question: str, legal: Collection[str]) -> list[str]:
        return [
            AUTO,
            *map(auto_until, self._stops),
            auto_for(question),
            *(always(answer, question) for answer in legal),
            *map(ask_again, self.by_question),
        ]

    def give(self, order: str, question: str, legal: Collection[str]) -> None:
        """Take one of those offered."""
        for name, stop in self._stops.items():
            if order == auto_until(name):
                self._run_to(stop)
        if order == AUTO:
            self._away = lambda: True
        elif order == auto_for(question):
            self.by_question[question] = None
        self.by_question.update((question, answer) for answer in legal if order == always(answer, question))
        self.by_question = {name: each for name, each in self.by_question.items() if order != ask_again(name)}

    def fixed_answer(self, question: str, legal: Collection[str]) -> str | None:
        """It stands even while `auto` has the team."""
        answer = self.by_question.get(question)
        return answer if answer is not None and answer in legal else None

    def left_to_auto(self, question: str) -> bool:
        if self._away is not None and not self._away():
            self._away = None
        return self._away is not None or self.by_question.get(question, AUTO) is None

    def _run_to(self, stop: Callable[[S], Hashable]) -> None:
        now = stop(self._state)
        self._away = lambda: stop(self._state) == now
