"""The workbench's routes. docs/workbench.md says which of them scripts may count on."""

import asyncio
import json
import logging
import sys
from collections.abc import AsyncIterator, Callable
from functools import partial
from pathlib import Path
from typing import Any, get_args
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from pnp import bundled
from pnp.diagnostics import PnpError, UsageError, error
from pnp.messages import message
from pnp.messages.readers import words_for
from pnp.source.folder import Folder
from pnp.source.limits import MEGABYTE
from pnp.web.editing import answers, themes
from pnp.web.editing.folders import MOST_TO_START, new_folder, remember
from pnp.web.editing.saving import History, is_bundled
from pnp.web.guard import WRITING
from pnp.web.preview.choice import Choice, messages_language
from pnp.web.preview.data import Json, diagnostics_data, printers
from pnp.web.preview.download import ARCHIVE, download
from pnp.web.preview.live import Part, Preview
from pnp.web.preview.pictures import Held, Pictures
from pnp.web.worker import Turn, Worker

_STATIC = Path(__file__).parent / "static"
_FONTS = (
    *("Fredoka-SemiBold", "NotoSans-Regular", "NotoSans-Bold"),
    *("NotoSansSC-Regular", "NotoSansSC-Bold", "NotoSansTC-Regular", "NotoSansTC-Bold"),
)
# Not left to the system's table, which on Windows may call JavaScript plain text.
_MEDIA_TYPES = (
    (".html", "text/html"),
    (".css", "text/css"),
    (".js", "text/javascript"),
    (".svg", "image/svg+xml"),
    (".ttf", "font/ttf"),
)
# These routes have always ignored any other key, so a script must ask for more to be read.
_FIRST_ROUTES = ("/pieces", "/kit", "/download")
_FIRST_KEYS = (
    *("game", "part", "file", "reader", "messages", "players", "variant", "language", "second"),
    *("ink", "paper", "layout", "flip", "bleed", "margin", "offset", "box", "only"),
)
_FOR_GOOD = "private, max-age=86400, immutable"
# Only a route that writes takes files, which travel in base64.
_MOST_ASKED, _MOST_UPLOADED = 4 * MEGABYTE, 64 * MEGABYTE
_MOST_FOR = {f"{WRITING}game": MOST_TO_START * 4 // 3 + _MOST_ASKED}


class Workbench:
    def __init__(self, previews: list[Preview], pictures: Pictures, worker: Worker) -> None:
        """`previews` grows when the page makes a game."""
        self.history = History()
        self._thumbnails: list[Held] = []
        self._samples: list[Held] = []
        self._previews, self._pictures, self._worker = previews, pictures, worker
        self._listeners: set[Callable[[], object]] = set()
        # A request names an entry here, never a path.
        self._files = {path.name: path for path in _STATIC.iterdir() if path.is_file()}
        self._files |= {f"{name}.ttf": bundled.FONTS / f"{name}.ttf" for name in _FONTS}
        self._files["rules.css"] = _STATIC.parents[1] / "publishing/static/rules.css"
        writing = {
            "translation": self._record,
            "cards": self._change_cards,
            "texts": self._change_texts,
            "theme": self._change_theme,
            "game": self._start,
            "undo": self._undo,
            "copy": self._copy,
        }
        self.app = Starlette(
            routes=[
                Route("/", self._static),
                Route("/static/{name}", self._static),
                Route("/pictures/{name}/{width:int}.png", self._picture),
                Route("/changes", self._changes),
                Route("/pieces", partial(self._ask, Turn.PIECES, self._pieces), methods=["POST"]),
                Route("/kit", partial(self._ask, Turn.KIT, _kit), methods=["POST"]),
                Route("/owned", partial(self._ask, Turn.PIECES, _owned), methods=["POST"]),
                Route("/cards", partial(self._ask, Turn.PIECES, _cards), methods=["POST"]),
                Route("/texts", partial(self._ask, Turn.PIECES, _texts), methods=["POST"]),
                Route("/themes", partial(self._ask, Turn.KIT, self._themes), methods=["POST"]),
                Route("/art", partial(self._ask, Turn.PIECES, self._art), methods=["POST"]),
                Route("/download", partial(self._ask, Turn.DOWNLOAD, _download), methods=["POST"]),
                *(
                    Route(WRITING + name, partial(self._ask, Turn.CHANGE, answer), methods=["POST"])
                    for name, answer in writing.items()
                ),
            ]
        )

    def changed(self, preview: Preview) -> None:
        """May be called from any thread."""
        snapshot = preview.snapshot() if self._worker.is_held_up else None
        self._worker.submit(Turn.CHANGE, partial(preview.changed, snapshot))
        # A hidden page does not listen, so it asks for nothing until it is shown again.
        if not self._listeners:
            self._worker.submit(Turn.PIECES, preview.catch_up)
        for wake in tuple(self._listeners):
            wake()

    def open(self, folder: Path) -> str:
        """Serves a game that the page has made, and gives its key."""
        preview = Preview(folder, {}, self._pictures)
        while any(other.key == preview.key for other in self._previews):
            preview.key += "+"
        self._previews.append(preview)
        remember(folder)
        return preview.key

    async def _static(self, request: Request) -> Response:
        path = self._files.get(request.path_params.get("name", "index.html"))
        if path is None:
            return Response(status_code=404)
        headers = {"Cache-Control": _FOR_GOOD} if path.suffix == ".ttf" else None
        return Response(path.read_bytes(), 200, headers, dict(_MEDIA_TYPES).get(path.suffix))

    async def _picture(self, request: Request) -> Response:
        draw = partial(self._pictures.png, **request.path_params)
        try:
            data = await asyncio.wrap_future(self._worker.submit(Turn.PICTURE, draw))
        except PnpError as problem:
            return _refusal(problem)
        if data is None:
            return Response(status_code=404)
        return Response(data, 200, {"Cache-Control": _FOR_GOOD}, "image/png")

    async def _changes(self, request: Request) -> Response:
        async def events() -> AsyncIterator[str]:
            due = asyncio.Event()
            wake = partial(asyncio.get_running_loop().call_soon_threadsafe, due.set)
            self._listeners.add(wake)
            try:
                # The first event stands for whatever was saved before the page connected.
                while True:
                    yield "retry: 500\ndata: changed\n\n"
                    await due.wait()
                    due.clear()
            finally:
                self._listeners.discard(wake)

        return StreamingResponse(events(), media_type="text/event-stream")

    async def _ask(
        self, turn: Turn, answer: Callable[[Preview, Choice, Json], Response], request: Request
    ) -> Response:
        language = "en"
        try:
            writes = request.url.path.startswith(WRITING)
            most = _MOST_FOR.get(request.url.path, _MOST_UPLOADED if writes else _MOST_ASKED)
            asked = _parsed(await _body(request, most))
            if request.url.path in _FIRST_ROUTES and asked.get("version") != 2:
                asked = {key: asked[key] for key in _FIRST_KEYS if key in asked}
            language = messages_language(asked)
            named = [each for each in self._previews if each.key == asked.get("game")]
            if writes and asked.get("game") and not named:
                raise UsageError(error("no-game_served", name=str(asked["game"])[:60]))
            task = partial(answer, (named or self._previews)[0], Choice.from_json(asked), asked)
            return await asyncio.wrap_future(self._worker.submit(turn, task))
        except PnpError as problem:
            return _refusal(problem, language)
        except Exception as problem:
            logging.getLogger("pnp").exception(
                words_for(sys.stderr, message("workbench_unanswered"))
            )
            fault = error("internal-error_workbench", kind=type(problem).__name__, reason=problem)
            return _refusal(PnpError(fault), language, 500)

    def _pieces(self, preview: Preview, choice: Choice, asked: Json) -> Response:
        games: list[Json] = [
            {"key": each.key, "name": each.name(choice), "bundled": is_bundled(each.folder)}
            for each in self._previews
        ]
        # A copy begins with the name of its original.
        for index, game in enumerate(games):
            if any(other["name"] == game["name"] for other in games[:index]):
                game["name"] += f" ({game['key']})"
        own = {"games": games, "key": preview.key, "bundled": is_bundled(preview.folder)}
        own["hasFolder"] = bool(themes.game_file(preview.path, Folder(preview.folder)))
        return _json(preview.pieces(choice) | own | {"printers": printers()})

    def _record(self, preview: Preview, choice: Choice, asked: Json) -> Response:
        preview.record(str(asked.get("translation")))
        self.changed(preview)
        return _json({"diagnostics": []})

    def _change_cards(self, preview: Preview, choice: Choice, asked: Json) -> Response:
        answer = answers.change(preview, self.history, asked)
        self.changed(preview)
        return _json(answer)

    def _change_texts(self, preview: Preview, choice: Choice, asked: Json) -> Response:
        from pnp.web.editing import texts

        answer = texts.change(preview.path, preview.folder, self.history, asked, choice.messages)
        self.changed(preview)
        return _json(answer)

    def _themes(self, preview: Preview, choice: Choice, asked: Json) -> Response:
        del self._samples[:-200]
        describe = partial(self._pictures.describe, album=self._samples)
        return _json(themes.samples(preview, choice, describe))

    def _change_theme(self, preview: Preview, choice: Choice, asked: Json) -> Response:
        answer = themes.change(preview, self.history, asked)
        self.changed(preview)
        return _json(answer)

    def _start(self, preview: Preview, choice: Choice, asked: Json) -> Response:
        from pnp.web.editing import starting

        folder, report = (
            starting.from_uploads(asked["files"], choice.messages)
            if "files" in asked
            else starting.from_served(preview.path, dict(preview.reading), choice.messages)
        )
        if folder is None:
            return _json({"diagnostics": report}, 422)
        return _json({"key": self.open(folder), "folder": str(folder), "report": report})

    def _art(self, preview: Preview, choice: Choice, asked: Json) -> Response:
        return _json(answers.found_art(preview, self._pictures, self._thumbnails, asked))

    def _undo(self, preview: Preview, choice: Choice, asked: Json) -> Response:
        step = self.history.undo(preview.folder, asked.get("step"))
        self.changed(preview)
        return _json({"step": step})

    def _copy(self, preview: Preview, choice: Choice, asked: Json) -> Response:
        from pnp.importing.starter import start_game

        if not is_bundled(preview.folder):
            raise UsageError(error("bad-request"))
        folder = new_folder(asked.get("folder"))
        start_game(folder, str(bundled.GAMES / preview.folder.resolve().name))
        return _json({"key": self.open(folder)})


def _cards(preview: Preview, choice: Choice, asked: Json) -> Response:
    return _json(answers.table(preview, asked))


def _texts(preview: Preview, choice: Choice, asked: Json) -> Response:
    from pnp.web.editing import texts

    return _json(texts.table(preview.path, asked, choice.messages))


def _kit(preview: Preview, choice: Choice, asked: Json) -> Response:
    part = next((part for part in get_args(Part) if part == asked.get("part")), None)
    return _json(preview.kit(choice, part or "totals"))


def _owned(preview: Preview, choice: Choice, asked: Json) -> Response:
    manifest = asked.get("manifest")
    return _json(preview.owned(choice, None if manifest is None else str(manifest)))


def _download(preview: Preview, choice: Choice, asked: Json) -> Response:
    file = str(asked.get("file", ARCHIVE))
    name, data = download(preview, choice, file)
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    media_type = "application/pdf" if file.endswith(".pdf") else "application/octet-stream"
    return Response(data, 200, headers, media_type)


async def _body(request: Request, most: int) -> bytes:
    body = bytearray()
    async for part in request.stream():
        # The rest is read and dropped, or a browser would not listen to the refusal.
        body += part if len(body) <= most else b""
    if len(body) > most:
        raise UsageError(error("too-large_request", amount=most // MEGABYTE))
    return bytes(body)


def _parsed(body: bytes) -> Json:
    try:
        asked = json.loads(body)
    except (ValueError, RecursionError):
        asked = None
    if not isinstance(asked, dict):
        raise UsageError(error("bad-request"))
    return asked


def _refusal(problem: PnpError, language: str = "en", status: int = 422) -> Response:
    return _json({"diagnostics": diagnostics_data(problem.diagnostics, language)}, status)


def _json(data: Any, status: int = 200) -> Response:
    # Escaped, because a file's name need not be valid Unicode.
    return Response(json.dumps(data, separators=(",", ":")), status, None, "application/json")
