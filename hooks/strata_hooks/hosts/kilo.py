"""Kilo CLI, which descends from OpenCode 1 and takes the same plugin."""

from operator_gate.call import Action, Other, Shell
from strata.record import Json
from strata_hooks import tools
from strata_hooks.host import Switches
from strata_hooks.hosts.opencode import OpenCode
from strata_hooks.payload import text


def _background(fields: Json) -> Action:
    return Shell(command) if (command := text(fields, "command")) else Other()


class Kilo(OpenCode):
    name, title, program, versions = "kilo", "Kilo CLI", "kilo", ("7.7.7",)
    folder_variable, usual_folder = "", "~/.config/kilo"
    switches = Switches(variables=("KILO_PURE",))
    tools = OpenCode.tools | {
        "background_process": _background,
        **tools.harmless("board_read cron_list kilo_local_recall"),
        **tools.inert(
            "board_post cancel_wakeup schedule_wakeup cron_create cron_delete goal link_pr"
        ),
    }

    def wrote(self, row: Json) -> bool:
        return False  # its exports cannot be told from OpenCode's


HOST = Kilo()
