"""One module per host, named after it and exposing `HOST`."""

import os
from importlib import import_module

from strata_hooks.installable import InstallableHost


def host_names() -> list[str]:
    files = (file for file in os.listdir(__path__[0]) if file.endswith(".py") and file[0] != "_")
    return sorted(file[:-3].replace("_", "-") for file in files)


def load_host(name: str) -> InstallableHost:
    host: InstallableHost = import_module(f"{__name__}.{name.replace('-', '_')}").HOST
    return host


def all_hosts() -> list[InstallableHost]:
    return [load_host(name) for name in host_names()]
