"""What the commands that play many games share."""

import sys
from contextlib import ExitStack
from typing import Any

import click

INTERRUPTED = 130


class Bar(ExitStack):
    """A progress bar, on a terminal only. It starts no thread, so that workers can still be forked."""

    done = 0
    _bar: Any = None

    def show(self, done: int, total: int) -> None:
        if self._bar is None:
            hidden = not sys.stderr.isatty()
            bar = click.progressbar(length=total, label="Playing", file=sys.stderr, hidden=hidden, show_percent=True)
            self._bar = self.enter_context(bar)
        step, self.done = done - self.done, done
        self._bar.update(step)
