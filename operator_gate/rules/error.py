"""The gate's own failure."""

from operator_gate.rules.rule import Check, Finding, Rule
from strata.errors import StrataError

ERROR = Rule(
    id="OP-ERR",
    name="gate failure",
    mode="stop",
    reason="The gate could not judge or record the call: an unreadable payload or command, "
    "a passed limit or deadline, a broken config, or a ledger that refuses the receipt.",
    advice="Fix the cause and send the call again. The owner can run `strata doctor`.",
    matches=("echo 'unclosed",),
    passes=("echo 'closed'",),
    apart="failure",
    guards_target=False,
)


def failure(error: BaseException) -> Finding:
    if isinstance(error, StrataError):
        return ERROR.finding(error.message)
    if isinstance(error, OSError):
        return ERROR.finding(f"the system refused the gate: {error}")
    return ERROR.finding(
        f"the gate itself failed ({type(error).__name__}: {error})",
        advice="Split the call into simpler ones, and report this fault in Strata.",
    )


RULES = (ERROR,)
CHECKS: dict[type, Check] = {}
