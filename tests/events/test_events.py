import pickle
from contextlib import suppress

import attrs
import pytest

from hardwood_events import CardDealt, CardFlipped, DecisionMade, DeckShuffled, DiceRolled, SeedRevealed
from hardwood_events.basketball import PlayerPlaced, ShotMissed
from hardwood_events.canonical import EncodingError
from hardwood_events.game import GAME_EVENTS
from hardwood_events.vocabulary import Vocabulary
from tests import toy

WORDS = Vocabulary([*GAME_EVENTS, ShotMissed, PlayerPlaced])


def test_an_event_is_frozen_and_carries_its_line():
    rolled = DiceRolled(6, (3, 4))
    assert rolled.line == b'{"_type":"DiceRolled","faces":[3,4],"sides":6}\n'
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        rolled.sides = 8


def test_a_plugins_event_carries_its_prefix():
    assert toy.Scored("1", 2).line == b'{"_type":"toy.Scored","points":2,"seat":"1"}\n'


def test_every_event_of_a_game_survives_encoding_and_pickling():
    played = toy.play(variants=[toy.BONUS])
    for event in played.events:
        assert played.board.terms.rules.vocabulary.decode(event.line) == event
        assert pickle.loads(pickle.dumps(event)).line == event.line


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"_type":"DiceRolled","faces":[2.9],"sides":6}', "2.9 is not a whole number"),
        ('{"_type":"DiceRolled","faces":[true],"sides":6}', "True is not a whole number"),
        ('{"_type":"DiceRolled","faces":["2"],"sides":6}', "'2' is not a whole number"),
        ('{"_type":"DiceRolled","faces":{},"sides":6}', "faces"),
        ('{"_type":"DiceRolled","faces":[2],"sides":9007199254740992}', "53-bit"),
        ('{"_type":"DiceRolled","faces":[2],"sides":6,"sides":8}', "appears twice"),
        ('{"_type":"DiceRolled","faces":[2],"sides":6,"loaded":true}', "unknown field, 'loaded'"),
        ('{"_type":"DiceRolled","faces":[2]}', "lacks the field 'sides'"),
        ('{"_type":"ShotMissed","blocked":"false","player":"a","points":2,"side":"home"}', "not true or false"),
        ('{"_type":"ShotMissed","blocked":0,"player":"a","points":2,"side":"home"}', "not true or false"),
        ('{"_type":"PlayerPlaced","player":"a","position":"QB","side":"home"}', "not one of 'PG'"),
        ('{"_type":"os.system"}', "not an event of this game"),
        ("[]", "no _type"),
    ],
)
def test_decoding_repairs_nothing(line, cause):
    with pytest.raises(EncodingError, match=cause):
        WORDS.decode(line.encode())


def test_the_cache_keeps_one_apart_from_true():
    assert CardFlipped("deck", 1) is CardFlipped("deck", 1)
    assert b'"blocked":true' in ShotMissed("home", "a", 2, True).line
    with pytest.raises(EncodingError):
        CardFlipped("deck", True)
    with pytest.raises(EncodingError):
        ShotMissed("home", "a", 2, 1)


@pytest.mark.parametrize(("sides", "one"), [(7001, True), (7002, 1.0)])
def test_a_lookalike_inside_a_tuple_never_reaches_a_line(sides, one):
    with pytest.raises(EncodingError):
        DiceRolled(sides, (one,))
    assert b'"faces":[1]' in DiceRolled(sides, (1,)).line
    with suppress(EncodingError):
        assert b'"faces":[1]' in DiceRolled(sides, (one,)).line


@pytest.mark.parametrize(
    ("event", "seat", "seen"),
    [
        (CardDealt("d", 3, "1"), "1", CardDealt("d", 3, "1")),
        (CardDealt("d", 3, "1"), "2", CardDealt("d", None, "1")),
        (CardDealt("d", 3, "1"), None, CardDealt("d", None, "1")),
        (DecisionMade("1", "call", "die", True), "1", DecisionMade("1", "call", "die", True)),
        (DecisionMade("1", "call", "die", True), "2", DecisionMade("1", "call", None, True)),
        (DecisionMade("1", "call", "die"), "2", DecisionMade("1", "call", "die")),
        (DeckShuffled("d", 9, (1, 2)), "1", DeckShuffled("d", 9, None)),
        (SeedRevealed("7", ()), "1", SeedRevealed(None, None)),
    ],
)
def test_hidden_fields_become_null(event, seat, seen):
    assert event.seen_by(seat).line == seen.line


def test_no_seat_sees_the_commitment():
    assert toy.play().events[0].seen_by("1").chance is None
