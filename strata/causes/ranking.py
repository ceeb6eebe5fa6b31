"""Weigh a set of changes against what a failure names and what its tests import."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from strata.causes.nodes import Edge, Node, Tier


class Clues(NamedTuple):
    """What a failure says about where to look."""

    paths: Sequence[str] = ()  # from the failing frame outwards
    packages: Sequence[str] = ()
    imported: Mapping[str, int] = {}  # each file's distance from the failing tests


def weigh(changes: Sequence[Node], edge_type: str, when: str, clues: Clues) -> list[Edge]:
    """Return an edge to each change."""
    touches = Counter(path for change in changes for path in change.files)
    places = named_places(list(touches), list(dict.fromkeys(clues.paths)))
    edges = []
    for change in changes:
        if named := [(places[at], at) for at in change.files if at in places]:
            nearness, nearest = min(named)
            tier, rarity = Tier.NAMED, touches[nearest]
            why = f"changed {nearest}, which the failure names, {when}"
        elif package := _named_package(change, clues.packages):
            tier, nearness, rarity = Tier.NAMED, 0, 1
            why = f"installed {package}, in which the failure ends, {when}"
        elif imported := [(clues.imported[at], at) for at in change.files if at in clues.imported]:
            nearness, nearest = min(imported)
            tier, rarity = Tier.IMPORTED, touches[nearest]
            why = f"changed {nearest}, which the failing test imports, {when}"
        else:
            tier, nearness = Tier.IN_WINDOW, 0
            rarity, why = min((touches[at] for at in change.files), default=1), f"made {when}"
        edges.append(Edge(edge_type, change, why, tier, nearness, rarity, confined=True))
    return edges


def named_places(changed: list[str], paths: list[str]) -> dict[str, int]:
    """Map each changed file that is named to how far out its first mention is.

    A path may come from another machine (`/srv/app/src/cart.py`), or be cut short (`cart.go`), so
    one matches the changed file that ends it, or else those that it ends.
    """
    known = set(changed)
    places: dict[str, int] = {}
    for place, path in enumerate(paths):
        whole = next((ending for ending in endings(path) if ending in known), None)
        for match in [whole] if whole else [at for at in changed if at.endswith(f"/{path}")]:
            places.setdefault(match, place)
    return places


def endings(path: str) -> list[str]:
    """Return the repository paths that `path` may mean, longest first."""
    parts = path.split("/")
    is_foreign = path.startswith(("/", "../", "~")) or path[1:2] == ":"
    return ["/".join(parts[start:]) for start in range(len(parts))] if is_foreign else [path]


def _named_package(change: Node, packages: Sequence[str]) -> str | None:
    wanted = {_package_key(name) for name in packages}
    installed: list[str] = change.data.get("packages", []) if wanted else []
    return next((name for name in installed if _package_key(name) in wanted), None)


def _package_key(requirement: str) -> str:
    return re.split(r"(?<=.)[@=<>~!\[]", requirement)[0].lower().replace("-", "_")
