"""An owner's sheets, and `hardwood cards` for the chart."""

import json
import re

import pytest

from hardwood_fastbreak.chart import MODES
from tests.support import run

TERMS = ("--seed", "7", "--away", "ALD", "--home", "BRK", "--json")


def play(*more):
    return json.loads(run("play", "fastbreak", *TERMS, *more).stdout)


def row(output, label):
    return [int(each) for each in re.findall(r"(\d+)/216", re.search(rf"^{label}  .*", output, re.M)[0])]


def test_odds_are_printed_as_fractions_of_216():
    output = run("cards", "show", "fastbreak").stdout
    assert row(output, "Held up") == [0, 0, 18, 47, 70]
    assert row(output, "Rare play") == [6] * 5


def test_matchup_odds_follow_the_ratings(tmp_path):
    run("cards", "make", "fastbreak", "--no-fit", "--out", tmp_path)
    sheet = tmp_path / "fastbreak-ratings.csv"
    sheet.write_text(re.sub(r",\d,\d,(yes|no),", ",3,0,no,", sheet.read_text("utf-8-sig")), "utf-8")
    (tmp_path / "fastbreak-modes.csv").write_text("team,mode\nALD,double red\nBRK,Double-Red\n")
    output = run("cards", "show", "fastbreak", "ALD", "BRK", "--cards", tmp_path).stdout
    expected = {
        "Shot or open three": [18, 18],  # red 1, and blue 4 to 6
        "Shot": [17, 17],  # red 3, and blue 1 to 3, less the triple
        "Charge": [35, 0],
        "Basket and foul": [0, 35],
        "Dead-ball turnover": [35, 35],
        "No break": [105, 105],
        "Rare play": [6, 6],
    }
    assert {label: row(output, label) for label in expected} == expected


def test_team_shows_its_mode_and_ratings():
    output = run("cards", "show", "fastbreak", "Herons").stdout
    assert re.search(r"Anselm Sedgethorpe +PG +30\.8 +[0-6] +[0-6] +yes", output)


def test_made_and_new_sheets_play_the_default_game(tmp_path):
    run("cards", "make", "fastbreak", "--no-fit", "--out", tmp_path / "made")
    run("cards", "new", "fastbreak", "--out", tmp_path / "new")
    assert "the printed chart and the stand-in" in run("cards", "check", "fastbreak", tmp_path / "made").stdout
    assert (
        play("--cards", tmp_path / "made")["digest"] == play("--cards", tmp_path / "new")["digest"] == play()["digest"]
    )


def test_owners_charts_replace_the_bundled_ones(tmp_path):  # F3
    rows = "".join(f"{mode},1 to 6,rare play\n" for mode in MODES)
    (tmp_path / "fastbreak-chart.csv").write_text(f"mode,red,play\n{rows}")
    (tmp_path / "fastbreak-rare-plays.csv").write_text("result,text\nbasket,{player} scores\n")
    assert play("--cards", tmp_path)["score"] == {"away": 40, "home": 40}


def test_option_comes_before_the_sheet_of_modes(tmp_path):  # F2
    (tmp_path / "fastbreak-modes.csv").write_text("team,mode,season\nald,double-red,\nBRK,red,\nALD,green,1999\n")
    box = play("--cards", tmp_path, "--option", "home_mode=double-green")["box"]
    assert (box["away"]["mode"], box["home"]["mode"]) == ("double-red", "double-green")


def test_typed_rating_replaces_only_what_it_gives_and_a_stranger_is_noted(tmp_path):
    (tmp_path / "fastbreak-ratings.csv").write_text("team,player,fb\nALD,anselm sedgethorpe,6\nALD,Nobody,1\n")
    output = " ".join(run("cards", "show", "fastbreak", "ALD", "--cards", tmp_path).stdout.split())
    assert re.search(r"Anselm Sedgethorpe PG 30\.8 6 \d yes", output)
    assert "rates Nobody, who is not on the roster of ALD" in output


@pytest.mark.parametrize(
    ("sheet", "content", "complaint"),
    [
        ("chart", "mode,red,play\ngreen,1 to 5,basket", "green has no play for red 6"),
        ("chart", "mode,red,blue,play\nred,1,,basket\nred,1,2,contact", "more than one play for red 1 with blue 2"),
        ("chart", "mode,red,play\nblue,1,basket", "row 2: mode 'blue' is not one of"),
        ("rare-plays", "result,text", "needs from 1 to 1000 plays"),
        ("rare-plays", "result,text\ndunk,", "row 2: result 'dunk' is not one of"),
        ("ratings", "team,player,fb\nALD,A,7", "row 2: fb '7' is not between 0 and 6"),
        ("ratings", "team,player,fb\nALD,A,1\nald,a,2", "row 3: 'a of ALD' is listed twice"),
        ("modes", "team,mode\nALD,red\nALD,green", "row 3: 'ALD' is listed twice"),
        ("other", "", "has none of fastbreak-chart.csv"),
    ],
)
def test_mistake_in_a_sheet_is_named(sheet, content, complaint, tmp_path):
    (tmp_path / f"fastbreak-{sheet}.csv").write_text(content + "\n")
    for command in (("cards", "check", "fastbreak"), ("play", "fastbreak", "--cards")):
        assert complaint in " ".join(run(*command, tmp_path, status=2).stderr.split())


def test_typed_sheet_is_never_overwritten(tmp_path):
    typed = tmp_path / "fastbreak-modes.csv"
    typed.write_text("team,mode\nALD,red\n")
    assert "exists already" in run("cards", "new", "fastbreak", "--out", tmp_path, status=2).stderr
    assert [*tmp_path.iterdir()] == [typed]
