"""What the team's operations return. They stand apart, since the operations need psycopg."""

from typing import TypedDict

from strata.record import Json


class Done(TypedDict):
    ok: bool
    warnings: list[str]


class SetUp(Done):
    version: int
    changed: bool


class Joined(Done):
    machine: str
    url: str
    auditor: bool
    log: str | None
    key: str | None
    shares: list[str]


class Left(Done):
    left: bool


class Sent(Done):
    frames: int
    records: int
    erased: int
    origin: str
    size: int


class Member(TypedDict):
    machine: str
    log: str
    origin: str
    verdict: str
    frames: int
    last_good: int
    last_push: str | None
    left: bool


class TeamVerified(TypedDict):
    ok: bool
    verdict: str
    time: str
    frames: int
    last_good: Json | None
    members: list[Member]
    problems: list[str]
    notes: list[str]
