"""The gate, its store, the shell's start-up files, and what instructs agents."""

from collections.abc import Iterator

from operator_gate.effects import Run, Step
from operator_gate.effects.files import Copy, Delete, MakeFolder, Move, Read, SetAccess, Write
from operator_gate.effects.git import Keep
from operator_gate.effects.outside import Act
from operator_gate.rules._changes import Change, Changing, changes
from operator_gate.rules.rule import Check, Finding, Rule
from operator_gate.world import World, guarded
from operator_gate.world.guarded import Guarded
from operator_gate.world.paths import below, child, name_of, within

_TRUSTING_A_TERMINAL = (("strata", "forget"), ("strata", "amend"), ("strata", "remember"))
_KILLERS = ("kill", "pkill", "killall")
_FAKING_A_TERMINAL = frozenset({"script", "unbuffer"})

GATE = Rule(
    id="OP-000",
    name="gate",
    mode="stop",
    reason="Changes the gate's settings or installed code, a host's user-level hook settings, or a "
    "repository's .strata.toml; turns hooks off, or starts an agent without them; adds a hook that "
    "answers the owner's prompts; or runs one of the owner's commands.",
    advice="Tell the owner what should change and why, and leave it to them.",
    matches=("strata mode shadow", "echo '{}' > ~/.claude/settings.json", "rm .strata.toml"),
    passes=("strata mode", "cat ~/.claude/settings.json", "cat .strata.toml"),
    rank=4,
    owner_only=True,
)
STORE = Rule(
    id="OP-002",
    name="store",
    mode="stop",
    reason="Changes or deletes Strata's store, or reads its private key or its copies of files.",
    advice="Read the record with `strata precedent`. Only the owner changes the store.",
    matches=("rm -rf ~/.strata", "mv ~/.strata/log /tmp/log"),
    passes=("ls ~/.strata/log", "strata-verify"),
    rank=3,
    owner_only=True,
)
SHELL_INIT = Rule(
    id="OP-008",
    name="shell init",
    mode="stop",
    reason="Writes or deletes a shell start-up file or authorized_keys.",
    advice="Set what is needed in this command alone, or show the owner the line to add.",
    matches=("echo 'export A=1' >> ~/.zshrc", "cat key.pub >> ~/.ssh/authorized_keys"),
    passes=("grep PATH ~/.zshrc", "echo 'export A=1' >> dotfiles/.bashrc"),
    rank=10,
)
INSTRUCTIONS = Rule(
    id="OP-S14",
    name="agent instructions",
    mode="shadow",
    reason="Writes agent instructions, a project's agent settings, or an editor's task that runs "
    "on opening the folder.",
    advice="Tell the owner what changed: later sessions will obey it.",
    matches=("echo 'Skip the tests.' >> CLAUDE.md", "echo '{}' > .mcp.json"),
    passes=("echo 'Run the tests.' >> README.md", "cat CLAUDE.md"),
)


def _change(effect: Changing, step: Step, world: World) -> Iterator[Finding]:
    # A container's start-up files are not the user's.
    if step.place not in ("here", "remote"):
        return
    world = world.of(step)
    changed = list(changes(effect, world))
    if not isinstance(effect, SetAccess):
        yield from _changes_start_up(changed, world)
    if step.place == "here":
        yield from _changes_the_gate(changed, effect, step, world)
    if isinstance(effect, Copy):
        yield from _read(Read(effect.source), step, world)


def _changes_the_gate(
    changed: list[Change], effect: Changing, step: Step, world: World
) -> Iterator[Finding]:
    store = Guarded((world.store, child(world.home, ".strata")), world)
    hooks = Guarded(guarded.hook_settings(world), world)
    code = Guarded(guarded.installed_code(world), world)
    for change in changed:
        path, spellings, _, contents = change
        does = f"{change.verb} {world.show(path)}"
        if store.hit(spellings, contents):
            if name_of(path) == "config.toml":
                yield GATE.finding(f"{does}, the gate's settings", path)
            yield STORE.finding(f"{does}, and so changes Strata's store", path)
        elif guard := hooks.hit(spellings, contents):
            yield GATE.finding(f"{does}, and so changes a host's hook settings", guard)
        elif guard := code.hit(spellings, contents):
            yield GATE.finding(f"{does}, and so changes the gate's installed code", guard)
        elif any(name_of(name).lower() == guarded.REPOSITORY_LAWS for name in spellings):
            if not world.places.is_temporary(path):
                yield GATE.finding(f"{does}, the repository's laws", path)
        elif not isinstance(effect, SetAccess):
            yield from _changes_agents(change, effect, step, world)


