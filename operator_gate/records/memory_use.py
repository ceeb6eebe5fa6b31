"""Tell a shell command that may hold a memory's text or handles, which `forget` must erase."""

import os
import re
from collections.abc import Sequence
from itertools import pairwise

from operator_gate.effects import Run, Step

_PROGRAMS = ("strata", "strata-ledger", "strata_cli", "strata_cli.main")
_SUBCOMMANDS = ("remember", "recall", "find", "amend", "forget", "causal-walk", "mcp")
_ANY_SUBCOMMAND = "|".join(_SUBCOMMANDS)
# For what the reader could not follow: a stray quote, or the program's name in a variable.
_TYPED = rf"(?im)(?:^|[;&|(])[ \t]*[\"${{]{{0,3}}strata[\"}}]{{0,2}} +(?:{_ANY_SUBCOMMAND})\b"
_IMPORTED = r"\b(?:from|import) strata"
_METHOD = r"\.(?:remember(?:_many)?|recall|find|tag|untag|alias|retract|promote|causal_walk)\("


def uses_memory(command: str, steps: Sequence[Step]) -> bool:
    if any(_is_memory_command(step.effect.argv) for step in steps if isinstance(step.effect, Run)):
        return True
    if "strata" not in command.lower():
        return False  # and no pattern is compiled
    by_api = re.search(_IMPORTED, command) and re.search(_METHOD, command)
    return bool(by_api or re.search(_TYPED, command))


def _is_memory_command(argv: Sequence[str]) -> bool:
    """The program may follow any launcher, as in `uvx strata-ledger@1.0 recall`."""
    return any(
        word in _SUBCOMMANDS and os.path.basename(program).partition("@")[0] in _PROGRAMS
        for program, word in pairwise(each for each in argv if each != "--json")
    )
