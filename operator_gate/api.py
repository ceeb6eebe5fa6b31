"""The gate for Python programs. Methods return what their command's `--json` prints."""

import os

from operator_gate import explain, gate, mode
from operator_gate.call import Action, Shell, ToolCall
from operator_gate.decision import Decision
from operator_gate.explain import Explained
from operator_gate.laws.overview import check_laws, effective_config
from operator_gate.mode import Mode
from operator_gate.records import permits, precedent
from operator_gate.trash.moving import move_to_trash
from operator_gate.trash.undoing import undo
from strata.api import Opened, Path
from strata.errors import StrataError
from strata.record import Json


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
        action = _action(action)
        tool = type(action).__name__
        call = ToolCall(action, os.path.abspath(cwd), tool, None, host, session, call_id)
        return gate.guard(call, self._ledger)

    def check(self, action: Action | str, *, cwd: Path = ".") -> Explained:
        """Judge a call and explain each step. Nothing is recorded."""
        return explain.check(_action(action), os.path.abspath(cwd), self._ledger)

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
    ) -> Json:
        """List earlier decisions, newest first."""
        return precedent.precedent(
            self._index, rule=rule, verdict=verdict, session=session, project=project, host=host,
            contains=contains, since=since, limit=limit, offset=offset, team=team, machine=machine,
        )  # fmt: skip

    def allow(self, receipt: str) -> Json:
        """Permit one run of a stopped call. Call this only on the owner's word."""
        return permits.allow(self._ledger, self._index.get(receipt))

    def revoke(self, receipt: str | None = None) -> Json:
        """Cancel an unspent permit, or with no `receipt` all of them."""
        return permits.revoke(self._ledger, self._index.get(receipt).id if receipt else None)

    def mode(self) -> Mode:
        """Say whether the gate enforces or only shadows."""
        return {"mode": mode.current_mode(self._ledger.path)}

    def set_mode(self, name: str) -> Mode:
        """Set the mode to `enforce` or `shadow`."""
        return mode.set_mode(self._ledger, name)

    def trash(self, *paths: Path, cwd: Path = ".") -> Json:
        """Move files to the trash."""
        return move_to_trash(self._ledger, [os.fspath(p) for p in paths], os.path.abspath(cwd))

    def undo(self, receipt: str | None = None, *, cwd: Path = ".", overwrite: bool = False) -> Json:
        """Bring back what a call lost or what was moved to the trash."""
        return undo(self._ledger, receipt, os.path.abspath(cwd), overwrite=overwrite)

    def config(self, *, cwd: Path = ".") -> Json:
        """Return every setting in force, and where it came from."""
        return effective_config(self._ledger.path, os.path.abspath(cwd))

    def laws(self, *, cwd: Path = ".") -> Json:
        """List the laws, and check their examples."""
        return check_laws(self._ledger, os.path.abspath(cwd))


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
