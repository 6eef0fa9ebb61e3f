"""Fair seeds, which nobody can choose or foresee, and signed results. docs/fair.md specifies them."""

from hardwood_replays.fair.evidence import Evidence, examine, sign_result
from hardwood_replays.fair.exchange import Exchange, Fault
from hardwood_replays.fair.forms import Commitment, Party, Reveal
from hardwood_replays.fair.hand import Hand, commit, reveal
from hardwood_replays.fair.papers import decode_paper, encode_paper
from hardwood_replays.fair.signing import Signer, read_key
from hardwood_replays.fair.terms import FairTerms, draw_up

__all__ = [
    "Commitment",
    "Evidence",
    "Exchange",
    "FairTerms",
    "Fault",
    "Hand",
    "Party",
    "Reveal",
    "Signer",
    "commit",
    "decode_paper",
    "draw_up",
    "encode_paper",
    "examine",
    "read_key",
    "reveal",
    "sign_result",
]
