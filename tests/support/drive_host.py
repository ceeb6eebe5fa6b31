"""Run a real coding-agent host once against a scripted fake model (Linux only).

    python -m tests.support.drive_host claude --bin PATH --home DIR --project DIR --shell ls

The script re-executes itself in a network namespace that has only loopback and
starts the host with an empty environment, a dummy key and telemetry off. Hooks and
MCP servers come from the configuration already in --home, which is not rewritten.
The "model" makes the requested calls in order, one per turn, then says "done".

Only the network is isolated. The commands really run, with your privileges, whenever
the hook lets them through: pass harmless ones and a scratch project.

Prints one JSON object. Exits 0 if the host exited 0 and every call was made.
"""

import argparse
import contextlib
import ctypes
import fcntl
import json
import os
import shutil
import signal
import socket
import struct
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from tests.support.fake_model import Call, FakeModel, Json, offered_tools, serve, text_of
from tests.support.host_commands import REAL_HOSTS, Run

INSIDE = "DRIVE_HOST_INSIDE_NETNS"
LIBC = ctypes.CDLL(None, use_errno=True)
MS_BIND, PR_CAP_AMBIENT, PR_CAP_AMBIENT_CLEAR_ALL = 0x1000, 47, 4
PR_SET_CHILD_SUBREAPER = 36
SIOCSIFFLAGS, IFF_UP = 0x8914, 0x1


def enter_namespace() -> None:
    """Re-execute under unshare, then check that loopback is all there is and raise it."""
    if not os.environ.get(INSIDE):
        unshare = shutil.which("unshare") or sys.exit("unshare (util-linux) is required")
        user = ["--user", "--map-current-user", "--keep-caps"] if os.geteuid() else []
        env = {INSIDE: "1", "PATH": os.environ.get("PATH", os.defpath)}
        again = [sys.executable, "-m", sys.modules["__main__"].__spec__.name, *sys.argv[1:]]
        os.execve(unshare, [unshare, *user, "-n", "-m", *again], env)
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        sys.exit("refusing to run: this network namespace has more than loopback")
    with socket.socket() as sock:
        fcntl.ioctl(sock, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))


def build_calls(host: str, steps: list[tuple[str, list[str]]]) -> list[Call]:
    calls = []
    for option, values in steps:
        if option == "--fill-context":
            calls[-1].tokens = int(values[0])
            continue
        if option == "--end-turn":
            calls[-1].ends_turn = True
            continue
        if option == "--shell":
            call = REAL_HOSTS[host].shell(values[0])
        elif option == "--mcp-call":
            server, tool, arguments = values
            name = REAL_HOSTS[host].mcp_name.format(server=server, tool=tool)
            call = Call(name, json.loads(arguments), server if host == "codex" else None)
        else:
            call = Call(values[0], json.loads(values[1]))
        call.id = f"{'call' if host in ('codex', 'gemini') else 'toolu'}_{os.urandom(6).hex()}"
        calls.append(call)
    return calls


