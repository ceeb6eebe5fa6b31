"""List every public name. `python -m tests.release.surface` adds the new ones to surface.txt."""

import os
import tempfile
from inspect import Parameter
from pathlib import Path

from docs.reference.generate import all_commands, public_callables, signature
from strata.config import SETTINGS
from strata_cli.mcp.tools import TOOLS
from strata_hooks.hosts import host_names
from strata_hooks.main import EVENTS
from tests.release.week import Week

PROMISED = Path(__file__).with_name("surface.txt")


def python_names():
    for path, found in public_callables():
        yield f"python {path}"
        for place, argument in enumerate(signature(found).parameters.values(), 1):
            yield f"python {path} takes {argument.name}"
            if argument.kind is Parameter.POSITIONAL_OR_KEYWORD:
                yield f"python {path} takes {argument.name} in place {place}"
            if argument.default is not Parameter.empty:
                yield f"python {path} does without {argument.name}"


def command_names():
    for context in all_commands():
        yield f"command {context.command_path}"
        for parameter in context.command.params:
            for spelling in (*parameter.opts, *parameter.secondary_opts):
                yield f"command {context.command_path} takes {spelling}"
    yield from (f"command strata-hook takes {word}" for word in (*host_names(), *EVENTS))
    yield from (f"setting {key}" for key in SETTINGS)


def tool_names():
    for name, tool in TOOLS.items():
        yield f"tool {name}"
        yield from (f"tool {name} takes {argument}" for argument in tool.properties)


def json_fields(home):
    for command, answer in Week(home).live().answers:
        for field, value in answer.items():
            yield f"json {command}: {field}"
            for item in value if isinstance(value, list) else ():
                for inner in item if isinstance(item, dict) else ():
                    yield f"json {command}: {field}[].{inner}"


def surface(home):
    return {*python_names(), *command_names(), *tool_names(), *json_fields(home)}


def promised():
    return set(PROMISED.read_text().splitlines())


def be_someone_at(home):
    """Do for a script what the tests' `home` fixture does."""
    (home / ".gitconfig").write_text("[user]\n\tname = Dev\n\temail = dev@example.com\n")
    kept = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
    os.environ.clear()
    os.environ.update(kept, HOME=str(home))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        be_someone_at(Path(scratch))
        names = promised() | surface(Path(scratch))
    PROMISED.write_text("".join(f"{name}\n" for name in sorted(names)))
