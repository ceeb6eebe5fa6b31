"""What a patch does to files: a unified diff, or the `*** Begin Patch` form."""

from collections.abc import Iterator

from operator_gate.effects import Run
from operator_gate.effects.files import Delete, Move, Write
from operator_gate.effects.git import Discard
from operator_gate.programs.invocation import Invocation, Meaning
from operator_gate.programs.options import Options


def read_patch(text: str, call: Invocation, strip: int | None = None) -> Meaning:
    """`strip` is patch's `-p`; without it, git's `a/` and `b/` are dropped."""
    lines = text.replace("\r\n", "\n").split("\n")
    if any(line.strip() == "*** Begin Patch" for line in lines):
        return _envelope(lines, call)
    return _unified(lines, call, strip)


def reversed_diff(call: Invocation) -> Meaning:
    """Read a patch applied in reverse: piped from `git diff`, that discards the edits."""
    last = call.earlier[-1].effect if call.earlier and call.stdin else None
    if isinstance(last, Run) and last.argv[:2] == ("git", "diff"):
        options = Options(last.argv[2:])
        paths = tuple(word for word in options.operands if word != "HEAD")
        # Any other operand is a commit, which still holds what the patch takes away.
        exist = all(call.world.kind(f"{last.cwd}/{path}") != "absent" for path in paths)
        if exist and not options.has("--cached", "--staged"):
            yield Discard(last.cwd, "unstaged", paths)


def _sections(lines: list[str], starts: list[int]) -> Iterator[list[str]]:
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        yield lines[start:end]


def _added(lines: list[str]) -> str:
    return "".join(f"{line[1:]}\n" for line in lines if line.startswith("+"))


def _envelope(lines: list[str], call: Invocation) -> Meaning:
    headings = ("*** Add File:", "*** Update File:", "*** Delete File:")
    starts = [index for index, line in enumerate(lines) if line.lstrip().startswith(headings)]
    for heading, *body in _sections(lines, starts):
        verb, _, name = heading.strip().partition(":")
        path = call.path(name.strip())
        if "Delete" in verb:
            yield Delete(path)
        elif "Add" in verb:
            yield Write(path, "replace", _added(body))
        else:
            yield Write(path, "edit", _added(body))
            if body and body[0].startswith("*** Move to:"):
                yield Move(path, call.path(body[0].partition(":")[2].strip()))


def _unified(lines: list[str], call: Invocation, strip: int | None) -> Meaning:
    pairs = enumerate(zip(lines, lines[1:], strict=False))  # noqa: RUF007
    starts = [index for index, (old, new) in pairs if old[:4] == "--- " and new[:4] == "+++ "]
    for old, new, *body in _sections(lines, starts):
        before, after = _file_named(old, strip), _file_named(new, strip)
        if after:
            yield Write(call.path(after), "edit" if before else "replace", _added(body))
        elif before:
            yield Delete(call.path(before))


def _file_named(header: str, strip: int | None) -> str:
    name = header[4:].partition("\t")[0].strip().strip('"')
    if name == "/dev/null":
        return ""
    depth = name.startswith(("a/", "b/")) if strip is None else strip
    return "/".join(name.split("/")[depth:])
