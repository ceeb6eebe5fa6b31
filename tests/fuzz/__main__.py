"""Fuzz one parser with atheris: `python -m tests.fuzz TARGET [SECONDS]`.

A target is a module here with `check(data)` and `SEEDS`. An input that fails is saved under
`finds/TARGET/`, where the ordinary tests try it ever after.
"""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import atheris

PACKAGES = ["strata", "operator_gate", "strata_hooks", "strata_cli"]


def fuzz(name, seconds="600"):
    finds = Path(__file__).parent / "finds" / name
    finds.mkdir(parents=True, exist_ok=True)
    # The product imports late, so the hook has to stay in place for the whole run.
    with tempfile.TemporaryDirectory() as scratch, atheris.instrument_imports(include=PACKAGES):
        os.environ["HOME"] = scratch
        os.environ.pop("STRATA_HOME", None)
        target = import_module(f"tests.fuzz.{name}")
        corpus = Path(scratch, "corpus")
        corpus.mkdir()
        for number, seed in enumerate(target.SEEDS):
            (corpus / str(number)).write_bytes(seed)
            target.check(seed)
        options = [f"-max_total_time={seconds}", "-timeout=20", f"-artifact_prefix={finds}/"]
        atheris.Setup([name, *options, str(corpus)], target.check)
        atheris.Fuzz()


if __name__ == "__main__":
    fuzz(*sys.argv[1:])
