"""The shape of the source tree. import-linter holds the layers; these hold the rest."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from tools import rule_index

ROOT = Path(__file__).parents[1]
PACKAGES = ("strata", "operator_gate", "hooks/strata_hooks", "cli/strata_cli")


def modules():
    for package in map(ROOT.joinpath, PACKAGES):
        for path in package.rglob("*.py"):
            name = ".".join(path.relative_to(package.parent).with_suffix("").parts)
            yield name.removesuffix(".__init__"), path


def imported(path, known):
    """Yield our modules that a file imports anywhere: late, and for types alone, too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in known else node.module for name in names)


def test_no_module_imports_itself_by_any_route():
    known = dict(modules())
    graph = {name: set(imported(path, known)) - {name} for name, path in known.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        pytest.fail(" is imported by ".join(error.args[1]))


@pytest.mark.parametrize("package", ["operator_gate", "strata/ledger"])
def test_few_modules_lie_loose(package):
    assert len(list((ROOT / package).glob("*.py"))) <= 16


def test_the_index_of_rules_is_fresh():
    assert rule_index.INDEX.read_text() == rule_index.source(), "run `python -m tools.rule_index`"
