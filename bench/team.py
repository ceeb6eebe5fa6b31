"""Fifty logs pushing a million frames to PostgreSQL, eight at a time, and reading them back."""

import os
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import psycopg

from bench.harness import (
    BIN,
    QUICK,
    in_turns,
    peak_megabytes,
    report_memory,
    report_ratio,
    scratch_home,
)
from bench.ledger import fill, passed_call
from operator_gate.call import Shell, ToolCall
from operator_gate.gate import guard
from strata.ledger import Ledger
from strata.record import Record
from tests.support.postgres import Database, Server, programs
from tests.support.team import Machine

LOGS, AT_ONCE = (8, 8) if QUICK else (50, 8)
FRAMES = 80_000 if QUICK else 1_000_000
FEW_FRAMES = 10_000
SHARED_EVERY = 50  # one frame in so many is a stop or a flag, and so has a body to share
COLUMNS = (
    "SELECT atttypid FROM pg_attribute WHERE attrelid = %s::regclass AND attnum > 0 ORDER BY attnum"
)


def real_stop(home: Path) -> Record:
    """Return a receipt as the gate writes one. The command is only judged."""
    ledger = Ledger(home / "sample")
    call = ToolCall(Shell("terraform destroy -auto-approve"), cwd=str(home), tool="Bash")
    guard(call, ledger)
    return next(ledger.entries(["stop"])).record


def frame(stop: Record, number: int) -> Record:
    if number % SHARED_EVERY:
        return passed_call(number)
    rule, session = f"OP-{number // SHARED_EVERY % 20:03d}", os.urandom(1).hex() * 18
    data = {**stop.data, "rule": rule, "session": session, "call_id": os.urandom(12).hex()}
    kind = "flag" if number % (3 * SHARED_EVERY) else "stop"
    return Record(kind, stop.summary, data, (*stop.handles, f"rule:{rule}", f"session:{session}"))


def make(machine: Machine, frames: int, stop: Record) -> None:
    fill(machine.store, frames - 1, partial(frame, stop))
    machine.join(machine.store.name)


def team_of(database: Database, folder: Path) -> list[Machine]:
    return [Machine(folder / f"m{n}", database.member(f"m{n}")) for n in range(LOGS)]


def push_then_load(machine: Machine, twin_url: str) -> tuple[float, float]:
    """Time a push, and then a bare load of the rows that it made into the twin database."""
    start = time.perf_counter()
    machine.push()
    pushing = time.perf_counter() - start
    mine = "SELECT line FROM strata.lines JOIN strata.logs USING (log) WHERE owner = current_user"
    with psycopg.connect(machine.url) as source:
        tables = {
            table: (
                [oid for (oid,) in source.execute(COLUMNS, [table])],
                source.execute(
                    f"SELECT * FROM {table} WHERE line = ({mine})", binary=True
                ).fetchall(),
            )
            for table in ("strata.frames", "strata.records")
        }
    start = time.perf_counter()
    with psycopg.connect(twin_url) as twin:
        for table, (types, rows) in tables.items():
            twin.execute(f"CREATE TEMP TABLE staged (LIKE {table})")
            with twin.cursor().copy("COPY staged FROM STDIN (FORMAT BINARY)") as copy:
                # A domain over bigint is all that psycopg does not know.
                copy.set_types([oid if twin.adapters.types.get(oid) else "int8" for oid in types])
                for row in rows:
                    copy.write_row(row)
            twin.execute(f"INSERT INTO {table} SELECT * FROM staged; DROP TABLE staged")
    return pushing, time.perf_counter() - start


def time_reading(many: Machine, few: Machine) -> None:
    def command(machine: Machine, *filters: str) -> None:
        environment = os.environ | {"STRATA_HOME": str(machine.store)}
        argv = [BIN / "strata", "precedent", "--team", *filters]
        subprocess.run(argv, env=environment, check=True, capture_output=True)

    sizes = f"{FRAMES:,} frames against {FEW_FRAMES:,}"
    for filters in ([], ["--rule", "OP-007"], ["--machine", "m3"], ["--contains", "destroy"]):
        jobs = {"many": partial(command, many, *filters), "few": partial(command, few, *filters)}
        what = " ".join(["precedent --team", *filters])
        report_ratio(f"`{what}`, {sizes}", *in_turns(jobs, 3 if QUICK else 5).values(), 2)
    taken = in_turns({"many": many.precedent, "few": few.precedent}, 15)
    report_ratio(f"The team's precedent in a running process, {sizes}", *taken.values(), 2)


def report_scale(database: Database, pushing: float, verifying: float) -> None:
    for table in ("frames", "records", "checkpoints"):
        query = f"SELECT pg_total_relation_size('strata.{table}') / count(*) FROM strata.{table}"
        print(f"| Bytes a row of `{table}`, with indexes | {database.sql(query)[0][0]:,} | | |")
    print(f"| Frames pushed a second, {AT_ONCE} at a time | {FRAMES / pushing:,.0f} | | |")
    print(f"| Frames a second through `team verify` | {FRAMES / verifying:,.0f} | | |")


def measure(server: Server, home: Path, pool: ProcessPoolExecutor) -> None:
    stop, large, small = real_stop(home), server.database(), server.database()
    many, few = team_of(large, home / "many"), team_of(small, home / "few")
    for machines, frames in ((many, FRAMES), (few, FEW_FRAMES)):
        list(pool.map(partial(make, frames=frames // LOGS, stop=stop), machines))
    list(pool.map(Machine.push, few))
    twin = server.database(set_up=False, options=f"TEMPLATE {large.name}")
    twin_urls = [twin.member(machine.store.name) for machine in many]
    pushing, loading = map(sum, zip(*pool.map(push_then_load, many, twin_urls), strict=True))
    what = f"A push of {FRAMES // LOGS:,} frames, against a bare load of its rows"
    report_ratio(what, pushing / LOGS, loading / LOGS, 3)

    long = Machine(home / "long", twin.member("long"))
    make(long, FRAMES // 5, stop)
    environment = os.environ | {"STRATA_HOME": str(long.store)}
    peak = peak_megabytes([BIN / "strata", "team", "push"], env=environment)
    assert long.push()["frames"] == 0
    report_memory(f"`team push` of {FRAMES // 5:,} frames", peak, 200)

    for database in (large, small, twin):
        database.sql("VACUUM ANALYZE")  # now, so that autovacuum does not run under the clock
    time_reading(many[0], few[0])
    start = time.perf_counter()
    assert many[0].verify()["ok"]
    report_scale(large, pushing / AT_ONCE, time.perf_counter() - start)


def main() -> None:
    if not programs():
        print("Skipped: PostgreSQL is not installed.")
        return
    with (
        scratch_home() as home,
        Server(durable=True) as server,
        ProcessPoolExecutor(AT_ONCE) as pool,
    ):
        measure(server, home, pool)


if __name__ == "__main__":
    main()
