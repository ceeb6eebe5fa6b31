"""Environment managers, one of whose subcommands runs a command."""

from operator_gate.effects import Run
from operator_gate.effects.files import Delete
from operator_gate.programs.invocation import Follow, Invocation, Meaning, Program
from operator_gate.programs.launchers.wrappers import run_words
from operator_gate.programs.options import Options

_UV = (
    "--with -w --with-requirements --with-editable --python -p --project --directory --package "
    "--extra --group --only-group --no-group --env-file --index --index-url --from --cache-dir"
)


def unversioned(package: str) -> str:
    """Return the program that `name@1.2`, `@scope/name` or `name==1.2` runs."""
    if package.startswith("@"):
        package = package.partition("/")[2]
    return package.partition("@")[0].partition("==")[0]


def runner(verb: str, valued: str = "", skip: int = 0) -> Program:
    def read(call: Invocation) -> Meaning:
        outer = Options(call.args, valued, leading=True)
        words = outer.operands
        if call.name == "uv" and words[:2] == ["tool", "run"]:
            words = words[1:]
        if verb and "".join(words[:1]) not in verb.split():
            from operator_gate.programs.platforms.publishing import package_command

            yield from package_command(call)
            return
        inner = Options(words[1:], valued, leading=True) if verb else outer
        words = inner.operands[skip:]
        if call.name == "mise" and "--" in words:
            words = words[words.index("--") + 1 :]
        yield Run((call.name,))  # it may install first
        if not words:
            return
        if inner.has("-m", "--module"):
            words = ["python", "-m", *words]
        elif words[0].endswith(".py") or words[0] == "-":
            words = ["python", *words]
        folders = [options.value("--directory", "--cwd") for options in (inner, outer)]
        yield from run_words(call, [unversioned(words[0]), *words[1:]], folders[0] or folders[1])

    return read


def _npx(call: Invocation) -> Meaning:
    options = Options(call.args, "-p --package -c --call -w --workspace --registry", leading=True)
    words = [word for index, word in enumerate(options.operands) if (index, word) != (1, "--")]
    yield Run((call.name,))
    if code := options.value("-c", "--call"):
        yield Follow(call.name, "shell", code)
    elif words:
        yield Follow(call.name, args=(unversioned(words[0]), *words[1:]))


def _venv(call: Invocation) -> Meaning:
    options = Options(call.args, "--prompt -p --python")
    for folder in map(call.path, options.operands):
        if options.has("--clear") and call.world.kind(f"{folder}/pyvenv.cfg") == "absent":
            yield Delete(folder, recursive=True)


def _java(call: Invocation) -> Meaning:
    """Some tools are shipped as a jar with their name and version."""
    if "-jar" in call.args[:-1]:
        jar, *args = call.args[call.args.index("-jar") + 1 :]
        name = jar.rpartition("/")[2].removesuffix(".jar").partition("-")[0]
        if name in ("bfg", "flyway", "liquibase"):
            yield Run((call.name,))
            yield Follow("java -jar", args=(name, *args))


PROGRAMS: dict[str, Program] = {
    **dict.fromkeys(("venv", "virtualenv"), _venv),
    "java": _java,
    **dict.fromkeys(("npx", "pnpx", "bunx"), _npx),
    **dict.fromkeys(("conda", "mamba", "micromamba"), runner("run", "-n --name -p --prefix --cwd")),
    **dict.fromkeys(
        ("pipenv", "pdm", "hatch", "rye", "pixi", "dotenvx"), runner("run", "-p -e -f")
    ),
    **dict.fromkeys(("bundle", "rbenv", "pyenv", "asdf"), runner("exec")),
    "uv": runner("run", _UV),
    "uvx": runner("", _UV),
    "pipx": runner("run", "--spec --python"),
    "poetry": runner("run", "-C --directory -P --project"),
    "direnv": runner("exec", skip=1),
}
