"""What `strata` and `strata-verify` do alike: their streams, colour, refusals and exit statuses."""

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

import click

from strata import system
from strata.errors import StrataError
from strata.file_names import restart_in_utf8
from strata_cli.output import answer, say

# A shell reports a program that a signal ended as 128 plus the signal's number.
_INTERRUPTED = 128 + signal.SIGINT
_PIPE_CLOSED = 128 + 13  # SIGPIPE, which Windows has no name for


class Program(click.Command):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        if not args and "args" not in kwargs:  # else it is called from another program
            restart_in_utf8()
        _prepare_streams()
        is_plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        kwargs.update(help_option_names=["-h", "--help"], color=False if is_plain else None)
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        with self._endings():
            return super().invoke(ctx)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with self._endings():  # --help and --version are answered here
            return super().parse_args(ctx, args)

    def refusal_for(self, error: OSError | StrataError) -> StrataError:
        if isinstance(error, StrataError):
            return error
        if isinstance(error, FileNotFoundError) and not _has_working_folder():
            why = "The working folder has been deleted. Change to another, then try again."
            return StrataError("no_working_folder", why)
        where = f" ({error.filename})" if error.filename else ""
        advice = "Check the path, its permissions and the free space, then try again."
        return StrataError("os_error", f"{error.strerror or error}{where}. {advice}")

    @contextmanager
    def _endings(self) -> Iterator[None]:
        try:
            yield
        except KeyboardInterrupt:
            _refuse(StrataError("interrupted", "Interrupted before it finished."), _INTERRUPTED)
        except click.Abort:  # Ctrl-C or the end of input, at a question
            say(err=True)
            _refuse(StrataError("not_confirmed", "No answer was given, so nothing was changed."))
        except (OSError, StrataError) as error:
            if isinstance(error, OSError) and system.is_closed_pipe(error):
                _end(_PIPE_CLOSED)
            _refuse(self.refusal_for(error))


def _prepare_streams() -> None:
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # the caller closed it
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for what the locale cannot spell


def _has_working_folder() -> bool:
    try:
        os.getcwd()
    except FileNotFoundError:
        return False
    return True


def _refuse(error: StrataError, status: int = 1) -> NoReturn:
    def in_words(_: object) -> None:
        say(f"error: {error.message}", err=True)

    try:
        answer(error.to_json(), in_words)
    except OSError:  # stdout is what failed
        with suppress(OSError):
            in_words(error)
    _end(status)


def _end(status: int) -> NoReturn:
    """Exit. What a stream would not take is dropped, or Python would try again and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(status)
