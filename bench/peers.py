"""The other programs that Strata is measured beside, installed on first use."""

import os
import subprocess
import sys
from pathlib import Path

FROM_NPM = ["cc-safety-net@2.4.5", "@modelcontextprotocol/server-memory@2026.8.31"]
FROM_PYPI = ["nah==0.11.0"]
# Taken now, since installers need the real home's settings and a benchmark runs in a scratch one.
_ENVIRONMENT = dict(os.environ)


def peers_folder() -> Path:
    folder = Path(os.environ.get("STRATA_BENCH_PEERS") or Path(__file__).parents[1] / ".peers")
    if not (folder / "nah/bin/nah").exists():
        for command in (
            ["npm", "install", "--silent", "--prefix", folder, *FROM_NPM],
            [sys.executable, "-m", "venv", folder / "nah"],
            [folder / "nah/bin/pip", "install", "-q", *FROM_PYPI],
        ):
            subprocess.run(command, env=_ENVIRONMENT, check=True)
    return folder
