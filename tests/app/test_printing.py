"""`cards print`."""

import re
import shutil

import pytest

from hardwood.printing import lay_out
from hardwood_core import Face, Pack
from tests.support import run

TEAMS = {"itp": ["Anchors"], "hoops": ["Anchors"], "fastbreak": ["Anchors"], "gameon": []}
CLIPPED = """() => [...document.querySelectorAll('.face')].filter(face =>
    face.scrollHeight > face.clientHeight ||
    [...face.querySelectorAll('.cell')].some(c => c.scrollWidth > c.clientWidth + 1)
).map(face => face.innerText)"""


def printed(tmp_path, ruleset, *arguments):
    run("cards", "print", ruleset, *TEAMS[ruleset], *arguments, "--out", tmp_path / f"{ruleset}.html")
    return (tmp_path / f"{ruleset}.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("count", [1, 2, 9, 13])
def test_each_back_lands_behind_its_front_when_the_sheet_is_turned(count):
    fronts, backs = ([Face("card", side, number=n + 1) for n in range(count)] for side in ("front", "back"))
    sheets = lay_out([Pack("Team", [Face("player", "Ajax")]), Pack("Deck", fronts, backs)])
    assert sheets.pop().pack.title == "Team"
    assert [face for sheet in sheets[::2] for face in sheet.faces] == fronts
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        for place, face in enumerate(front.faces):
            assert back.faces[place // 3 * 3 + 2 - place % 3] == backs[face.number - 1]


@pytest.mark.parametrize(("ruleset", "size"), [("itp", 200), ("hoops", 140)])
def test_a_decks_cards_bear_their_numbers_on_both_sides(tmp_path, ruleset, size):
    page = printed(tmp_path, ruleset)
    assert sorted(map(int, re.findall(r'class="number">(\d+)', page))) == sorted([*range(1, size + 1)] * 2)
    assert "Brackenport Anchors" in page
    assert "Lanterns" not in page


@pytest.mark.parametrize("ruleset", TEAMS)
def test_the_sheets_stand_alone_and_say_what_they_are(tmp_path, ruleset):
    page = printed(tmp_path, ruleset)
    assert "stand-in" in page.casefold()
    assert "independent" in page
    assert not re.search(r"<script|<link|src=|url\(", page)


def test_a_typed_name_stays_text(tmp_path):
    run("cards", "new", "gameon", "--out", tmp_path)
    sheet = tmp_path / "gameon-cards.csv"
    sheet.write_text(sheet.read_text().replace("High Flyer", "<script>"))
    page = printed(tmp_path, "gameon", "--cards", tmp_path)
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
    assert "Your own cards" in page


@pytest.mark.parametrize(
    ("arguments", "name", "fault"),
    [
        (["itp", "Nobody"], "a.html", "Nobody"),
        (["gameon", "Anchors"], "a.html", "no season"),
        (["itp"], "a.pdf", ".html"),
    ],
)
def test_bad_input_writes_nothing(tmp_path, arguments, name, fault):
    assert fault in run("cards", "print", *arguments, "--out", tmp_path / name, status=2).stderr
    assert not [*tmp_path.iterdir()]


@pytest.mark.slow
def test_in_a_browser_nothing_is_clipped_and_a_sheet_is_one_page(tmp_path):
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=[*quiet, "--no-first-run"])
        page = browser.new_page()
        page.emulate_media(media="print")
        for ruleset in ("fastbreak", "gameon", "itp", "hoops"):
            page.set_content(printed(tmp_path, ruleset))
            assert page.evaluate(CLIPPED) == []
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == page.locator(".sheet").count()
        browser.close()
