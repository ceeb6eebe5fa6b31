"""What expires, and when. A sweep decides it, and deletes each object that nothing names."""

import json
import os
from collections import Counter
from collections.abc import Callable, Collection, Sequence

from operator_gate.snapshots.journal import Details, Journal, Opening, Watched
from operator_gate.snapshots.objects import Objects, read_file, to_json
from operator_gate.snapshots.released import erase_released, released_items
from operator_gate.snapshots.shares import Shares, limits
from operator_gate.snapshots.state import names_in
from operator_gate.snapshots.versions import object_names
from strata import system, times
from strata.errors import StrataError
from strata.files import replace_file
from strata.record import Json
from strata.times import DAY

_LOW_WATER = 0.75
_MOST_EXPIRED = 2000  # that are still listed as expired
_LINE_BYTES = 400  # about what a record takes in the journal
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
    """Make one only while holding the exclusive lock, or else do not call `finish`."""

    def __init__(self, objects: Objects, config: Json) -> None:
        self._objects, self._journal, self._config = objects, Journal(objects), config
        self._now = times.now()
        self._released = {item.id: item for item in released_items(objects.store)}
        self._openings = self._journal.openings()
        self.records = {r.id: r for r in (*self._released.values(), *self._journal.records())}
        self._sizes = {entry.name: entry.stat().st_size for entry in _scan(objects.path(""))}
        self._states: dict[str, tuple[set[str], str | None]] = {}
        self._holders: Counter[str] = Counter()
        self._names = {id: self._named_by(r) for id, r in self.records.items() if not r.expired}
        self.used = sum(item.size for item in self._released.values())
        self._hold([name for names in self._names.values() for name in names], 1)
        self._hold([name for each in self._openings for name in self._named_at(each)], 1)
        self.used += len(self.records) * _LINE_BYTES
        self._gone: set[str] = set()

    def _named_by(self, record: Watched) -> set[str]:
        names = {*record.before.values(), *record.after.values()}
        self._read_states(names)
        if isinstance(record.details, str):
            names.add(record.details)
        try:
            return names | record.read_details(self._objects).object_names()
        except StrataError:
            return names

    def _named_at(self, opening: Opening) -> set[str]:
        foreseen = Details.load(opening.details, "").object_names()
        return self._named_by(opening.record) | object_names(opening.files.values()) | foreseen

    def _read_states(self, names: Collection[str]) -> None:
        for name in names:
            link: str | None = name
            while link and link not in self._states:
                try:
                    stored = self._objects.read_json(link)
                except StrataError:
                    stored = {}
                self._states[link] = names_in(stored), stored.get("base")
                link = stored.get("base")

    def _hold(self, names: list[str], step: int) -> None:
        """Count one holder more or less for each object, and for all that a state names."""
        while names:
            name = names.pop()
            self._holders[name] += step
            if self._holders[name] == max(step, 0):
                self.used += step * self._sizes.get(name, 0)
                contents, base = self._states.get(name, (set(), None))
                names += [*contents, *filter(None, [base])]

    def expire(self, record: Watched) -> None:
        if record.id in self._released:
            self.used -= record.size
            self._gone.add(record.id)
        self._hold(list(self._names.pop(record.id, ())), -1)
        listed = (
            {"changes": record.details.get("changes")} if isinstance(record.details, dict) else {}
        )
        details = listed if listed.get("changes") or not record.details else {"made": ["?"]}
        expired = record._replace(expired=True, before={}, after={}, details=details, keep="")
        self.records[record.id] = expired

    def remove(self, is_unwanted: Callable[[Watched], bool]) -> list[Watched]:
        """Delete records without a trace, whatever they hold, and return them."""
        unwanted = [record for record in self.records.values() if is_unwanted(record)]
        for record in unwanted:
            self.expire(record)
            del self.records[record.id]
        for opening in self._openings:
            if is_unwanted(opening.record):
                self._hold(list(self._named_at(opening)), -1)
                self._journal.close(opening.key)
                unwanted.append(opening.record)
        return unwanted

    @property
    def moved(self) -> int:
        kept = [r for r in self.records.values() if r.keep == "always"]
        names = {name for record in kept for name in self._names.get(record.id, ())}
        in_folders = sum(record.size for record in kept if record.id in self._released)
        return in_folders + sum(self._sizes.get(name, 0) for name in names)

    def make_room(self, size: int) -> int:
        """Expire what is too old, then what must make way. Return the room that there is then."""
        live = [record for record in self.records.values() if not record.expired]
        now = trusted_time(self._now, [record.time for record in live])
        shares = Shares(self._objects, self._config)
        shares.moved = self.moved
        goal = shares.moved + min(shares.for_snapshots * _LOW_WATER, shares.for_snapshots - size)
        oldest = now - self._config["trash.max_days"] * DAY
        for record in live:
            if record.time > self._now + DAY:  # it was made while the clock was wrong
                self.records[record.id] = record._replace(time=self._now)
            elif record.time < oldest and not _must_stay(record, now):
                self.expire(record)
        for record in order_of_expiry([r for r in self.records.values() if not r.expired], now):
            if self.used <= goal:
                break
            self.expire(record)
        return shares.moved + shares.for_snapshots - self.used

    def finish(self) -> None:
        """The journal is written first, so that a crash leaves no record without its objects."""
        objects = self._objects
        records = [r for r in self.records.values() if r.id not in self._released]
        expired = [record for record in records if record.expired]
        listed = [record.id for record in expired if record.details][-_MOST_EXPIRED:]
        unlisted = {record.id for record in expired}.difference(listed)
        if records or self._journal.length():
            self._journal.rewrite(record for record in records if record.id not in unlisted)
        unheld = {name for name in self._sizes if self._holders[name] <= 0}
        for tree in _scan(f"{objects.folder}/trees"):
            if not self._holders[_latest_state(tree.path)] > 0:
                system.remove(tree.path)
        drafts = (entry.path for entry in _scan(f"{objects.folder}/drafts"))
        for path in (*map(objects.path, unheld), *drafts):
            system.remove(path)
        for name in self._gone:
            erase_released(objects.store, name)
        used, moved = self.used - len(unlisted) * _LINE_BYTES, self.moved
        replace_file(f"{objects.folder}/used", b"%d" % used)
        swept = {"time": self._now, "moved": moved, "held": used - moved}
        replace_file(f"{objects.folder}/swept", to_json(swept))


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
        sweep = Sweep(objects, config)
        if sweep.make_room(size) < size and size:
            sweep = Sweep(objects, config)
            sweep.make_room(0)
        sweep.finish()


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
