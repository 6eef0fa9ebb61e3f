"""Terms for one game or a series, from what `fair new` was told."""

import warnings
from collections.abc import Mapping, Sequence

import attrs

from hardwood.home import named_season, named_teams
from hardwood.keys import YOU, key_named, known_names
from hardwood.warning import HardwoodWarning
from hardwood_core import InputError, unknown
from hardwood_core.chance import choose_seed
from hardwood_core.plugins import installed
from hardwood_core.terms import agree_terms
from hardwood_replays.fair import FairTerms, Party, draw_up


def propose(
    ruleset: str,
    parties: Sequence[str],
    games: int,
    *,
    away: str | None,
    home: str | None,
    season: str | None,
    cards: str | None,
    variants: Sequence[str],
    options: Mapping[str, str],
    coaches: Mapping[str, str],
) -> FairTerms:
    """Each of `parties` is NAME or NAME=SEAT,SEAT. The games have the same teams."""
    plugins, picks, series = installed(), choose_seed(None), []
    rules = plugins.rules(ruleset, [(name, None) for name in variants])
    notes: dict[str, None] = {}
    for index in range(games):
        terms, found = agree_terms(
            plugins,
            rules,
            picks,
            options=options,
            coaches=coaches,
            season=None if season is None else named_season(season),
            cards=cards,
            teams=named_teams(away, home),
            nights={"away": index, "home": index},  # left to chance, the proposer could draw until a star is absent
        )
        notes |= dict.fromkeys(found)
        series.append(attrs.evolve(terms, fixture=f"game {index + 1}"))
    for note in notes:
        warnings.warn(note, HardwoodWarning, stacklevel=2)
    return draw_up(series, _parties(parties, series[0].setup.seats))


def _parties(wishes: Sequence[str], seats: Sequence[str]) -> list[Party]:
    if len(wishes) == len(seats) and not any("=" in wish for wish in wishes):
        wishes = [f"{wish}={seat}" for wish, seat in zip(wishes, seats, strict=True)]
    parties, names = [], known_names()
    for wish in wishes:
        name, _, listed = (part.strip() for part in wish.partition("="))
        if name.casefold() == YOU:
            raise InputError("the others need a name for you. Give yourself one with `hardwood fair key NAME`")
        if (key := key_named(name)) is None:
            trusted = unknown("known key for", name, set(names.values()) - {YOU})
            raise InputError(f"{trusted}. `hardwood fair trust NAME KEY` adds one, and `fair key NAME` names your own")
        his = tuple(filter(None, (seat.strip() for seat in listed.split(","))))
        if strange := [seat for seat in his if seat not in seats]:
            raise InputError(unknown("seat", strange[0], seats))
        parties.append(Party(names[key], key, his))
    return parties
