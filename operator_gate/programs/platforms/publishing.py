"""Publishing packages, images and releases, in every ecosystem."""

import re

from operator_gate.addresses import is_loopback
from operator_gate.effects.outside import Act
from operator_gate.programs.invocation import Follow, Invocation, Meaning, Program
from operator_gate.programs.subcommands import Command, Tool, act, always, harmless, is_on

_REGISTRY = "--registry --repository-url --publish-url --host --source"


def _publish(command: Command) -> Meaning:
    registry = command.options.value(*_REGISTRY.split())
    is_rehearsal = command.invocation.env.get("npm_config_dry_run") == "true"
    if not is_rehearsal and not (registry and is_loopback(registry)):
        yield Act("publish", command.said("publishes a package"), "package")


def _publish_unless_short_dry_run(command: Command) -> Meaning:
    return () if command.options.has("-n") else _publish(command)


def _release_tool(command: Command) -> Meaning:
    skipped = ",".join(command.options.values("--skip")).split(",")
    if "publish" not in skipped:
        yield Act("publish", command.said("publishes a release"), "package")


def _gradle(command: Command) -> Meaning:
    tasks = (operand.rpartition(":")[2] for operand in command.options.operands)
    for task in tasks:
        if task.startswith(("publish", "uploadArchives", "jib")) and not task.endswith(
            ("Local", "DockerBuild", "BuildTar")
        ):
            yield Act("publish", f"publishes a package (gradle {task})", "package")


def _maven(command: Command) -> Meaning:
    if not {"maven.deploy.skip", "maven.deploy.skip=true", "dryRun=true"}.intersection(
        command.options.values("-D")
    ):
        yield from _publish(command)


def _past_toolchain(command: Command) -> Meaning:
    return _CARGO(command.invocation._replace(args=command.invocation.args[1:]))


def _cargo_release(command: Command) -> Meaning:
    if is_on(command.options, "-x --execute") and not command.options.has("--no-publish"):
        yield from _publish(command)


def _copy_image(command: Command) -> Meaning:
    target = command.rest[-1] if command.rest else ""
    is_local = command.invocation.name == "skopeo" and not target.startswith("docker://")
    if not is_local and not is_loopback(target):
        yield Act("publish", f"publishes the image {target}", target)


def _ko(command: Command) -> Meaning:
    registry = command.invocation.env.get("KO_DOCKER_REPO", "")
    is_local = registry.endswith(".local") or is_loopback(registry)
    if not is_local and command.options.value("--push") != "false":
        yield Act("publish", command.said("publishes an image"), registry)


def _names_strata(command: Command) -> bool:
    names = (name.lower().replace("_", "-").replace(".", "-") for name in command.rest)
    return any(re.match(r"strata-ledger(?![\w-])", name) for name in names)


def _uninstall(command: Command) -> Meaning:
    every_tool = command.words == ["tool", "uninstall"] and command.options.has("--all")
    if _names_strata(command) or every_tool or command.words == ["uninstall-all"]:
        yield Act("owner", "uninstalls Strata", "strata")


def _install(command: Command) -> Meaning:
    if _names_strata(command):
        yield Act("owner", "replaces Strata's installed code", "strata")


_WITHDRAW = act("publish", "withdraws a published package")
_RELEASE = act("publish", "publishes a release")
_NODE = Tool(
    {
        "publish|pub|publis|publi|publ": _publish,
        "npm|recursive|multi|m publish": _publish,
        "workspace * ... publish": _publish,
        "workspaces foreach ... publish": _publish,
        "unpublish|deprecate": _WITHDRAW,
        "changeset|lerna publish": _publish,
    },
    valued="--registry --tag --access --otp -w --workspace --prefix -C --dir --cwd -F --filter "
    "--userconfig --loglevel --cache --from --include --exclude",
    looks="view|info|show|ls|list|ll|outdated|why|explain|search|whoami|ping|root|prefix|bin,"
    "config get|list|ls, dist-tag ls, pkg get",
)
_PNPM = Tool(_NODE.rows, valued=_NODE.valued.replace(" -w ", " "), looks=",".join(_NODE.looks))
_PYTHON = Tool(
    {
        "publish|upload": _publish,
        "uninstall|uninstall-all": _uninstall,
        "pip|tool uninstall": _uninstall,
        "install|upgrade|reinstall|inject": _install,
        "pip|tool install|upgrade": _install,
    },
    valued="--directory --project -C -P --publish-url --repository-url --repository -r --index "
    "--config-file --cache-dir --color -e --env",
    looks="show|list|freeze|check|tree|search, pip list|show|freeze|check|tree, python list|find",
)
_MANAGERS = {"npm": _NODE, "yarn": _NODE, "bun": _NODE, "deno": _NODE, "pnpm": _PNPM}


def package_command(invocation: Invocation) -> Meaning:
    """Read a package manager's subcommand that runs no script: `npm publish`, `uv pip list`."""
    return _MANAGERS.get(invocation.name, _PYTHON)(invocation)


