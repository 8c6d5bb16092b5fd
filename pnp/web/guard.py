"""Keeps other sites, open in the same browser, away from the workbench."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pnp.messages import message

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_HEADERS = (
    ("Content-Security-Policy", _POLICY),
    ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
)
_OWN_NAMES = ("127.0.0.1", "localhost")
_UNSPOKEN_PORT = 80


class Guard:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app, self._port = app, port
        self._hosts = {f"{name}:{port}" for name in _OWN_NAMES}
        self._hosts.update(_OWN_NAMES if port == _UNSPOKEN_PORT else ())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(event: Message) -> None:
            if event["type"] == "http.response.start":
                headers = MutableHeaders(scope=event)
                headers.update(dict(_HEADERS))
                headers.setdefault("Cache-Control", "no-store")
            await send(event)

        app = self._app
        if not self._is_own(Headers(scope=scope), scope["path"]):
            app = PlainTextResponse(f"{message('workbench_foreign', port=self._port)}\n", 403)
        await app(scope, receive, send_guarded)

    def _is_own(self, headers: Headers, path: str) -> bool:
        # A foreign Host is a site whose name has been pointed at this machine.
        host = headers.get("host", "").lower()
        own = f"http://{host}"
        # Another site's <img> sends no Origin. A link to the page itself is harmless.
        is_from_here = headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        return (
            host in self._hosts
            and headers.get("origin", own) == own
            and (is_from_here or path == "/")
        )
