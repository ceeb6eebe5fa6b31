"""Tell the owner, through `notify.command`, of a stop that waits or a loss that was noticed."""

import json
import os
from contextlib import suppress

from blake3 import blake3

from operator_gate.call import Environment
from strata import system
from strata.config import ConfigError, settings
from strata.record import Entry, Json
from strata.text import shorten, visible
from strata.times import MINUTE, format_time, now

QUIET = 15 * MINUTE  # a finding is told again only after this long without a repeat
MOST_NOTICES = 10  # for one session within that time, however its findings vary
_NOT_SENT = ("binding", "facts", "facts_if_run")


def notify(store: str, receipt: Entry, environment: Environment | None) -> None:
    """Start the owner's notifier and leave it. Nothing that it does can reach the call."""
    with suppress(ConfigError, OSError, ValueError):  # `strata doctor` reports one that is missing
        argv = settings(store)["notify.command"]
        if argv and _is_news(f"{store}/notices", receipt):
            _start(argv, f"{store}/notices", receipt, environment)


def _is_news(folder: str, receipt: Entry) -> bool:
    """Each notice leaves an empty file, named by its session and its finding."""
    data = receipt.record.data
    finding = data["findings"][0]
    session = _name(data["session"], data["project"])
    mark = f"{folder}/{session}-{_name(finding['rule'], finding['target'], finding['paths'])}"
    os.makedirs(folder, mode=0o700, exist_ok=True)
    sent = 0
    for earlier in os.scandir(folder):
        with suppress(FileNotFoundError):  # another hook has cleared it
            if abs(now() - earlier.stat().st_mtime_ns // 1000) > QUIET:
                system.remove(earlier.path)
            elif earlier.name.startswith(session):
                sent += 1
    if os.path.exists(mark):
        os.utime(mark)
        return False
    if sent >= MOST_NOTICES:
        return False
    # Of several hooks that get here at once, all but one fail.
    os.close(system.open_file(mark, os.O_WRONLY | os.O_CREAT | os.O_EXCL))
    return True


def _name(*parts: object) -> str:
    return blake3(json.dumps(parts).encode()).hexdigest(6)


def _start(argv: list[str], folder: str, receipt: Entry, environment: Environment | None) -> None:
    # A file, since a pipe would fill up and hold the hook until the notifier read it.
    with system.nameless_file(folder) as message:
        message.write(json.dumps(notice(receipt)).encode() + b"\n")
        message.seek(0)
        variables = {
            **((environment and environment.variables) or os.environ),
            "STRATA_SUMMARY": summary(receipt),
        }
        # Not in the project, from which an interpreter would import a stranger's modules.
        program = [system.paths.expanduser(argv[0]), *argv[1:]]
        system.start_detached(program, variables, message, cwd=os.path.dirname(folder))


def notice(receipt: Entry) -> Json:
    """Return the receipt as the notifier reads it. Its secrets were masked when it was written."""
    data = {name: value for name, value in receipt.record.data.items() if name not in _NOT_SENT}
    heading = {"id": receipt.id, "time": format_time(receipt.time), "verdict": receipt.record.kind}
    return heading | data | {"summary": summary(receipt)}


def summary(receipt: Entry) -> str:
    """Say it in one printable line, which starts with our own words and so is never an option."""
    data = receipt.record.data
    project = shorten(os.path.basename(data["project"]), 60)
    what = f"{data['rule']}: {shorten(data['reason'].rstrip('.'), 200)}"
    if receipt.record.kind == "stop":
        return visible(f"Strata stopped a call in {project}. {what}. strata allow {receipt.id}")
    return visible(f"Strata noticed a loss in {project}. {what}. Receipt {receipt.id}")
