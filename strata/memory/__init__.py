"""Memory that is recalled exactly. `Memory` is the way in; docs/memory.md is its manual."""

from typing import TYPE_CHECKING

from strata.exports import lazily

__all__ = ["Author", "Memory"]

if TYPE_CHECKING:
    from strata.memory.authors import Author
    from strata.memory.memory import Memory
else:
    __getattr__ = lazily({"strata.memory.authors": "Author", "strata.memory.memory": "Memory"})
