"""What the methods of `Memory` return, which is also what the commands print with `--json`."""

from typing import NotRequired, TypedDict


class WrittenBy(TypedDict):
    host: str
    session: str | None


class LinkTo(TypedDict):
    type: str
    target: str


class LinkFrom(TypedDict):
    type: str
    id: str


class Rival(TypedDict):
    """Another live memory with the same key."""

    id: str
    text: str


class Recalled(TypedDict):
    id: str
    text: str
    kind: str
    salience: float
    time: str
    scope: str
    author: WrittenBy
    status: str
    tags: list[str]
    entities: list[str]
    attributes: list[str]
    keys: NotRequired[list[str]]
    pinned: NotRequired[bool]
    expires: NotRequired[str]
    due: NotRequired[str]
    overdue: NotRequired[bool]
    superseded_by: NotRequired[str]
    promotion: NotRequired[str]
    retraction: NotRequired[str]
    imported: NotRequired[bool]
    links: NotRequired[list[LinkTo]]
    conflicts: NotRequired[list[Rival]]
    linked_from: NotRequired[list[LinkFrom]]


class HandleCount(TypedDict):
    handle: str
    count: int


class HandlePage(TypedDict):
    total: int
    handles: list[HandleCount]
    cursor: str | None


class RecallPage(TypedDict):
    total: int
    memories: list[Recalled]
    cursor: str | None
    handles: NotRequired[list[HandleCount]]
    hint: NotRequired[str]
    damaged: NotRequired[list[str]]


class Todos(TypedDict):
    total: int
    memories: list[Recalled]


class Match(TypedDict):
    id: str
    snippet: str


class Found(TypedDict):
    handles: list[HandleCount]
    matches: list[Match]
    total: int  # of matches, had there been no limit


class ScopeCount(TypedDict):
    scope: str
    count: int


class Scopes(TypedDict):
    scopes: list[ScopeCount]
    current: str


class SalienceChange(TypedDict):
    memory: str
    old: float
    new: float
    trigger: str
    entity: str | None
    reason: str
    time: str


class Backfilled(TypedDict):
    receipt: str | None
    total: int
    changes: list[SalienceChange]
    why: NotRequired[str]  # that nothing changed


class BackfillRun(TypedDict):
    receipt: str
    time: str
    trigger: str | None
    undoes: str | None
    undone: bool
    changes: list[SalienceChange]


class BackfillRuns(TypedDict):
    total: int
    receipts: list[BackfillRun]


class Saved(TypedDict):
    id: str
    receipt: str
    hash: str
    scope: str
    repeat: bool
    replaced: list[str]
    conflicts: list[Rival]
    backfill: Backfilled


class SavedMany(TypedDict):
    receipt: str
    memories: list[Saved]


class HeldBack(TypedDict):
    id: str
    why: str


class Amended(TypedDict):
    receipt: str | None
    action: str
    changed: list[str]
    undone: NotRequired[str]
    held_back: NotRequired[list[HeldBack]]


class Aliased(TypedDict):
    receipt: str | None
    action: str
    name: str
    handle: str


class Copy(TypedDict):
    """A record that repeats something of one that is forgotten."""

    id: str
    kind: str
    why: str


class Forgotten(TypedDict):
    receipt: str | None
    erased: list[str]
    derived: list[str]
    remaining: list[Copy]
    dry_run: bool
    owner_only: bool
    note: str


class Skip(TypedDict):
    where: str
    reason: str


class Imported(TypedDict):
    imported: int
    skipped: int
    skips: list[Skip]
    scopes: NotRequired[list[ScopeCount]]  # if notes went to the scopes of their own projects
    dry_run: bool


class Exported(TypedDict):
    exported: int
    folder: str
    damaged: list[str]


class Problem(TypedDict):
    problem: str
    message: str
    mend: str  # what to do about it


class Encryption(TypedDict):
    encrypted: bool
    locked: bool
    holder: str | None  # `keychain` or `command`
    cause: str | None  # of being locked
    receipt: NotRequired[str]
    carried: NotRequired[int]  # records that were encrypted or decrypted
    recovery_key: NotRequired[str]
    warnings: NotRequired[list[str]]
