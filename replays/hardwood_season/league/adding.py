"""Taking an owner's game: it must verify, and be exactly the game that its fixture calls for."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from hardwood_core import Component, Departure, HardwoodError, InputError, Retrace, Terms, installed, read_terms
from hardwood_court import SIDES
from hardwood_events import GameStarted, Json, canonical
from hardwood_replays import Record, Replay, audit, require_intact
from hardwood_replays.differences import differences, names_in, spelt
from hardwood_season.league.commissioner import tidy_reason
from hardwood_season.league.entries import GamePlayed, PlanFiled, Ruling
from hardwood_season.league.ledger import League

SHOWN = 4
"""Differences, of which another team's cards have a thousand."""
_PLANS = {f"plan {side}": side for side in SIDES}


class Refused(HardwoodError):
    """A readable game that the league will not take."""


def add_game(league: League, record: Record) -> tuple[GamePlayed, bool]:
    """Returns its entry, and whether that is new. On an owner's copy, a game is checked and nothing is entered."""
    league.refresh()
    number = _fixture_of(league, record)
    _hold(league, number, record)
    entry = _verified(league, number, record)
    with league.writing():  # so that of two processes, one finds the other's result
        _hold(league, number, record)
        if isinstance(standing := league.results.get(number), GamePlayed) and standing.digest == record.digest:
            if standing != entry:
                raise Refused(f"the league's figures for {league.describe(number)} are not those of this game")
            _store(league, record)
            return entry, False
        _require_open(league, entry)
        if not league.joined:
            _store(league, record)
            league.enter(entry)
    return entry, True


def replace_game(league: League, number: int, record: Record, reason: str) -> GamePlayed:
    """By a ruling, count this game in place of the fixture's result."""
    league.require_commissioner("make a ruling")
    ruling, where = Ruling(number, "replace", tidy_reason(reason)), league.describe(number)
    if (its_own := _fixture_of(league, record)) != number:
        raise Refused(f"it is a game of {league.describe(its_own)}, not of {where}")
    with league.writing():
        _hold(league, number, record)
        entry = _verified(league, number, record)
        if league.results.get(number) in (None, entry):
            raise InputError(f"{where} has no other result to correct. `hardwood league add` takes a game")
        _store(league, record)
        league.enter(ruling)
        league.enter(entry)
    return entry


def _store(league: League, record: Record) -> None:
    league.store.add(record, Replay.of(record, installed()).board())


def _fixture_of(league: League, record: Record) -> int:
    if record.copy:
        raise Refused(f"it is {record.whose_copy}, and a league needs the whole game's file")
    label = record.start.fixture or ""
    found = re.fullmatch(r"league (\w+)/([1-9][0-9]{0,8})( replay [0-9]+)?", label)
    if found is None:
        raise Refused("it is a game of no league. `hardwood league play` makes a fixture's game")
    if found[1] != league.id:
        raise Refused(f"it is a game of another league ({found[1]:.16}), not of {league.name} ({league.id})")
    if int(found[2]) > len(league.charter.fixtures):
        raise Refused(f"{league.name} has no fixture {found[2]}")
    return int(found[2])


def _require_open(league: League, entry: GamePlayed) -> None:
    """A game with the league's own seed needs no sending out: it is the commissioner's, from a copy of his store."""
    number = entry.fixture
    where, standing = league.describe(number), league.results.get(number)
    if standing is not None:
        score = standing.score
        result = f"{score['away']}-{score['home']}" if score else "a forfeit"
        raise Refused(f"it is a second result: {where} has one already, {result}. Only a ruling can change that")
    if number not in league.sent and entry.seed != league.seed(number):
        raise Refused(f"{where} has not been sent out, so its game plans are not settled")


def _hold(league: League, number: int, record: Record) -> None:
    """All that can be seen without playing the game again."""
    start, where, standing = record.start, league.describe(number), league.results.get(number)
    if start.fixture != league.label(number):
        raise Refused(f"{where} was voided, and this is not a game of its latest replay")
    if not record.sealed:
        raise Refused("the file stops before its seal, so it was cut short")
    counts = isinstance(standing, GamePlayed) and standing.digest == record.digest
    if record.fork and not counts:  # the commissioner's own undo stands, and is marked
        raise Refused(f"it is a fork: play was taken back to event {record.fork.at}, and went on with hindsight")
    if not record.finished:
        raise Refused("the game is unfinished")
    if start.chance and start.chance.kind == "manual" and not league.charter.own_dice:
        raise Refused("it was played with a person's own dice or cards, which this league's terms do not allow")
    _hold_to_exchange(league, number, record)
    if faults := [*islice(_departures(league, number, record), SHOWN + 1)]:
        more = "; and more" if len(faults) > SHOWN else ""
        raise Refused(f"it was not played on the terms of {where}: {'; '.join(faults[:SHOWN])}{more}")


