import calendar
import json
import re
import shutil
from pathlib import Path

import pytest

from tests.court.sheet_support import copy_of_league, edit, rows_of, save
from tests.support import run, shared

PLAYERS, TEAMS, DECK = (Path("mine", f"itp-{sheet}.csv") for sheet in ("players", "teams", "deck"))


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made")
    run("cards", "make", "itp", "--no-fit", "--out", folder)
    return folder


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def typed(made):
    """Two teams of five typed into blank sheets, with only what a printed card shows."""
    run("cards", "new", "itp", "--out", "mine")
    rows = rows_of(made / PLAYERS.name)
    rows = [{name: cell.replace(" to ", "-") for name, cell in row.items()} for row in rows[:5] + rows[12:17]]
    save(PLAYERS, [{**row, "player_id": "", "games": "", "starts": ""} for row in rows])


def digest(*arguments):
    return json.loads(run("play", "itp", "--seed", 3, "--json", *arguments).stdout)["digest"]


def check(status=0):
    return " ".join(run("cards", "check", "itp", "mine", status=status).output.split())


def test_blank_sheets_have_the_columns_and_the_decks_numbers(made):
    run("cards", "new", "itp", "--out", "mine")
    for path in (PLAYERS, TEAMS):
        assert path.read_text().strip().split(",") == list(rows_of(made / path.name)[0])
    assert [row["card"] for row in rows_of(DECK)] == [str(number) for number in range(1, 201)]
    assert "has no players yet" in check(status=2)


def test_two_typed_teams_play_with_a_warning_about_the_deck(typed):
    assert check().startswith("No mistakes: 2 teams, 10 players and the stand-in deck. Note: typed cards")
    result = run("play", "itp", "--cards", "mine", "--away", "ALD", "--home", "BRK", "--out", "game.jsonl")
    assert "not calibrated to each other" in result.stderr
    assert "Sedgethorpe" in result.stdout
    run("verify", "game.jsonl")


def test_the_owners_deck_replaces_the_stand_in_and_ends_the_warning(typed, made):
    before = digest("--cards", "mine")
    shutil.copy(made / DECK.name, DECK)
    edit(DECK, 2, shot_number="100")
    assert check() == "No mistakes: 2 teams, 10 players and a deck of 200."
    assert digest("--cards", "mine") != before


def test_cards_made_for_one_deck_warn_with_another_until_remade(made):
    shutil.copytree(made, "mine")
    edit(DECK, 2, shot_number="100")
    assert "made for another deck" in check()
    run("cards", "make", "itp", "--no-fit", "--deck", DECK, "--out", "again")
    assert "Note" not in run("cards", "check", "itp", "again").stdout


def test_a_trip_through_a_spreadsheet_changes_nothing(typed):
    def mangle(cell):
        found = re.fullmatch(r"(\d|1[0-2])-(\d+)", cell)
        return f"{calendar.month_abbr[int(found[1])]}-{found[2]}" if found else cell.replace(".", ",")

    before = digest("--cards", "mine")
    rows = [{name: mangle(cell) for name, cell in row.items()} for row in rows_of(PLAYERS)]
    assert rows[0]["reg_2pt"].startswith("Jan-")
    save(PLAYERS, rows, "cp1252", delimiter=";")
    assert digest("--cards", "mine") == before


def test_check_notices_work_saved_in_a_spreadsheets_own_format(typed):
    DECK.rename(DECK.with_suffix(".xlsx"))
    assert "itp-deck.xlsx is not read" in check()


def test_a_misnamed_deck_is_not_passed_over(typed):
    DECK.rename(DECK.with_suffix(".csv.csv"))
    assert "itp-deck.csv.csv must be named itp-deck.csv" in check(status=2)


