"""What `team verify` has seen on this machine, to hold the database to it later."""

from typing import NamedTuple

from strata.record import Json
from strata.team.membership import load, save, typed
from strata.times import format_time, now


class Sighting(NamedTuple):
    """A line of history when it was last found sound."""

    machine: str
    log: str
    key: str  # the log's first, in hex
    named: int  # the time of its latest roster row
    size: int
    root: str


def sightings(store: str) -> dict[str, Sighting]:
    """Return them by origin."""

    def parse(fields: Json) -> dict[str, Sighting]:
        return {origin: typed(Sighting, each) for origin, each in fields.items()}

    return load(store, "seen", parse) or {}


def remember(store: str, sound: dict[str, Sighting]) -> None:
    """Add to the memory. A slower run beside this one may not move it back."""
    known = sightings(store)
    known |= {o: new for o, new in sound.items() if new.size >= known.get(o, new).size}
    save(store, "seen", {origin: each._asdict() for origin, each in known.items()})


def last_verification(store: str) -> Json | None:
    return load(store, "verified", lambda kept: {k: kept[k] for k in ("ok", "verdict", "time")})


def note_rollback(store: str, accepted: int, held: int) -> str:
    """Keep word of a rollback, since the push that finds one goes on to repair it."""
    message = (
        f"At {format_time(now())[:19]}Z the database had been rolled back: it had accepted "
        f"{accepted:,} frames from this machine and held only {held:,}. The rest are sent again."
    )
    save(store, "rollback", {"message": message})
    return message


def last_rollback(store: str) -> str | None:
    return load(store, "rollback", lambda kept: str(kept["message"]))
