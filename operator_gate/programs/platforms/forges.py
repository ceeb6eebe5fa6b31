"""The command lines of GitHub, GitLab and other trackers."""

from operator_gate.effects.git import Discard, Keep, MoveBranch, Push
from operator_gate.effects.outside import Act, Request
from operator_gate.programs.invocation import LOOKS, Follow, Meaning, Prints, Program
from operator_gate.programs.subcommands import Command, Tool, act, is_on
from operator_gate.values import FETCHED, UNKNOWN

_FIELDS = ("-f", "--raw-field", "-F", "--field")
_PUBLIC = act("public", "makes a public change")


def _api(command: Command) -> Meaning:
    options, invocation = command.options, command.invocation
    fields = options.values(*_FIELDS)
    endpoint = next(iter(command.rest), "").removeprefix("/")
    sends = bool(fields) or options.has("--input")
    method = (options.value("-X", "--method") or ("POST" if sends else "GET")).upper()
    base = "https://api.github.com/" if invocation.name == "gh" else "https://gitlab.com/api/v4/"
    url = endpoint if "://" in endpoint else base + endpoint
    body = "\n".join(fields)
    for file in options.values("--input"):
        text = (
            invocation.stdin if file == "-" else invocation.world.read_text(invocation.path(file))
        )
        body += text or ""
    if method == "GET" or (endpoint == "graphql" and "mutation" not in body):
        yield from (Prints(FETCHED), LOOKS)
    else:
        yield Request(url, method, body)
    _, is_branch, branch = endpoint.partition("/git/refs/heads/")
    if is_branch and (method == "DELETE" or "force=true" in fields):
        yield Push(invocation.cwd, "origin", branch, method != "DELETE", method == "DELETE")


def _create_release(command: Command) -> Meaning:
    if not is_on(command.options, "-d --draft"):
        yield Act("publish", command.said("publishes a release"), "release")


def _edit_release(command: Command) -> Meaning:
    if command.options.has("--draft") and not is_on(command.options, "--draft"):
        yield Act("publish", command.said("publishes a draft release"), "release")
    else:
        yield from _PUBLIC(command)


def _remove_repository(command: Command) -> Meaning:
    if (command.invocation.name, command.words[0]) == ("gh", "project"):  # a board, on GitHub
        yield from _PUBLIC(command)
        return
    name = next(iter(command.rest), "this repository")
    yield Act("publish", f"{command.words[1]}s the hosted repository {name}", name)


def _gist(command: Command) -> Meaning:
    files = tuple(f if f == "-" else command.invocation.path(f) for f in command.rest or ["-"])
    yield from _PUBLIC(command)
    yield Request("https://gist.github.com/", "POST", uploads=files)


def _upload(command: Command) -> Meaning:
    files = tuple(map(command.invocation.path, command.rest[1:]))
    yield from _PUBLIC(command)
    yield Request("https://uploads.github.com/", "POST", uploads=files)


def _new_repository(command: Command) -> Meaning:
    yield from _PUBLIC(command)
    if command.options.has("--remote", "--source"):
        yield Act("git-remote", command.said("adds a remote"), command.target())


def _codespace(command: Command) -> Meaning:
    options = command.options
    if options.dashes is not None:
        code = " ".join(options.operands[options.dashes :])
        yield Follow("gh codespace ssh", "shell", code, place="remote")


def _clone(command: Command) -> Meaning:
    if command.rest:
        yield Follow(f"{command.invocation.name} repo clone", args=("git", "clone", *command.rest))


def _sync(command: Command) -> Meaning:
    """With a repository named, it is that one's branch that is reset, on the host."""
    if not is_on(command.options, "--force"):
        return
    from operator_gate.world.branches import current_branch, default_branch

    folder, world = command.invocation.cwd, command.invocation.world
    branch = command.options.value("-b", "--branch") or default_branch(folder, "origin", world)
    if command.rest:
        yield Push(folder, command.rest[0], branch, force=True)
        return
    if current_branch(folder, world) in (branch, None):
        yield Discard(folder, "edits")
    yield MoveBranch(folder, branch, UNKNOWN)


def _checkout(command: Command) -> Meaning:
    folder = command.invocation.cwd
    if is_on(command.options, "-f --force"):
        yield Discard(folder, "edits")
    yield Keep(folder, "switch", name=UNKNOWN)


_FORGE = Tool(
    {
        "api": _api,
        "release create|new": _create_release,
        "release edit": _edit_release,
        "release delete": act("publish", "deletes a published release"),
        "release upload": _upload,
        "release delete-asset": _PUBLIC,
        "repo|project delete|archive": _remove_repository,
        "repo clone": _clone,
        "repo sync": _sync,
        "pr|mr checkout": _checkout,
        "repo create|new|fork": _new_repository,
        "repo edit|rename|transfer|unarchive": _PUBLIC,
        "codespace|cs ssh": _codespace,
        "gist|snippet create|new": _gist,
        "issue|pr|mr|gist|label|discussion create|new|edit|update|delete|close|reopen": _PUBLIC,
        "issue|pr|mr comment|note|merge|review|approve|ready|lock|transfer|pin|revert": _PUBLIC,
    },
    valued="-R --repo -X --method -f --raw-field -F --field -H --header --input -q --jq -t --title "
    "-b --body --body-file -n --notes --notes-file --target --hostname --desc --template --cache "
    "--branch --source",
    looks="* list|ls|view|status|diff|checks|watch|get, status|search, auth token",
)
_TRACKER = Tool({"issue*|pull*|pr create|edit|close|merge|move|comment|delete": _PUBLIC})

PROGRAMS: dict[str, Program] = {
    "gh": _FORGE,
    "glab": _FORGE,
    **dict.fromkeys(("tea", "jira"), _TRACKER),
}