def test_check_names_the_file_row_and_field_of_every_mistake_in_one_run(made):
    shutil.copytree(made, "mine")
    edit(TEAMS, 2, hrf="high")
    edit(PLAYERS, 2, goto="", reg_to="x", forced_2pt="1-30", forced_3pt="30-40")
    edit(PLAYERS, 3, player_id="sedgethorpe", height="7-Jun")
    edit(PLAYERS, 4, team="ADL")
    edit(DECK, 2, shot_number="101", pass_to="QB")
    edit(DECK, 3, card="1")
    output = run("cards", "check", "itp", "mine", status=2).stderr
    assert re.findall(r"itp-(\w+)\.csv, row (\d+): (\w+)", output) == [
        ("teams", "2", "hrf"),
        ("players", "2", "reg_to"),
        ("players", "2", "goto"),
        ("players", "2", "forced_3pt"),
        ("players", "3", "height"),
        ("players", "3", "player_id"),
        ("players", "4", "team"),
        ("deck", "2", "pass_to"),
        ("deck", "2", "shot_number"),
        ("deck", "3", "card"),
    ]
    assert "10 mistakes" in output


def test_an_unreadable_sheet_or_bad_row_does_not_hide_a_short_team(typed):
    TEAMS.write_text("")
    save(PLAYERS, rows_of(PLAYERS)[:-1])
    edit(PLAYERS, 2, cf="x")
    output = check(status=2)
    for part in ("3 mistakes", "has no header row", "row 2: cf", "team BRK needs from 5 to 60 players, and has 4"):
        assert part in output


def test_typing_is_never_overwritten(typed):
    before = PLAYERS.read_bytes()
    for command in (["new", "itp"], ["make", "itp", "--no-fit"]):
        assert "exists already" in run("cards", *command, "--out", "mine", status=2).stderr
    assert PLAYERS.read_bytes() == before


def test_card_files_play_the_same_game_as_their_season(made):
    assert digest("--cards", made) == digest("--season", copy_of_league(Path("league")))


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["nba-1977-78", "nba-1995-96", "nba-2013-14", "nba-2024-25", "wnba-2025", "ncaaw-2025-26"]
)
def test_a_real_seasons_card_files_are_sound_and_play_its_games(name):
    run("cards", "make", "itp", "--no-fit", "--season", shared("seasons", name), "--out", "mine")
    assert check().startswith("No mistakes")
    assert digest("--cards", "mine") == digest("--season", shared("seasons", name))


def test_show_lists_teams_and_draws_a_team_or_a_player(typed):
    assert "Hollin Mesa Comets" in run("cards", "show", "itp").stdout
    assert "Jonas Fernabee" in run("cards", "show", "itp", "herons").stdout
    card = run("cards", "show", "itp", "mine:fernabee").stdout
    assert card.startswith("Jonas Fernabee, ALD")
    assert rows_of(PLAYERS)[1]["reg_2pt"] in card


def test_a_name_cannot_drive_the_terminal(typed):
    edit(PLAYERS, 2, player="\x1b[2J[bold]Ivo")
    output = run("cards", "show", "itp", "ALD", "--cards", "mine").stdout
    assert "[bold]Ivo" in output
    assert "\x1b" not in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["new", "itp", "--out", ""], "it is empty"),
        (["new", "itp", "--out", PLAYERS], "is a file"),
        (["new", "itp", "--out", "x" * 300], "cannot be written"),
        (["check", "itp", "mien"], "Nearest: mine"),
        (["check", "itp", PLAYERS], "is a file"),
        (["check", "ipt", "mine"], "Nearest: itp"),
        (["make", "itp", "--no-fit", "--deck", DECK, "--out", "new"], "has no cards typed in yet"),
        (["make", "itp", "--no-fit", "--season", "mine", "--out", "new"], "goes after --cards"),
        (["show", "itp", "Fernaby"], "Nearest: Jonas Fernabee"),
    ],
)
def test_a_wrong_argument_gets_the_cause(typed, arguments, cause):
    assert cause in run("cards", *arguments, status=2).stderr
    assert not Path("new").exists()
