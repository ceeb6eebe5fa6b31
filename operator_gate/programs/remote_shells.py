"""Programs besides ssh that run a shell command on another machine or device."""

from operator_gate.effects import Run
from operator_gate.invocation import Follow, Meaning, Program
from operator_gate.subcommands import Command, Tool


def _elsewhere(command: Command, code: str | None) -> Meaning:
    name = command.invocation.name
    yield Run((name,))
    if code:
        yield Follow(name, "shell", code, place="remote")


def _ansible(command: Command) -> Meaning:
    module = (command.options.value("-m", "--module-name") or "command").rpartition(".")[2]
    code = command.options.value("-a", "--args")
    return _elsewhere(command, code if module in ("command", "shell", "raw") else None)


def _vagrant(command: Command) -> Meaning:
    return _elsewhere(command, command.options.value("-c", "--command"))


def _after_verb(command: Command) -> Meaning:
    args = command.invocation.args
    start = args.index("--" if "--" in args else command.words[-1]) + 1
    return _elsewhere(command, " ".join(args[start:]))


PROGRAMS: dict[str, Program] = {
    "ansible": Tool(
        {"*": _ansible},
        valued="-m --module-name -a --args -i --inventory -u --user -e -l --limit",
        rehearsal="--check -C --list-hosts",
    ),
    "vagrant": Tool({"ssh": _vagrant}, valued="-c --command"),
    "adb": Tool({"shell": _after_verb}, valued="-s -t -H -P"),
    "multipass": Tool({"exec": _after_verb}),
}
