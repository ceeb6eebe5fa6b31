"""Where the owner keeps permitting the same thing, write the exception that would end it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import tomlkit

from operator_gate.laws.book import Exemption, owner_book
from operator_gate.laws.exemptions import has_ended
from operator_gate.rules import all_rules
from strata.config import ConfigError
from strata.index import Index
from strata.record import Json
from strata.times import DAY, now
from strata_cli.views.days import Days

TIMES = 3
WEEKS = 4
_OWN_GUARDS = ("OP-000", "OP-002", "OP-020", "OP-ERR")  # no exception is made for these
# One simple command: its program, with the subcommand if it has one, then other arguments.
_PLAIN = re.compile(r"(?P<program>[\w.-]+( [a-z][a-z-]*)?)( [^;&|`(\n]*)?")


class Habit(NamedTuple):
    """An exception's keys. It has a `target`, a `program` or both."""

    rule: str
    project: str
    target: str = ""
    program: str = ""


def proposals(index: Index, week: Days) -> list[Json]:
    """List what was permitted often in the last weeks, this one included, and has no exception."""
    permits: dict[Habit, list[tuple[int, str]]] = defaultdict(list)
    for permit in index.select(["permit"], since=week.until - WEEKS * 7 * DAY):
        stop = index.get(permit.record.data["stop"], ["stop"])
        if not stop.erased and not any(index.linking_to(permit.id, "permit", ["revoke"])):
            for habit in set(_habits(stop.record.data)):
                permits[habit].append((permit.time, stop.record.data["command"]))
    standing = _standing(index.ledger.path)
    return [
        {**habit._asdict(), "permits": len(given), "command": given[0][1], "toml": _toml(habit)}
        for habit, given in sorted(permits.items(), key=lambda item: (-len(item[1]), item[0]))
        if len(given) >= TIMES and given[0][0] >= week.since and habit not in standing
    ]


def _habits(stop: Mapping[str, Any]) -> Iterator[Habit]:
    for finding in stop["findings"]:
        rule, target = finding["rule"], finding["target"]
        if not finding["stops"] or rule in _OWN_GUARDS or rule not in all_rules():
            continue
        habit = Habit(rule, stop["project"], target, _program(stop["command"], finding))
        if not (habit.target or habit.program):
            continue
        # In an exception `*` is a wildcard, and would cover more than was permitted.
        if all(value.isprintable() and "*" not in value for value in habit):
            yield habit


def _program(command: str, finding: Json) -> str:
    """A path says what was permitted. A target such as "package" needs its program too."""
    if finding["target"].startswith("/") or finding["via"]:
        return ""
    plain = _PLAIN.fullmatch(command)
    return plain["program"] if plain else ""


def _standing(store: str) -> set[Habit]:
    try:
        exemptions: Sequence[Exemption] = owner_book(store).exemptions
    except ConfigError:
        return set()  # the gate and `strata doctor` report it
    return {
        Habit(rule, each.project, each.target, each.program)
        for each in exemptions
        if not has_ended(each, now())
        for rule in each.rules
    }


def _toml(habit: Habit) -> str:
    keys = {name: value for name, value in habit._asdict().items() if value}
    return tomlkit.dumps({"exception": [keys]})
