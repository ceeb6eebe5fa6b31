"""Run every benchmark, each in a process of its own, and print the table of results."""

import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
NODE_PEERS = ["cc-safety-net@2.4.5", "@modelcontextprotocol/server-memory"]


def install_peers(prefix: Path) -> None:
    subprocess.run(["npm", "install", "--silent", "--prefix", prefix, *NODE_PEERS], check=True)
    subprocess.run([sys.executable, "-m", "venv", prefix / "nah"], check=True)
    subprocess.run([prefix / "nah/bin/pip", "install", "-q", "nah==0.11.0"], check=True)


def main() -> int:
    peers = Path(os.environ.setdefault("STRATA_BENCH_PEERS", str(HERE.parent / ".peers")))
    if not (peers / "nah/bin/nah").exists():
        install_peers(peers)
    print("| Measure | Figure | At most | |\n|---|---|---|---|", flush=True)
    runnable = (f for f in sorted(HERE.glob("[a-z]*.py")) if '"__main__"' in f.read_text())
    commands = ([sys.executable, "-m", f"bench.{file.stem}", *sys.argv[1:]] for file in runnable)
    return max(subprocess.run(command, cwd=HERE.parent).returncode != 0 for command in commands)


if __name__ == "__main__":
    sys.exit(main())
