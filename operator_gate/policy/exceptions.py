"""Write the narrowest exception that ends a stop. `allow --always` and the letter both use this."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

import tomlkit

from operator_gate.laws.book import owner_book
from operator_gate.laws.exemptions import has_ended
from operator_gate.laws.parsing import parse_book
from operator_gate.mode import current_mode
from operator_gate.records.decisions import reasons_for
from operator_gate.records.permits import check_permittable
from operator_gate.rules import traits
from strata.config import MAX_CONFIG_BYTES, ConfigError, config_path, read_config_text
from strata.errors import StrataError
from strata.ledger import Ledger, disk
from strata.record import Entry, Json, Link, Record
from strata.replacing import replace_file
from strata.system import paths
from strata.times import now


class Proposal(NamedTuple):
    """An exception's keys, in the order in which they are written."""

    rule: str
    project: str
    command: str
    folder: str  # empty for the top of the project
    target: str
    does: str
    context: str


class AllowedAlways(TypedDict):
    permit: None  # this and `expires` are here because `allow` always gives them
    expires: None
    stop: str
    scope: str
    exception: str
    file: str
    receipt: str


def proposal_for(finding: Mapping[str, Any], project: str) -> Proposal | None:
    """Return None if the finding can have no exception, or its receipt does not say enough."""
    scope, rule = finding.get("scope"), traits(finding["rule"])
    if not scope or rule.owner_only or rule.apart == "failure":
        return None
    folder = "" if scope["folder"] == paths.realpath(project) else scope["folder"]
    context = scope.get("context", "")
    parts = (project, scope["command"], folder, scope["target"], scope["does"], context)
    return Proposal(rule.id, *parts) if all(part == part.strip() for part in parts) else None


def proposals_for(stop: Entry) -> list[Proposal]:
    """Return an exception for each reason why the call was stopped, or refuse."""
    check_permittable(stop)
    reasons = reasons_for(stop.record.data)
    found = [proposal_for(finding, stop.record.data["project"]) for finding in reasons]
    if None in found:
        raise StrataError(
            "no_scope",
            f"No exception would cover just what {stop.id} did: its command holds a secret, is "
            "very long, or is not fully known before it runs. Permit one run with "
            f"`strata allow {stop.id}`, or write an exception by hand.",
        )
    return list(dict.fromkeys(filter(None, found)))


def as_toml(proposals: Iterable[Proposal]) -> str:
    tables = [{key: text for key, text in each._asdict().items() if text} for each in proposals]
    return tomlkit.dumps({"exception": tables})


def standing(store: str) -> set[Proposal]:
    """Return the proposals that the owner's config already holds."""
    return {
        Proposal(
            rule, each.project, each.command, each.folder, each.target, each.does, each.context
        )
        for each in owner_book(store).exemptions
        if not has_ended(each, now())
        for rule in each.rules
    }


def allow_always(ledger: Ledger, stop: Entry) -> AllowedAlways:
    """Add the stop's exceptions to the owner's config, and record that."""
    proposals, path = proposals_for(stop), config_path(ledger.path)
    with ledger.transaction() as txn:
        written = standing(ledger.path)
        if missing := [each for each in proposals if each not in written]:
            _append(path, missing)
        rules = sorted({each.rule for each in proposals})
        summary = f"Exception written for {', '.join(rules)}"
        receipt = txn.add(
            policy_record(ledger, summary, {"exception": rules}, Link("stop", stop.id))
        )
    return {
        "permit": None,
        "expires": None,
        "stop": stop.id,
        "scope": "always",
        "exception": as_toml(proposals),
        "file": path,
        "receipt": receipt,
    }


def _append(path: str, proposals: Sequence[Proposal]) -> None:
    """Leave every byte that is there, and a link to a dotfiles folder, as they are."""
    content, addition = disk.read(path, 0, MAX_CONFIG_BYTES), f"\n{as_toml(proposals)}"
    try:
        parse_book(path, read_config_text(path) + addition, "")
        if len(content) + 2 * len(addition.encode()) > MAX_CONFIG_BYTES:
            raise ConfigError(path, "would grow past its limit of 256 KiB.")
    except ConfigError as error:
        why = f"The exception was not added, since the file would not load. {error.message}"
        raise StrataError("bad_config", why) from error
    newline = "\r\n" if b"\r\n" in content else "\n"
    replace_file(paths.realpath(path), content + addition.replace("\n", newline).encode())


def policy_record(ledger: Ledger, summary: str, data: Json, *links: Link) -> Record:
    """Record a change of policy as a mode frame, whose readers expect the mode in force."""
    mode = current_mode(ledger.path)
    return Record("mode", summary, {"mode": mode, "before": mode, **data}, links=links)
