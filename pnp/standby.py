"""A process that imports a module while the command starts up, and then does one job for it.

The module has `work`, whose last argument takes the progress. Until that is called for, the process
goes through the steps of the module's generator `get_ready`.
"""

import atexit
import os
import pickle
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from importlib import import_module
from io import IOBase
from select import select
from typing import IO, Any

from pnp.diagnostics import PnpError
from pnp.processes import CAN_FORK, collect_rarely, cores, fork, on_roomy_stack

_Pipe = tuple[IO[bytes], IO[bytes]]


class Standby:
    """Whatever goes wrong over there is left to the caller."""

    def __init__(self, calls: IO[bytes], replies: IO[bytes]) -> None:
        self._calls, self._replies = calls, replies

    def call(self, *args: Any) -> None:
        """Returns as soon as it has taken the arguments."""
        try:
            _send(args, self._calls)
        except Exception:
            self._dismiss()

    def result(self, on_progress: Callable[[float], None]) -> Any:
        """None if it failed. A PnpError is raised here."""
        reply = None
        with suppress(Exception):
            while type(message := pickle.load(self._replies)) is float:
                on_progress(message)
            reply = message
        self._dismiss()
        if isinstance(reply, PnpError):
            raise reply
        return reply

    def _dismiss(self) -> None:
        with suppress(OSError):
            self._calls.close()


@contextmanager
def standing_by(module: str) -> Iterator[Standby | None]:
    """None where it could not work beside this process."""
    with ExitStack() as stack:
        standby = None
        with suppress(OSError):
            if CAN_FORK and cores() > 1:
                calls, replies = _pipe(stack), _pipe(stack)
                serve = partial(_serve, module, calls, replies)
                stack.enter_context(fork(partial(on_roomy_stack, serve)))
                calls[0].close()
                replies[1].close()
                standby = Standby(calls[1], replies[0])
        yield standby


def _pipe(stack: ExitStack) -> _Pipe:
    inlet, outlet = map(os.fdopen, os.pipe(), ("rb", "wb"))
    return stack.enter_context(inlet), stack.enter_context(outlet)


def _serve(name: str, calls: _Pipe, replies: _Pipe) -> None:
    calls[1].close()
    replies[0].close()
    collect_rarely()
    module = import_module(name)
    steps = module.get_ready()
    while not select([calls[0]], [], [], 0)[0] and next(steps, None):
        pass
    args = pickle.load(calls[0])
    try:
        result = module.work(*args, lambda done: _send(float(done), replies[1]))
    except PnpError as problem:
        result = problem
    # As a program that ends would, for the sake of the processes that it started.
    atexit._run_exitfuncs()
    _send(result, replies[1])
    # The result's files stay open until the caller has them.
    calls[0].read()


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        # A game is mostly named tuples, whose own way is slower.
        if isinstance(value, tuple):
            return tuple.__new__, (type(value), value[:])
        if not isinstance(value, IOBase):
            return NotImplemented
        # It is opened again where it arrives: a PDF of pictures may not fit in memory.
        value.flush()
        return open, (f"/proc/{os.getpid()}/fd/{value.fileno()}", "rb")


def _send(value: object, pipe: IO[bytes]) -> None:
    _Pickler(pipe, pickle.HIGHEST_PROTOCOL).dump(value)
    pipe.flush()
