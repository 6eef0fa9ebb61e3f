"""Toy: the smallest game with dice, dealt cards, secret decisions and up to eight seats.

Each round every seat is dealt a card, secretly calls it or the die, and scores what it called. A die counts only
if it beats a flipped card.
"""

from collections import defaultdict

import attrs

from hardwood_core import Coach, Component, Option, Ruleset, Supplies, Variant, engine, hookimpl, resolver
from hardwood_core.plugins import Plugins
from hardwood_core.rules import Rules
from hardwood_core.terms import agree_terms
from hardwood_events import CardDealt, Event, event


@event("toy")
class Scored(Event):
    seat: str
    points: int


@event("toy")
class RoundEnded(Event):
    pass


@event("bonus")
class BonusGiven(Event):
    points: int


@attrs.define
class State:
    values: list
    score: dict
    held: dict = attrs.field(factory=dict)
    rounds: int = 0


def _scored(state, event):
    state.score[event.seat] += event.points


def _dealt(state, event):
    state.held[event.seat] = event.card


def _round_ended(state, event):
    state.rounds += 1


@resolver
def score_call(table, seat, call):
    values = table.state.values
    if call == "card":
        table.emit(Scored(seat, values[table.state.held[seat]]))
    else:
        [face] = table.roll(6)
        table.emit(Scored(seat, face if face > values[table.flip("deck")] else 0))


def step(table):
    state = table.state
    if state.rounds == table.options["rounds"]:
        table.end(seat for seat, points in state.score.items() if points == max(state.score.values()))
        return
    table.shuffle("deck", len(state.values))
    for seat in table.seats:
        table.deal("deck", seat)
    calls = {seat: table.ask(seat, "call", ("card", "die"), secret=True) for seat in table.seats}
    for seat, call in calls.items():
        score_call(table, seat, call)
    table.emit(RoundEnded())


TOY = Ruleset(
    name="toy",
    title="Toy",
    options=[
        Option("seats", 2, "How many play", minimum=2, maximum=8),
        Option("rounds", 6, "How long they play", minimum=1),
    ],
    seats=lambda options: [str(n + 1) for n in range(options["seats"])],
    prepare=lambda request: Supplies({"deck": Component([n % 5 + 1 for n in range(20)])}),
    begin=lambda setup: State(setup.components["deck"].read(), dict.fromkeys(setup.seats, 0)),
    folds={Scored: _scored, RoundEnded: _round_ended, CardDealt: _dealt},
    step=step,
    resolvers=[score_call],
    score=lambda state: state.score,
    view=lambda state, seat: lambda: state.values[state.held[seat]],
    coach=Coach("auto", lambda question: "card" if question.view() > 2 else "die"),
    box_lines=lambda state: [{"side": seat, "pts": points} for seat, points in state.score.items()],
)


def _score_with_bonus(table, seat, call):
    table.printed("score_call")(table, seat, call)
    table.emit(BonusGiven(table.options["bonus"]))
    table.emit(Scored(seat, table.options["bonus"]))


def _bonus_given(state, event):
    state["given"] += event.points


BONUS = Variant(
    name="bonus",
    title="Every call earns a bonus",
    replaces={"score_call": _score_with_bonus},
    options=[Option("bonus", 10, "Its size")],
    begin=lambda setup: defaultdict(int),
    folds={BonusGiven: _bonus_given},
)

AWAY = Coach("away", lambda question: None)
"""Never has an answer, so the game pauses."""


def plugin(rulesets=(), variants=(), coaches=()):
    class Plugin:
        @hookimpl
        def hardwood_rulesets(self):
            return rulesets

        @hookimpl
        def hardwood_variants(self):
            return variants

        @hookimpl
        def hardwood_coaches(self):
            return coaches

    return Plugin()


def plugins(ruleset=TOY):
    found = Plugins()
    found.register("toy", lambda: plugin([ruleset], [BONUS], [AWAY]))
    return found


def terms(ruleset=TOY, variants=(), coaches=None, **options):
    return agree_terms(plugins(), Rules(ruleset, variants), "7", options=options, coaches=coaches)[0]


def play(seed="7", **settings):
    return engine.play(terms(**settings), seed)
