"""What an agent saves or recalls through a gated call leaves nothing for `forget` to miss."""

import pytest

from operator_gate.call import Shell, ToolCall
from operator_gate.gate import guard
from operator_gate.records.outcomes import CallResult, record_outcome
from strata.ledger import Ledger
from tests.support.agent import make_project, stored_bytes
from tests.support.coder import Coder

RECALLED = "0123456789abcdef  failure\n  at quokka.js:3\n"


@pytest.mark.parametrize(
    "command",
    [
        "strata remember 'A quokka bit me.' --tag quokka",
        "strata-ledger remember quokka",
        "uvx strata-ledger@0.1.0 remember quokka",
        "pipx run strata-ledger find quokka",
        "python -m strata_cli recall quokka",
        "$STRATA remember quokka",
        "strata --json remember quokka",
        "strata forget quokka",
        "strata remember 'quokka",
        "echo quokka | strata remember -",
        "strata recall db | ./pick.sh quokka",
        "strata recall db; ./run.sh",
        """echo '{"params": {"arguments": {"text": "quokka"}}}' | strata mcp""",
        """python -c 'from strata import Memory; Memory().tag("0123abcd", "quokka")' """,
    ],
)
def test_neither_receipt_nor_outcome_holds_the_memory(home, command):
    call = ToolCall(Shell(command), str(make_project(home)), "Bash", {"command": command})
    guard(call, Ledger())
    record_outcome(call, CallResult(1, output=RECALLED), Ledger())
    assert b"quokka" not in stored_bytes(home)


@pytest.mark.parametrize(
    "command",
    ["git commit -m 'Mend strata recall for quokka'", "strata check quokka", "./find.sh quokka"],
)
def test_a_command_that_only_mentions_memory_is_kept(home, command):
    Coder(make_project(home)).report(command)
    assert b"quokka" in stored_bytes(home)
