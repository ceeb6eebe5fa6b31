"""The team's operations for Python programs. Imports are late, since psycopg is an extra."""

import os

from strata.ledger import Ledger
from strata.team.results import Joined, Left, Sent, SetUp, TeamVerified


class Team:
    """This machine's part in a team. The store is `store`, else $STRATA_HOME, else ~/.strata."""

    def __init__(self, store: str | os.PathLike[str] | None = None) -> None:
        self._ledger = Ledger(store)

    @staticmethod
    def setup(url: str) -> SetUp:
        """Create or upgrade the team's tables and roles, as the database's administrator."""
        from strata.team.joining import setup

        return setup(url)

    def join(self, url: str, *, name: str | None = None) -> Joined:
        """Register this machine's log, key and name. Call this only on the owner's word."""
        from strata.team.joining import join

        return join(self._ledger, url, name)

    def push(self) -> Sent:
        """Send what the team has not seen yet."""
        from strata.team.pushing import push

        return push(self._ledger)

    def verify(self, *, machine: str | None = None) -> TeamVerified:
        """Check this machine against the database, and every member's rows or one machine's."""
        from strata.team.verifying import verify

        return verify(self._ledger, machine=machine)

    def leave(self) -> Left:
        """Stop sharing. Call this only on the owner's word."""
        from strata.team.leaving import leave

        return leave(self._ledger)
