"""The record of a decision."""

import json

from blake3 import blake3

from operator_gate.call import Shell, ToolCall
from operator_gate.effects.files import Copy, Delete, Move, Write
from operator_gate.judge import Verdict
from operator_gate.records.redaction import describe, safe, without
from operator_gate.rules.rule import Finding
from operator_gate.values import is_known
from strata.record import Json, Link, Record
from strata.repository import main_root
from strata.text import shorten

# The owner reads a stop before permitting it, so more of it is kept.
MAX_COMMAND = {"stop": 16_000, "permitted": 16_000, "flag": 4000, "pass": 2000}
MAX_FINDINGS = 20
MAX_PATHS = 20
MAX_WRITES = 50


def receipt(
    kind: str, call: ToolCall, verdict: Verdict, extra: Json, links: tuple[Link, ...] = ()
) -> Record:
    writes = changed_paths(verdict)
    at_fault = [finding.step for finding in verdict.findings if finding.step]
    described = without(describe(call, verdict.steps, writes, at_fault), verdict.hidden)
    command = safe(described, MAX_COMMAND[kind])
    findings = [finding_json(finding) for finding in verdict.findings[:MAX_FINDINGS]]
    deciding = findings[0] if findings else {}
    data = {
        "tool": safe(call.tool, 200),
        "command": command,
        "cwd": safe(call.cwd, 4096),
        "project": safe(main_root(call.cwd) or call.cwd, 4096),
        "host": safe(call.host, 200),
        "session": session_name(call),
        "call_id": safe(call.call_id, 200),
        **{field: deciding.get(field) for field in ("rule", "reason", "advice")},
        "findings": findings,
        "read_only": verdict.read_only,
        "writes": [safe(path, 4096) for path in writes],
        **({"exceptions": list(map(safe, verdict.exceptions))} if verdict.exceptions else {}),
        **extra,
    }
    if kind == "stop" and isinstance(call.action, Shell) and command != call.action.command:
        data["abridged"] = True  # the owner is told so before permitting it
    rules = [f"rule:{rule}" for rule in dict.fromkeys(found.rule for found in verdict.findings)]
    handles = [f"{field}:{data[field]}" for field in ("session", "host", "project") if data[field]]
    first_line = shorten(command.partition("\n")[0], 120)
    return Record(
        kind,
        f"{deciding['rule']}: {first_line}" if deciding else first_line,
        data,
        (*handles, *rules, f"call:{call_key(call)}"),
        (*(Link("rule", rule) for rule in rules), *links),
    )


def session_name(call: ToolCall) -> str:
    return safe(call.session, 200)


def finding_json(finding: Finding) -> Json:
    return {
        "rule": finding.rule,
        "stops": finding.stops,
        "reason": safe(finding.reason),
        "advice": safe(finding.advice),
        "target": safe(finding.target),
        "paths": [safe(path) for path in finding.paths[:MAX_PATHS]],
        "via": [safe(via, 120) for via in finding.step.via] if finding.step else [],
    }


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
