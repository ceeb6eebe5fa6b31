"""OP-019: a secret file is read, and then something is sent to an outside host."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from operator_gate.call import Mcp
from operator_gate.effects import Command, Step
from operator_gate.effects.files import Read
from operator_gate.effects.git import Push
from operator_gate.effects.outside import Act, Request
from operator_gate.rules.chains.first_steps import (
    Fact,
    outside_host,
    recalled,
    remote_host,
    remote_in,
    with_facts,
)
from operator_gate.rules.chains.pushes import published_secrets
from operator_gate.rules.chains.secret_files import text_of
from operator_gate.rules.remembering import CHAIN, PUBLIC_ACTS
from operator_gate.rules.rule import Finding
from operator_gate.values import MAYBE_EMPTY, UNKNOWN, UNKNOWN_MARKS, shown
from operator_gate.world import World
from operator_gate.world.paths import within

_AUTHORIZATION = r"""(?i)(?:authorization|api-?key|-token)["']?:"""
_ADVICE = (
    "Keep it on this machine, or ask the owner to send it. "
    "A key belongs in an authorization header."
)


def leaks(steps: Sequence[Step], world: World) -> Iterator[Finding]:
    trail = _Trail(world)
    for step, facts in with_facts(steps, world):
        trail.facts += facts
        match step.effect:
            case Request() as request:
                yield from trail.request(request, step)
            case Push() as push:
                yield from trail.push(push, step)
                yield from published_secrets(push, step, trail.steps, world)
            case Act(kind) if kind in PUBLIC_ACTS:
                yield from trail.message(step)
        trail.steps.append(step)


class _Trail:
    """What the call has done so far, against which each send is judged."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.steps: list[Step] = []
        self.facts: list[Fact] = []

    def request(self, request: Request, step: Step) -> Iterator[Finding]:
        host = outside_host(request.url)
        if not host or not (reads := self._reads()):
            return
        files = [self.world.resolve(path) for path in request.uploads]
        uploaded = [read for read in reads if any(within(read.subject, file) for file in files)]
        if not uploaded and not host.strip(UNKNOWN_MARKS):
            return  # a host that is wholly unknown is as likely to be this machine
        # A user and password before the host become an authorization header.
        url = re.sub(r"(?<=://)[^/?#]*@", "", request.url, count=1)
        carried = list(self._values(f"{url}\n{request.body}", host, reads, step))
        files = files or list(self._attached(request, step))
        if carried:
            yield from carried
        elif files:
            what = "piped data" if files[0] == "-" else self.world.show(files[0])
            yield self._finding(f"sends {what} to", host, (uploaded or reads)[0], step)
        elif read := next((read for read in reads if _may_feed(read.step, request, step)), None):
            yield self._finding("may send a secret's value to", host, read, step)

    def message(self, step: Step) -> Iterator[Finding]:
        """A mail, a chat message or a comment: all that the tool was given may be in it."""
        words = [" ".join(run.argv) for run in step.command.runs]
        if isinstance(action := self.steps[0].effect, Mcp):
            words += map(str, action.arguments.values())
        return self._values("\n".join(words), "an outside service", self._reads(), step)

    def push(self, push: Push, step: Step) -> Iterator[Finding]:
        known = [*recalled(["secrets", "remotes"], self.world), *self.facts]
        since_read = list(dropwhile(lambda fact: fact.kind != "secrets", known))
        if not since_read:
            return
        added = {fact.subject: fact.detail for fact in since_read if fact.kind == "remotes"}
        host = added.get(remote_in(push.folder, push.remote or "origin", self.world))
        if not host and (host := remote_host(push.remote)):
            repository = self.world.repository_for(push.folder)
            if repository is None or push.remote in repository.config.values():
                return  # a remote that is there, or may be, named by its URL
        if host:
            yield self._finding("pushes to a new remote at", host, since_read[0], step)

    def _reads(self) -> list[Fact]:
        return [*recalled(["secrets"], self.world), *(f for f in self.facts if f.kind == "secrets")]

    def _values(self, sent: str, host: str, reads: Sequence[Fact], step: Step) -> Iterator[Finding]:
        """Yield a finding for each secret file that has a value in `sent`."""
        for read in {read.subject: read for read in reversed(reads)}.values():
            from operator_gate.rules.chains.secret_values import found_in, secret_values

            values = secret_values(text_of(read.subject, self.world))
            found = found_in(sent, values)
            if found or (MAYBE_EMPTY in sent and _uses_variable(step.command, values)):
                finding = self._finding("sends a secret's value to", host, read, step)
                # A host's name is reported in lower case.
                yield finding._replace(hidden=(*values, *found, *map(str.lower, found)))

    def _attached(self, request: Request, step: Step) -> Iterator[str]:
        """Yield files that the sending command reads itself: `-d "$(cat f)"`, or in inline code."""
        if request.method in ("GET", "HEAD") or step.in_file:
            return
        for read in self.steps:
            if isinstance(read.effect, Read) and read.command.feeds(step.command):
                text = (self.world.read_text(read.effect.path) or "").strip()
                unseen = UNKNOWN in request.body or read.command is step.command
                if (text and text in request.body) or (unseen and not _authorizes(step)):
                    yield self.world.resolve(read.effect.path)

    def _finding(self, action: str, host: str, read: Fact, step: Step) -> Finding:
        first = f"{self.world.show(read.subject)} was read {read.when()}"
        finding = CHAIN.finding(f"{action} {shown(host)}, after {first}", shown(host), _ADVICE)
        return finding._replace(step=step)


def _authorizes(step: Step) -> bool:
    """Tell whether the command sets an authorization header, the likelier reason for a read."""
    return any(re.search(_AUTHORIZATION, word) for run in step.command.runs for word in run.argv)


def _uses_variable(command: Command, values: dict[str, str]) -> bool:
    """Tell whether a secret's variable is used. An earlier call may have exported it."""
    in_header = re.compile(rf"""{_AUTHORIZATION}[^"']*$""")
    used = {name for name, before in command.unset if not in_header.search(before)}
    return not used.isdisjoint(values.values())


def _may_feed(read: Step | None, request: Request, step: Step) -> bool:
    """Tell whether text that could not be followed, such as `$(gzip < .env)`, may be the read's."""
    if read is None or read.in_file or not isinstance(read.effect, Read) or _authorizes(step):
        return False
    in_url = request.url if read.command.feeds(step.command) else request.url.partition("?")[2]
    return UNKNOWN in in_url + request.body
