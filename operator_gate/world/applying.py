"""Carry a step into the World, so that later questions see what it did. No disk is touched."""

from operator_gate.effects import Step
from operator_gate.effects.files import Copy, Delete, MakeFolder, Move, Write
from operator_gate.effects.git import Discard, DropStash, Keep
from operator_gate.world import World

_READS_IN_A_WRITE = 7  # how many of a command's latest reads its write is taken to hold


def apply(step: Step, world: World) -> None:
    world, effect = world.of(step), step.effect
    if isinstance(effect, Keep | DropStash):
        folder = world.resolve(effect.folder)
        world.git_steps.append((world.work_tree(folder), effect._replace(folder=folder)))
    elif isinstance(effect, Write | MakeFolder | Delete | Copy | Move):
        from operator_gate.world.changes import change  # most calls change no file

        change(world, effect, step.command.reads[-_READS_IN_A_WRITE:])
    elif isinstance(effect, Discard):
        if world.overlay.has_copies():
            from operator_gate.world.losses import leave_only_copies

            leave_only_copies(effect, world)
        world.discarded_in.add(world.work_tree(world.resolve(effect.folder)))
