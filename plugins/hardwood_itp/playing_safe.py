"""Playing safe. A stop marked SAFE is void against such a man; this is what it does to F (2)? / WHO?."""

from hardwood_itp.lines import Who
from hardwood_itp.state import Player, Team


def is_passed_over(line: Who, listed: Player) -> bool:
    """A `**` reading skips the CF check of a man who plays safe."""
    return listed.safe and line.skipped_if_safe


def highest_cf(team: Team, own_defender: Player) -> Player:
    """DEF(HIGH) is never a man who plays safe. If all five do, it is the shooter's defender (I72)."""
    exposed = [player for player in team.floor if not player.safe] if team.safe else team.floor
    return max(exposed, key=lambda player: player.card.cf, default=own_defender)
