"""Find the settings and variables that keep a host from running sound entries."""

import json
import os
from collections.abc import Iterator
from glob import glob

from strata.record import Json
from strata_hooks.host import Host, Obstacle
from strata_hooks.payload import part
from strata_hooks.setup.reading import read_settings
from strata_hooks.setup.settings_file import BOM, read_text

SYSTEM_ROOT = ""  # stands before the paths of managed settings, which tests must not write to


def switched_off(host: Host, project: str) -> Iterator[Obstacle]:
    """Yield each switch that is off. The strongest file that has a setting decides it."""
    switches = host.switches
    managed = [path for pattern in switches.managed_files for path in _managed_files(pattern)]
    own = [name.format(project=project, home=host.home()) for name in switches.files]
    layers = {path: read_settings(path) for path in (*managed, *own)}
    for key, off in {**switches.settings, **switches.managed_settings}.items():
        readers = managed if key in switches.managed_settings else layers
        values = [(path, each) for path in readers if (each := _at(layers[path], key)) is not None]
        # Lists add up from file to file, where other values replace each other.
        deciding = values if isinstance(off, str) else values[:1]
        for path in (path for path, value in deciding if _means(value, off)):
            wrong = f"{key} in {path} switches Strata's hooks off"
            if path in managed:
                fix = "Ask whoever manages this machine to put Strata's entries in that file."
                yield Obstacle("managed", wrong, fix)
            else:
                yield Obstacle("switch", wrong)
    environments = {"this shell": dict(os.environ)}
    environments |= {f"env in {path}": part(layers[path], "env") for path in layers}
    for place, variables in environments.items():
        for name in switches.variables:
            if str(variables.get(name, "")).lower() not in ("", "0", "false"):
                wrong = f"{name} is set in {place}, which switches Strata's hooks off"
                yield Obstacle("switch", wrong, "Unset it.")


def _managed_files(pattern: str) -> list[str]:
    if pattern.startswith("$"):
        return [path] if (path := os.environ.get(pattern[1:])) else []
    return sorted(glob(SYSTEM_ROOT + pattern), reverse=True)  # of a folder's files, the last wins


def _means(value: object, off: object) -> bool:
    """A name switches us off by being in a list, or where `true` stands for every name."""
    if isinstance(off, str):
        return value is True or (isinstance(value, list) and off in value)
    return value is off


def _at(settings: Json, key: str) -> object:
    *tables, name = key.split(".")
    return part(settings, *tables).get(name)


def unless_plain_json(path: str, *, reads_mark: bool = False) -> Iterator[Obstacle]:
    """For a host that silently ignores a file with comments or trailing commas."""
    text = read_text(path) or "{}"
    try:
        json.loads(text.removeprefix(BOM) if reads_mark else text)
    except ValueError:
        extras = "comments, trailing commas and byte order mark"
        wrong = f"{path} is not plain JSON, so the host ignores all of it"
        yield Obstacle("syntax", wrong, f"Take out its {extras}.")
