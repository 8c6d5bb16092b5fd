"""How pnp's processes are set up, and how they share out work."""

import gc
import os
import pickle
import signal
import sys
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import starmap
from threading import Thread
from typing import IO, Any, TypeVar

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

# At Python's default of 700, a large deck is searched for garbage over and over, in vain.
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000
_MOST_WORKERS = 61 if sys.platform == "win32" else 1024
# Windows cannot fork, and macOS's own libraries do not survive it.
_CAN_FORK = sys.platform == "linux"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def collect_rarely() -> None:
    # The counts start again too, or an older generation would soon be searched.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


@contextmanager
def helped(
    work: Callable[[K], T], items: Sequence[K], helpers: int
) -> Iterator[Callable[[K], T | None]]:
    """Forks helpers, which do `work` from the last item back while the caller starts at the first.

    Yields a function that gives a helper's result for an item. None leaves the item to the caller,
    as does whatever goes wrong in a helper. Nothing else that `work` does comes back.
    """
    helpers = min(helpers, len(items)) if _CAN_FORK else 0
    places = {item: place for place, item in enumerate(items)}
    pipes: list[IO[bytes]] = []
    results: dict[int, T] = {}
    taken: Any = bytearray(len(items))

    def help_out() -> bytes:
        with suppress(Exception):
            for place in reversed(range(len(items))):
                # Should two take the same item, it is only done twice.
                if not taken[place]:
                    taken[place] = 1
                    results[place] = work(items[place])
        return pickle.dumps(results)

    def result(item: K) -> T | None:
        if (place := places.get(item)) is None:
            return None
        while taken[place] and place not in results and pipes:
            with suppress(Exception):
                results.update(pickle.loads(pipes.pop().read()))
        taken[place] = 1
        return results.get(place)

    with ExitStack() as stack:
        with suppress(OSError):
            if helpers > 0:
                from mmap import mmap

                taken = stack.enter_context(mmap(-1, len(items)))
                pipes += (stack.enter_context(_forked(help_out)) for _ in range(helpers))
        yield result


@contextmanager
def _forked(work: Callable[[], bytes]) -> Iterator[IO[bytes]]:
    """What a copy of this process makes. It outlives neither the block nor its parent."""
    parent, child = os.getpid(), 0
    ends = os.pipe()
    with os.fdopen(ends[0], "rb") as inlet, os.fdopen(ends[1], "wb") as outlet:
        try:
            if not (child := os.fork()):
                signal.signal(signal.SIGALRM, lambda *_: os.getppid() == parent or os._exit(1))
                signal.setitimer(signal.ITIMER_REAL, 0.2, 0.2)
                outlet.write(work())
            outlet.close()
            if child:
                yield inlet
        finally:
            # Even on Ctrl+C, the copy must not go on to do what its parent does next.
            if os.getpid() != parent:
                os._exit(0)
            if child:
                with suppress(OSError):
                    os.kill(child, signal.SIGKILL)
                    os.waitpid(child, 0)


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
