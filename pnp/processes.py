"""How pnp's processes are set up, and how they share out work."""

import atexit
import gc
import os
import pickle
import signal
import sys
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import starmap
from mmap import mmap
from threading import Thread
from typing import IO, Any, NamedTuple, TypeVar

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

# At Python's default of 700, a large deck is searched for garbage over and over, in vain.
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000
_MOST_WORKERS = 61 if sys.platform == "win32" else 1024
# Windows cannot fork, and macOS's own libraries do not survive it.
CAN_FORK = sys.platform == "linux"
_CALLER = 255
# Only what is written takes memory. Results beyond it are left to the caller.
_INBOX_BYTES = 2**28


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def collect_rarely() -> None:
    # The counts start again too, or an older generation would soon be searched.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def on_roomy_stack(work: Callable[[], T]) -> T:
    """This function's frame is so large that Python takes a block with room for all that follow.

    Its usual blocks hold 16 kB, and go back to the system whenever they are left: in a small build,
    two thousand times.
    """
    return work()


on_roomy_stack.__code__ = on_roomy_stack.__code__.replace(co_stacksize=2**16)


@contextmanager
def helped(
    work: Callable[[K], T], items: Sequence[K], helpers: int
) -> Iterator[Callable[[K], T | None]]:
    """Forks helpers, which do `work` from the last item back while the caller starts at the first.

    Yields a function that gives a helper's result for an item. None leaves the item to the caller,
    as does whatever goes wrong in a helper. Nothing else that `work` does comes back.
    """
    helpers = min(helpers, len(items), _CALLER - 1) if CAN_FORK else 0
    places = {item: place for place, item in enumerate(items)}
    inboxes: dict[int, _Inbox] = {}
    results: dict[int, T] = {}
    # Who has each item: nobody yet, a helper by its number, or the caller.
    taken: Any = bytearray(len(items))

    def help_out(number: int) -> Iterator[bytes]:
        for place in reversed(range(len(items))):
            # Should two take the same item, it is only done twice.
            if not taken[place]:
                taken[place] = number
                yield pickle.dumps((place, work(items[place])))

    def result(item: K) -> T | None:
        if (place := places.get(item)) is None:
            return None
        while place not in results and (inbox := inboxes.get(taken[place])):
            try:
                results.update([pickle.loads(inbox.receive())])
            except Exception:  # the helper has ended, for whatever reason
                break
        taken[place] = _CALLER
        return results.get(place)

    with ExitStack() as stack:
        with suppress(OSError):
            if helpers > 0:
                taken = stack.enter_context(mmap(-1, len(items)))
            for number in range(1, helpers + 1):
                inboxes[number] = stack.enter_context(_making(help_out(number)))
        yield result


class _Inbox(NamedTuple):
    """Messages lie in shared memory, so that a helper never waits for one to be read."""

    messages: mmap
    lengths: IO[bytes]

    def receive(self) -> bytes:
        """Empty once the helper has ended."""
        return self.messages.read(int.from_bytes(self.lengths.read(8)))


@contextmanager
def _making(messages: Iterator[bytes]) -> Iterator[_Inbox]:
    def send() -> None:
        for message in messages:
            outlet.write(shared.write(message).to_bytes(8))

    ends = os.pipe()
    with (
        os.fdopen(ends[0], "rb", 0) as inlet,
        os.fdopen(ends[1], "wb", 0) as outlet,
        mmap(-1, _INBOX_BYTES) as shared,
        fork(send),
    ):
        outlet.close()
        yield _Inbox(shared, inlet)


@contextmanager
def fork(work: Callable[[], None]) -> Iterator[None]:
    """A copy of this process does the work. It outlives neither the block nor its parent."""
    parent, child = os.getpid(), 0
    try:
        if child := os.fork():
            yield
        else:
            signal.signal(signal.SIGALRM, lambda *_: os.getppid() == parent or os._exit(1))
            signal.setitimer(signal.ITIMER_REAL, 0.2, 0.2)
            work()
    finally:
        # Even on Ctrl+C, the copy must not go on to do what its parent does next.
        if os.getpid() != parent:
            os._exit(0)
        if child:
            with suppress(OSError):
                os.kill(child, signal.SIGKILL)
            # The system takes a while to clear a process away.
            atexit.register(_wait_for, child)


def _wait_for(child: int) -> None:
    with suppress(OSError):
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
