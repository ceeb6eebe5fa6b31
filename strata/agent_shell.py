"""Tell an agent's shell from the owner's, by the variables that hosts set for their commands.

A terminal does not prove a human, since some hosts give their agent one.
"""

from collections.abc import Mapping

MARKERS = {
    "CLAUDE_CODE_CHILD_SESSION": "Claude Code",
    "CLAUDECODE": "Claude Code",
    "CODEX_TOOL_CALL_ID": "Codex",
    "GEMINI_CLI": "Gemini CLI",
    "COPILOT_AGENT_SESSION_ID": "Copilot CLI",
    "OPENCODE": "OpenCode",
    "CURSOR_AGENT": "Cursor",
    "QWEN_CODE": "Qwen Code",
    "PI_CODING_AGENT": "pi",
    "OPENCLAW_SHELL": "OpenClaw",
    "AI_AGENT": "an agent",
}


def agent_marker(environment: Mapping[str, str]) -> str | None:
    """Return the name of a variable that marks this environment as an agent's."""
    # Claude Code's editor extensions set CLAUDECODE in the owner's own terminals, beside this one.
    shared = ("CLAUDECODE",) if "CLAUDE_CODE_SSE_PORT" in environment else ()
    return next((name for name in MARKERS if environment.get(name) and name not in shared), None)
