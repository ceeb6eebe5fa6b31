"""A package's public names, imported on first use: a hook has no time to import them all."""

from collections.abc import Callable
from importlib import import_module


def lazily(homes: dict[str, str]) -> Callable[[str], object]:
    """Return a module `__getattr__`. `homes` maps each module to the names that it provides."""

    def find(name: str) -> object:
        for module, names in homes.items():
            if name in names.split():
                return getattr(import_module(module), name)
        raise AttributeError(f"Strata has no public name {name!r} here")

    return find
