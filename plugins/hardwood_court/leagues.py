"""Where teams come from: a folder of card files, or a season by the closed form."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeAlias

import attrs

from hardwood_core import Component, InputError, unknown
from hardwood_court.forms import Mistakes, Values
from hardwood_court.kit import CardKit, deck_of, default_id, player_facts, team_facts
from hardwood_court.season import SEASON_FILES, Season, read_season

AnyKit: TypeAlias = CardKit[Any, Any, Any]
_Stamp: TypeAlias = tuple[tuple[int, ...] | None, ...]


@attrs.frozen(eq=False)
class League:
    """Teams to choose from. Each one's cards are made when they are first wanted."""

    names: Mapping[str, str]
    """By code."""
    players: Mapping[str, Mapping[str, str]]
    """By team code, each player's name by his id."""
    cards: Callable[[str], Component]

    def matches(self, wanted: str) -> list[str]:
        """The teams with that code, or else that name, or else those words in their name, such as `Heat`."""
        if wanted in self.names:
            return [wanted]
        key = plain(wanted)
        return (
            [code for code in self.names if plain(code) == key]
            or [code for code, name in self.names.items() if plain(name) == key]
            or [code for code, name in self.names.items() if f" {key} " in f" {plain(name)} "]
        )

    def find(self, wanted: str) -> str:
        """The code of the one team that matches."""
        codes = self.matches(wanted)
        if len(codes) == 1:
            return codes[0]
        labels = {code: f"{code} ({name})" if name != code else code for code, name in self.names.items()}
        if codes:
            raise InputError(f"{wanted!r} fits several teams: {', '.join(labels[code] for code in codes[:8])}")
        spellings = {word: labels[code] for code, name in self.names.items() for word in (*name.split(), name, code)}
        raise InputError(unknown("team", wanted, spellings, spellings))


def plain(text: str) -> str:
    """Without case, accents or stray spaces, for matching names."""
    letters = unicodedata.normalize("NFKD", " ".join(text.split())).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def has_cards(kit: AnyKit, folder: Path) -> bool:
    return kit.file(folder, "players").exists()


def load_season(folder: Path) -> Season:
    return _load_season(folder, _stamp([folder / name for name in SEASON_FILES]))


def load_cards(kit: AnyKit, folder: Path) -> League:
    return _load_cards(kit, folder, _stamp([kit.file(folder, "players"), kit.file(folder, "teams")]))


def load_deck(kit: AnyKit, path: Path) -> Component | None:
    """None for a sheet that has nothing but its cards' numbers."""
    return _load_deck(kit, path, _stamp([path]))


def folder_deck(kit: AnyKit, folder: Path) -> Component | None:
    path = kit.file(folder, "deck")
    return load_deck(kit, path) if path.exists() else None


@cache
def stand_in_deck(kit: AnyKit) -> Component:
    deck = load_deck(kit, kit.stand_in_deck)
    if deck is None:
        raise InputError(f"{kit.stand_in_deck} has no cards. Install Hardwood again")
    return deck


@lru_cache(16)
def closed_form(kit: AnyKit, season: Season, deck: Component) -> League:
    rate = kit.closed_form(season, deck_of(kit, deck))

    @cache
    def cards(code: str) -> Component:
        team = season.teams[code]
        if len(team.players) < 5:  # G10
            raise InputError(f"{team.name} has {len(team.players)} players in players.csv, and a team needs five")
        team_ratings, ratings = rate(team)
        players = [{**player_facts(player), **each} for player, each in zip(team.players, ratings, strict=True)]
        return kit.team_component({**team_facts(team, season, deck), **team_ratings}, players)

    names = {code: team.name for code, team in season.teams.items()}
    return League(names, {code: {p.id: p.name for p in team.players} for code, team in season.teams.items()}, cards)


def _stamp(paths: Sequence[Path]) -> _Stamp:
    """Changes whenever one of the files does, so that what was read from them can be kept until then."""
    stamps: list[tuple[int, ...] | None] = []
    for path in paths:
        try:
            status = path.stat()
            stamps.append((status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
        except OSError:
            stamps.append(None)
    return tuple(stamps)


@lru_cache(8)
def _load_season(folder: Path, stamp: _Stamp) -> Season:
    return read_season(folder)


@lru_cache(8)
def _load_deck(kit: AnyKit, path: Path, stamp: _Stamp) -> Component | None:
    rows = [row for row in kit.deck.rows(path) if any(row.cells.get(name) for name in kit.deck.columns[1:])]
    if not rows:
        return None
    mistakes: list[str] = []
    cards: dict[int, Values] = {}
    for row, values in kit.deck.read(rows, mistakes):
        if values["card"] in cards:
            mistakes.append(f"{row.source}, row {row.number}: card {values['card']} is listed twice")
        cards[values["card"]] = values
    if mistakes:
        raise Mistakes(mistakes)
    deck = Component([kit.deck.tidy(cards[number]) for number in sorted(cards)])
    try:
        deck_of(kit, deck)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return deck


@lru_cache(8)
def _load_cards(kit: AnyKit, folder: Path, stamp: _Stamp) -> League:
    mistakes: list[str] = []
    teams = _read_team_cards(kit, kit.file(folder, "teams"), mistakes)
    listed = bool(teams or mistakes)
    teams_are_sound = not mistakes
    rosters: dict[str, dict[str, Values]] = {key: {} for key in teams}
    path = kit.file(folder, "players")
    for row, values in kit.players.read(kit.players.rows(path), mistakes):
        key, where = values["team"].casefold(), f"{row.source}, row {row.number}"
        player_id = values["player_id"] or default_id(values["player"])
        if key not in teams and listed:
            if teams_are_sound:
                mistakes.append(f"{where}: team {values['team']!r} is not in {kit.file(folder, 'teams').name}")
            continue
        teams.setdefault(key, {"team": values["team"]})  # with no team cards at all, each is neutral (I2, G19)
        if player_id in rosters.setdefault(key, {}):
            field = "player_id" if values["player_id"] else "player"
            mistakes.append(f"{where}: {field} {values[field]!r} is listed twice; give each man his own player_id")
        rosters[key][player_id] = {**values, "team": teams[key]["team"]}
    if not mistakes:
        short = [(teams[key]["team"], len(roster)) for key, roster in rosters.items() if len(roster) < 5]
        mistakes += [f"{path}: team {code} has {count} players, and needs at least five" for code, count in short]
    if mistakes or not teams:
        raise Mistakes(mistakes or [f"{path} has no players yet. Type one a row, and at least five a team"])

    @cache
    def cards(code: str) -> Component:
        return kit.team_component(teams[code.casefold()], rosters[code.casefold()].values())

    names = {team["team"]: team.get("name") or team["team"] for team in teams.values()}
    players = {code: {id_: each["player"] for id_, each in rosters[code.casefold()].items()} for code in names}
    return League(names, players, cards)


def _read_team_cards(kit: AnyKit, path: Path, mistakes: list[str]) -> dict[str, Values]:
    teams: dict[str, Values] = {}
    for row, values in kit.teams.read(kit.teams.rows(path) if path.exists() else (), mistakes):
        if values["team"].casefold() in teams:
            mistakes.append(f"{row.source}, row {row.number}: team {values['team']!r} is listed twice")
        teams[values["team"].casefold()] = values
    return teams
