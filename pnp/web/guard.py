"""Keeps other sites, open in the same browser, away from the workbench.

A route that changes a game's files lies under `WRITING`. It answers only a POST that names the
page's own origin and carries this run's secret, which comes with each answer to such a POST.
"""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pnp.messages import message
from pnp.messages.readers import as_asked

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
_SECRET = "X-Pnp-Secret"
WRITING = "/write/"


class Guard:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app, self._port = app, port
        self._secret = secrets.token_urlsafe()
        self._hosts = {f"{name}:{port}" for name in _OWN_NAMES}
        self._hosts.update(_OWN_NAMES if port == _UNSPOKEN_PORT else ())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asked = Headers(scope=scope)
        is_own = self._is_own(asked, scope["path"])
        is_from_page = is_own and "origin" in asked and scope["method"] == "POST"

        async def send_guarded(event: Message) -> None:
            if event["type"] == "http.response.start":
                headers = MutableHeaders(scope=event)
                headers.update(dict(_HEADERS))
                headers.setdefault("Cache-Control", "no-store")
                if is_from_page:
                    headers[_SECRET] = self._secret
            await send(event)

        app = self._app
        knows_secret = secrets.compare_digest(
            asked.get(_SECRET, "").encode(), self._secret.encode()
        )
        may_write = is_from_page and knows_secret
        if not is_own or (scope["path"].startswith(WRITING) and not may_write):
            refusal = as_asked(message("workbench_foreign", port=self._port))
            app = PlainTextResponse(f"{refusal}\n", 403)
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
