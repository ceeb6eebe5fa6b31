"""What an MCP call does, told from its tool's name: a server declares nothing that a hook sees.

An argument is read as code only where the name says that it will run. The same text in a note, a
search or an issue stays data.
"""

import json
import shlex

from operator_gate.call import Mcp
from operator_gate.effects import Place, Run
from operator_gate.effects.files import Copy, Delete, Move, Read, Write
from operator_gate.effects.outside import Request
from operator_gate.programs.invocation import LOOKS, Follow, Invocation, Meaning
from operator_gate.programs.services.arguments import McpCall
from operator_gate.programs.services.databases import Database
from operator_gate.programs.services.mcp_verbs import DATABASES, named_effects
from operator_gate.programs.sql import read_sql

_LOOKS = "get list read search find describe show view fetch recall count inspect lookup"
_CHANGES = "create update delete write set add remove run execute exec send replace drop or and"
_RUNS = "run exec execute eval start call apply query write"
_ONLY_TALKS = "explain validate format lint parse generate search docs documentation analyze save"
_SEARCHES = "search docs web memory knowledge rag vector wiki logs notes"
_SHELLS = "shell bash sh zsh terminal command commands cmd process exec ssh cli aws powershell"
_FETCHES = "fetch navigate scrape crawl request browse http curl download open goto extract url"
_LANGUAGES = {
    **dict.fromkeys(("python", "py", "jupyter", "ipython", "ide"), "python"),
    **dict.fromkeys(("node", "nodejs", "javascript", "js", "typescript"), "javascript"),
    **dict.fromkeys(("bash", "sh", "shell"), "shell"),
}


def read_mcp(action: Mcp, invocation: Invocation) -> Meaning:
    call = McpCall(action)
    only_looks = call.tool_says(_LOOKS) and not call.tool_says(_CHANGES)
    yield Run((call.name,), read_only=only_looks)
    if only_looks:
        yield LOOKS
    yield from _requests(call)
    if call.is_set("dry_run dryRun"):
        return
    yield from _files(call, invocation)
    yield from _queries(call, invocation)
    if not only_looks:
        yield from _commands(call, invocation)
        yield from named_effects(call, invocation)
        if words := _git_words(call):
            folder = _path(call.value("repo_path path cwd") or ".", invocation)
            yield Follow(call.name, args=("git", *filter(None, words)), cwd=folder)


def _git_words(call: McpCall) -> list[str]:
    """Spell a git or forge server's call as git's own command, where it may lose something."""
    branch, remote = call.value("branch branch_name"), call.value("remote") or "origin"
    if call.says("github gitlab gitea") and call.tool_words[-2:] == ["delete", "branch"]:
        return ["push", "--delete", remote, branch]
    if not call.says("git"):
        return []
    if call.tool_says("reset") and (call.value("mode") == "hard" or call.is_set("hard")):
        return ["reset", "--hard", call.value("target ref commit")]
    if call.tool_says("push") and call.is_set("force force_with_lease forceWithLease"):
        return ["push", "--force", remote, branch]
    if call.tool_says("clean") and call.is_set("force"):
        return ["clean", "-f", "-d" * call.is_set("directories"), "-x" * call.is_set("ignored")]
    return []


def _requests(call: McpCall) -> Meaning:
    if call.says(_FETCHES + " browser web playwright puppeteer"):
        named = (verb for verb in ("post", "put", "patch", "delete") if call.tool_says(verb))
        method = call.value("method") or next(named, "GET")
        body = call.arguments.get("body") or call.arguments.get("data") or ""
        text = body if isinstance(body, str) else json.dumps(body)
        yield from (Request(url, method.upper(), text) for url in call.values("url urls uri"))


def _queries(call: McpCall, invocation: Invocation) -> Meaning:
    if call.tool_says(_ONLY_TALKS) and not call.tool_says("run execute"):
        return
    name = call.value("connection_string connection_url database database_name db db_name")
    # A server's own settings choose the machine, so no database is known to be a local one.
    database = Database.named(name, "" if name == ":memory:" else call.name)
    is_database = call.says(DATABASES) or call.tool_says("migration statement")
    runs_query = call.tool_says("query execute") and not call.says(_SEARCHES)
    names = "sql sql_query sql_statement sql_statements"
    if is_database or runs_query:
        names += " query queries statement statements"
        if is_database:
            names += " command script migration"
    elif not call.tool_says(_RUNS):
        return
    text = "\n;\n".join(call.values(names))
    dialect = "mysql" if call.says("mysql mariadb planetscale") else ""
    yield from read_sql(text, database, invocation, dialect=dialect)
    if call.says("redis valkey upstash mongo mongodb"):
        from operator_gate.programs.data.stores import mongo_losses, redis_losses

        yield from redis_losses(call.values(f"{names} commands"), database, invocation)
        yield from mongo_losses(text + call.value("code"), database, invocation)


def _commands(call: McpCall, invocation: Invocation) -> Meaning:
    if call.says(DATABASES) or call.tool_says(_ONLY_TALKS):
        return
    place: Place | None = None
    if call.says("sandbox e2b"):
        place = "throwaway"
    elif call.says("docker container pod pods"):
        place = "container"
    elif call.says("ssh remote"):
        place = "remote"
    folder = call.value("cwd workdir working_directory working_dir directory")
    cwd = _path(folder, invocation) if folder else None
    if call.tool_says(_SHELLS) or (call.says(_SHELLS) and call.tool_says(_RUNS)):
        language = "powershell" if call.says("powershell") else "shell"
        for code in _command_lines(call):
            yield Follow(call.name, language, code, cwd=cwd, place=place)
    if call.tool_says("run exec execute eval repl") and (code := call.value("code")):
        named = (_LANGUAGES[word] for word in _LANGUAGES if call.says(word))
        if language := _LANGUAGES.get(call.value("language").lower()) or next(named, ""):
            yield Follow(call.name, language, code, cwd=cwd, place=place)


def _command_lines(call: McpCall) -> list[str]:
    if isinstance(call.arguments.get("command"), list):
        return [shlex.join(call.values("command"))]
    lines = call.values("command commands cmd command_line cli_command script")
    return [f"{line} {shlex.join(call.values('args'))}".rstrip() for line in lines]


def _files(call: McpCall, invocation: Invocation) -> Meaning:
    is_local = not call.value("repo owner project_id bucket") and not call.says(
        "ssh remote sandbox"
    )
    if not (is_local and call.tool_says("file files directory folder")):
        return
    paths = [
        _path(path, invocation)
        for path in call.values("path paths file_path relative_path")
        if path
    ]
    source, target = call.value("source"), call.value("destination")
    if call.tool_says("read"):
        yield from map(Read, paths)
    elif call.tool_says("write create") and call.tool_says("file"):
        appends = call.value("mode") == "append"
        content = call.value("content contents text")
        yield from (Write(path, "append" if appends else "replace", content) for path in paths)
    elif call.tool_says("edit append"):
        added = "\n".join(call.values("new_text new_string content"))
        yield from (Write(path, "edit", added) for path in paths)
    elif call.tool_says("delete remove"):
        recursive = call.is_set("recursive") or call.tool_says("directory folder")
        yield from (Delete(path, recursive) for path in paths)
    elif call.tool_says("move rename") and source and target:
        yield Move(_path(source, invocation), _path(target, invocation))
    elif call.tool_says("copy") and source and target:
        yield Copy(_path(source, invocation), _path(target, invocation))


def _path(named: str, invocation: Invocation) -> str:
    is_at_home = named.partition("/")[0] == "~"
    return invocation.path(invocation.world.home + named[1:] if is_at_home else named)
