import click

from strata.errors import StrataError
from strata.record import Json
from strata_cli.output import answer, json_option, say, table

_HEADINGS = {
    "stop": "Stop rules",
    "shadow": "Shadow rules: flagged, and allowed to run",
    "session": "Rules that remember the session",
    "failure": "The gate's own failure",
}


@click.command("rules")
@click.argument("rule_id", metavar="[ID]", required=False)
@json_option
def command(rule_id: str | None) -> None:
    """List the gate's rules, or explain one.

    \b
    Example:
      strata rules OP-011
    """
    from operator_gate.rules import all_rules

    rules = [rule._asdict() | {"group": rule.group} for rule in all_rules().values()]
    if rule_id is None:
        # `rules` are those that judge one call; the others stand apart.
        lists = {"rules": ("stop", "shadow"), "session_rules": ("session",), "errors": ("failure",)}
        listed = {key: [r for r in rules if r["group"] in groups] for key, groups in lists.items()}
        answer(listed, lambda _: _show_all(rules))
    elif named := [rule for rule in rules if rule_id.upper() in (rule["id"], rule["id"][3:])]:
        answer({"rules": named}, lambda _: _show_one(named[0]))
    else:
        raise StrataError("unknown_rule", f"There is no rule {rule_id}. `strata rules` lists them.")


def _show_all(rules: list[Json]) -> None:
    for group, heading in _HEADINGS.items():
        say(heading, "bold")
        rows = [(r["id"], r["name"], r["reason"]) for r in rules if r["group"] == group]
        table(["Id", "Name", "Why"], rows)
        say()
    say("`strata rules ID` gives a rule's examples. `strata laws` lists your own rules.")


def _show_one(rule: Json) -> None:
    say(f"{rule['id']}  {rule['name']}  ({'stops' if rule['mode'] == 'stop' else 'flags'})", "bold")
    say(rule["reason"])
    say(f"Way forward: {rule['advice']}")
    for heading, examples in (("Matches", rule["matches"]), ("Leaves alone", rule["passes"])):
        say(f"\n{heading}:")
        for example in examples:
            say(f"  {example}")
