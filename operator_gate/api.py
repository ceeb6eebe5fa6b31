"""The gate for Python programs. Methods return what their command's `--json` prints."""

import os
from collections.abc import Sequence
from typing import TypedDict

from operator_gate import explain, gate, mode
from operator_gate.call import Action, Shell, ToolCall
from operator_gate.decision import Decision
from operator_gate.explain import Explained
from operator_gate.mode import Mode
from operator_gate.policy import trusting
from operator_gate.policy.exceptions import AllowedAlways, allow_always
from operator_gate.policy.overview import CheckedLaws, InForce, check_laws, effective_config
from operator_gate.records import permits, precedent
from operator_gate.records.outcomes import CallResult, record_outcome
from operator_gate.records.outcomes.observed import observe
from operator_gate.records.selection import Precedent
from operator_gate.records.sessions import SessionList
from operator_gate.review import timeline, walking
from operator_gate.review.bisection import Dialogue
from operator_gate.review.forgetting import SecretsForgotten, forget_secrets
from operator_gate.snapshots import patches, undoing
from operator_gate.snapshots.choosing import choice_of
from operator_gate.snapshots.trash import Moved, Trash, delete_from_trash, list_trash, move_to_trash
from operator_gate.snapshots.versions import ChangeJson
from strata import system
from strata.api import Opened, Path
from strata.causes.results import Walk
from strata.errors import StrataError
from strata.memory import Memory
from strata.record import Json


class Reported(TypedDict):
    outcome: str  # the id of its record
    changes: list[ChangeJson]
    message: str  # for the model, if something was lost