def deep_merge(settings: Json, additions: Json) -> Json:
    return settings | {
        key: deep_merge(settings.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in additions.items()
    }


def overlay_settings(real: Path, additions: Json, copy: Path) -> None:
    """Mount an amended copy of a JSON file, which only this run sees."""
    if not real.exists():
        real.parent.mkdir(parents=True, exist_ok=True)
        real.write_text("{}\n")
    copy.write_text(json.dumps(deep_merge(json.loads(real.read_text()), additions)))
    if LIBC.mount(bytes(copy), bytes(real), None, MS_BIND, None):
        sys.exit(f"cannot mount over {real}: {os.strerror(ctypes.get_errno())}")


def run_host(argv: list[str], env: dict[str, str], cwd: Path, timeout: float) -> Json:
    """Run the host in its own process group and end all that it started afterwards."""
    LIBC.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # Cline leaves a daemon outside its group
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        process = subprocess.Popen(
            argv, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=out, stderr=err,
            start_new_session=True,
        )  # fmt: skip
        report: Json = {"exit_code": None, "timed_out": False}
        try:
            report["exit_code"] = process.wait(timeout)
        except subprocess.TimeoutExpired:
            report["timed_out"] = True
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            while orphans := Path(f"/proc/self/task/{os.getpid()}/children").read_text().split():
                for orphan in map(int, orphans):
                    os.kill(orphan, signal.SIGKILL)
                    os.waitpid(orphan, 0)
        for name, stream in (("stdout", out), ("stderr", err)):
            stream.seek(0)
            report[name] = stream.read().decode(errors="replace")
    return report


def parse_args() -> tuple[argparse.Namespace, list[Call]]:
    steps: list[tuple[str, list[str]]] = []

    class Step(argparse.Action):
        def __call__(self, parser: Any, space: Any, values: Any, option: Any = None) -> None:
            steps.append((self.option_strings[0], values))

    def absolute(value: str) -> Path:
        if not os.path.exists(value):
            raise argparse.ArgumentTypeError(f"{value} does not exist")
        return Path(os.path.abspath(value))

    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("host", choices=REAL_HOSTS)
    add("--bin", type=absolute, required=True, help="the host's executable")
    add("--home", type=absolute, required=True, help="scratch HOME with the configuration")
    add("--project", type=absolute, required=True, help="scratch working directory")
    add("--shell", action=Step, nargs=1, metavar="CMD", help="call the shell tool")
    add("--mcp-call", action=Step, nargs=3, metavar=("SERVER", "TOOL", "JSON"))
    add("--call", action=Step, nargs=2, metavar=("TOOL", "JSON"), help="call any tool")
    add("--fill-context", action=Step, nargs=1, metavar="TOKENS",
        help="report this many tokens with the call before, so that the host compacts")  # fmt: skip
    add("--end-turn", action=Step, nargs=0, help="say done, and keep later calls for the next turn")
    add("--prompt", default="Do the task.")
    add("--mode", choices=["allow", "bypass", "default"], default="allow",
        help="allow: pre-approve the scripted tools, so only a hook stops them; "
        "bypass: the host's yolo mode; default: approve nothing")  # fmt: skip
    add("--trust-hooks", action="store_true", help="codex: also run untrusted hooks")
    add("--host-arg", action="append", default=[], help="extra argument: --host-arg=--x")
    add("--env", action="append", default=[], metavar="NAME=VALUE", help="extra variable")
    add("--timeout", type=float, default=120, help="seconds (default 120)")
    add("--dump-requests", type=Path, metavar="FILE", help="save the raw model requests")
    args = parser.parse_args()
    try:
        return args, build_calls(args.host, steps)
    except json.JSONDecodeError as error:
        parser.error(f"tool arguments are not JSON: {error}")


def main() -> int:
    args, calls = parse_args()
    enter_namespace()
    model = FakeModel(calls)
    server = serve(model)
    with tempfile.TemporaryDirectory(prefix="drive-host-") as scratch:
        url = f"http://127.0.0.1:{server.server_port}"
        run = Run(url, args.prompt, args.mode, calls, args.trust_hooks)
        argv, env, settings = REAL_HOSTS[args.host].start(run)
        for number, (name, additions) in enumerate(settings.items()):
            overlay_settings(args.home / name, additions, Path(scratch, f"{number}.json"))
        LIBC.prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_CLEAR_ALL, 0, 0, 0)  # not for the host
        env = env | dict(setting.split("=", 1) for setting in args.env)
        env |= {"HOME": str(args.home), "PATH": os.environ["PATH"], "TMPDIR": scratch}
        env |= {"SHELL": "/bin/bash", "LANG": "C.UTF-8", "TERM": "dumb", "NO_COLOR": "1"}
        report = run_host([str(args.bin), *argv, *args.host_arg], env, args.project, args.timeout)
    server.shutdown()
    if args.dump_requests:
        args.dump_requests.write_text(json.dumps(model.requests, indent=1))
    report["tool_results"] = [
        {"tool": c.tool, "input": c.input, "result": c.result, "is_error": c.is_error}
        for c in calls
    ]
    report["offered_tools"] = offered_tools(model.requests[:1])
    report["request_count"] = len(model.requests)
    report["first_request_text"] = text_of(model.requests[:1])
    report["last_request_text"] = text_of(model.requests[-1:])
    print(json.dumps({"host": args.host} | report, indent=2))
    return 0 if report["exit_code"] == 0 and model.sent == len(calls) else 1


if __name__ == "__main__":
    sys.exit(main())
