"""One thing that `strata doctor` found."""

from typing import Literal, NamedTuple


class Check(NamedTuple):
    name: str
    status: Literal["ok", "note", "problem"]  # a note is not a fault: something is unproven
    message: str
    fix: str = ""
    host: str | None = None


def good(name: str, message: str) -> Check:
    return Check(name, "ok", message)


def note(name: str, message: str, fix: str) -> Check:
    return Check(name, "note", message, fix)


def problem(name: str, message: str, fix: str) -> Check:
    return Check(name, "problem", message, fix)
