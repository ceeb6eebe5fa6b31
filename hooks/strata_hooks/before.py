"""The pre-tool event, which fails closed."""

import sys

from operator_gate.gate import guard, refuse
from strata.errors import StrataError
from strata.ledger import Ledger
from strata_hooks.host import Answer, Host
from strata_hooks.hosts import load_host
from strata_hooks.payload import read_payload


def before_tool(host: Host) -> Answer:
    ledger, sender = Ledger(), host
    try:
        payload = read_payload(sys.stdin.buffer)
        sender = load_host(host.sender(payload))
        call = sender.call(payload)
    except StrataError as error:
        decision = refuse(error, ledger, host.name)
    except OSError as error:
        cause = f"The hook's input or folder cannot be read ({error}). Restart the agent."
        decision = refuse(StrataError("bad_payload", cause), ledger, host.name)
    else:
        decision = guard(call, ledger)
    # A stop keeps the form that the entry's own fallback expects; every borrower obeys it.
    return host.stop(decision.message) if decision.stop else sender.proceed(decision.message)
