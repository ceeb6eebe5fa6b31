"""The steps with which a chain may start, and the facts in which a receipt keeps them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from operator_gate.chains.secret_files import is_secret
from operator_gate.effects import Run, Step
from operator_gate.effects.files import Copy, Move, Read, Write
from operator_gate.effects.outside import Request
from operator_gate.values import FETCHED, is_known, shown
from operator_gate.world import World
from strata.record import Entry, Json
from strata.secrets import mask
from strata.times import format_time

_MAX_FACTS = 200  # of each kind, in one receipt


class Fact(NamedTuple):
    """
    kind       subject                       detail
    secrets    a secret file that was read
    downloads  the file that was written     the host that it came from
    copies     the file that was written     the path that it came from; empty for new content
    remotes    a git remote that was set     its host
    """

    kind: str
    subject: str
    detail: str = ""
    step: Step | None = None  # if it is this call's
    receipt: Entry | None = None  # if it is an earlier one's

    def when(self) -> str:
        return cited(self.receipt) if self.receipt else "earlier in this call"


def cited(receipt: Entry) -> str:
    return f"at {format_time(receipt.time)[:19]}Z (receipt {receipt.id})"


def facts_of(steps: Sequence[Step], world: World) -> Json:
    facts: Json = {}
    for _, found in with_facts(steps, world):
        for fact in found:
            pair, kept = [mask(fact.subject), mask(fact.detail)], facts.setdefault(fact.kind, [])
            if len(kept) < _MAX_FACTS and pair not in kept[-1:]:
                kept.append(pair)
    return facts


def recalled(kind: str, world: World) -> list[Fact]:
    """Return the session's earlier facts of one kind, oldest first."""
    return [
        Fact(kind, subject, detail, receipt=receipt)
        for receipt in (world.past.having(kind) if world.past else ())
        for subject, detail in receipt.record.data["facts"][kind]
    ]


def with_facts(steps: Sequence[Step], world: World) -> Iterator[tuple[Step, list[Fact]]]:
    url = ""  # of the latest request, which is where fetched text comes from
    for step in steps:
        if isinstance(step.effect, Request):
            url = step.effect.url
        facts = _facts(step, url, world) if step.place == "here" else ()
        yield step, [fact._replace(step=step) for fact in facts if is_known(fact.subject)]


def _facts(step: Step, url: str, world: World) -> Iterator[Fact]:
    match step.effect:
        case Read(path) | Run(_, path) if path:
            yield from _secret(path, world)
        case Copy(source, target) | Move(source, target):
            yield from _secret(source, world)
            yield Fact("copies", world.resolve(target, follow=False), shown(world.resolve(source)))
        case Write(path, how, content) if not path.startswith("/dev/"):
            if (content or "").strip() == FETCHED and (host := outside_host(url)):
                yield Fact("downloads", world.resolve(path), shown(host))
            elif how == "replace" and content is not None and is_known(content):
                yield Fact("copies", world.resolve(path))
        case Run(("git", *args)) if "remote" in args:
            words = [arg for arg in args[args.index("remote") + 1 :] if not arg.startswith("-")]
            if len(words) > 2 and words[0] in ("add", "set-url"):
                yield Fact("remotes", words[1], shown(remote_host(words[2])))


def _secret(path: str, world: World) -> Iterator[Fact]:
    resolved = world.resolve(path)
    if is_secret(resolved, world):
        yield Fact("secrets", resolved)


def outside_host(url: str) -> str:
    """Return the host that a request reaches, or "" if that is this machine."""
    from operator_gate.addresses import host_of, is_loopback

    return "" if is_loopback(url) or url.startswith("file:") else host_of(url) or "the network"


def remote_host(url: str) -> str:
    """Likewise for git, to which an address without a colon is a name or a local path."""
    return outside_host(url) if ":" in url.partition("/")[0] else ""
