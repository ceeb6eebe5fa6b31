"""Programs that write a new tree, and can be told to empty or overwrite the folder first."""

from operator_gate.effects.files import Delete
from operator_gate.programs.description import Action, Command, Description, Row, described
from operator_gate.programs.invocation import Meaning
from operator_gate.world.paths import child

# What nearly every project template holds. The template itself cannot be read beforehand.
_TEMPLATE_FILES = ("README.md", ".gitignore", "package.json", "pyproject.toml")
_ENTRY_POINTS = ("app", "main", "index")


def _folder(command: Command) -> str:
    call = command.invocation
    return call.world.resolve(call.path(next(iter(command.values("folder")), ".")))


def _empties(command: Command) -> Meaning:
    """Delete all that the `folder` holds, but for git's own folder."""
    folder = _folder(command)
    names = command.invocation.world.listdir(folder)
    for name in ["*"] if names is None else names:
        if name != ".git":
            yield Delete(child(folder, name), recursive=True, matched=True)


def overwrites(command: Command) -> Meaning:
    world, folder = command.invocation.world, _folder(command)
    sources = world.listdir(child(folder, "src")) or []
    entry_points = [f"src/{n}" for n in sources if n.lower().partition(".")[0] in _ENTRY_POINTS]
    for path in (child(folder, name) for name in (*_TEMPLATE_FILES, *entry_points)):
        if world.kind(path) == "file":
            yield Delete(path, matched=True)


def _named_output(action: Action) -> Action:
    """A builder's own default is a build folder, so only one that the command names matters."""
    return lambda command: action(command) if command.values("folder") else ()


_FORCE = "-f --force"
_OUTPUT = _named_output(_empties)

PROGRAMS = described(
    Description(
        "create-vite,create-vue,create-nuxt,create-rsbuild,create-vike,create-tauri-app,"
        "create-electron-app",
        Row(
            "...",
            _empties,
            "[.|web] --overwrite",
            when=f"{_FORCE} --overwrite --override",
            operands="folder",
        ),
        options="-t|--template= --overwrite -f|--force",
    ),
    Description(
        "create-remix,create-react-router,create-svelte,create-astro,create-hono,create-turbo,"
        "express-generator",
        Row(
            "...",
            overwrites,
            "[.|web] --overwrite",
            when=f"{_FORCE} --overwrite",
            operands="folder",
        ),
        options="-t|--template= --overwrite -f|--force",
    ),
    Description(
        "degit,tiged",
        Row("*", overwrites, "acme/starter [.|web] --force", when=_FORCE, operands="folder"),
        options="-f|--force",
    ),
    Description(
        "giget",
        Row(
            "*",
            _empties,
            "gh:acme/starter [.|web] --force-clean",
            when="--force-clean",
            operands="folder",
        ),
        Row("*", overwrites, "gh:acme/starter [.|web] --force", when=_FORCE, operands="folder"),
        options="--force --force-clean --auth=secret",
    ),
    Description(
        "nuxi,nuxt",
        Row("init", _empties, "init [.|web] --force", when=_FORCE, operands="folder"),
        options="-f|--force -t|--template=",
    ),
    Description(
        "vue",
        Row("create", _empties, "create [notes|web] --force", when=_FORCE, operands="folder"),
        options="-f|--force -p|--preset=",
    ),
    Description(
        "laravel",
        Row("new", _empties, "new [notes|web] --force", when=_FORCE, operands="folder"),
        options="-f|--force",
    ),
    Description(
        "ng",
        Row(
            "new",
            overwrites,
            "new shop --directory [.|web] --force",
            when=_FORCE,
            operands="folder",
        ),
        options="-f|--force --directory=folder",
    ),
    Description(
        "copier",
        Row(
            "copy|recopy",
            overwrites,
            "copy gh:acme/starter [.|web] --overwrite",
            when=f"{_FORCE} -w --overwrite",
            operands="_... folder",
        ),
        options="-f|--force -w|--overwrite -d|--data=",
        rehearsal="-n --pretend",
    ),
    Description(
        "cookiecutter",
        Row("*", _named_output(overwrites), "gh:acme/starter -o [.|web] -f", when="-f"),
        options="-f|--overwrite-if-exists -o|--output-dir=folder",
    ),
    Description(
        "vite",
        Row("build", _OUTPUT, "build --outDir [notes|dist] --emptyOutDir", when="--emptyOutDir"),
        options="--outDir=folder --emptyOutDir",
    ),
    Description(
        "hugo",
        Row("...", _OUTPUT, "-d [notes|dist] --cleanDestinationDir", when="--cleanDestinationDir"),
        options="-d|--destination=folder --cleanDestinationDir",
    ),
    Description(
        "jekyll",
        Row("build|b|clean", _OUTPUT, "build -d [notes|dist]"),
        options="-d|--destination=folder",
    ),
    Description(
        "mkdocs",
        Row("build", _OUTPUT, "build -d [notes|dist]", unless="--dirty"),
        options="-d|--site-dir=folder",
    ),
)
