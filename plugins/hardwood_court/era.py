"""Era profiles: the rules of basketball that the tabletop games leave out."""

from functools import cache

import attrs

from hardwood_core import Component, InputError, unknown
from hardwood_events.strict import unstructure

BLOCK_SECONDS = 180


@attrs.frozen
class Era:
    name: str
    college: bool
    """Held balls and later periods go by the arrow, offensive fouls are team fouls, and overtime keeps team fouls."""
    periods: int
    period_seconds: int
    overtime_seconds: int
    threes: bool
    pass_limit: int
    """Twelve-second passes that the shot clock allows."""
    foul_limit: int
    penalty_from: int
    """The team foul of a period from which every foul gives two shots."""
    overtime_penalty_from: int
    one_and_one_from: int | None
    late_penalty: bool
    """The second team foul of a period's last two minutes gives two shots."""
    extra_try: bool
    """In the penalty, a shooting foul gives three to make two, or two to make one."""
    timeouts: int
    overtime_timeouts: int
    game_seconds: int = attrs.field(init=False)
    blocks_a_half: int = attrs.field(init=False)

    @game_seconds.default
    def _game_seconds(self) -> int:
        return self.periods * self.period_seconds

    @blocks_a_half.default
    def _blocks_a_half(self) -> int:
        return self.periods // 2 * (first_mark(self.period_seconds) // BLOCK_SECONDS + 1)

    def period_name(self, period: int) -> str:
        extra = period - self.periods
        if extra > 0:
            return "OT" if extra == 1 else f"{extra}OT"
        return f"Q{period}" if self.periods == 4 else f"H{period}"


def first_mark(period_seconds: int) -> int:
    """The clock at the end of a period's first rest block, which lasts two, three or four minutes (I63)."""
    return (period_seconds - 120) // BLOCK_SECONDS * BLOCK_SECONDS


_NBA = Era(
    name="nba-1981",
    college=False,
    periods=4,
    period_seconds=720,
    overtime_seconds=300,
    threes=True,
    pass_limit=2,
    foul_limit=6,
    penalty_from=5,
    overtime_penalty_from=4,
    one_and_one_from=None,
    late_penalty=True,
    extra_try=False,
    timeouts=7,
    overtime_timeouts=2,
)
_NCAA = attrs.evolve(
    _NBA, college=True, pass_limit=3, foul_limit=5, late_penalty=False, timeouts=4, overtime_timeouts=1
)

ERAS = {
    era.name: era
    for era in (
        attrs.evolve(_NBA, name="nba-1977", threes=False, extra_try=True),
        attrs.evolve(_NBA, name="nba-1979", extra_try=True),
        _NBA,
        attrs.evolve(_NBA, name="wnba", period_seconds=600, timeouts=5),
        attrs.evolve(
            _NCAA,
            name="ncaa-men",
            periods=2,
            period_seconds=1200,
            penalty_from=10,
            overtime_penalty_from=10,
            one_and_one_from=7,
        ),
        attrs.evolve(_NCAA, name="ncaa-women", period_seconds=600, overtime_penalty_from=5),
    )
}
DEFAULT_ERA = _NBA


def era_named(name: str) -> Era:
    try:
        return ERAS[name.strip().casefold()]
    except KeyError:
        raise InputError(unknown("era", name, ERAS)) from None


@cache
def era_component(era: Era) -> Component:
    return Component(unstructure(era))
