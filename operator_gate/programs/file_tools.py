"""A host's own file tools, read into the same effects as the programs that do the same."""

from operator_gate.call import EditFile, Patch, ReadFile, WriteFile
from operator_gate.effects.files import Read, Write
from operator_gate.programs.invocation import LOOKS, Invocation, Meaning
from operator_gate.values import literal


def read_file_tool(action: WriteFile | EditFile | Patch | ReadFile, call: Invocation) -> Meaning:
    if isinstance(action, Patch):
        from operator_gate.programs.filesystem.patches import read_patch

        return read_patch(literal(action.text), call)
    named = literal(action.path)
    path = call.path(call.world.home + named[1:] if named.partition("/")[0] == "~" else named)
    if isinstance(action, ReadFile):
        return [Read(path), LOOKS]
    if isinstance(action, WriteFile):
        only_adds = _only_adds(call.world.read_text(path), action.content)
        return [Write(path, "edit" if only_adds else "replace", literal(action.content))]
    return [_edit(action, path, call)]


def _only_adds(old: str | None, new: str) -> bool:
    """Say whether every line of the old text is still there, and in its order."""
    lines = iter(new.splitlines())
    return bool(old) and all(line in lines for line in (old or "").splitlines())


def _edit(action: EditFile, path: str, call: Invocation) -> Write:
    from operator_gate.world.guarded import is_project_setting
    from operator_gate.world.names import is_precious_name

    added = literal("\n".join(new for _, new in action.edits))
    if len(action.edits) == 1 and not action.edits[0][0] and call.world.kind(path) == "absent":
        return Write(path, "replace", added)
    # Only for these does the result matter: `false` may become `true`, or nothing may be left.
    matters = is_project_setting(path) or is_precious_name(path)
    text = call.world.read_text(path) if matters else None
    if not text:
        return Write(path, "edit", added)
    for old, new in action.edits:
        text = text.replace(old, literal(new)) if old else text
    if not text.strip():
        return Write(path, "replace", "")
    if is_project_setting(path):
        is_placed = all(literal(new) in text for _, new in action.edits)
        return Write(path, "edit", text if is_placed else f"{text}\n{added}")
    return Write(path, "edit", added)
