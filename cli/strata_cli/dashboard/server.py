"""Listen on loopback, and answer only this run's own pages."""

import errno
import secrets
import socket

from flask import Flask, Response, request
from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from strata.errors import StrataError
from strata.ledger import Ledger
from strata_cli.dashboard.app import make_app

_LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class _Unlogged(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """Log nothing, since every address holds the token."""


def listen(ledger: Ledger, port: int = 0) -> tuple[BaseWSGIServer, str]:
    """Return a server that is bound but not yet serving, and the address of its first page."""
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else "is not open to this user"
        raise StrataError(
            "port_unavailable",
            f"Port {port} {cause}. Choose another with --port, or leave it out for a free one.",
        ) from error
    with listener:
        port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
        app = make_app(ledger)
        _lock(app, port, token)
        server = make_server(
            _LOOPBACK, port, app, threaded=True, request_handler=_Unlogged, fd=listener.fileno()
        )
    return server, f"http://{_LOOPBACK}:{port}/?token={token}"


def _lock(app: Flask, port: int, token: str) -> None:
    """The token goes in every link: a cookie would reach every other port of this machine too."""
    hosts = [f"{name}:{port}" for name in (_LOOPBACK, "localhost")]
    app.jinja_env.globals["token"] = token
    app.url_defaults(lambda _endpoint, values: values.update(token=token))

    @app.before_request
    def refuse_strangers() -> Response | None:
        host, given = request.headers.get("Host", "").lower(), request.args.get("token", "")
        if host not in hosts or request.headers.get("Origin") not in (None, f"http://{host}"):
            return _refusal(f"The dashboard answers only its own pages, at {hosts[0]}.")
        if not secrets.compare_digest(given.encode(), token.encode()):
            return _refusal("Open the address that `strata dashboard` printed, token included.")
        return None

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response


def _refusal(message: str) -> Response:
    return Response(f"{message}\n", 403, mimetype="text/plain")
