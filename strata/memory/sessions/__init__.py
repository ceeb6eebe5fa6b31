"""What an agent is given during a session, and what is kept of one."""

from strata.memory.sessions.session import Session

__all__ = ["Session"]
