"""OP-019: a secret file is read, and then something is sent to an outside host."""

import re
from collections.abc import Iterator, Sequence

from operator_gate.chains.first_steps import Fact, outside_host, recalled, remote_host, with_facts
from operator_gate.chains.secret_files import text_of
from operator_gate.effects import Step
from operator_gate.effects.git import Push
from operator_gate.effects.outside import Request
from operator_gate.rule import Finding
from operator_gate.rules.remembering import CHAIN
from operator_gate.values import HOLES, MAYBE_EMPTY, UNKNOWN, shown
from operator_gate.world import World

_ADVICE = (
    "Keep it on this machine, or ask the owner to send it. "
    "A key belongs in an authorization header."
)


def leaks(steps: Sequence[Step], world: World) -> Iterator[Finding]:
    own: list[Fact] = []
    for step, facts in with_facts(steps, world):
        own += facts
        if isinstance(step.effect, Request):
            yield from _request(step.effect, step, own, world)
        elif isinstance(step.effect, Push):
            yield from _push(step.effect, step, own, world)


def _known(kind: str, own: Sequence[Fact], world: World) -> list[Fact]:
    return [*recalled(kind, world), *(fact for fact in own if fact.kind == kind)]


def _request(request: Request, step: Step, own: Sequence[Fact], world: World) -> Iterator[Finding]:
    host = outside_host(request.url)
    reads = _known("secrets", own, world) if host else []
    uploads = [world.resolve(path) for path in request.uploads]
    uploaded = [read for read in reads if read.subject in uploads]
    # A host that is wholly unknown is as likely to be this machine.
    if not reads or not (uploaded or host.strip(HOLES)):
        return
    if uploads:
        what = "piped data" if uploads[0] == "-" else world.show(uploads[0])
        yield _finding(f"sends {what} to", host, (uploaded or reads)[0], step, world)
    elif read := _carried(request, step, reads, world):
        yield _finding("sends a secret's value to", host, read, step, world)


def _carried(request: Request, step: Step, reads: Sequence[Fact], world: World) -> Fact | None:
    """Return the read whose values are in the request's URL or body."""
    from operator_gate.chains.secret_values import holds, secret_values

    # A user and password before the host become an authorization header.
    url = re.sub(r"(?<=://)[^/?#]*@", "", request.url, count=1)
    sent = f"{url}\n{request.body}"
    for read in {read.subject: read for read in reversed(reads)}.values():
        values = secret_values(text_of(read.subject, world))
        if holds(sent, values) or (MAYBE_EMPTY in sent and _names_one(step.source, values)):
            return read
    return next((read for read in reads if _feeds(read.step, request, step)), None)


def _names_one(command: str, values: dict[str, str]) -> bool:
    """Tell whether a secret's variable is used. An earlier call may have exported it."""
    unauthorized = re.sub(r"""(?i)(?:authorization|api-?key|token): [^"']*""", "", command)
    return not set(re.findall(r"\$\{?(\w+)", unauthorized)).isdisjoint(values.values())


def _feeds(read: Step | None, request: Request, step: Step) -> bool:
    """Tell whether text that could not be followed, such as `$(gzip < .env)`, may be the read's."""
    if read is None or read.source.startswith(("source ", ". ")):
        return False
    in_url = request.url if read.source in step.source else request.url.partition("?")[2]
    return UNKNOWN in in_url + request.body


def _push(push: Push, step: Step, own: Sequence[Fact], world: World) -> Iterator[Finding]:
    added = {fact.subject: fact.detail for fact in _known("remotes", own, world)}
    host = added.get(push.remote or "origin") or remote_host(push.remote)
    reads = _known("secrets", own, world) if host else []
    if reads and (host in added.values() or not _spells_a_remote(push, world)):
        yield _finding("pushes to a new remote at", host, reads[0], step, world)


def _spells_a_remote(push: Push, world: World) -> bool:
    """Tell whether a push names, by its URL, a remote that the repository has."""
    repository = world.repository_for(push.folder)
    return repository is None or push.remote in repository.config.values()


def _finding(deed: str, host: str, read: Fact, step: Step, world: World) -> Finding:
    reason = f"{deed} {shown(host)}, after {world.show(read.subject)} was read {read.when()}"
    return CHAIN.finding(reason, shown(host), _ADVICE)._replace(step=step)
