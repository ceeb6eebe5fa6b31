"""Is the installed version of a host one that Strata's tests have run."""

import re
import shutil
import subprocess
from collections.abc import Iterator

from strata_hooks.doctor.check import Check, good, note, problem
from strata_hooks.host import Host

_VERSION = re.compile(r"\d+(?:\.\d+){2}")
_SECONDS = 20
_PROVE = "Ask the agent to run `strata-canary`, and see that it is stopped."


def version(host: Host) -> Iterator[Check]:
    found, tested = _installed(host), " and ".join(host.versions)
    if found and host.oldest and _numbers(found) < _numbers(host.oldest):
        yield problem("version", f"Version {found} runs no hooks.", f"Update {host.title}.")
    elif not tested:
        yield note("version", "No version of it has been tested with Strata.", _PROVE)
    elif not found:
        yield note("version", f"Its version is unknown. Strata is tested with {tested}.", _PROVE)
    elif found in host.versions:
        yield good("version", f"Version {found} is tested with Strata.")
    else:
        message = f"Version {found} has not been tested. Strata is tested with {tested}."
        yield note("version", message, _PROVE)


def _installed(host: Host) -> str | None:
    if not (program := shutil.which(host.program or host.name)):
        return None
    try:
        done = subprocess.run(
            [program, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    found = _VERSION.search(done.stdout.decode(errors="replace"))
    return found[0] if found else None


def _numbers(version: str) -> list[int]:
    return [int(number) for number in version.split(".")]
