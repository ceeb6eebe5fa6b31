"""What the memory commands share."""

from collections.abc import Iterator
from contextlib import contextmanager

from strata.errors import StrataError
from strata.memory import Author, Memory
from strata.memory.results import Backfilled, HandleCount, SalienceChange
from strata.text import counted
from strata_cli.output import is_owner, require_terminal, say, table


@contextmanager
def opened() -> Iterator[Memory]:
    """Yield the store's memory. Whoever is at a terminal is the owner."""
    author = Author.owner() if is_owner() else Author.script()
    try:
        with Memory(author=author) as memory:
            yield memory
    except StrataError as error:
        if error.code == "owner_only":
            require_terminal(error.details["deed"])
        raise


def show_handles(handles: list[HandleCount]) -> None:
    table(("handle", "memories"), ((each["handle"], each["count"]) for each in handles))


def show_changes(changes: list[SalienceChange]) -> None:
    table(
        ("memory", "old", "new", "entity", "reason"),
        (
            (
                each["memory"],
                f"{each['old']:g}",
                f"{each['new']:g}",
                each["entity"] or "",
                each["reason"],
            )
            for each in changes
        ),
    )


def show_backfill(result: Backfilled) -> None:
    if not result["changes"]:
        say(f"Backfill changed nothing. {result.get('why', '')}".strip(), "dim")
        return
    changed = counted(result["total"], "memory", "memories")
    receipt = result["receipt"]
    say(
        f"Backfill changed {changed}. Receipt {receipt}."
        if receipt
        else f"It would change {changed}."
    )
    show_changes(result["changes"])
