"""A config file in which everything is explained, and nothing is set.

Lines that start with `# ` explain. Those that start with a bare `#` are ready to be switched on.
"""

import json
import os

from strata.config import SETTINGS, config_path, read_config_text
from strata.errors import StrataError
from strata.replacing import replace_file

_OPENING = """\
# Strata's settings. To use a line, remove its leading "#".
# `strata config` shows what is in force, and `strata laws` checks your laws' examples.
"""
_TABLES = """
# Phrases in a prompt, and the handles that they recall.
[triggers]
#"ship it" = ["release"]

# Laws are your own rules. Each has a reason, and one of path, branch, program, tool and rule.
# A repository's .strata.toml may hold laws too, and exceptions once you trust them.

# Protect a path against any of create, edit, delete and read. Unless you say, all but read.
#[[law]]
#name = "migrations"
#path = "db/migrations"
#against = ["edit", "delete"]
#reason = "Applied migrations never change."
#advice = "Add a new migration."
#matches = ["rm db/migrations/001.sql"]
#passes = ["cat db/migrations/001.sql"]

# Protect a branch against any of push, rewrite, delete and commit. Unless you say, all but commit.
#[[law]]
#branch = ["main", "release/*"]
#project = "~/code/shop"
#reason = "Changes reach these by pull request."

# Stop or flag a program, by its subcommands and any arguments.
#[[law]]
#program = "kubectl apply"
#args = ["--context=prod*"]
#verdict = "stop"
#reason = "Only the pipeline deploys."
#matches = ["kubectl --context prod-eu apply -f app.yaml"]
#passes = ["kubectl --context staging apply -f app.yaml"]

# Stop or flag an MCP tool.
#[[law]]
#tool = "github/merge_*"
#verdict = "flag"
#reason = "I want to know what was merged."

# Raise a flag rule to a stop.
#[[law]]
#rule = "OP-S02"
#reason = "Agents send no mail in my name."

# Exceptions relax the built-in rules, but never OP-000 or OP-002.

# Mark a folder as scratch.
#[[exception]]
#scratch = "~/sandbox"

# Lower a rule to a flag for a project, a program or a target, and if you like, until a day.
#[[exception]]
#rule = "OP-005"
#project = "~/code/widgets"
#program = "npm publish"
#until = 2030-12-31
#reason = "It goes to our private registry."
"""


def template() -> str:
    sections: dict[str, str] = {}
    for key, (default, about) in SETTINGS.items():
        section, _, name = key.partition(".")
        if name:
            heading = sections.get(section, f"\n[{section}]\n")
            shown = True if section == "starter_laws" else default  # so one line switches it on
            sections[section] = f"{heading}# {about}\n#{name} = {json.dumps(shown)}\n"
    return "".join([_OPENING, *sections.values(), _TABLES])


def write_template(store: str) -> str:
    """Start the owner's config, and return its path. One that has content is never replaced."""
    path = config_path(store)
    if os.path.islink(path) or read_config_text(path).strip():
        raise StrataError(
            "config_exists",
            f"{path} is already there. Edit it; `strata config --template` prints the template.",
        )
    replace_file(path, template().encode())
    return path
