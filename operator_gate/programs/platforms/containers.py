"""Docker and its kin: volumes hold data, registries are public, and commands run inside."""

import re
from collections.abc import Sequence

from operator_gate.addresses import is_loopback
from operator_gate.effects import Place, Run
from operator_gate.effects.outside import Act, DropData, MakeDatabase
from operator_gate.programs.filesystem.converters import copy_out
from operator_gate.programs.invocation import LOOKS, Follow, Invocation, Meaning, Program
from operator_gate.programs.options import Options
from operator_gate.programs.services.databases import was_made
from operator_gate.programs.subcommands import Command, Tool, act, drops, is_on
from operator_gate.values import is_known

_GLOBAL = "-H --host -c --context --config -l --log-level --connection --url --namespace"
_COMPOSE = "-f --file -p --project-name --profile --env-file --project-directory --progress --ansi"
# `run` has about a hundred options, and all but these take a value.
_SWITCHES = (
    "--rm --detach --interactive --tty --privileged --init --read-only --publish-all --quiet "
    "--help --no-healthcheck --oom-kill-disable --sig-proxy --no-deps --service-ports --build "
    "--no-TTY --no-tty --use-aliases --remove-orphans --quiet-pull --replace --use-api-socket"
)
_SHORT_VALUED = "-a -c -e -h -l -m -p -u -v -w"
_HOST_NAMESPACES = ("--pid", "--ipc", "--userns", "--uts", "--cgroupns")


def _start_options(args: Sequence[str]) -> Options:
    names = (arg for arg in args if arg.startswith("--") and "=" not in arg)
    valued = [name for name in names if name not in _SWITCHES.split()]
    return Options(args, " ".join((_SHORT_VALUED, *valued)), leading=True)


def _mounts(options: Options, call: Invocation) -> dict[str, str]:
    """Return the source of each mount by its place in the container; a folder's is absolute."""
    mounts = {}
    for spec in options.values("-v", "--volume"):
        source, _, rest = spec.partition(":")
        source = call.world.home if source == "~" else source
        if rest:
            mounts[rest.partition(":")[0]] = source
    for spec in options.values("--mount"):
        fields = dict(field.partition("=")[::2] for field in spec.split(","))
        if source := fields.get("source") or fields.get("src", ""):
            mounts[fields.get("target") or fields.get("dst") or fields.get("destination", "")] = (
                source
            )
    return {
        inside: call.world.resolve(call.path(source)) if source.startswith(("/", ".")) else source
        for inside, source in mounts.items()
    }


def _privileges(options: Options, mounts: dict[str, str], call: Invocation) -> Meaning:
    capabilities = {name.upper().removeprefix("CAP_") for name in options.values("--cap-add")}
    if (
        is_on(options, "--privileged")
        or capabilities & {"ALL", "SYS_ADMIN", "SYS_MODULE"}
        or "host" in options.values(*_HOST_NAMESPACES)
        or options.has("--device")
        or any(setting.endswith("unconfined") for setting in options.values("--security-opt"))
    ):
        yield Act("privileged", "starts a container with the host's privileges")
    world = call.world
    for source in mounts.values():
        is_outside = source.startswith("/") and not world.places.checkout_of(source)
        if is_outside and is_known(source) and not world.is_scratch(source):
            yield Act("privileged", f"mounts {world.show(source)} in a container", source)


def _run(call: Invocation, args: Sequence[str], *, is_service: bool = False) -> Meaning:
    options = _start_options(args)
    if options.has("--help"):
        return
    mounts = _mounts(options, call)
    yield Run((call.name, "run"))
    yield from map(MakeDatabase, options.values("--name"))
    yield from _privileges(options, mounts, call)
    argv = (*filter(None, options.values("--entrypoint")[-1:]), *options.operands[1:])
    if not argv or argv[0].startswith("-"):
        return
    # A compose service has its volumes and its database at hand, so it is no throwaway.
    place: Place = "container" if is_service else "throwaway"
    via = f"{call.name} run"
    folder = options.value("-w", "--workdir")
    writable = _writable(mounts, options) if call.place == "here" else {}
    yield Follow(via, args=argv, cwd=folder, env=_variables(options), place=place, mounts=writable)


def _writable(mounts: dict[str, str], options: Options) -> dict[str, str]:
    """A volume, or a folder that is mounted read-only, leads nowhere on this machine."""
    specs = options.values("-v", "--volume", "--mount")
    fields = [{field.rpartition("=")[2] for field in re.split("[:,]", spec)} for spec in specs]
    locked = {field for each in fields if each & {"ro", "readonly"} for field in each}
    return {
        inside.rstrip("/"): source if source.startswith("/") and inside not in locked else ""
        for inside, source in mounts.items()
    }


