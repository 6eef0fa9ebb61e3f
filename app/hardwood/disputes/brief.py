"""A case set out for a reader: the game's terms, and the wrong event in the game's words."""

from collections.abc import Iterator
from contextlib import suppress

import attrs

from hardwood.disputes.case import Case
from hardwood.disputes.telling import Teller
from hardwood_core import InputError
from hardwood_events import CoachUsed, GameStarted
from hardwood_replays import Record
from hardwood_replays.differences import spelt

_CHANCE = {"seeded": "a plain seed", "fair": "a seed that the file says is fair", "manual": "a person's own"}


@attrs.frozen
class Brief:
    case: Case
    record: Record
    teller: Teller
    log_says: str | None
    rules_give: str | None

    @classmethod
    def of(cls, case: Case, record: Record) -> "Brief":
        verdict, teller = case.verdict, Teller(record)
        lines = (None if line is None else line.encode() + b"\n" for line in (verdict.logged, verdict.expected))
        words = teller.contrast(verdict.event, *lines) if verdict.event and verdict.event > 1 else (None, None)
        return cls(case, record, teller, *words)

    @property
    def terms(self) -> list[tuple[str, str]]:
        """What the file claims. None of it is a secret, even while the game goes on."""
        with suppress(InputError):
            return [*self._terms(self.record.start)]
        return []

    def _terms(self, start: GameStarted) -> Iterator[tuple[str, str]]:
        terms = self.teller.terms
        title = terms.rules.ruleset.title if terms else spelt(start.ruleset)
        variants = "".join(f", with {spelt(each.name)} (revision {each.revision})" for each in start.variants)
        yield "Rules", f"{title} (revision {start.revision}){variants}"
        if start.fixture is not None:
            yield "Fixture", spelt(start.fixture)
        if parent := self.case.verdict.parent:
            yield "Fork of", spelt(parent)
        yield "Result", self.teller.ending()
        for seat in start.seats:
            if used := start.coaches.get(seat):
                team = self.teller.sides.get(seat, seat)
                yield f"Seat {seat:.30}", ("" if seat in team.split() else f"{team}, ") + _coaching(used)
                if used.plan is not None and (plan := self.teller.plan(used.plan)):
                    yield "Its plan", plan
        usual = {option.name: option.default for option in terms.rules.options} if terms else {}
        changed = [f"{name}={spelt(value)}" for name, value in start.options.items() if value != usual.get(name)]
        yield "Options", ", ".join([*changed, *(["the rest as usual"] if terms else [])]) if changed else "as usual"
        if start.chance:
            yield "Chance", " ".join([_CHANCE[start.chance.kind], " and ".join(start.chance.by_hand)]).strip()


def _coaching(used: CoachUsed) -> str:
    coach = {"human": "a person", "random": "random answers"}.get(used.name, f"the coach {spelt(used.name)}")
    return f"played by {coach}, with {'no' if used.plan is None else 'a'} game plan"