_CARGO = Tool(
    {
        "+*": _past_toolchain,
        "publish": _publish_unless_short_dry_run,
        "workspaces|ws publish": _publish,
        "release": _cargo_release,
        "yank": act("publish", "withdraws a published package", unless="--undo"),
    },
    valued="-C -Z --config --color --manifest-path -p --package --registry --token",
    looks="tree|metadata|search|info|pkgid|locate-project",
)
_GEM = Tool(
    {"push": _publish, "yank": _WITHDRAW},
    valued="--host --key -k --otp",
    looks="list|search|info|contents|which|env|environment|outdated",
)
_DOTNET = Tool(
    {
        "nuget push": _publish,
        "nuget delete": _WITHDRAW,
        "ef": lambda command: [Follow("dotnet", args=("dotnet-ef", *command.invocation.args[1:]))],
    },
    valued="--source -s --api-key -k",
)
_GRADLE = Tool(
    {"...": _gradle}, valued="-x --exclude-task -p --project-dir -P -D", rehearsal="--dry-run -m"
)
_MAVEN = Tool(
    {"... deploy|deploy:deploy*|release:perform|jib:build": _maven},
    valued="-D -P -f -s -pl -T -rf",
)
_PUBLISHES = Tool({"publish": _publish}, valued="--registry --cwd")
_PUSHES = Tool({"push": _publish, "delete": _WITHDRAW}, valued="--source")
_DART = Tool({"pub publish": _publish_unless_short_dry_run}, valued="-C --directory")
_EXTENSIONS = Tool({"publish": _publish, "unpublish": _WITHDRAW})
_IMAGES = Tool(
    {"copy|cp|push|sync": _copy_image, "delete": act("publish", "deletes a published image")},
    looks="inspect|ls|list-tags|manifest|digest|config|catalog",
)
_HUB = Tool(
    {
        "upload|upload-large-folder": act("publish", "publishes files to a hosted repository"),
        "repo delete": act("publish", "deletes a hosted repository"),
    }
)
_GORELEASER = Tool(
    {"": _release_tool, "release|publish|continue": _release_tool},
    valued="--skip -f --config -p --parallelism --timeout --release-notes",
    looks="check|healthcheck",
    rehearsal="--snapshot --skip-publish --draft",
)
_SEMANTIC_RELEASE = Tool(
    {"": _RELEASE, "publish": _RELEASE}, valued="-b --branches", rehearsal="--dry-run -d --noop"
)
_RELEASE_IT = always(
    "publish", "publishes a release", unless="--dry-run -d --preview --release-version --changelog"
)

PROGRAMS: dict[str, Program] = {
    "cargo": _CARGO,
    **dict.fromkeys(("pip", "pip3", "twine"), _PYTHON),
    "setup.py": Tool(
        {"... upload|upload_docs": _publish}, valued="-r --repository", rehearsal="--dry-run -n"
    ),
    "flit": _PYTHON,
    "maturin": _PYTHON,
    "gem": _GEM,
    "dotnet": _DOTNET,
    "nuget": _PUSHES,
    "choco": _PUSHES,
    "gradle": _GRADLE,
    "gradlew": _GRADLE,
    "mvn": _MAVEN,
    "mvnw": _MAVEN,
    "sbt": Tool({"... publish|+publish|*publishSigned|sonatype*Release|ci-release": _publish}),
    "lein": Tool({"deploy|release": _publish}),
    "cabal": Tool({"upload": act("publish", "publishes a package", when="--publish")}),
    "stack": Tool({"upload": act("publish", "publishes a package", unless="--candidate")}),
    "luarocks": Tool({"upload": _publish}),
    "conan": Tool({"upload": _publish}),
    "anaconda": Tool({"upload": _publish}),
    "snapcraft": Tool({"upload|release": _publish}),
    "rebar3": Tool({"hex publish": _publish}),
    "swift": Tool({"package-registry publish": _publish}),
    "pod": Tool({"trunk|repo push": _publish, "trunk delete": _WITHDRAW}),
    "ansible-galaxy": Tool({"collection publish": _publish}),
    "dart": _DART,
    "flutter": _DART,
    "lerna": _PUBLISHES,
    "changeset": _PUBLISHES,
    "jsr": _PUBLISHES,
    "gleam": _PUBLISHES,
    "wasm-pack": _PUBLISHES,
    "nx": Tool(
        {"release version|changelog|plan*": harmless, "release": _publish},
        rehearsal="--dry-run -d --skip-publish",
    ),
    "vsce": _EXTENSIONS,
    "ovsx": _EXTENSIONS,
    "skopeo": _IMAGES,
    "crane": _IMAGES,
    "ko": Tool({"build|publish": _ko}, rehearsal="--local -L"),
    "fastlane": Tool({"... deliver|supply|upload_to_app_store|upload_to_play_store": _RELEASE}),
    "oras": Tool({"push": _publish}),
    **dict.fromkeys(("hf", "huggingface-cli"), _HUB),
    "goreleaser": _GORELEASER,
    "semantic-release": _SEMANTIC_RELEASE,
    "release-it": _RELEASE_IT,
    "np": _RELEASE_IT,
}
