"""What is in force: every setting with its source, and every law with its examples checked."""

import os
from typing import TypedDict

from operator_gate.call import Mcp, Shell, ToolCall
from operator_gate.gate import assess
from operator_gate.laws.book import expand, inherited_laws, owner_book, repository_book
from operator_gate.laws.exemptions import has_ended
from operator_gate.laws.law import Exemption, Law
from operator_gate.laws.roots import project_roots
from operator_gate.laws.trust import is_trusted
from operator_gate.mode import current_mode
from operator_gate.rules.error import ERROR
from operator_gate.world import World
from strata.config import SETTINGS, config_path, overrides, owner_settings, read_config_text
from strata.config_syntax import ConfigFile
from strata.ledger import Ledger
from strata.record import Json
from strata.times import now


class InForce(TypedDict):
    file: str
    exists: bool
    mode: str
    settings: list[Json]
    laws: list[Json]
    exceptions: list[Json]


class CheckedLaws(TypedDict):
    ok: bool
    laws: list[Json]
    exceptions: list[Json]
    examples: int
    faults: list[Json]  # the examples that are wrong


def effective_config(store: str, cwd: str) -> InForce:
    """Return the settings, laws and exceptions for work in `cwd`. A fault raises ConfigError."""
    path, world = config_path(store), World.live(cwd, store=store)
    return {
        "file": path,
        "exists": os.path.exists(path),
        "mode": current_mode(store),
        "settings": _settings(store),
        "laws": [law._asdict() for law in _laws(world)],
        "exceptions": _exceptions(world),
    }


def check_laws(ledger: Ledger, cwd: str) -> CheckedLaws:
    """Judge every law's examples as the hook would. None is run, and nothing is recorded."""
    world = World.live(cwd, store=ledger.path)
    laws, faults = _laws(world), []
    for law in laws:
        folder = expand(law.project, world) if law.project else world.project or world.cwd
        for example in (*law.matches, *law.passes):
            if problem := _problem(law, example, folder, ledger):
                place = {"law": law.id, "file": law.file, "line": law.line}
                faults.append(place | {"example": example, "problem": problem})
    return {
        "ok": not faults,
        "laws": [law._asdict() for law in laws],
        "exceptions": _exceptions(world),
        "examples": sum(len(law.matches) + len(law.passes) for law in laws),
        "faults": faults,
    }


def _settings(store: str) -> list[Json]:
    path, own, overridden = config_path(store), owner_settings(store), overrides()
    file = ConfigFile(path, read_config_text(path))
    rows = []
    for key, (value, about) in SETTINGS.items():
        section, _, name = key.partition(".")
        source = "default"
        if key in overridden:
            value, source = overridden[key]
        elif own.get(key, {}) != {}:  # an empty [triggers] sets nothing
            line = file.line_of(name or section, file.line_of(section))
            value, source = own[key], f"{path}, line {line}"
        if key not in ("law", "exception"):
            rows.append({"key": key, "value": value, "source": source, "about": about})
    return rows


def _laws(world: World) -> list[Law]:
    laws = list(owner_book(world.store).laws)
    for root in project_roots([], world):
        own = repository_book(root, world.store).laws
        laws += [*own, *inherited_laws(root, world, own)]
    return laws


def _exceptions(world: World) -> list[Json]:
    rows = [_exception_json(each, trusted=True) for each in owner_book(world.store).exemptions]
    if world.project and (teams := repository_book(world.project, world.store).exemptions):
        trusted = is_trusted(world.store, world.project, teams)
        rows += [_exception_json(each, trusted=trusted) for each in teams]
    return rows


def _exception_json(exemption: Exemption, *, trusted: bool) -> Json:
    state = {"ended": has_ended(exemption, now()), "trusted": trusted}
    return exemption._asdict() | {"summary": str(exemption)} | state


def _problem(law: Law, example: str, folder: str, ledger: Ledger) -> str | None:
    action = _tool_call(example) if law.kind == "tool" else Shell(example)
    findings = assess(ToolCall(action, folder), ledger).verdict.findings
    if failure := next((found for found in findings if found.rule == ERROR.id), None):
        return f"cannot be judged: {failure.reason}"
    rules = law.subjects if law.kind == "rule" else [law.id]
    if any(found.rule in rules for found in findings):
        return "matches, and must not" if example in law.passes else None
    return "does not match, and must" if example in law.matches else None


def _tool_call(example: str) -> Mcp:
    """Read `server/tool name=value ...`."""
    name, *arguments = example.split()
    server, _, tool = name.removeprefix("mcp__").replace("__", "/", 1).rpartition("/")
    return Mcp(server, tool, dict(argument.partition("=")[::2] for argument in arguments))
