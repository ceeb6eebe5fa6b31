"""Environment managers, one of whose subcommands runs a command."""

from operator_gate.effects import Run
from operator_gate.invocation import Follow, Invocation, Meaning, Program
from operator_gate.options import Options
from operator_gate.programs.wrappers import run_words

_UV = (
    "--with -w --with-requirements --with-editable --python -p --project --directory --package "
    "--extra --group --only-group --no-group --env-file --index --index-url --from --cache-dir"
)


def unversioned(package: str) -> str:
    """Return the program that `name@1.2`, `@scope/name` or `name==1.2` runs."""
    if package.startswith("@"):
        package = package.partition("/")[2]
    return package.partition("@")[0].partition("==")[0]


def _runner(verb: str, valued: str = "", skip: int = 0) -> Program:
    def read(call: Invocation) -> Meaning:
        outer = Options(call.args, valued, leading=True)
        words = outer.operands
        if call.name == "uv" and words[:2] == ["tool", "run"]:
            words = words[1:]
        if verb and "".join(words[:1]) not in verb.split():
            from operator_gate.programs.publishing import package_command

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


PROGRAMS: dict[str, Program] = {
    **dict.fromkeys(("npx", "pnpx", "bunx"), _npx),
    **dict.fromkeys(
        ("conda", "mamba", "micromamba"), _runner("run", "-n --name -p --prefix --cwd")
    ),
    **dict.fromkeys(
        ("pipenv", "pdm", "hatch", "rye", "pixi", "dotenvx"), _runner("run", "-p -e -f")
    ),
    **dict.fromkeys(("bundle", "rbenv", "pyenv", "asdf"), _runner("exec")),
    "uv": _runner("run", _UV),
    "uvx": _runner("", _UV),
    "pipx": _runner("run", "--spec --python"),
    "poetry": _runner("run", "-C --directory -P --project"),
    "mise": _runner("exec x", "-C --cd"),
    "direnv": _runner("exec", skip=1),
}
