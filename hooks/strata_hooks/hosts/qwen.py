"""Qwen Code: Claude's protocol, with Gemini's tools."""

from operator_gate.call import Action, Other
from strata.record import Json
from strata_hooks import tools
from strata_hooks.host import USUAL_EVENTS, Layout, Result, Switches, exited
from strata_hooks.hosts import gemini
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import need, number_after, part, prose, text


def _exit_worktree(fields: Json) -> Action:
    if fields.get("action") != "remove" or not fields.get("discard_changes"):
        return Other()
    folder = f".qwen/worktrees/{need(fields, 'name')}"
    return tools.command("git", "worktree", "remove", "--force", folder)


class Qwen(InstallableHost):
    name, title, program, versions = "qwen", "Qwen Code", "qwen", ("0.24.4",)
    folder_variable, usual_folder = "QWEN_HOME", "~/.qwen"
    layout = Layout("settings.json", "settings.json", ".qwen/settings.json", ".qwen/settings.json")
    switches = Switches(
        {"disableAllHooks": True},
        ("{project}/.qwen/settings.json", "{home}/settings.json"),
        managed_files=("$QWEN_CODE_SYSTEM_SETTINGS_PATH", "/etc/qwen-code/settings.json"),
        variables=("QWEN_CODE_SIMPLE", "QWEN_CODE_SAFE_MODE"),
    )
    blind_spots = (
        "a run with --bare or --safe-mode; a hook that times out, after which the call runs"
    )
    shell_tool, workdir_fields = "run_shell_command", ("directory",)
    events = USUAL_EVENTS | {"PostToolUseFailure": "post-tool"}
    briefs_after_compaction = True
    tools = gemini.HOST.tools | {
        "monitor": tools.shell(),
        "edit": tools.edit("file_path", "old_string", "new_string"),
        "notebook_edit": tools.edit("notebook_path", "", "new_source"),
        "exit_worktree": _exit_worktree,
        **tools.harmless("get_goal list_agents tool_search todo_write cron_list read_mcp_resource"),
        **tools.inert(
            "agent skill tool_call update_goal enter_worktree cron_create cron_delete "
            "send_message task_stop"
        ),
    }

    def prompt(self, payload: Json) -> str:
        return text(payload, "submitted_prompt")  # `prompt` is also set when it goes on by itself

    def result(self, payload: Json) -> Result:
        output = text(payload, "error") or prose(part(payload, "tool_response").get("llmContent"))
        if payload.get("tool_name") == self.shell_tool:
            return exited(number_after("\nExit Code: ", output[-200:]), output)
        return Result(output, "error" not in payload)


HOST = Qwen()