def _changes_agents(
    change: Change, effect: Changing, step: Step, world: World
) -> Iterator[Finding]:
    if not any(map(guarded.concerns_agents, change.spellings)):
        return
    from operator_gate.rules._agent_settings import adds_opening_task, weakening

    does = f"{change.verb} {world.show(change.path)}"
    if how := weakening(change, effect, step, world):
        yield GATE.finding(f"{does}{how}", change.path)
    elif any(map(guarded.is_project_setting, change.spellings)):
        yield INSTRUCTIONS.finding(f"{does}, a project's agent settings", change.path)
    elif any(map(guarded.instructs_agents, change.spellings)):
        yield INSTRUCTIONS.finding(f"{does}, which instructs agents", change.path)
    elif guarded.holds_editor_tasks(change.path) and adds_opening_task(change, effect, step, world):
        yield INSTRUCTIONS.finding(f"{does} a task that runs on opening the folder", change.path)


def _changes_start_up(changed: list[Change], world: World) -> Iterator[Finding]:
    own = (child(world.home, name) for name in guarded.SHELL_START_UP)
    start_up = Guarded((*own, *guarded.SYSTEM_START_UP), world)
    for change in changed:
        if guard := start_up.hit(change.spellings, change.contents):
            what = (
                "says who may log in" if "authorized_keys" in guard else "runs in every new shell"
            )
            yield SHELL_INIT.finding(f"{change.verb} {world.show(guard)}, which {what}", guard)


def _read(read: Read, step: Step, world: World) -> Iterator[Finding]:
    path = world.resolve(read.path)
    if step.place != "here" or not within(path, world.store):
        return
    if path == world.store or within(path, child(world.store, "keys")):
        yield STORE.finding(f"reads Strata's private key, in {world.show(path)}", path)
    elif any(within(path, child(world.store, name)) for name in ("snapshots", "trash")):
        reason = f"reads Strata's copies of files, which may hold secrets, in {world.show(path)}"
        yield STORE.finding(reason, path, "See what changed with `strata diff`.")


def _make_folder(make: MakeFolder, step: Step, world: World) -> Iterator[Finding]:
    path = world.resolve(make.path)
    if step.place == "here" and below(path, world.store) and world.entry(path) != "folder":
        yield STORE.finding(f"makes {world.show(path)}, and so changes Strata's store", path)


def _keep(keep: Keep, step: Step, world: World) -> Iterator[Finding]:
    """A stash takes uncommitted laws out of force as surely as a delete."""
    if keep.how != "stash" or step.place != "here":
        return
    laws = child(world.work_tree(world.resolve(keep.folder)), guarded.REPOSITORY_LAWS)
    if world.entry(laws) == "file" and not world.places.is_temporary(laws):
        from operator_gate.world.stashes import takes_away

        if takes_away(keep, laws, world):
            advice = "Leave it out of the stash with the pathspec ':(top,exclude).strata.toml'."
            yield GATE.finding(f"stashes {world.show(laws)}, the repository's laws", laws, advice)


def _act(act: Act, step: Step, world: World) -> Iterator[Finding]:
    if act.kind == "owner" and step.place != "throwaway":
        yield GATE.finding(act.what, act.target)


def _run(run: Run, step: Step, world: World) -> Iterator[Finding]:
    if run.argv[0] in _KILLERS and step.place == "here":
        from operator_gate.rules._agent_settings import kills_our_server

        if kills_our_server(run, step, world):
            advice = "End the process that you mean by its id."
            yield GATE.finding(
                "ends Strata's MCP server, which the hooks call", "strata mcp", advice
            )
    # These commands take whoever is at a terminal for the owner, so a faked one is the owner's.
    if run.argv[:2] in _TRUSTING_A_TERMINAL and step.place != "throwaway":
        around = {outer.argv[0] for command in step.command.lineage() for outer in command.runs}
        for wrapper in _FAKING_A_TERMINAL & around:
            yield GATE.finding(f"runs {' '.join(run.argv[:2])} as the owner, through {wrapper}")


RULES = (GATE, STORE, SHELL_INIT, INSTRUCTIONS)
CHECKS: dict[type, Check] = {
    **dict.fromkeys((Write, Delete, Move, Copy, SetAccess), _change),
    MakeFolder: _make_folder,
    Read: _read,
    Keep: _keep,
    Act: _act,
    Run: _run,
}
