"""How pnp's processes are set up, and how they share out work."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import starmap
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")

# At Python's default of 700, a large deck is searched for garbage over and over, in vain.
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000
_MOST_WORKERS = 61 if sys.platform == "win32" else 1024


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def collect_rarely() -> None:
    # The counts start again too, or an older generation would soon be searched.
    gc.collect(1)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def shared_out(
    function: Callable[..., T], tasks: Sequence[tuple[Any, ...]], workers: int
) -> Iterator[T]:
    """`function(*task)` for each task, in order. What workers cannot do is done in this process."""
    done = 0
    workers = min(workers, len(tasks), _MOST_WORKERS)
    if workers > 1:
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

        with suppress(BrokenExecutor, NotImplementedError, OSError):
            pool = ProcessPoolExecutor(workers, initializer=_start_worker)
            try:
                for future in [pool.submit(function, *task) for task in tasks]:
                    yield future.result()
                    done += 1
            finally:
                pool.shutdown(cancel_futures=True)
    yield from starmap(function, tasks[done:])


def _start_worker() -> None:
    collect_rarely()
    # Ctrl+C then ends a worker at once and in silence; the parent reports it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot dismiss its workers, so each watches for that itself."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
