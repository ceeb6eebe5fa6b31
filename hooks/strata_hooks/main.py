"""`strata-hook HOST EVENT`: a fresh process for every event, so it imports little.

It hands the event to a warm worker if there is one, and otherwise does the work itself.
"""

import gc
import sys

from strata_hooks.warm.client import MAX_BYTES, RELAYED, Reply, find_worker, host_os

EVENTS = (
    "pre-tool", "post-tool", "session-start", "subagent-start", "prompt", "turn-end",
    "pre-compact", "session-end",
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
    try:
        status, out, err = _reply(sys.argv[1:])
    except BaseException as error:
        status, out, err = _broken(sys.argv[1:], error)
    _write(1, out)
    _write(2, err)
    host_os._exit(status)  # nothing is buffered, and tearing Python down takes milliseconds


def _reply(arguments: list[str]) -> Reply:
    if sys.platform == "win32":
        _find_packages()  # the client needs `strata.system` for its pipe
        if len(arguments) == 3:  # an entry with no shell cannot set a variable
            host_os.environ["STRATA_HOME"] = arguments.pop()
    elif sys.getfilesystemencoding() != "utf-8":
        _find_packages()
        from strata.file_names import restart_in_utf8

        restart_in_utf8()
    payload, lost = None, ""
    try:
        folder = host_os.getcwd()
        if len(arguments) == 2 and sys.stdin and (worker := find_worker()):
            payload, lost = sys.stdin.buffer.read(MAX_BYTES + 1), worker.attempt
            if reply := worker.ask(arguments, dict(host_os.environ), folder, payload):
                return reply
    except OSError:
        pass  # the folder or the input is broken, which `respond` meets again and reports
    _find_packages()
    from strata_hooks.bytecode import Pack

    pack = Pack()
    pack.install()
    reply = respond(arguments, payload, lost=lost)
    pack.update()
    return reply


def respond(
    arguments: list[str], payload: bytes | None, attempt: str = "", lost: str = ""
) -> Reply:
    """Do an event's work in this process, be it the hook's own or a warm worker's."""
    try:
        return _dispatch(arguments, payload, attempt, lost)
    except BaseException as error:
        return _broken(arguments, error)


def _broken(arguments: list[str], error: BaseException) -> Reply:
    """Answer for a broken installation. Hosts run the call after exit 1, so the gate says 2."""
    cause = (
        f"Strata could not run (OP-ERR): {error!r}. "
        "The owner should run `strata doctor`, or reinstall Strata."
    )
    return (2 if "pre-tool" in arguments else 0), "", cause


def _dispatch(arguments: list[str], payload: bytes | None, attempt: str, lost: str) -> Reply:
    import os

    from strata_hooks.hosts import host_names, load_host
    from strata_hooks.payload import Delivery

    if arguments == ["--version"]:
        from strata import __version__

        return 0, f"strata-hook {__version__}", ""
    names = host_names()
    if len(arguments) != 2 or arguments[0] not in names or arguments[1] not in EVENTS:
        usage = USAGE.format(hosts=", ".join(names), events=", ".join(EVENTS))
        return (0, usage, "") if arguments in (["-h"], ["--help"]) else (2, "", usage)
    host, event = load_host(arguments[0]), arguments[1]
    relayed = os.environ.get(RELAYED)
    delivery = Delivery(payload, attempt, lost or relayed or "", relayed is not None)
    if event == "pre-tool":
        from strata_hooks.before import before_tool

        return before_tool(host, delivery)
    from strata_hooks.after import observe

    return observe(host, event, delivery)


def _find_packages() -> None:
    """Do what Python left out at start-up, if entry.py started this process."""
    if sys.flags.no_site and "site" not in sys.modules:
        import site

        site.main()


def _write(descriptor: int, text: str) -> None:
    data = f"{text}\n".encode(errors="backslashreplace") if text else b""
    try:
        while data:
            data = data[host_os.write(descriptor, data) :]
    except OSError:
        pass  # the host has stopped listening; the exit status still speaks
