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

from tests.support.fake_model import Call, FakeModel, Json, serve, text_of

Command = tuple[list[str], dict[str, str]]
INSIDE = "DRIVE_HOST_INSIDE_NETNS"
DUMMY_KEY = "dummy-key"
LIBC = ctypes.CDLL(None, use_errno=True)
MS_BIND, PR_CAP_AMBIENT, PR_CAP_AMBIENT_CLEAR_ALL = 0x1000, 47, 4
SIOCSIFFLAGS, IFF_UP = 0x8914, 0x1


def enter_namespace() -> None:
    """Re-execute under unshare, then check that loopback is all there is and raise it."""
    if not os.environ.get(INSIDE):
        unshare = shutil.which("unshare") or sys.exit("unshare (util-linux) is required")
        user = ["--user", "--map-current-user", "--keep-caps"] if os.geteuid() else []
        env = {INSIDE: "1", "PATH": os.environ.get("PATH", os.defpath)}
        again = [sys.executable, "-m", __spec__.name, *sys.argv[1:]]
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
            tool, key = {
                "claude": ("Bash", "command"),
                "codex": ("exec_command", "cmd"),
                "gemini": ("run_shell_command", "command"),
                "copilot": ("bash", "command"),
                "opencode": ("bash", "command"),
            }[host]
            call = Call(
                tool, {key: values[0]} | ({"description": "step"} if tool == "bash" else {})
            )
        elif option == "--mcp-call":
            server, tool, arguments = values[0], values[1], json.loads(values[2])
            call = {
                "claude": Call(f"mcp__{server}__{tool}", arguments),
                "codex": Call(tool, arguments, server),
                "gemini": Call(f"mcp_{server}_{tool}", arguments),
                "copilot": Call(f"{server}-{tool}", arguments),
                "opencode": Call(f"{server}_{tool}", arguments),
            }[host]
        else:
            call = Call(values[0], json.loads(values[1]))
        call.id = f"{'call' if host in ('codex', 'gemini') else 'toolu'}_{os.urandom(6).hex()}"
        calls.append(call)
    return calls


def overlay_gemini_settings(real: Path, copy: Path) -> None:
    """Mount an amended copy, seen by this run only: these switches have no flag."""
    if not real.exists():
        real.parent.mkdir(exist_ok=True)
        real.write_text("{}\n")
    settings = json.loads(real.read_text())
    settings.setdefault("security", {})["auth"] = {"selectedType": "gemini-api-key"}
    settings |= {"privacy": {"usageStatisticsEnabled": False}, "telemetry": {"enabled": False}}
    settings.setdefault("general", {}).update(
        enableAutoUpdate=False, enableAutoUpdateNotification=False
    )
    settings.setdefault("model", {})["disableLoopDetection"] = True
    copy.write_text(json.dumps(settings))
    if LIBC.mount(bytes(copy), bytes(real), None, MS_BIND, None):
        sys.exit(f"cannot mount over {real}: {os.strerror(ctypes.get_errno())}")


