"""`strata-hook HOST EVENT`: a fresh process for every event, so it imports little."""

import gc
import os
import sys

EVENTS = (
    "pre-tool", "post-tool", "session-start", "prompt", "turn-end", "pre-compact", "session-end",
)  # fmt: skip
USAGE = """\
usage: strata-hook HOST EVENT < payload.json

Answers an agent host's hook in the host's own format. `strata init` registers it.

  HOST   {hosts}
  EVENT  {events}

example:
  echo '{{"command": "git push --force origin main"}}' | strata-hook generic pre-tool"""


def main() -> None:
    gc.disable()  # the process is gone before a collection could pay for itself
    arguments = sys.argv[1:]
    try:
        status, out, err = _respond(arguments)
    except BaseException as error:
        # A broken installation. Hosts run the call after exit 1, so the gate must say 2.
        status, out = (2 if "pre-tool" in arguments else 0), ""
        err = (
            f"Strata could not run (OP-ERR): {error!r}. "
            "The owner should run `strata doctor`, or reinstall Strata."
        )
    _write(1, out)
    _write(2, err)
    os._exit(status)  # nothing is buffered, and tearing the interpreter down takes milliseconds


def _respond(arguments: list[str]) -> tuple[int, str, str]:
    from strata_hooks.hosts import host_names, load_host

    if arguments == ["--version"]:
        from strata import __version__

        return 0, f"strata-hook {__version__}", ""
    names = host_names()
    if len(arguments) != 2 or arguments[0] not in names or arguments[1] not in EVENTS:
        usage = USAGE.format(hosts=", ".join(names), events=", ".join(EVENTS))
        return (0, usage, "") if arguments in (["-h"], ["--help"]) else (2, "", usage)
    host, event = load_host(arguments[0]), arguments[1]
    if event == "pre-tool":
        from strata_hooks.before import before_tool

        return before_tool(host)
    from strata_hooks.after import observe

    return observe(host, event)


def _write(descriptor: int, text: str) -> None:
    data = f"{text}\n".encode(errors="backslashreplace") if text else b""
    try:
        while data:
            data = data[os.write(descriptor, data) :]
    except OSError:
        pass  # the host has stopped listening; the exit status still speaks
