"""Playing at the terminal."""

from hardwood.terminal.session import sit_down

__all__ = ["sit_down"]
