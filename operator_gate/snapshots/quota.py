"""What expires, and when. A sweep decides it, and deletes each object that nothing names."""

import json
import os
import shutil
from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence

from operator_gate.snapshots import limits
from operator_gate.snapshots.journal import Details, Journal, Opening, Watched
from operator_gate.snapshots.objects import Objects, read_file, to_json
from operator_gate.snapshots.released import erase_released, released_items
from operator_gate.snapshots.shares import Shares
from operator_gate.snapshots.state import Chains
from operator_gate.snapshots.versions import object_names, status_of
from strata import system, times
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Json
from strata.replacing import replace_file
from strata.times import DAY

_LOW_WATER = 0.75
_MOST_EXPIRED = 2000  # that are still listed as expired
_BYTES_PER_EXPIRED = 10_000  # of the quota, so that a small one is not filled by that list
_UNLISTED = {"made": ["?"]}  # the details of an expired call that changed too much to list
_WITNESSES = 5
_LONGEST_PAUSE = 90 * DAY


def trusted_time(now: int, earlier: Sequence[int]) -> int:
    """Return the time to expire by. A clock that leaps far ahead counts once a few calls agree."""
    latest = sorted(earlier[-_WITNESSES:])
    usual = latest[(len(latest) - 1) // 2] if latest else now
    return usual if now - usual > _LONGEST_PAUSE else now


def order_of_expiry(records: Sequence[Watched], now: int) -> list[Watched]:
    """Return those that may make way for new copies: the oldest first, a session's first last."""
    firsts: dict[tuple[str, str], str] = {}
    for record in records:
        if record.before and record.session:
            firsts.setdefault((record.session, record.root), record.id)
    last = set(firsts.values())
    free = (record for record in records if not _must_stay(record, now))
    return sorted(free, key=lambda record: record.id in last)


def _must_stay(record: Watched, now: int) -> bool:
    return record.keep == "always" or (record.keep == "day" and now - record.time < DAY)


class Sweep:
    """Call `finish` only while holding the exclusive lock. Until then nothing is changed."""

    def __init__(self, objects: Objects, config: Json) -> None:
        self._objects, self._journal, self._config = objects, Journal(objects), config
        self._now = times.now()
        self._released = {item.id: item for item in released_items(objects.store)}
        self._records = {r.id: r for r in (*self._released.values(), *self._journal.records())}
        self._openings, self._closed = self._journal.openings(), list[Opening]()
        self._sizes = _sizes_in(objects.path(""))
        every = [*self._live(), *(opening.holder for opening in self._openings)]
        self._names = {record.id: self._named_by(record) for record in every}
        for opening in self._openings:
            self._names[opening.record.id] |= object_names(opening.files.values())
            self._names[opening.record.id] |= Details.load(opening.details, "").object_names()
        self._chains = Chains(objects, (state for record in every for state in _states(record)))
        others = (_sizes_in(f"{objects.folder}/{name}") for name in ("trees", "open"))
        self._overhead = sum(sum(sizes.values()) for sizes in others) + self._journal.length()

    def _live(self) -> list[Watched]:
        return [record for record in self._records.values() if not record.expired]

    def _named_by(self, record: Watched) -> set[str]:
        names = {record.details} if isinstance(record.details, str) else set()
        try:
            return names | record.read_details(self._objects).object_names()
        except StrataError:
            return names

    def _held_by(self, records: Sequence[Watched]) -> set[str]:
        states = {state for record in records for state in _states(record)}
        return self._chains.needed_by(states).union(*(self._names[r.id] for r in records))

    def _size_of(self, records: Sequence[Watched]) -> int:
        in_folders = sum(record.size for record in records if record.id in self._released)
        return in_folders + sum(self._sizes.get(name, 0) for name in self._held_by(records))

    def _staying(self, without: Sequence[Watched] = ()) -> list[Watched]:
        gone = {record.id for record in without}
        every = (*self._live(), *(opening.holder for opening in self._openings))
        return [record for record in every if record.id not in gone]

    @property
    def used(self) -> int:
        return self._size_of(self._staying()) + self._overhead

    @property
    def moved(self) -> int:
        return self._size_of([record for record in self._live() if record.keep == "always"])

    def _expire(self, record: Watched) -> None:
        """A short list of changes stays, so that they can be shown as expired."""
        changes = record.details.get("changes") if isinstance(record.details, dict) else None
        details = {"changes": changes} if changes else _UNLISTED if record.details else {}
        expired = record._replace(expired=True, before={}, after={}, details=details, keep="")
        self._records[record.id] = expired

    def remove(self, is_unwanted: Callable[[Watched], bool]) -> list[Watched]:
        """Delete records without a trace, whatever they hold, and return them."""
        unwanted = [self._records.pop(r.id) for r in list(self._records.values()) if is_unwanted(r)]
        closed = [opening for opening in self._openings if is_unwanted(opening.record)]
        self._openings = [opening for opening in self._openings if not is_unwanted(opening.record)]
        self._closed += closed
        return unwanted + [opening.record for opening in closed]

    def make_room(self, size: int) -> int:
        """Expire what is too old, then what must make way. Return the room that there is then."""
        now = trusted_time(self._now, [record.time for record in self._live()])
        oldest = now - self._config["trash.max_days"] * DAY
        for record in self._live():
            if record.time > self._now + DAY:  # it was made while the clock was wrong
                self._records[record.id] = record._replace(time=self._now)
            elif record.time < oldest and not _must_stay(record, now):
                self._expire(record)
        shares = Shares(self._objects, self._config)
        shares.moved = self.moved
        goal = shares.moved + min(shares.for_snapshots * _LOW_WATER, shares.for_snapshots - size)
        order = order_of_expiry(self._live(), now)

        def is_enough(count: int) -> bool:
            return self._size_of(self._staying(order[:count])) + self._overhead <= goal

        if not is_enough(0):
            for record in order[: bisect_left(range(len(order)), True, key=is_enough)]:
                self._expire(record)
        return shares.moved + shares.for_snapshots - self.used

    def finish(self) -> None:
        """The journal is written first, so that a crash leaves no record without its objects."""
        objects, folder = self._objects, self._objects.folder
        records = [r for r in self._records.values() if r.id not in self._released]
        most = min(_MOST_EXPIRED, Shares(objects, self._config).limit // _BYTES_PER_EXPIRED)
        expired = [record.id for record in records if record.expired and record.details]
        shown = set(expired[max(0, len(expired) - most) :])
        self._overhead -= self._journal.length()
        self._journal.rewrite(r for r in records if not r.expired or r.id in shown)
        self._overhead += self._journal.length()
        for opening in self._closed:
            self._journal.close(opening.key)
        staying = self._staying()
        states = {state for record in staying for state in _states(record)}
        for tree in _scan(f"{folder}/trees"):
            if _latest_state(tree.path) not in states:
                system.remove(tree.path)
        for name in self._sizes.keys() - self._held_by(staying):
            system.remove(objects.path(name))
        for draft in _scan(objects.drafts):
            (shutil.rmtree if draft.is_dir(follow_symlinks=False) else system.remove)(draft.path)
        for name in self._released.keys() - {record.id for record in staying}:
            erase_released(objects.store, name)
        used, moved = self.used, self.moved
        replace_file(f"{folder}/used", b"%d" % used)
        replace_file(
            f"{folder}/cleaned", to_json({"time": self._now, "moved": moved, "held": used - moved})
        )


def _states(record: Watched) -> list[str]:
    return [*record.before.values(), *record.after.values()]


def _sizes_in(folder: str) -> dict[str, int]:
    statuses = ((entry.name, status_of(entry.path)) for entry in _scan(folder))
    return {name: status.st_size for name, status in statuses if status}


def _scan(folder: str) -> list[os.DirEntry[str]]:
    return list(os.scandir(folder)) if os.path.isdir(folder) else []


def _latest_state(tree: str) -> str:
    try:
        return str(json.loads(read_file(tree))["name"])
    except (ValueError, LookupError):
        return ""


def room_for(objects: Objects, config: Json, size: int) -> int:
    """Return the room that there would be, if all that may expire made way for `size` bytes."""
    room = Shares(objects, config).room
    return room if size <= room else Sweep(objects, config).make_room(size)


def make_room(objects: Objects, config: Json, size: int = 0, seconds: float = 5) -> None:
    """Sweep. Where `size` bytes would not fit even then, nothing makes way for them."""
    with objects.lock(shared=False, seconds=seconds):
        erased = _erased_since(objects.store, Shares(objects, config).cleaned_at)
        sweep = Sweep(objects, config)
        if size and sweep.make_room(size) < size:
            sweep = Sweep(objects, config)
        sweep.remove(lambda record: not erased.isdisjoint(record.receipts))
        sweep.make_room(0)
        sweep.finish()


def _erased_since(store: str, time: int | None) -> set[str]:
    """The Python API erases receipts from below the gate, and so cannot call `forget`."""
    try:
        erasures = Ledger(store).entries(["forget"], since=time) if time else ()
        return {name for entry in erasures for name in entry.record.data["erased"]}
    except StrataError:
        return set()  # room is needed all the more while the ledger is damaged


def delete(store: str, is_unwanted: Callable[[Watched], bool]) -> list[Watched]:
    """Delete records for good, with all that only they held, and return them."""
    objects = Objects(store)
    with objects.lock(shared=False):
        sweep = Sweep(objects, limits(store))
        deleted = sweep.remove(is_unwanted)
        sweep.finish()
    return deleted


def forget(store: str, receipts: Collection[str]) -> None:
    """Delete what only these receipts held."""
    erased = set(receipts)
    if erased and any(os.path.isdir(f"{store}/{name}") for name in ("snapshots", "trash")):
        delete(store, lambda record: not erased.isdisjoint(record.receipts))
