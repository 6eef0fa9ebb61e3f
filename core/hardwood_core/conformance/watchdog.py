"""Breaking out of a plugin's endless loop, in any thread and on any platform."""

import ctypes
import threading
from time import monotonic, process_time
from typing import Self

_WAITING = 6
"""Patience is in processor time, so that a busy machine fails nobody. A loop that sleeps gets this many times more."""
_STAGE = 24
"""A stage that keeps making progress may take this many times the patience."""


class Stuck(BaseException):
    """It is no Exception, so that it passes through any resolver."""


class Watchdog:
    """Raises Stuck in the thread that entered it, once `progress` has stood still for `patience` seconds."""

    def __init__(self, patience: float) -> None:
        self.patience = patience
        self.progress = 0

    def __enter__(self) -> Self:
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._watch, args=(threading.get_ident(),), daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._thread.join()

    def _watch(self, thread: int) -> None:
        began = moved = self._now()
        seen = self.progress
        while not self._done.wait(self.patience / 10):
            now = self._now()
            if seen != self.progress:
                seen, moved = self.progress, now
            if max(max(now[n] - moved[n], (now[n] - began[n]) / _STAGE) for n in (0, 1)) > self.patience:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Stuck))
                moved = now

    @staticmethod
    def _now() -> tuple[float, float]:
        return process_time(), monotonic() / _WAITING
