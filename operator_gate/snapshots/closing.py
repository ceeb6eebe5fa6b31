"""Close the calls whose end was never reported: the owner declined or interrupted them."""

import time
from collections.abc import Iterable

from operator_gate.snapshots.copying import SECONDS_FOR_STATE
from operator_gate.snapshots.ending import Ending
from operator_gate.snapshots.journal import Journal, Opening
from operator_gate.snapshots.noticing import unforeseen_losses
from operator_gate.snapshots.objects import Objects
from operator_gate.snapshots.versions import Change
from strata import times
from strata.errors import StrataError
from strata.record import Json


def possible_losses(ending: Ending) -> list[Change]:
    """Return what such a call may have destroyed, so that a plain `strata undo` finds it.

    It is not flagged, since the call may never have run. Beside one that goes on in the background
    the owner may work for hours, so nothing counts against that.
    """
    losses = () if ending.opening.is_remainder else unforeseen_losses(ending)
    return [loss.change for loss in losses]


def close_calls(objects: Objects, config: Json, openings: Iterable[Opening]) -> None:
    until = time.monotonic() + SECONDS_FOR_STATE
    for opening in openings:
        with objects:
            # Once time is up, only the paths that a call named are still looked at.
            if time.monotonic() > until and not opening.record.lost:
                opening = opening._replace(record=opening.record._replace(before={}))
            try:
                ending = Ending(opening, objects, config, reported=False)
                ending.save()
                if lost := possible_losses(ending):
                    ending.keep_as_loss(lost)
            except StrataError:
                Journal(objects).close(opening.key)  # its state is damaged


def close_session(store: str, config: Json, session: str, now: int) -> None:
    """At a prompt or a turn's end no call of the session is running, nor any from yesterday."""
    objects = Objects(store)
    openings = Journal(objects).openings()
    over = (o for o in openings if o.record.session == session or now - o.record.time > times.DAY)
    close_calls(objects, config, over)
