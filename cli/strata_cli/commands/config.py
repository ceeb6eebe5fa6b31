import json

import click

from operator_gate.laws.template import template, write_template
from operator_gate.policy.overview import InForce, effective_config
from strata.store import store_path
from strata.system import paths
from strata_cli.commands.laws import exception_state
from strata_cli.output import answer, json_option, say, table


@click.command("config")
@click.option("--template", "prints", is_flag=True, help="Print a commented template.")
@click.option("--write", is_flag=True, help="Start config.toml from the template (owner).")
@click.option(
    "--cwd",
    type=click.Path(exists=True, file_okay=False),
    default=".",
    help="Take the repository's laws from here.",
)
@json_option
def command(prints: bool, write: bool, cwd: str) -> None:
    """Show every setting in force, and where it came from.

    \b
    Example:
      strata config --write
      strata config
    """
    if write and prints:
        raise click.UsageError("Give only one of --template and --write.")
    if write:
        path = write_template(store_path())
        answer(
            {"file": path}, lambda _: say(f"Wrote {path}. Open it, and switch on what you want.")
        )
    elif prints:
        answer({"template": template()}, lambda result: say(result["template"].rstrip()))
    else:
        answer(effective_config(store_path(), paths.abspath(cwd)), _show)


def _show(config: InForce) -> None:
    rows = [("mode", config["mode"], "`strata mode`")]
    rows += [
        (row["key"], json.dumps(row["value"], ensure_ascii=False), row["source"])
        for row in config["settings"]
    ]
    rows += [("law", law["id"], f"{law['file']}, line {law['line']}") for law in config["laws"]]
    for exception in config["exceptions"]:
        summary = exception["summary"] + exception_state(exception)
        rows.append(("exception", summary, f"{exception['file']}, line {exception['line']}"))
    table(["Setting", "Value", "From"], rows)
    if not config["exists"]:
        say(f"\nThere is no {config['file']} yet. `strata config --write` starts one.")
