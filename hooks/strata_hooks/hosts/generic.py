"""Any other host that can run a command before a tool call."""

from operator_gate.call import ToolCall
from strata.record import Json
from strata_hooks.host import Answer, Result, exited
from strata_hooks.hosts import claude
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import text


class Generic(InstallableHost):
    name, title = "generic", "Another host"
    tools = claude.TOOLS | {name.lower(): tool for name, tool in claude.TOOLS.items()}
    tools["shell"] = tools["Bash"]

    def call(self, payload: Json) -> ToolCall:
        if "tool_name" not in payload and "command" in payload:
            payload = payload | {"tool_name": "Bash", "tool_input": {"command": payload["command"]}}
        return super().call(payload)

    def result(self, payload: Json) -> Result:
        return exited(payload.get("exit_code"), text(payload, "output"))

    def tell(self, event: str, context: str) -> Answer:
        return Answer(out=context)


HOST = Generic()
