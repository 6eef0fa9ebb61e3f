"""A name stays text wherever Hardwood writes it: in a terminal, a spreadsheet or a page."""

import csv
import io
import json
import os
import re
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

from hardwood.cli import main
from tests.replays.forging import closed, opened
from tests.season.small_league import small_league

NAME = "=1+1 <script>[bold]\"'><img src=x>\x1b[2J\x9b5m\x07\u202e\u061c"
OBEYED = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
OWN_STYLES = re.compile(r"\x1b\[(0|1|2|3\d)m")


def terminal(*arguments, status=(0,)):
    """What a terminal is sent, which may hold no control but Hardwood's own colours."""
    result = CliRunner().invoke(main, [*map(str, arguments)], color=True, catch_exceptions=False)
    assert result.exit_code in status, result.output
    assert not OBEYED.search(OWN_STYLES.sub("", result.output)), arguments
    return result.output


class Page(HTMLParser):
    def handle_starttag(self, tag, attrs):
        assert tag != "img"
        assert not any("<img" in name for name, _ in attrs)
        self.script = tag == "script"

    def handle_data(self, data):
        assert not (getattr(self, "script", False) and "<script" in data)


def check_file(path):
    text = path.read_text("utf-8-sig")
    if path.suffix == ".csv":
        assert not [cell for row in csv.reader(io.StringIO(text)) for cell in row if cell.lstrip().startswith("=")]
    elif path.suffix == ".html":
        assert "<script>[bold]" not in text
        Page().feed(text)
    elif path.suffix == ".txt":
        assert not OBEYED.search(text)


def hostile_league(folder):
    """One team's code and name, each of its players' ids and names, the league and a conference."""
    small_league(folder)
    for path in folder.glob("*.csv"):
        rows = [*csv.DictReader(path.read_text("utf-8-sig").splitlines())]
        for row in rows:
            if row.get("team") == "ALD":
                row.update({key: f"{NAME}{row[key]}" for key in ("name", "player", "player_id") if key in row})
            row.update({key: "=\x1b[2J<img>" for key, cell in row.items() if cell == "ALD"})
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, [*rows[0]])
            writer.writeheader()
            writer.writerows(rows)
    name = json.dumps(NAME)
    (folder / "season.toml").write_text(f'name = {name}\n[conferences]\n{name} = ["BRK", "CIN", "DUN"]\n')
    return folder


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such file names")
def test_names_stay_text_everywhere(tmp_path):
    here = tmp_path / NAME
    here.mkdir()
    league, game, ours = hostile_league(here / "league"), here / "game.jsonl", "=\x1b[2J<img>"
    terms = ("--season", league, "--seed", NAME)
    told = [
        terminal("play", "itp", *terms, "--home", ours, "--away", "BRK", "--out", game),
        terminal("replay", game, "--detail"),
        terminal("replay", game, "--seat", "home", "--at", 300),
        terminal("verify", game, "--report", here / "verdict.html"),
        terminal("import", game),
        terminal("games"),
        terminal("season", "itp", *terms, "--workers", 1, "--csv", here / "replayed", "--report", here / "season.html"),
        terminal("compare", "itp", *terms, "--home", ours, "--with", "fastbreak", "--games", 2, "--workers", 1),
        terminal("cards", "make", "fastbreak", "--season", league, "--out", here / "cards"),
        terminal("cards", "check", "itp", here, status=[2]),
        terminal("cards", "show", "itp", ours, "--season", league),
        terminal("cards", "show", "hoops", "--season", league),
        terminal("cards", "print", "itp", ours, "--season", league, "--out", here / "cards.html"),
        terminal("stats", "import", league / "players.csv", "--out", here / "imported"),
        terminal("league", "new", "ours", "itp", *terms)
        + terminal("league", "play", "ours")
        + terminal("league", "show", "ours", "--csv", here / "standings", "--report", here / "league.html"),
        terminal("fork", game, "--at", 50, "--seed", NAME),
        terminal("play", "itp", "--season", league, "--home", "x", status=[2]),
        terminal("play", "itp", "--coach", f"{NAME.replace('=', '')}=auto", status=[2]),
        terminal("replay", here / "missing", status=[2]),
        terminal("replay", game, NAME, status=[2]),
        *(terminal("export", game, "--out", here / f"game.{ending}") for ending in ("txt", "csv")),
    ]
    assert [screen for screen in told if "[2J" not in screen] == []

    # A stranger's game can hold such text in any field, with or without a ruleset to read it.
    events, seal = opened(game.read_bytes())
    events[0]["fixture"] = NAME
    del events[120:-2]  # a whole game's page takes seconds
    (forged := here / "forged.jsonl").write_bytes(closed(events, seal))
    events[0] |= {"ruleset": NAME, "seats": [NAME], "options": {NAME: NAME}}
    events[5] = {"_type": NAME, NAME: NAME}
    events[-2] |= {"score": {NAME: 1}, "winners": [NAME]}
    (foreign := here / "foreign.jsonl").write_bytes(closed(events, seal))
    for path in (forged, foreign):
        terminal("replay", path)
        terminal("replay", path, "--json")
        terminal("import", path)
        terminal("verify", path, "--report", path.with_suffix(".verdict.html"), status=[0, 1, 3])
        terminal("diff", game, path, status=[0, 1])
        terminal("explain", path, 100, status=[0, 1, 2])
        for ending in (".txt", ".csv", ".html"):
            terminal("export", path, "--out", path.with_suffix(ending))
    for command in (["games"], ["games", "--json"], ["rebuild"], ["verify", "--all"]):
        terminal(*command, status=[0, 1, 3])

    written = [path for path in here.rglob("*.*") if league not in path.parents and path.suffix != ".jsonl"]
    assert len(written) > 15
    for path in written:
        check_file(path)