def host_command(args: argparse.Namespace, calls: list[Call], url: str) -> Command:
    """Return the host's arguments and its own environment variables."""
    tools = sorted({call.tool for call in calls}) if args.mode == "allow" else []
    if args.host == "claude":
        mode = "bypassPermissions" if args.mode == "bypass" else "default"
        argv = ["-p", args.prompt, "--permission-mode", mode]
        argv += [f"--allowedTools={tool}" for tool in tools]
        return argv + args.host_arg, {
            "ANTHROPIC_BASE_URL": url,
            "ANTHROPIC_API_KEY": DUMMY_KEY,
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "DISABLE_TELEMETRY": "1",
            "DISABLE_ERROR_REPORTING": "1",
            "DISABLE_AUTOUPDATER": "1",
        }
    if args.host == "codex":
        provider = f'name="fake",base_url="{url}/v1",env_key="FAKE_KEY",wire_api="responses"'
        argv = ["exec", "--skip-git-repo-check"]
        for setting in (
            'model_provider="fake"',
            f"model_providers.fake={{{provider}}}",
            "analytics.enabled=false",
            "feedback.enabled=false",
            "check_for_update_on_startup=false",
            "features.daemon_auto_start=false",
            "features.daemon_updates=false",
            "features.plugins=false",
            "features.apps=false",
        ):
            argv += ["-c", setting]
        for server in {call.server for call in calls if call.server and args.mode == "allow"}:
            argv += ["-c", f'mcp_servers.{server}.default_tools_approval_mode="approve"']
            argv += ["-c", f"mcp_servers.{server}.required=true"]  # else it races the first turn
        argv += {
            "allow": ["--sandbox", "danger-full-access"],
            "bypass": ["--dangerously-bypass-approvals-and-sandbox"],
            "default": [],
        }[args.mode]
        argv += ["--dangerously-bypass-hook-trust"] if args.trust_hooks else []
        return [*argv, *args.host_arg, args.prompt], {"FAKE_KEY": DUMMY_KEY}
    if args.host == "copilot":
        argv = ["-p", args.prompt, "--allow-all", "--no-auto-update", "--disable-builtin-mcps"]
        return argv + args.host_arg, {
            "COPILOT_PROVIDER_TYPE": "anthropic",
            "COPILOT_PROVIDER_BASE_URL": url,
            "COPILOT_PROVIDER_API_KEY": DUMMY_KEY,
            "COPILOT_MODEL": "claude-sonnet-4.5",
            "COPILOT_OFFLINE": "true",
        }
    if args.host == "opencode":
        options = {"baseURL": f"{url}/v1", "apiKey": DUMMY_KEY}
        config = {"provider": {"anthropic": {"options": options}}, "permission": "allow"}
        argv = ["run", "--model", "anthropic/claude-sonnet-4-5", *args.host_arg, args.prompt]
        return argv, {
            "OPENCODE_CONFIG_CONTENT": json.dumps(config),
            "OPENCODE_DISABLE_AUTOUPDATE": "1",
            "OPENCODE_DISABLE_MODELS_FETCH": "1",
            "OPENCODE_DISABLE_DEFAULT_PLUGINS": "1",
            "npm_config_offline": "true",  # else it waits a minute to install its plugin types
        }
    argv = ["-p", args.prompt, *(["--yolo"] if args.mode == "bypass" else [])]
    argv += [f"--allowed-tools={tool}" for tool in tools]
    return argv + args.host_arg, {
        "GOOGLE_GEMINI_BASE_URL": url,
        "GEMINI_API_KEY": DUMMY_KEY,
        "GEMINI_MODEL": "gemini-2.5-flash",  # a fixed model skips the routing request
        "GEMINI_CLI_TRUST_WORKSPACE": "true",
    }


def run_host(argv: list[str], env: dict[str, str], cwd: Path, timeout: float) -> Json:
    """Run the host in its own process group and end that group afterwards."""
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
    add("host", choices=["claude", "codex", "gemini", "copilot", "opencode"])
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
        if args.host == "gemini":
            overlay_gemini_settings(args.home / ".gemini/settings.json", Path(scratch, "s.json"))
        LIBC.prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_CLEAR_ALL, 0, 0, 0)  # not for the host
        argv, env = host_command(args, calls, url)
        env |= {"HOME": str(args.home), "PATH": os.environ["PATH"], "TMPDIR": scratch}
        env |= {"SHELL": "/bin/bash", "LANG": "C.UTF-8", "TERM": "dumb", "NO_COLOR": "1"}
        report = run_host([str(args.bin), *argv], env, args.project, args.timeout)
    server.shutdown()
    if args.dump_requests:
        args.dump_requests.write_text(json.dumps(model.requests, indent=1))
    report["tool_results"] = [
        {"tool": c.tool, "input": c.input, "result": c.result, "is_error": c.is_error}
        for c in calls
    ]
    report["request_count"] = len(model.requests)
    report["first_request_text"] = text_of(model.requests[:1])
    report["last_request_text"] = text_of(model.requests[-1:])
    print(json.dumps({"host": args.host} | report, indent=2))
    return 0 if report["exit_code"] == 0 and model.sent == len(calls) else 1


if __name__ == "__main__":
    sys.exit(main())
