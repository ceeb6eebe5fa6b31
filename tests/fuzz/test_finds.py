from importlib import import_module
from pathlib import Path

import pytest

HERE = Path(__file__).parent
TARGETS = sorted(path.stem for path in HERE.glob("[a-z]*.py") if path != Path(__file__))


@pytest.mark.parametrize("name", TARGETS)
def test_seeds_and_earlier_finds_pass_the_targets_check(name):
    target = import_module(f"tests.fuzz.{name}")
    assert target.SEEDS
    finds = [path.read_bytes() for path in sorted(HERE.glob(f"finds/{name}/*"))]
    for data in (*target.SEEDS, *finds):
        target.check(data)
