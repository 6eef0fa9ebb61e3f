"""Game files, the store and audits. It knows no basketball."""

from hardwood_replays.audit import Verdict, audit
from hardwood_replays.database import StoreError
from hardwood_replays.files import replacing, write_whole
from hardwood_replays.gamefile import decode_game, encode_game, read_game, require_intact, write_game
from hardwood_replays.record import Record
from hardwood_replays.replay import Replay
from hardwood_replays.results import Result, ending_of
from hardwood_replays.store import Conflict, Listing, Store

__all__ = [
    "Conflict",
    "Listing",
    "Record",
    "Replay",
    "Result",
    "Store",
    "StoreError",
    "Verdict",
    "audit",
    "decode_game",
    "encode_game",
    "ending_of",
    "read_game",
    "replacing",
    "require_intact",
    "write_game",
    "write_whole",
]
