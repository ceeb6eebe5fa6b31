"""Visual Studio Code, from its documentation and source.

`init` gives it only MCP. Its agent runs the hooks of Copilot CLI, and those of Claude Code once
`chat.useClaudeHooks` is set.
"""

from typing import ClassVar

from operator_gate.call import Action, EditFile, Patch, Shell
from strata.record import Json
from strata_hooks import tools
from strata_hooks.host import Layout, application_folder
from strata_hooks.hosts import claude
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import need, objects, part, text


def _task(fields: Json) -> Action:
    task = part(fields, "task")
    # It hands the shell the arguments as they are, so `&&` among them is an operator.
    return Shell(" ".join([need(task, "command"), *tools.texts(task, "args")]))


def _replacements(fields: Json) -> Action:
    """Spell edits to several files as the one patch that would make them."""
    changes = [
        (need(each, "filePath"), text(each, "oldString"), text(each, "newString"))
        for each in objects(fields.get("replacements"))
    ]
    if len({path for path, _, _ in changes}) == 1:
        return EditFile(changes[0][0], tuple((old, new) for _, old, new in changes))
    lines = ["*** Begin Patch"]
    for path, old, new in changes:
        lines += [f"*** Update File: {path}", "@@"]
        lines += [f"-{line}" for line in old.split("\n")] + [f"+{line}" for line in new.split("\n")]
    return Patch("\n".join([*lines, "*** End Patch"]))


class VsCode(InstallableHost):
    name, title = "vscode", "VS Code"
    layout = Layout(servers="mcp.json", table="servers", server_fields={"type": "stdio"})
    next_step = "Restart it, and trust the strata server when it asks."
    offers = ("MCP tools",)
    speaks_at = ()
    borrows = ("copilot", "claude")
    shell_tool = "run_in_terminal"
    mcp_naming = ("mcp_", "_")
    tools: ClassVar = claude.TOOLS | {
        "run_in_terminal": tools.shell(),
        "send_to_terminal": tools.typed("command"),
        "create_and_run_task": _task,
        "create_file": tools.write("filePath", "content"),
        "replace_string_in_file": tools.edit("filePath", "oldString", "newString"),
        "multi_replace_string_in_file": _replacements,
        "insert_edit_into_file": tools.edit("filePath", "", "code"),
        "edit_notebook_file": tools.edit("filePath", "", "newCode"),
        "read_file": tools.read("filePath"),
        "fetch_webpage": tools.fetch("urls"),
        **tools.harmless(
            "list_dir file_search grep_search semantic_search get_errors get_changed_files "
            "get_terminal_output get_task_output manage_todo_list tool_search"
        ),
        **tools.inert("runSubagent create_directory kill_terminal memory"),
    }

    def workdir(self, tool: str, fields: Json) -> str:
        return text(fields, "workspaceFolder") or super().workdir(tool, fields)

    def home(self) -> str:
        return application_folder("Code/User")


HOST = VsCode()
