"""The steps with which a chain may start, and the facts in which a receipt keeps them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from blake3 import blake3

from operator_gate.effects import Run, Step
from operator_gate.effects.files import Copy, Move, Read, Unpack, Write
from operator_gate.effects.outside import Request
from operator_gate.programs.options import Options
from operator_gate.rules.chains.secret_files import is_secret, secrets_inside
from operator_gate.values import FETCHED, is_known, shown
from operator_gate.world import World
from strata.record import Entry, Json
from strata.secrets import mask
from strata.system import paths
from strata.times import format_time

_MAX_FACTS = 200  # in one receipt


class Fact(NamedTuple):
    """One thing that a step did.

    kind       subject                       detail
    secrets    a secret file that was read
    downloads  the file that was written     the host that it came from
    copies     the file that was written     the path that it came from; empty for new content
    unpacks    the folder that was filled    the archive's path, or the host that it was piped from
    remotes    a git remote that was set     its host
    """

    kind: str
    subject: str
    detail: str = ""
    step: Step | None = None  # if it is this call's
    receipt: Entry | None = None  # if it is an earlier one's
    moment: tuple[int, int] = (0, 0)  # that receipt's number, and the fact's place in it

    def when(self) -> str:
        return cited(self.receipt) if self.receipt else "earlier in this call"


def cited(receipt: Entry) -> str:
    time = f"at {format_time(receipt.time)[:19]}Z"
    return f"{time} (receipt {receipt.id})" if receipt.id else time  # a replayed call has none


def facts_of(steps: Sequence[Step], world: World) -> Json:
    rows = [fact[:3] for _, facts in with_facts(steps, world) for fact in facts]
    last_seen = {row: order for order, row in enumerate(rows)}
    # Copies come last, so that a great many cannot crowd out a read or a download.
    foremost = sorted(last_seen, key=lambda row: row[0] == "copies")[:_MAX_FACTS]
    kept: Json = {}
    for kind, subject, detail in foremost:
        order = last_seen[kind, subject, detail]
        key = file_key(subject) if kind in ("downloads", "copies", "unpacks") else kind
        kept.setdefault(key, []).append([order, kind, mask(subject), mask(detail)])
    return kept


def file_key(path: str) -> str:
    """Facts about files are many, so each path has a key, and only its own receipts are read."""
    return f"file:{blake3(path.encode(errors='replace')).hexdigest(4)}"


def recalled(keys: Iterable[str], world: World) -> list[Fact]:
    """Return the session's earlier facts under these keys, oldest first."""
    facts = [
        Fact(kind, subject, detail, receipt=receipt, moment=(receipt.seq, order))
        for key in keys
        for receipt in (world.past.having(key) if world.past else ())
        for order, kind, subject, detail in receipt.record.data["facts"][key]
    ]
    return sorted(facts, key=lambda fact: fact.moment)


def with_facts(steps: Sequence[Step], world: World) -> Iterator[tuple[Step, list[Fact]]]:
    url = ""  # of the latest request, which is where fetched text comes from
    for before, step in pairwise([steps[0], *steps]):
        if isinstance(step.effect, Request):
            url = step.effect.url
        facts = _facts(step, before, url, world) if step.place == "here" else ()
        yield step, [fact._replace(step=step) for fact in facts if is_known(fact.subject)]


def _facts(step: Step, before: Step, url: str, world: World) -> Iterator[Fact]:
    match step.effect:
        case Read(path, True, skipping) if world.kind(path) == "folder":
            yield from _secret(path, world)
            inside = secrets_inside(world.resolve(path), skipping, world)
            yield from (Fact("secrets", secret) for secret in islice(inside, 1))
        case Read(path) | Run(_, path) if path:
            yield from _secret(path, world)
        case Copy(source, target) | Move(source, target):
            yield from _secret(source, world)
            yield Fact("copies", world.resolve(target, follow=False), shown(world.resolve(source)))
        case Write(path, how, content) if not path.startswith("/dev/"):
            if (content or "").strip() == FETCHED and (host := outside_host(url)):
                yield Fact("downloads", world.resolve(path), shown(host))
            elif isinstance(before.effect, Read) and _is_cat(before, step):
                yield Fact("copies", world.resolve(path), shown(world.resolve(before.effect.path)))
            elif how == "replace" and content is not None and is_known(content):
                yield Fact("copies", world.resolve(path))
        case Unpack(folder, archive) if is_known(archive):
            yield Fact("unpacks", world.resolve(folder), world.resolve(archive))
        case Unpack(folder, archive) if archive == FETCHED and (host := outside_host(url)):
            yield Fact("unpacks", world.resolve(folder), shown(host))
        case Run(("git", *args), cwd=cwd) if "remote" in args:
            options = Options(args, "-C -c -t -m")
            match options.operands:
                case ["remote", "add" | "set-url", name, address, *_]:
                    remote = remote_in(paths.join(cwd, *options.values("-C")), name, world)
                    yield Fact("remotes", remote, shown(remote_host(address)))


def _is_cat(read: Step, write: Step) -> bool:
    return read.command is write.command and any(r.argv[0] == "cat" for r in read.command.runs)


def _secret(path: str, world: World) -> Iterator[Fact]:
    resolved = world.resolve(path)
    if is_secret(resolved, world):
        yield Fact("secrets", resolved)


def outside_host(url: str) -> str:
    """Return the host that a request reaches, or "" if that is this machine."""
    from operator_gate.addresses import host_of, is_loopback

    return "" if is_loopback(url) or url.startswith("file:") else host_of(url) or "the network"


def remote_in(folder: str, name: str, world: World) -> str:
    """Name a remote together with its repository: nearly every one has an `origin`."""
    folder = world.resolve(folder)
    # A replay cannot tell a subfolder from a repository of its own, so there each stands alone.
    return f"{(world.is_live and world.work_tree(folder)) or folder}:{name}"


def remote_host(url: str) -> str:
    """Likewise for git, to which an address without a colon is a name or a local path."""
    return outside_host(url) if ":" in url.partition("/")[0] else ""
