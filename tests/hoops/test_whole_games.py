import random

import pytest

from hardwood_core import InputError
from hardwood_core.testing import check_ruleset
from hardwood_events import DeckShuffled
from hardwood_events import basketball as b
from hardwood_hoops import HOOPS
from tests.court.test_properties import RANDOM, checked, few_or_many
from tests.support import run

SWITCHES = [option.name for option in HOOPS.options if isinstance(option.default, bool)]
EVERYTHING = {
    **dict.fromkeys(SWITCHES, True),
    "neutral": False,
    "absences": False,
    "fatigue": "half",
    "numbers": "cards",
}


@pytest.mark.parametrize(("era", "readings"), [("nba-1981", 69), ("wnba", 58), ("ncaa-men", 115)])
def test_h5_h6_h10_the_deck_is_the_clock(era, readings):
    result, events = checked("hoops", 1, options={"era": era})
    regular = 2 if era == "ncaa-men" else 4
    overtimes = result["periods"] - regular
    assert sum(type(event) is b.ClockRan for event in events) == regular * readings + 29 * overtimes
    assert sum(type(event) is DeckShuffled and event.deck == "pac" for event in events) == 2 + overtimes


def test_every_option_is_listed_and_recorded_and_h65_dnp_rules_men_out():
    _, events = checked("hoops", 2, options=EVERYTHING)
    assert EVERYTHING.items() <= events[0].options.items()
    assert any(type(event) is b.PlayerInjured for event in events)
    listing = run("rulesets", "hoops").output
    assert [name for name in EVERYTHING if name not in listing] == []


def test_home_rest_needs_fatigue():
    with pytest.raises(InputError, match="needs fatigue"):
        checked("hoops", 1, options={"home_rest": True})


@few_or_many(4, 150)
def test_any_options_with_random_coaches_keep_the_rules_of_basketball(seeds):
    for seed in seeds:
        chance = random.Random(seed)
        options = {option.name: chance.choice(option.choices or (True, False)) for option in HOOPS.options}
        options["home_rest"] &= options["fatigue"] != "off"
        assert checked("hoops", seed, options=options, coaches=RANDOM)[0]["clock"] == 0


@pytest.mark.slow
@pytest.mark.parametrize("variants", [(), "fastbreak"])
@pytest.mark.parametrize("options", [{}, EVERYTHING])
def test_the_conformance_kit(options, variants):
    assert check_ruleset("hoops", options=options, variants=variants, games=2)
