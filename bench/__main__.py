"""Run every benchmark, each in a process of its own, and print the table of results."""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def main() -> int:
    print("| Measure | Figure | At most | |\n|---|---|---|---|", flush=True)
    runnable = (f for f in sorted(HERE.glob("[a-z]*.py")) if '"__main__"' in f.read_text())
    commands = ([sys.executable, "-m", f"bench.{file.stem}", *sys.argv[1:]] for file in runnable)
    return max(subprocess.run(command, cwd=HERE.parent).returncode != 0 for command in commands)


if __name__ == "__main__":
    sys.exit(main())
