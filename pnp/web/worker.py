"""The one thread that touches games, so that the warm fonts and templates need no locks."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from enum import IntEnum
from itertools import count
from queue import PriorityQueue
from threading import Thread
from typing import Any, TypeVar

Result = TypeVar("Result")
_Task = tuple[Callable[[], Any], Future[Any]]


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
        # A daemon, so that Ctrl-C need not wait for a long build.
        self._thread = Thread(target=self._work, daemon=True)
        self._thread.start()

    def submit(self, turn: Turn, task: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        self._queue.put((turn, next(self._numbers), (task, future)))
        return future

    async def run(self, turn: Turn, task: Callable[[], Result]) -> Result:
        return await asyncio.wrap_future(self.submit(turn, task))

    def stop(self, patience: float) -> None:
        self._queue.put((Turn.STOP, next(self._numbers), None))
        self._thread.join(patience)

    def _work(self) -> None:
        while entry := self._queue.get()[2]:
            task, future = entry
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(task())
                except Exception as problem:
                    future.set_exception(problem)
