"""Programs besides ssh that run a shell command on another machine or device."""

from operator_gate.effects import Place, Run
from operator_gate.programs.invocation import Follow, Invocation, Meaning, Program
from operator_gate.programs.options import Options
from operator_gate.programs.subcommands import Command, Tool


def _elsewhere(command: Command, code: str | None) -> Meaning:
    name = command.invocation.name
    yield Run((name,))
    if code:
        yield Follow(name, "shell", code, place="remote")


def _ansible(command: Command) -> Meaning:
    module = (command.options.value("-m", "--module-name") or "command").rpartition(".")[2]
    code = command.options.value("-a", "--args")
    fields = dict(field.partition("=")[::2] for field in (code or "").split())
    if module == "file" and fields.get("state") == "absent":
        return _elsewhere(command, f"rm -r {fields.get('path') or fields.get('dest', '')}")
    return _elsewhere(command, code if module in ("command", "shell", "raw") else None)


def _vagrant(command: Command) -> Meaning:
    return _elsewhere(command, command.options.value("-c", "--command"))


def _after_verb(command: Command) -> Meaning:
    args = command.invocation.args
    start = args.index("--" if "--" in args else command.words[-1]) + 1
    return _elsewhere(command, " ".join(args[start:]))


def _after_options(valued: str, skip: int = 0, verb: str = "", place: Place = "remote") -> Program:
    """The command follows the verb, if there is one, its options and `skip` operands."""

    def read(call: Invocation) -> Meaning:
        if verb and call.args[:1] != (verb,):
            return
        words = Options(call.args[bool(verb) :], valued, leading=True).operands[skip:]
        words = words[words.index("--") + 1 :] if verb and "--" in words else words
        yield Run((call.name,))
        if verb:
            yield Follow(call.name, args=tuple(words), place=place)
        else:
            yield Follow(call.name, "shell", " ".join(words), place="remote")

    return read


PROGRAMS: dict[str, Program] = {
    "ansible": Tool(
        {"*": _ansible},
        valued="-m --module-name -a --args -i --inventory -u --user -e -l --limit",
        rehearsal="--check -C --list-hosts",
    ),
    "vagrant": Tool({"ssh": _vagrant}, valued="-c --command"),
    **dict.fromkeys(("lxc", "incus"), _after_options("--env --cwd --user", 1, "exec", "container")),
    **dict.fromkeys(("pssh", "parallel-ssh", "pdsh"), _after_options("-h -H -l -p -t -o -e -w -x")),
    "limactl": _after_options("--workdir --shell", 1, "shell"),
    "devcontainer": _after_options(
        "--workspace-folder --config --container-id", 0, "exec", "container"
    ),
    "adb": Tool({"shell": _after_verb}, valued="-s -t -H -P"),
    "multipass": Tool({"exec": _after_verb}),
}
