"""What the commands that play many games share."""

import sys
from contextlib import ExitStack
from typing import Any

import click

INTERRUPTED = 130


def progress_bar(length: int, label: str, *, hidden: bool = False, **look: Any) -> Any:
    """On a terminal only. It starts no thread, so that workers can still be forked."""
    return click.progressbar(
        length=length, label=label, file=sys.stderr, hidden=hidden or not sys.stderr.isatty(), **look
    )


class Bar(ExitStack):
    """A progress bar that learns its length once play has begun."""

    done = 0
    _bar: Any = None

    def show(self, done: int, total: int) -> None:
        if self._bar is None:
            self._bar = self.enter_context(progress_bar(total, "Playing", show_percent=True))
        step, self.done = done - self.done, done
        self._bar.update(step)
