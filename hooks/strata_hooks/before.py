"""The pre-tool event, which fails closed."""

import os
from collections.abc import Callable

from operator_gate.call import Environment, ToolCall
from operator_gate.decision import Decision
from operator_gate.gate import guard, refuse
from strata.errors import StrataError
from strata.ledger import Ledger
from strata_hooks.host import Answer, Host
from strata_hooks.hosts import load_host
from strata_hooks.payload import ON_STDIN, Delivery, read_payload
from strata_hooks.twice import once


def before_tool(host: Host, delivery: Delivery = ON_STDIN) -> Answer:
    ledger, sender = Ledger(), host
    try:
        payload = read_payload(delivery)
        sender = load_host(host.sender(payload))
        call = _as_delivered(sender.call(payload), delivery)
    except StrataError as error:
        return _answer(refuse(error, ledger, host.name), host, sender)
    except OSError as error:
        cause = f"The hook's input or folder cannot be read ({error}). Restart the agent."
        return _answer(refuse(StrataError("bad_payload", cause), ledger, host.name), host, sender)

    def can_ask() -> bool:
        return sender is host and host.can_ask(call)

    def work() -> Decision:
        return _decide(call, ledger, can_ask, delivery.lost)

    decided = once(host, sender, "pre-tool", payload, os.environ, ledger.path, work)
    return _answer(Decision(*decided), host, sender)


def _answer(decision: Decision, host: Host, sender: Host) -> Answer:
    # A stop keeps the form that the entry's own fallback expects; every borrower obeys it.
    if decision.ask and sender is host:
        return host.ask(decision.message)
    if decision.stop:
        return host.stop(decision.message, decision.notice)
    return sender.proceed(decision.message)


def _as_delivered(call: ToolCall, delivery: Delivery) -> ToolCall:
    environment = call.environment or Environment.of_this_process()
    if delivery.relayed:  # this process has the server's variables, which are not the agent's
        variables = environment.variables.items()
        kept = {name: value for name, value in variables if _locates_something(name)}
        environment = environment._replace(variables=kept)
    return call._replace(attempt=delivery.attempt, environment=environment)


def _locates_something(variable: str) -> bool:
    """Without these the gate could not run git as the owner has it, or find settings to guard."""
    is_folder = variable.endswith(("HOME", "_CONFIG_DIR", "_STATE_DIR"))
    return is_folder or variable.startswith(("PATH", "GIT_CONFIG", "SYSTEMROOT", "USERPROFILE"))


def _decide(call: ToolCall, ledger: Ledger, can_ask: Callable[[], bool], lost: str) -> Decision:
    if not lost:
        return guard(call, ledger, can_ask)
    from strata_hooks.warm.recovery import recorded_decision, seconds_since

    recorded = recorded_decision(call, lost, ledger)
    return recorded or guard(call, ledger, can_ask, seconds_since(lost))
