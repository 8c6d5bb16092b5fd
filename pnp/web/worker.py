"""The one thread that draws games, so that the warm fonts and templates need no locks."""

from collections.abc import Callable
from concurrent.futures import Future
from enum import IntEnum
from itertools import count
from queue import PriorityQueue
from threading import Thread
from typing import Any, TypeVar

Result = TypeVar("Result")
_Task = tuple[Callable[[], Any], Future[Any]]
_PICTURE_SECONDS = 2


class Turn(IntEnum):
    """Lowest first: a saved card does not wait behind pages that are still to be drawn."""

    STOP = 0
    CHANGE = 1
    PIECES = 2
    DOWNLOAD = 3
    KIT = 4
    PICTURE = 5


class Worker:
    def __init__(self) -> None:
        self._queue: PriorityQueue[tuple[Turn, int, _Task | None]] = PriorityQueue()
        self._numbers = count()
        self._turn = Turn.CHANGE
        # A daemon, so that Ctrl-C need not wait for a long build.
        self._thread = Thread(target=self._work, daemon=True)
        self._thread.start()

    def submit(self, turn: Turn, task: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        self._queue.put((turn, next(self._numbers), (task, future)))
        return future

    @property
    def is_held_up(self) -> bool:
        """By work that can take seconds."""
        return self._turn in (Turn.DOWNLOAD, Turn.KIT)

    def stop(self) -> None:
        self._queue.put((Turn.STOP, next(self._numbers), None))
        # Only a picture is waited for: PDFium must not be unloaded in the middle of one.
        if self._turn is Turn.PICTURE:
            self._thread.join(_PICTURE_SECONDS)

    def _work(self) -> None:
        while True:
            self._turn = Turn.CHANGE
            self._turn, _, entry = self._queue.get()
            if entry is None:
                return
            task, future = entry
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(task())
                except Exception as problem:
                    future.set_exception(problem)
