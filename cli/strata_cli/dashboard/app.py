"""The routes. Each is a GET that fills one template from one function."""

from collections.abc import Callable
from contextlib import closing

from flask import Flask, g, render_template, request
from werkzeug.exceptions import HTTPException

from strata.errors import StrataError
from strata.ledger import Ledger
from strata.maintenance.status import check_head
from strata.record import Json
from strata.team.membership import membership
from strata.times import MINUTE, now
from strata_cli.dashboard import filters, memory_pages, pages, session_pages
from strata_cli.dashboard.verifier import Verifier
from strata_cli.views.reading import ForgivingIndex

_NOT_FOUND = ("bad_id", "unknown_id", "unknown_rule", "unknown_session")
_STATUS = dict.fromkeys(_NOT_FOUND, 404) | {"ledger_damaged": 409}


def make_app(ledger: Ledger) -> Flask:
    app = Flask(__package__)
    filters.install(app.jinja_env)
    verifier = Verifier(ledger)
    routes: dict[str, tuple[str, Callable[..., Json]]] = {
        "guard": ("/", pages.guard),
        "waiting": ("/waiting", pages.waiting),
        "sessions": ("/sessions", session_pages.sessions),
        "session": ("/session", session_pages.session),
        "memory": ("/memory", memory_pages.memory),
        "causes": ("/causes", session_pages.causes),
        "ledger": ("/ledger", verifier.page),
        "team": ("/team", pages.team),
        "shared": ("/team/<log>/<name>", pages.shared_decision),
        "record": ("/record/<name>", pages.record),
        "rule": ("/rule/<path:name>", pages.rule),
    }

    def show(**parts: str) -> tuple[str, int]:
        view, pulse = str(request.endpoint), _pulse(ledger)
        # Each request has its own index, since SQLite connections are not shared among threads.
        with closing(ForgivingIndex(ledger)) as index, index.steady():
            g.index = index  # for the links, which show their record's text
            try:
                facts = routes[view][1](index, request.args, **parts)
            except StrataError as error:
                view, facts = "error", {"message": error.message, "miss": error}
            status = _STATUS.get(facts["miss"].code, 400) if "miss" in facts else 200
            facts |= {"health": verifier.health(index), "has_team": _has_team(ledger)}
            return render_template(f"{view}.html", pulse=pulse, **facts), status

    for name, (path, _) in routes.items():
        app.add_url_rule(path, name, show)
    app.add_url_rule("/pulse", "pulse", lambda: {"pulse": _pulse(ledger)})

    @app.errorhandler(HTTPException)
    def explain(error: HTTPException) -> tuple[str, int]:
        return render_template("error.html", message=error.description), error.code or 500

    @app.errorhandler(StrataError)
    def refuse(error: StrataError) -> tuple[str, int]:
        return render_template("error.html", message=error.message), 503

    return app


def _has_team(ledger: Ledger) -> bool:
    try:
        return membership(ledger.path) is not None
    except StrataError:
        return True  # its page says what is wrong


def _pulse(ledger: Ledger) -> str:
    """Return text that changes when a page may have: with a frame, or as permits run out."""
    head = check_head(ledger)
    return f"{head['ok']}-{head['origin']}-{head['frames']}-{now() // MINUTE}"
