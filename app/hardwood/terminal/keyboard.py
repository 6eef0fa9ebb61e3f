"""The terminal itself. Everything goes to standard error, so that standard output holds only the result."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

import click

from hardwood.text import inert

_OWN_SCREEN, _BACK = "\x1b[?1049h", "\x1b[?1049l"
_CLEAR, _CLEAR_SCROLLBACK = "\x1b[H\x1b[2J", "\x1b[3J"
_LONGEST_LINE = 1000


class Keyboard:
    """At a real terminal each screen replaces the last. With piped answers, screens follow one another as text."""

    def __init__(self) -> None:
        self.attended = sys.stdin is not None and sys.stdin.isatty()
        self._redraws = self.attended and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"

    def __enter__(self) -> Self:
        self._control(_OWN_SCREEN)
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):  # the terminal may have been closed
            self._control(_CLEAR + _BACK)

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows."""
        columns, rows = os.get_terminal_size(sys.stderr.fileno()) if self._redraws else (0, 0)
        return min(max(columns or 80, 40), 110), max(rows or 24, 10)

    def ask(self, lines: Sequence[str], prompt: str = "> ") -> str:
        """Show a screen and read a line. Raises EOFError at the end of input."""
        self._control(_CLEAR)
        click.echo("\n" * (not self._redraws) + "\n".join([*lines, prompt]), nl=False, err=True)
        typed = sys.stdin.buffer.readline().decode(errors="replace") if sys.stdin else ""
        line = typed.lstrip("\ufeff").strip()[:_LONGEST_LINE]
        if not self.attended:
            click.echo(inert(line), err=True)
        if not typed:
            raise EOFError
        return line

    def page(self, lines: Sequence[str]) -> None:
        """Something to read. It uses up no piped answer."""
        if not self._redraws:
            click.echo("\n" + "\n".join(lines), err=True)
            return
        rows = self.size[1] - 2
        while lines:
            breaks = [n for n, line in enumerate(lines[: rows + 1]) if not line and n > rows // 3]
            end = breaks[-1] if breaks and len(lines) > rows else rows
            shown, lines = lines[:end], lines[end + (end in breaks) :]
            if self.ask([*shown, ""], "Enter for more, or q to go back: " if lines else "Enter to go back: "):
                return

    def forget(self) -> None:
        """Leave nothing that the next person could scroll back to."""
        self._control(_CLEAR + _CLEAR_SCROLLBACK)
        if self.attended and not self._redraws:
            click.echo("\n" * 100, err=True)
        if self.attended and sys.platform != "win32":
            import termios

            termios.tcflush(sys.stdin, termios.TCIFLUSH)  # one Enter too many must not open the next hand

    def _control(self, codes: str) -> None:
        if self._redraws:
            click.echo(codes, nl=False, err=True)
