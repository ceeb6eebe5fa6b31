import click

from operator_gate.explain import rules
from strata.record import Json
from strata_cli.output import answer, json_option, say, table

_HEADINGS = {
    "stop": "Stop rules",
    "shadow": "Flag rules: flagged, and allowed to run",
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
    answer(rules(rule_id), _show_one if rule_id else _show_all)


def _show_all(lists: Json) -> None:
    rules = [rule for listed in lists.values() for rule in listed]
    for group, heading in _HEADINGS.items():
        say(heading, "bold")
        rows = [(r["id"], r["name"], r["reason"]) for r in rules if r["group"] == group]
        table(["Id", "Name", "Why"], rows)
        say()
    say("`strata rules ID` gives a rule's examples. `strata laws` lists your own rules.")


def _show_one(result: Json) -> None:
    rule = result["rules"][0]
    say(f"{rule['id']}  {rule['name']}  ({'stops' if rule['mode'] == 'stop' else 'flags'})", "bold")
    say(rule["reason"])
    say(f"Way forward: {rule['advice']}")
    for heading, examples in (("Matches", rule["matches"]), ("Leaves alone", rule["passes"])):
        say(f"\n{heading}:")
        for example in examples:
            say(f"  {example}")
