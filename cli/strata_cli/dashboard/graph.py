"""Lay a walk out from left to right, with grandalf's layered algorithm."""

from collections.abc import Sequence
from dataclasses import dataclass

from grandalf.graphs import Edge, Graph, Vertex
from grandalf.layouts import SugiyamaLayout

from strata.causes.results import Cause, NodeJson
from strata.record import Json

NODE_WIDTH, NODE_HEIGHT = 196, 96
_BETWEEN_STEPS, _BETWEEN_SIBLINGS, _MARGIN = 128, 20, 12


@dataclass
class _Box:
    """A node as grandalf sees it. It stacks layers downward, so the axes are swapped."""

    w: float = NODE_HEIGHT
    h: float = NODE_WIDTH
    xy: tuple[float, float] = (0, 0)


def draw(start: NodeJson, causes: Sequence[Cause]) -> Json:
    """Return the picture's size, each node's corner, and each edge's SVG path."""
    nodes = [start, *causes]
    last_steps = [cause["path"][-2:] for cause in causes]
    corners = _corners([node["id"] for node in nodes], [(a["id"], b["id"]) for a, b in last_steps])
    return {
        "width": max(x for x, _ in corners.values()) + NODE_WIDTH + _MARGIN,
        "height": max(y for _, y in corners.values()) + NODE_HEIGHT + _MARGIN,
        "node_size": (NODE_WIDTH, NODE_HEIGHT),
        "nodes": [{**node, "corner": corners[node["id"]]} for node in nodes],
        "edges": [
            _edge(corners[a["id"]], corners[b["id"]], b["edge"] or "") for a, b in last_steps
        ],
    }


def _corners(ids: list[str], pairs: list[tuple[str, str]]) -> dict[str, tuple[int, int]]:
    vertices = {id_: Vertex(id_) for id_ in ids}
    for vertex in vertices.values():
        vertex.view = _Box()
    edges = [Edge(vertices[effect], vertices[cause]) for effect, cause in pairs]
    layout = SugiyamaLayout(Graph(list(vertices.values()), edges).C[0])
    layout.xspace, layout.yspace = _BETWEEN_SIBLINGS, _BETWEEN_STEPS
    layout.init_all(roots=[vertices[ids[0]]])
    layout.draw()
    centres = {id_: vertex.view.xy[::-1] for id_, vertex in vertices.items()}
    left, top = map(min, zip(*centres.values(), strict=True))
    return {
        id_: (round(x - left) + _MARGIN, round(y - top) + _MARGIN)
        for id_, (x, y) in centres.items()
    }


def _edge(effect: tuple[int, int], cause: tuple[int, int], label: str) -> Json:
    x1, y1 = effect[0] + NODE_WIDTH, effect[1] + NODE_HEIGHT // 2
    x2, y2 = cause[0], cause[1] + NODE_HEIGHT // 2
    bend = x1 + 12  # the curve is over early, which leaves a level stretch for the label
    return {
        "path": f"M{x1},{y1} C{bend},{y1} {x1},{y2} {bend + 10},{y2} H{x2 - 1}",
        "label": label.replace("_", " "),
        "label_at": (x2 - 8, y2 - 8),
    }
