"""Refuse the owner's commands in an agent's shell, where the gate may not have seen them."""

import os
from collections.abc import Sequence

from strata.agent_shell import agent_marker
from strata_cli.output import refuse_agent


def refuse_under_agent(args: Sequence[str]) -> None:
    """`args` follow `strata`. The gate's reading of them says whether they are the owner's."""
    if not agent_marker(os.environ):
        return
    from operator_gate.call import Environment  # the owner's own commands need none of these
    from operator_gate.effects.outside import Act
    from operator_gate.programs.invocation import Invocation
    from operator_gate.programs.own import PROGRAMS
    from operator_gate.world import World

    world = World("/", Environment.of_this_process(), "/", live=False)
    meaning = PROGRAMS["strata"](Invocation("strata", tuple(args), "/", {}, world))
    if any(isinstance(effect, Act) and effect.kind == "owner" for effect in meaning):
        refuse_agent(f"run `strata {args[0]}` in this way")
