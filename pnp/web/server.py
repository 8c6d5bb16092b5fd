"""Runs the workbench until Ctrl-C."""

import errno
import os
import socket
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Any

import uvicorn

from pnp.diagnostics import PnpError, error, system_reason
from pnp.web.app import Workbench
from pnp.web.editing.folders import remembered
from pnp.web.editing.saving import History
from pnp.web.guard import Guard
from pnp.web.preview.live import Preview
from pnp.web.preview.pictures import Pictures
from pnp.web.watching import changes
from pnp.web.worker import Worker

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8300


def serve(
    games: Sequence[Path],
    reading: Mapping[str, Any],
    port: int | None,
    on_ready: Callable[[str], None],
) -> None:
    """`on_ready` gets the page's address. `reading` holds the keyword arguments of `load`."""
    listener = listen(port)
    port = int(listener.getsockname()[1])
    pictures, worker = Pictures(), Worker()
    previews = [Preview(path, reading, pictures) for path in games]
    workbench = Workbench(previews, pictures, worker)
    for folder in remembered():
        if all(folder != preview.folder.resolve() for preview in previews):
            workbench.open(folder)
    config = uvicorn.Config(
        Guard(workbench.app, port),
        lifespan="off",
        ws="none",
        log_config=None,
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
    )
    # Signals stay with this thread; a graceful shutdown would wait for open pages for ever.
    Thread(target=uvicorn.Server(config).run, args=([listener],), daemon=True).start()
    with suppress(KeyboardInterrupt):
        for number, saved in enumerate(_saved(previews, workbench.history)):
            for preview in saved:
                workbench.changed(preview)
            if number == 0:
                on_ready(f"http://{LOOPBACK}:{port}/")
    with suppress(KeyboardInterrupt):
        worker.stop()


def _saved(previews: list[Preview], history: History) -> Iterator[list[Preview]]:
    """The games whose files were saved, ten times a second. More games may join meanwhile."""
    missed: list[Preview] = []
    while True:
        roots = [preview.folder.resolve() for preview in previews]
        for batch in changes(list(dict.fromkeys(roots))):
            for root, paths in list(batch.items()):
                # The game that the page edited was told at once. Another in its folder was not.
                if history.is_echo(root, paths) and roots.count(root) == 1:
                    del batch[root]
            yield missed or [p for root, p in zip(roots, previews, strict=False) if root in batch]
            missed = []
            if len(previews) > len(roots):
                break
        missed = list(previews)


def listen(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return _bound(DEFAULT_PORT)
    try:
        return _bound(port or 0)
    except OSError as problem:
        if problem.errno == errno.EADDRINUSE:
            raise PnpError(error("port-busy", port=port)) from None
        number = problem.errno or errno.EINVAL
        reason = system_reason(OSError(number, os.strerror(number)))
        raise PnpError(error("cannot-listen", port=port, reason=reason)) from None


def _bound(port: int) -> socket.socket:
    listener = socket.create_server((LOOPBACK, port))
    # Connections inherit this. Without it, a short answer can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
