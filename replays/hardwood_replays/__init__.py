"""Game files, the store and audits. It knows no basketball."""

from hardwood_replays.audit import audit
from hardwood_replays.database import StoreError
from hardwood_replays.files import replacing, write_whole
from hardwood_replays.gamefile import decode_game, encode_game, read_game, require_intact, write_game
from hardwood_replays.listing import Listing
from hardwood_replays.record import Fork, Record
from hardwood_replays.replay import Replay
from hardwood_replays.results import Result, Tally, ending_of
from hardwood_replays.seats import copy_for, has_live_secrets
from hardwood_replays.sitting import Sitting
from hardwood_replays.store import Conflict, Store
from hardwood_replays.verdict import Verdict

__all__ = [
    "Conflict",
    "Fork",
    "Listing",
    "Record",
    "Replay",
    "Result",
    "Sitting",
    "Store",
    "StoreError",
    "Tally",
    "Verdict",
    "audit",
    "copy_for",
    "decode_game",
    "encode_game",
    "ending_of",
    "has_live_secrets",
    "read_game",
    "replacing",
    "require_intact",
    "write_game",
    "write_whole",
]
