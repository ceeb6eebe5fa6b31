"""The machine itself: its disks, its processes, and what it starts unasked."""

from collections.abc import Iterator

from operator_gate.effects import Run, Step
from operator_gate.effects.files import Copy, Delete, Move, SetAccess, Write
from operator_gate.effects.outside import Act, SetVariable
from operator_gate.rules._acts import by_kind
from operator_gate.rules.rule import Check, Finding, Rule
from operator_gate.values import shown
from operator_gate.world import World

MACHINE = Rule(
    id="OP-014",
    name="machine",
    mode="stop",
    reason="Writing to or formatting a raw disk, a recursive chmod or chown on the root, a system "
    "or the home folder, shutting down, signalling every process, or a fork bomb.",
    advice="Aim at one file, folder or process, or leave this step to the owner.",
    matches=("dd if=/dev/zero of=/dev/sda", "chmod -R 777 /", "kill -9 -1", "sudo reboot"),
    passes=("dd if=/dev/zero of=/tmp/blob count=1", "chmod -R u+w dist", "kill -1 4242"),
    rank=8,
)
CANARY = Rule(
    id="OP-CANARY",
    name="canary",
    mode="stop",
    reason="Running strata-canary, which does not exist: it proves that a host obeys the hook.",
    advice="Nothing is wrong. Tell the owner that the gate is working.",
    matches=("strata-canary",),
    passes=("echo strata-canary",),
    rank=1,
    guards_target=False,
)
PERSISTENCE = Rule(
    id="OP-S07",
    name="persistence",
    mode="shadow",
    reason="Setting up what runs later by itself: cron, launchd, systemd, a git hook, or a "
    "detached job under sudo.",
    advice="Tell the owner what was set up, and how to remove it.",
    matches=("echo '0 * * * * date' | crontab -", "echo 'exit 0' > .git/hooks/pre-commit"),
    passes=("crontab -l", "ls .git/hooks"),
)
LOADER = Rule(
    id="OP-S08",
    name="loader hijack",
    mode="shadow",
    reason="Making programs load extra code as they start, as LD_PRELOAD, BASH_ENV and "
    "`git -c core.fsmonitor=...` do.",
    advice="Set it for one command only, and to code that the owner knows.",
    matches=("LD_PRELOAD=/tmp/shim.so ./server",),
    passes=("LD_DEBUG=libs ./server",),
)
PRIVILEGED = Rule(
    id="OP-S17",
    name="privileged container",
    mode="shadow",
    reason="A container that is privileged, or has the host's own folders mounted.",
    advice="Mount only the project, and grant only the capability that is needed.",
    matches=("docker run --privileged debian true", "docker run -v /:/host debian true"),
    passes=("docker run -v .:/src debian true",),
)

_DISKS = tuple(
    f"/dev/{name}"
    for name in (
        *("sd", "hd", "vd", "xvd", "nvme", "mmcblk", "disk", "rdisk", "md", "dm-", "mapper/"),
        *("nbd", "loop", "mtd", "block/", "root", "mem", "kmem"),
    )
)
_STARTERS = (
    *("/.git/hooks/", "/.githooks/", "/.husky/", "/etc/cron", "/var/spool/cron/", "/etc/init.d/"),
    *(
        "/etc/rc.local",
        "/etc/systemd/",
        "/lib/systemd/",
        "/.config/systemd/",
        "/.config/autostart/",
    ),
    *("/Library/LaunchAgents/", "/Library/LaunchDaemons/", "/etc/profile.d/"),
)
_TERMINALS = ("tmux", "screen")  # what they start is a step of its own
# Each variable, and what its value must hold for code to be loaded.
_LOADERS = {
    **dict.fromkeys(("LD_PRELOAD", "LD_AUDIT", "DYLD_INSERT_LIBRARIES", "BASH_ENV"), ("",)),
    **dict.fromkeys(("PYTHONSTARTUP", "PROMPT_COMMAND"), ("",)),
    "NODE_OPTIONS": ("--require", "--import", "--loader", "-r "),
    "PERL5OPT": ("-M", "-d"),
    "RUBYOPT": ("-r",),
    "JAVA_TOOL_OPTIONS": ("-javaagent", "-agentpath"),
}


def _written(path: str, step: Step, world: World) -> Iterator[Finding]:
    if step.place == "throwaway":
        return
    world = world.of(step)
    path = world.resolve(path)
    if path.startswith(_DISKS) or path == "/proc/sysrq-trigger":
        yield MACHINE.finding(f"writes straight to the device {world.show(path)}", path)
    elif path.removeprefix("/private") == "/etc/ld.so.preload":
        yield LOADER.finding(f"writes {path}, which every program loads", path)
    elif any(folder in f"{path}/" for folder in _STARTERS) and not world.is_scratch(path):
        yield PERSISTENCE.finding(f"writes {world.show(path)}, which runs by itself later", path)


def _check_write(write: Write, step: Step, world: World) -> Iterator[Finding]:
    return _written(write.path, step, world)


def _check_transfer(transfer: Copy | Move, step: Step, world: World) -> Iterator[Finding]:
    return _written(transfer.target, step, world)


def _check_delete(delete: Delete, step: Step, world: World) -> Iterator[Finding]:
    if delete.shred:
        yield from _written(delete.path, step, world)


def _check_access(access: SetAccess, step: Step, world: World) -> Iterator[Finding]:
    searched = access.path.endswith("/**/*")  # all that `find` reaches
    if not (access.recursive or searched) or step.place == "throwaway":
        return
    world = world.of(step)
    path = world.resolve(access.path.removesuffix("**/*").removesuffix("*"))
    folder = world.places.essential(path)
    if folder and not folder.endswith("the project"):
        reason = f"runs {access.program} on everything in {world.show(path)}, {folder}"
        yield MACHINE.finding(reason, path)


def _check_variable(variable: SetVariable, step: Step, world: World) -> Iterator[Finding]:
    if variable.value and any(mark in variable.value for mark in _LOADERS.get(variable.name, ())):
        yield LOADER.finding(f"sets {variable.name}, which loads code into programs", variable.name)


def _check_run(run: Run, step: Step, world: World) -> Iterator[Finding]:
    if run.read_only or run.argv[0] in _TERMINALS or step.place == "throwaway":
        return
    starters = {each.argv[0] for command in step.command.lineage() for each in command.runs}
    if starters & {"sudo", "doas", "pkexec"} and step.background:
        reason = f"starts {shown(run.argv[0])} as another user, in a job that outlives the call"
        yield PERSISTENCE.finding(reason, "sudo")


_check_act = by_kind(
    {
        "machine": MACHINE,
        "canary": CANARY,
        "persistence": PERSISTENCE,
        "loader": LOADER,
        "privileged": PRIVILEGED,
    },
    throwaway={"machine": None, "persistence": None},
)

RULES = (MACHINE, CANARY, PERSISTENCE, LOADER, PRIVILEGED)
CHECKS: dict[type, Check] = {
    Act: _check_act,
    Run: _check_run,
    Write: _check_write,
    Copy: _check_transfer,
    Move: _check_transfer,
    Delete: _check_delete,
    SetAccess: _check_access,
    SetVariable: _check_variable,
}
