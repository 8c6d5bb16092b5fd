"""A line on a terminal that shows that a slow command is at work, and how far it is."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pnp.messages import message
from pnp.messages.readers import words_for

_QUICK_SECONDS = 0.7
_TICK_SECONDS = 0.2
_BAR = 20


class _Line:
    """Drawn by a thread of its own, so that a step shows even if it reports nothing."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._drawn = 0
        self._done = 0.0
        self._quiet_since = time.monotonic()

    def update(self, done: float) -> None:
        """`done` is the share of the work, from 0 to 1."""
        self._done = done

    @contextmanager
    def shown(self, name: str) -> Iterator[None]:
        stop = threading.Event()
        if sys.stderr is not None and sys.stderr.isatty():
            # Worded here: a worker must not be forked while that thread is importing.
            seconds = words_for(sys.stderr, message("terminal_seconds", seconds="{:.0f}"))
            threading.Thread(
                target=self._tick, args=(f"{name} ... {seconds}", stop), daemon=True
            ).start()
        try:
            yield
        finally:
            with self.aside():
                stop.set()

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Makes way for other output."""
        with self._lock:
            if self._drawn:
                self._draw("")
            yield
            self._done, self._quiet_since = 0.0, time.monotonic()

    def _tick(self, line: str, stop: threading.Event) -> None:
        started = time.monotonic()
        while not stop.wait(_TICK_SECONDS):
            with self._lock:
                now, done = time.monotonic(), self._done
                if now - self._quiet_since > _QUICK_SECONDS and not stop.is_set():
                    bar = f" [{'#' * round(done * _BAR):-<{_BAR}}] {done:.0%}" if done else ""
                    self._draw(line.format(now - started) + bar)

    def _draw(self, text: str) -> None:
        # Past Python's buffer, whose lock a worker could inherit while it is held.
        with suppress(OSError):
            os.write(
                sys.stderr.fileno(), f"\r{text:<{self._drawn}}\r".encode(_encoding(), "replace")
            )
        self._drawn = len(text.encode())


def _encoding() -> str:
    """Past Python, a Windows console reads bytes by its code page."""
    return os.device_encoding(2) or "utf-8" if os.name == "nt" else sys.stderr.encoding


progress = _Line()