class Gate(Opened):
    """The gate of one store. `cwd` is where a call would run: by default, this process's folder."""

    def guard(
        self,
        action: Action | str,
        *,
        cwd: Path = ".",
        host: str = "python",
        session: str = "",
        call_id: str = "",
    ) -> Decision:
        """Decide on a call as the hook does, and leave a receipt. A string is a shell command.

        The rules that remember need a `session`: any name that lasts as long as the conversation.
        """
        return gate.guard(_call(action, cwd, host, session, call_id), self._ledger)

    def report(
        self,
        action: Action | str,
        *,
        cwd: Path = ".",
        host: str = "python",
        session: str = "",
        call_id: str = "",
        exit_code: int | None = None,
        output: str = "",
    ) -> Reported:
        """Record how a call ended and what it changed. Name it as it was named to `guard`."""
        call = _call(action, cwd, host, session, call_id)
        observed = observe(call, self._ledger)
        entries = record_outcome(call, CallResult(exit_code, False, output), self._ledger, observed)
        changes = observed.data.get("changes", []) if observed else []
        message = observed.notice if observed else ""
        return {"outcome": entries[-1].id, "changes": changes, "message": message}

    def check(self, action: Action | str, *, cwd: Path = ".") -> Explained:
        """Judge a call and explain each step. Nothing is recorded."""
        return explain.check(_action(action), system.paths.abspath(cwd), self._ledger)

    def rules(self, id: str | None = None) -> Json:
        """List the rules, or one of them."""
        return explain.rules(id)

    def precedent(
        self,
        *,
        rule: str | None = None,
        verdict: str | None = None,
        session: str | None = None,
        project: str | None = None,
        host: str | None = None,
        contains: str | None = None,
        since: str | None = None,
        limit: int = 20,
        offset: int = 0,
        team: bool = False,
        machine: str | None = None,
    ) -> Precedent:
        """List earlier decisions, newest first."""
        return precedent.precedent(
            self._index, rule=rule, verdict=verdict, session=session, project=project, host=host,
            contains=contains, since=since, limit=limit, offset=offset, team=team, machine=machine,
        )  # fmt: skip

    def allow(
        self, receipt: str, *, session: bool = False, always: bool = False
    ) -> permits.Allowed | AllowedAlways:
        """Permit a stopped call once, for its session or always. Do so only on the owner's word."""
        stop = self._index.get(receipt)
        if always:
            return allow_always(self._ledger, stop)
        return permits.allow(self._ledger, stop, session=session)

    def trust(self, *, cwd: Path = ".") -> trusting.Trust:
        """Put a repository's exceptions in force. Call this only on the owner's word."""
        offered = trusting.offered(self._ledger.path, system.paths.abspath(cwd))
        return trusting.trust(self._ledger, offered)

    def untrust(self, *, cwd: Path = ".") -> trusting.Trust:
        """Take a repository's exceptions out of force."""
        return trusting.untrust(self._ledger, system.paths.abspath(cwd))

    def revoke(self, receipt: str | None = None) -> permits.Revoked:
        """Cancel an unspent permit, or with no `receipt` all of them."""
        return permits.revoke(self._ledger, self._index.get(receipt).id if receipt else None)

    def sessions(
        self,
        session: str | None = None,
        *,
        since: str | None = None,
        project: str | None = None,
        host: str | None = None,
        limit: int | None = None,
        offset: int = 0,
        cwd: Path = ".",
    ) -> SessionList | timeline.Timeline:
        """List the sessions, newest first, or tell what one did."""
        return timeline.sessions(
            self._index, session, since=since, project=project, host=host, limit=limit,
            offset=offset, cwd=os.fspath(cwd),
        )  # fmt: skip

    def causal_walk(self, start: str | None = None, *, cwd: Path = ".") -> Walk:
        """Walk as `Store.causal_walk` does, knowing also what each change did in its files."""
        return walking.causal_walk(self._index, start, cwd)

    def bisect(
        self, start: str, *, cwd: Path = ".", command: str | None = None
    ) -> walking.BisectedWalk:
        """Prove which change broke a check, by running it again. This does not ask first."""
        return walking.bisected_walk(self._index, start, cwd, command=command, dialogue=Dialogue())

    def forget_secrets(self, *, cascade: bool = False, dry_run: bool = False) -> SecretsForgotten:
        """Erase the records that today's masking would have changed. This is the owner's."""
        return forget_secrets(Memory(self._index), cascade=cascade, dry_run=dry_run)

    def mode(self) -> Mode:
        """Say whether the gate enforces its stops, or is in shadow mode and only records them."""
        return {"mode": mode.current_mode(self._ledger.path)}

    def set_mode(self, name: str) -> Mode:
        """Set the mode to `enforce` or `shadow`."""
        return mode.set_mode(self._ledger, name)

    def trash(self, *paths: Path, cwd: Path = ".") -> Moved:
        """Move files to the trash."""
        return move_to_trash(
            self._ledger, [os.fspath(path) for path in paths], system.paths.abspath(cwd)
        )

    def list_trash(self) -> Trash:
        """List what was moved to the trash, and the copies of what calls destroyed."""
        return list_trash(self._ledger)

    def delete_from_trash(self, *receipts: str) -> Moved:
        """Delete these items for good. Call this only on the owner's word."""
        return delete_from_trash(self._ledger, receipts)

    def diff(
        self,
        receipt: str | None = None,
        *,
        session: str | None = None,
        since: str | None = None,
        paths: Sequence[Path] = (),
        cwd: Path = ".",
    ) -> patches.Diff:
        """Return what a call or a session changed: by default, the last session here."""
        if [receipt, session, since].count(None) < 2:
            raise StrataError("bad_argument", "Give only one of receipt, session and since.")
        folder = system.paths.abspath(cwd)
        choice = choice_of(folder, _names(paths), receipt=receipt, session=session, since=since)
        return patches.diff(self._ledger, choice, folder)

    def undo(
        self, receipt: str | None = None, *, cwd: Path = ".", overwrite: bool = False
    ) -> undoing.Undone:
        """Take back one call, rewind or move to the trash: by default, the latest loss here."""
        return undoing.undo(self._ledger, receipt, system.paths.abspath(cwd), overwrite=overwrite)

    def rewind(
        self,
        *,
        session: str | None = None,
        to: str | None = None,
        since: str | None = None,
        paths: Sequence[Path] = (),
        dry_run: bool = False,
        cwd: Path = ".",
    ) -> undoing.Rewound:
        """Take back several calls. This does not ask first."""
        if [session, to, since].count(None) != 2:
            raise StrataError("bad_argument", "Give one of session, to and since.")
        folder = system.paths.abspath(cwd)
        choice = choice_of(folder, _names(paths), session=session, to=to, since=since)
        return undoing.rewind(self._ledger, choice, folder, dry_run=dry_run)

    def config(self, *, cwd: Path = ".") -> InForce:
        """Return every setting in force, and where it came from."""
        return effective_config(self._ledger.path, system.paths.abspath(cwd))

    def laws(self, *, cwd: Path = ".") -> CheckedLaws:
        """List the laws, and check their examples."""
        return check_laws(self._ledger, system.paths.abspath(cwd))


def _names(paths: Sequence[Path]) -> list[str]:
    """One path is taken as that, and not as a sequence of letters."""
    return [
        os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)
    ]


def _call(given: object, cwd: Path, host: str, session: str, call_id: str) -> ToolCall:
    action = _action(given)
    tool = type(action).__name__
    return ToolCall(action, system.paths.abspath(cwd), tool, None, host, session, call_id)


def _action(given: object) -> Action:
    if isinstance(given, str):
        return Shell(given)
    if isinstance(given, Action):
        return given
    raise StrataError(
        "bad_argument",
        f"A {type(given).__name__} is not a call. Pass a command as one string, or an action such "
        "as WriteFile(path, content).",
    )