def _exec(call: Invocation, args: Sequence[str]) -> Meaning:
    options = _start_options(args)
    yield Run((call.name, "exec"))
    if is_on(options, "--privileged"):
        yield Act("privileged", "runs a privileged command in a container")
    if argv := tuple(word for at, word in enumerate(options.operands[1:]) if at or word != "--"):
        place: Place = "throwaway" if _holds_nothing(options.operands[0], call) else "container"
        yield Follow(f"{call.name} exec", args=argv, env=_variables(options), place=place)


def _holds_nothing(container: str, call: Invocation) -> bool:
    """Tell whether this command started the container, with nothing mounted in it."""
    for effect, *_ in call.earlier:
        if isinstance(effect, Run) and effect.argv[:2] == (call.name, "run"):
            options = _start_options(effect.argv[2:])
            if options.value("--name") == container:
                return not options.has("-v", "--volume", "--mount", "--volumes-from")
    return False


def _variables(options: Options) -> dict[str, str]:
    return dict(pair.partition("=")[::2] for pair in options.values("-e", "--env") if "=" in pair)


def _publish(images: Sequence[str]) -> Meaning:
    for image in images or ["that it builds"]:
        if not ("/" in image and is_loopback(image)):
            yield Act("publish", f"publishes the image {image}", image)


def _push(command: Command) -> Meaning:
    return _publish(command.rest[-1:])


def _build(command: Command) -> Meaning:
    options = command.options
    if options.has("--print", "--check"):
        return
    outputs = ",".join(options.values("-o", "--output")).split(",")
    if is_on(options, "--push") or "push=true" in outputs or "type=registry" in outputs:
        yield from _publish(options.values("-t", "--tag"))


def _remove_volumes(command: Command) -> Meaning:
    for name in command.rest or ["that it is given"]:
        if not was_made(name, command.invocation):
            yield DropData(f"removes the volume {name} and its data", name)


def _remove_containers(command: Command) -> Meaning:
    if not command.rest or not all(was_made(name, command.invocation) for name in command.rest):
        yield from _REMOVES_VOLUMES(command)


_REMOVES_VOLUMES = drops("removes volumes and their data", when="-v --volumes")
_DOCKER = Tool(
    {
        "push": _push,
        "cp": copy_out,
        "container cp": copy_out,
        "image|manifest|plugin push": _push,
        "buildx imagetools create": lambda command: _publish(command.options.values("-t", "--tag")),
        "build|buildx|builder": _build,
        "volume create": lambda command: map(MakeDatabase, command.rest[-1:]),
        "volume rm|remove": _remove_volumes,
        "volume prune": drops("removes unused volumes and their data"),
        "system prune": drops("removes unused volumes and their data", when="--volumes"),
        "system reset": drops("removes every container and volume"),
        "rm": _remove_containers,
        "container rm|remove": _remove_containers,
        "stack|service rm|remove|down": act("production", "deletes a swarm's workloads"),
    },
    valued="-t --tag -o --output --filter --driver --label --platform",
    looks="ps|images|logs|inspect|info|stats|top|port|history|diff|search, * ls|inspect|logs|df",
)
_COMPOSE_TOOL = Tool(
    {"down|rm": _REMOVES_VOLUMES, "push|publish": _push, "build": _build, "cp": copy_out},
    valued="-t --timeout --rmi",
    looks="ps|logs|ls|config|images|top|port",
)


def _compose(call: Invocation) -> Meaning:
    options = Options(call.args, _COMPOSE, leading=True)
    verb, *args = options.operands or [""]
    if options.has("--dry-run"):
        return (LOOKS,)
    if verb == "run":
        return _run(call, args, is_service=True)
    if verb == "exec":
        return _exec(call, args)
    return _COMPOSE_TOOL(call._replace(args=(verb, *args)))


def _docker(call: Invocation) -> Meaning:
    words = Options(call.args, _GLOBAL, leading=True).operands or ["help"]
    verb, *args = words[1:] if words[0] == "container" and words[1:] else words
    if verb == "compose":
        return _compose(call._replace(name=f"{call.name} compose", args=tuple(args)))
    if verb in ("run", "create"):
        return _run(call, args)
    if verb == "exec":
        return _exec(call, args)
    return _DOCKER(call._replace(args=tuple(words)))


PROGRAMS: dict[str, Program] = {
    **dict.fromkeys(("docker", "podman", "nerdctl", "finch", "buildah"), _docker),
    **dict.fromkeys(("docker-compose", "podman-compose"), _compose),
}
