"""Fair seeds, which nobody can choose or foresee, and signed results. docs/fair.md specifies them."""

from hardwood_replays.fair.evidence import Evidence, examine, sign_result
from hardwood_replays.fair.forms import Party
from hardwood_replays.fair.signing import Signer, read_key

__all__ = ["Evidence", "Party", "Signer", "examine", "read_key", "sign_result"]
