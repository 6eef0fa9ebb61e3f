"""A league's fair games: its owners' keys, the terms that it issues, and what comes of an exchange."""

from collections.abc import Iterator, Sequence

from hardwood_core import InputError
from hardwood_replays import Record
from hardwood_replays.fair import Exchange, FairTerms, Fault, Party, draw_up, read_key
from hardwood_replays.fair.forms import check_name
from hardwood_season.league.adding import add_game
from hardwood_season.league.commissioner import free_fixtures
from hardwood_season.league.entries import MAX_REASON, ExchangeIssued, GamePlayed, OwnerNamed, Ruling
from hardwood_season.league.ledger import League


def name_owner(league: League, code: str, name: str, typed_key: str) -> None:
    """He takes part in the exchanges issued from now on. One owner may have several teams."""
    league.require_commissioner("name an owner")
    check_name(name)
    key = read_key(typed_key)
    with league.writing():
        for other in (each for team, each in league.owners.items() if team != code):
            if other.key == key and other.name != name:
                raise InputError(f"that key is {other.name}'s, who owns {other.team}, and each owner needs his own")
            if other.key != key and other.name.casefold() == name.casefold():
                raise InputError(f"{other.name} owns {other.team} with another key")
        league.enter(OwnerNamed(code, name, key))


def issue(league: League, until: str | None) -> tuple[FairTerms, list[int]]:
    """Terms for the free fixtures up to a date. From now on, only a game of this exchange can fill them."""
    league.require_commissioner("issue terms")
    with league.writing():
        if not (numbers := free_fixtures(league, until)):
            raise InputError(f"every game{f' to {until}' if until else ''} has a result, or is begun or sent out")
        teams = [league.meeting(number).teams for number in numbers]
        parties = _parties(league, {code for sides in teams for code in sides.values()})
        games = [league.terms(number, planned=False) for number in numbers]
        terms = draw_up(games, parties, teams=teams, league=league.charter.name)
        league.enter(ExchangeIssued(terms.digest, numbers, {party.key: party.name for party in parties}))
    return terms, numbers


def _parties(league: League, playing: set[str]) -> list[Party]:
    """The owners who have a game, or all of them if that is not two."""
    names = {owner.key: owner.name for owner in league.owners.values()}
    if len(names) < 2:
        raise InputError(f"a fair round needs two owners, and {league.name} has {len(names)}. See `league owner`")
    teams = {key: tuple(code for code, owner in league.owners.items() if owner.key == key) for key in names}
    everyone = [Party(name, key, teams[key]) for key, name in names.items()]
    present = [party for party in everyone if playing.intersection(party.teams)]
    return present if len(present) > 1 else everyone


def awaited(league: League, exchange: Exchange) -> dict[int, int]:
    """The fixtures that still wait for an exchange, each with its index in the terms."""
    league.require_commissioner("settle a round")
    digest = exchange.terms.digest
    issued = next((x for x in league.entries if isinstance(x, ExchangeIssued) and x.digest == digest), None)
    if issued is None:
        raise InputError(f"{league.name} did not issue the terms {digest[:16]}, so their games cannot count")
    numbers = enumerate(issued.fixtures)
    return {n: index for index, n in numbers if league.exchanges.get(n) is issued and n not in league.results}


def play_exchange(league: League, exchange: Exchange) -> Iterator[GamePlayed]:
    for index in awaited(league, exchange).values():
        yield add_game(league, Record.of(exchange.play(index)))[0]


def forfeit_exchange(league: League, exchange: Exchange, faults: Sequence[Fault]) -> list[Ruling]:
    """Those at fault lose each of their games. The rest, and any between two of them, are void and need new terms."""
    at_fault = {team: fault for fault in faults for team in fault.party.teams}
    rulings = []
    with league.writing():
        for number in awaited(league, exchange):
            losers = [code for code in league.meeting(number).teams.values() if code in at_fault]
            causes = "; ".join(fault.reason for fault in [at_fault[code] for code in losers] or faults)
            reason = f"in exchange {exchange.terms.digest[:8]}, {causes}"[:MAX_REASON]
            forfeit = len(losers) == 1
            rulings.append(Ruling(number, "forfeit", reason, losers[0]) if forfeit else Ruling(number, "void", reason))
            league.enter(rulings[-1])
    return rulings
