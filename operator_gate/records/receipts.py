"""The record of a decision."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, NotRequired, TypedDict

from blake3 import blake3

from operator_gate.call import Other, Shell, ToolCall
from operator_gate.effects import Run
from operator_gate.effects.files import Copy, Delete, Move, Write
from operator_gate.judge import Verdict
from operator_gate.records.masking import Masker
from operator_gate.records.redaction import both_ends, describe, withholds
from operator_gate.rules.rule import Finding
from operator_gate.values import is_known, safe
from strata.record import Json, Link, Record
from strata.repository import main_root
from strata.text import shorten

if TYPE_CHECKING:
    from operator_gate.laws.scopes import Scope

# The owner reads a stop before permitting it, so more of it is kept.
MAX_COMMAND = {"stop": 16_000, "permitted": 16_000, "flag": 4000, "pass": 2000}
MAX_FINDINGS = 20
MAX_PATHS = 20
MAX_SOURCE = 500
MAX_SUBCOMMANDS = 5
MAX_WRITES = 50
_FACTS = ("facts", "facts_if_run")  # what the rules that remember keep of a call


class FindingJson(TypedDict):
    rule: str
    stops: bool
    reason: str
    advice: str
    target: str
    paths: list[str]
    count: int  # of the files at risk, of which `paths` names the first
    via: list[str]
    source: NotRequired[str]  # in a stop: the simple command that has the finding
    scope: NotRequired[Json]  # in a stop: what an exception for just this finding would name


class Receipt(TypedDict):
    """What the data of every decision holds. Enforcing adds its facts, binding and copies."""

    tool: str
    command: str
    cwd: str
    project: str
    host: str
    session: str
    call_id: str
    rule: str | None  # this and the next two are the deciding finding's
    reason: str | None
    advice: str | None
    findings: list[FindingJson]
    read_only: bool
    writes: list[str]
    exceptions: NotRequired[list[str]]
    abridged: NotRequired[bool]  # part of a shell command is masked, withheld or cut
    language: NotRequired[str]  # of a stopped shell command, so that it can be judged again
    agent: NotRequired[str]
    attempt: NotRequired[str]


def receipt(
    kind: str,
    call: ToolCall,
    verdict: Verdict,
    extra: Json,
    links: tuple[Link, ...] = (),
    scopes: Sequence["Scope | None"] = (),
) -> Record:
    """A stop that can be answered has `scopes`, in the order of its findings."""
    masker = Masker(call.action, verdict.steps, verdict.hidden)
    data = _data(kind, call, verdict, masker)
    if not withholds(data["command"]):
        for finding, recorded, scope in zip(
            verdict.findings, data["findings"], scopes, strict=False
        ):
            _add_origin(recorded, finding, scope, masker)
    facts = {name: masker.within(extra[name]) for name in _FACTS if name in extra}
    rules = [f"rule:{rule}" for rule in dict.fromkeys(found.rule for found in verdict.findings)]
    named = {"session": data["session"], "host": data["host"], "project": data["project"]}
    handles = [f"{field}:{value}" for field, value in named.items() if value]
    if kind != "stop" and data["session"]:
        handles += _subcommand_handles(verdict, data["command"])
    first_line = shorten(data["command"].partition("\n")[0], 120)
    return Record(
        kind,
        f"{data['rule']}: {first_line}" if data["rule"] else first_line,
        {**data, **extra, **facts},
        (*handles, *rules, f"call:{call_key(call)}"),
        (*(Link("rule", rule) for rule in rules), *links),
    )


def subcommand_handle(words: Sequence[str]) -> str:
    """Return `ran:docker compose`, by which the waiting list finds a milder form of a stop."""
    has_verb = len(words) > 1 and words[1].replace("-", "").isalpha() and words[1][0] != "-"
    return f"ran:{words[0]} {words[1]}"[:60] if has_verb else ""


def _subcommand_handles(verdict: Verdict, recorded: str) -> list[str]:
    """Only words that the receipt shows anyway become a handle."""
    runs = (step.effect for step in verdict.steps if isinstance(step.effect, Run))
    handles = dict.fromkeys(subcommand_handle(run.argv) for run in runs if not run.read_only)
    return [each for each in handles if each and each[4:] in recorded][:MAX_SUBCOMMANDS]


def _data(kind: str, call: ToolCall, verdict: Verdict, masker: Masker) -> Receipt:
    writes = changed_paths(verdict)
    at_fault = [finding.step for finding in verdict.findings if finding.step]
    command = masker.typed(describe(call, verdict.steps, writes, at_fault), MAX_COMMAND[kind])
    findings = [finding_json(finding, masker) for finding in verdict.findings[:MAX_FINDINGS]]
    data: Receipt = {
        "tool": safe(call.tool, 200),
        "command": command,
        "cwd": safe(call.cwd, 4096),
        "project": safe(main_root(call.cwd) or call.cwd, 4096),
        "host": safe(call.host, 200),
        "session": session_name(call),
        "call_id": safe(call.call_id, 200),
        "rule": findings[0]["rule"] if findings else None,
        "reason": findings[0]["reason"] if findings else None,
        "advice": findings[0]["advice"] if findings else None,
        "findings": findings,
        "read_only": verdict.read_only,
        "writes": [safe(path, 4096) for path in writes],
    }
    if verdict.exceptions:
        data["exceptions"] = [masker.typed(exception) for exception in verdict.exceptions]
    if isinstance(call.action, Shell) and command != call.action.command:
        data["abridged"] = True
    if isinstance(call.action, Shell) and kind == "stop":
        data["language"] = call.action.language
    if call.agent:
        data["agent"] = safe(call.agent, 200)
    if call.attempt:
        data["attempt"] = call.attempt
    return data


def session_name(call: ToolCall) -> str:
    return safe(call.session, 200)


def finding_json(finding: Finding, masker: Masker | None = None) -> FindingJson:
    masker = masker or Masker(Other())
    return {
        "rule": finding.rule,
        "stops": finding.stops,
        "reason": masker.typed(finding.reason),
        "advice": masker.typed(finding.advice),
        "target": safe(masker.within(finding.target)),
        "paths": [safe(path) for path in finding.paths[:MAX_PATHS]],
        "count": len(finding.paths),
        "via": [masker.typed(via, 120) for via in finding.step.via] if finding.step else [],
    }


def _add_origin(
    recorded: FindingJson, finding: Finding, scope: "Scope | None", masker: Masker
) -> None:
    """Say which part of a stopped call has the finding, and how far an answer may reach."""
    if finding.step is None or not finding.stops:
        return
    if source := finding.step.source.replace("\\\n", " ").partition("\n")[0]:
        recorded["source"] = both_ends(masker.typed(source, MAX_COMMAND["stop"]), MAX_SOURCE)
    if scope and all(masker.typed(part) == part for part in scope):
        recorded["scope"] = scope._asdict()


def call_key(call: ToolCall) -> str:
    """Name a call the same way before and after it runs.

    Where the host gives no id, the key rests on lengths, since a digest of the input would let
    someone confirm a guess at a secret or a forgotten memory.
    """
    shape = call.call_id or [call.tool, call.cwd, [len(str(part)) for part in call.action]]
    return blake3(json.dumps([call.session, shape]).encode()).hexdigest(8)


def changed_paths(verdict: Verdict) -> list[str]:
    paths: list[str] = []
    for step in verdict.steps:
        if step.place != "here":
            continue
        if isinstance(step.effect, Write | Delete):
            paths.append(step.effect.path)
        elif isinstance(step.effect, Move):
            paths += [step.effect.source, step.effect.target]
        elif isinstance(step.effect, Copy):
            paths.append(step.effect.target)
    real = (path for path in paths if is_known(path) and not path.startswith("/dev/"))
    return list(dict.fromkeys(real))[:MAX_WRITES]
