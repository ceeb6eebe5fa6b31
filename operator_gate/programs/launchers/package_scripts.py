"""npm, pnpm, yarn and bun: the scripts of package.json, with their pre and post steps."""

import json
import os
from typing import Any

from operator_gate.effects import Run
from operator_gate.programs.invocation import Follow, Invocation, Meaning, Program
from operator_gate.programs.options import Options

_FOLDER = ("--prefix", "-C", "--dir", "--cwd")
_MEMBER = ("-w", "--workspace", "--filter", "-F")
_ALL_MEMBERS = ("--workspaces", "--ws", "-r", "--recursive")
_DIRECT = {"t": "test", "test": "test", "start": "start", "stop": "stop", "restart": "restart"}
_INSTALL = ("install", "i", "ci")
_BUILT_IN = ("publish", "unpublish", "add", "remove", "pack", "npm", *_INSTALL)


def _manifest(call: Invocation, folder: str) -> dict[str, Any]:
    text = call.world.read_text(os.path.join(folder, "package.json")) or ""
    try:
        manifest = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        return {}
    return manifest if isinstance(manifest, dict) else {}


def _scripts(call: Invocation, folder: str) -> dict[str, Any]:
    scripts = _manifest(call, folder).get("scripts")
    return scripts if isinstance(scripts, dict) else {}


def _root(call: Invocation, start: str) -> str:
    folder = os.path.normpath(start)
    while call.world.kind(os.path.join(folder, "package.json")) == "absent":
        if folder == (folder := os.path.dirname(folder)):
            return start
    return folder


def _members(call: Invocation, root: str, wanted: list[str]) -> list[str]:
    from fnmatch import fnmatchcase

    patterns = _manifest(call, root).get("workspaces")
    if isinstance(patterns, dict):
        patterns = patterns.get("packages")
    if not isinstance(patterns, list):
        lines = (call.world.read_text(f"{root}/pnpm-workspace.yaml") or "").splitlines()
        patterns = [line.strip(" -'\"") for line in lines if line.lstrip().startswith("-")]
    members = []
    for pattern in map(str, patterns):
        parent, star, _ = os.path.join(root, pattern).partition("*")
        names = (call.world.listdir(parent) or []) if star else [""]
        members += [os.path.normpath(parent + name) for name in names]

    def chosen(folder: str, want: str) -> bool:
        name = str(_manifest(call, folder).get("name"))
        return fnmatchcase(name, want) or folder == os.path.normpath(os.path.join(root, want))

    return [m for m in members if not wanted or any(chosen(m, want) for want in wanted)]


def _run(call: Invocation, folder: str, name: str, args: list[str]) -> Meaning:
    scripts = _scripts(call, folder)
    hooks = "--ignore-scripts" not in call.args and (name in scripts or name == "install")
    for step in (f"pre{name}", name, f"post{name}") if hooks else (name,):
        if isinstance(code := scripts.get(step), str):
            code += ' "$@"' if args and step == name else ""
            via, file = f"{call.name} run {step}", os.path.join(folder, "package.json")
            yield Follow(via, "shell", code, ("sh", *args), cwd=folder, file=file)


def _manager(call: Invocation) -> Meaning:
    npm = call.name == "npm"
    member_options = _MEMBER if npm else _MEMBER[2:]
    valued = " ".join((*_FOLDER, *member_options, "--loglevel --registry"))
    options = Options(call.args, valued, leading=not npm)
    verb, *rest = options.operands or [""]
    wanted = options.values(*member_options)
    if call.name == "yarn" and verb == "workspace" and len(rest) > 1:
        wanted, verb, rest = [rest[0]], rest[1], rest[2:]
    start = call.path(options.value(*_FOLDER) or ".")
    root = _root(call, start)
    folders = _members(call, root, wanted) if wanted or options.has(*_ALL_MEMBERS) else [root]
    explicit = verb in ("run", "run-script")
    if explicit and not npm:
        rest = Options(rest, valued, leading=True).operands
    name, *args = (rest or [""]) if explicit else [_DIRECT.get(verb, verb), *rest]
    is_script = explicit or verb in _DIRECT or not (npm or verb in _BUILT_IN)
    if verb in ("exec", "x", "dlx"):
        words = call.args[call.args.index(verb) + 1 :]
        yield Follow(f"{call.name} {verb}", args=("npx", *words), cwd=os.path.normpath(start))
    elif is_script and any(name in _scripts(call, folder) for folder in folders):
        yield Run((call.name, "run", name))
        for folder in folders:
            yield from _run(call, folder, name, args[1:] if args[:1] == ["--"] else args)
    elif call.name == "bun" and (options.has("-e", "--eval") or name.endswith((".js", ".ts"))):
        yield Follow("bun", args=("node", *call.args[explicit:]))
    elif not npm and is_script and call.world.kind(f"{root}/node_modules/.bin/{name}") == "file":
        yield Follow(call.name, args=(name, *args))
    else:
        from operator_gate.programs.platforms.publishing import package_command

        yield from package_command(call)
        if not npm and name in ("prisma", "rimraf", "vercel", "wrangler", "drizzle-kit", "tsx"):
            yield Follow(call.name, args=(name, *args))
        if verb in _INSTALL and not rest and not options.has("--ignore-scripts", "--dry-run"):
            yield from _run(call, root, "install", [])


def _run_all(call: Invocation) -> Meaning:
    from fnmatch import filter as matching

    root = _root(call, call.cwd)
    yield Run((call.name,))
    for wanted in Options(call.args, "--max-parallel").operands:
        for name in matching(_scripts(call, root), wanted.partition(" ")[0]):
            yield from _run(call, root, name, [])


PROGRAMS: dict[str, Program] = {
    **dict.fromkeys(("npm", "pnpm", "yarn", "bun"), _manager),
    **dict.fromkeys(("npm-run-all", "run-s", "run-p"), _run_all),
}