def _hold_to_exchange(league: League, number: int, record: Record) -> None:
    """The digest of an exchange covers its parties' keys, so a game of the league's own has only its owners'."""
    issued, where = league.exchanges.get(number), league.describe(number)
    if record.start.chance is None or record.start.chance.kind != "fair":
        if issued or league.charter.fair:
            raise Refused(f"{where} calls for a fair game, and whoever played this one chose its seed")
        return
    from hardwood_replays.fair import examine  # cryptography is slow to import

    try:
        evidence = examine(record)
    except Departure as departure:
        raise Refused(f"its fair evidence fails at event {departure.number}: {departure.expected}") from None
    if issued is None or evidence.exchange != issued.digest:
        keys = {owner.key for owner in league.owners.values()}
        strangers = [f"{party.name} ({party.key:.16})" for party in evidence.parties if party.key not in keys]
        more = f", and has keys that are no owner's: {', '.join(strangers)}" if strangers else ""
        raise Refused(f"it is not from an exchange that the league issued for {where}{more}")


def _verified(league: League, number: int, record: Record) -> GamePlayed:
    issued = league.exchanges.get(number)
    verdict = audit(record, installed(), lambda: issued.parties if issued else {})
    if verdict.verdict == "refuted":
        raise Refused(f"it is refuted at event {verdict.event}: {verdict.reason}")
    if not verdict and not _lacks_only_dice(league, record):
        raise Refused(f"it could not be verified: {verdict.reason}")
    require_intact(record)
    return GamePlayed.of(number, record, Replay.of(record, installed()).board())


def _lacks_only_dice(league: League, record: Record) -> bool:
    """An audit is incomplete for own dice, but also if the ruleset fails, which playing through again would show."""
    if record.start.chance is None or record.start.chance.kind != "manual":
        return False
    terms = read_terms(installed(), record.start, record.components)
    return terms.coaches.keys() == set(terms.setup.seats) and Retrace(terms, record.lines, record.seeds).run()


def _departures(league: League, number: int, record: Record) -> Iterator[str]:
    terms: Terms[object] = league.terms(number)
    theirs, ours, teams = record.start, terms.first_event(""), league.meeting(number).teams
    for what, played, agreed in _settings(theirs, ours, teams):
        if canonical(played) != canonical(agreed):
            yield f"{what} is {spelt(played)} in the file and {spelt(agreed)} in the league"
    names, committed = None, number in league.exchanges  # then the evidence binds the plans
    for name in dict.fromkeys([*teams, *ours.components, *theirs.components]):
        if theirs.components.get(name) == ours.components.get(name) or (committed and name in _PLANS):
            continue
        played_with, called_for = (
            record.components.get(theirs.components.get(name, "")),
            terms.setup.components.get(name),
        )
        names = names or names_in(terms.setup.components)
        if name in _PLANS:
            yield _wrong_plan(league, teams[_PLANS[name]], played_with, called_for)
        elif name in teams and (other := _whose_cards(league, played_with)) not in (None, teams[name]):
            yield f"the {name} team is {other} in the file and {teams[name]} in the league"
        else:
            yield from differences(name, played_with, called_for, "the file", "the league", names) or [
                f"{name} differs"
            ]
    for side, team in teams.items():
        used, due = theirs.coaches.get(side), ours.coaches[side]
        if used and used.plan != due.plan and theirs.components == ours.components:
            yield f"the coach of {team} was not given the team's own game plan"


def _settings(theirs: GameStarted, ours: GameStarted, teams: Mapping[str, str]) -> Iterator[tuple[str, Json, Json]]:
    def variants(start: GameStarted) -> str:
        return ", ".join(f"{each.name} revision {each.revision}" for each in start.variants) or "none"

    def coach(start: GameStarted, side: str) -> str | None:
        used = start.coaches.get(side)
        return None if used is None else f"{used.name} (revision {used.revision})"

    yield "the ruleset", theirs.ruleset, ours.ruleset
    if theirs.ruleset == ours.ruleset:
        yield "the ruleset's revision", theirs.revision, ours.revision
    yield "the list of variants", variants(theirs), variants(ours)
    for name in {**ours.options, **theirs.options}:
        yield f"the option {name:.40}", theirs.options.get(name), ours.options.get(name)
    for side, team in teams.items():
        yield f"the coach of {team}", coach(theirs, side), coach(ours, side)


def _whose_cards(league: League, cards: Component | None) -> str | None:
    dealt = ((code, each.components.get(side)) for each in league.charter.fixtures for side, code in each.teams.items())
    return next((code for code, digest in dealt if cards and digest == cards.digest), None)


def _wrong_plan(league: League, team: str, played: Component | None, due: Component | None) -> str:
    filed = [entry for entry in league.entries if isinstance(entry, PlanFiled) and entry.team == team]

    def called(plan: Component | None) -> str:
        if plan is None:
            return "no game plan"
        fits = [n for n, each in enumerate(filed, 1) if plan in map(Component, (each.plan, *each.against.values()))]
        return f"its game plan {fits[-1]}" if fits else "a plan that it never filed"

    return f"{team} played with {called(played)}, and this game is held to {called(due)}"
