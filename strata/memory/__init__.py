"""Memory that is recalled exactly. `Memory` is the way in; docs/memory.md is its manual."""

from typing import TYPE_CHECKING

from strata.memory.authors import Author

if TYPE_CHECKING:
    from strata.memory.memory import Memory

__all__ = ["Author", "Memory"]


def __getattr__(name: str) -> object:
    # A hook needs a few modules of this package, and has no time to import the rest.
    if name == "Memory":
        from strata.memory.memory import Memory

        return Memory
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
