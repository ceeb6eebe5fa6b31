"""A machine of a team. psycopg is imported late, so that tests can skip without it."""

import shutil
from pathlib import Path

from operator_gate.records.precedent import precedent
from strata.index import Index
from strata.ledger import Ledger
from strata.record import Record


def decision(kind, command, rule="OP-011", project="/home/dev/shop", host="claude", session="s1"):
    data = {"tool": "Bash", "command": command, "cwd": project, "project": project, "host": host}
    data |= {"session": session, "rule": rule, "reason": "It would lose work.", "advice": "Ask."}
    handles = [f"{name}:{data[name]}" for name in ("rule", "project", "host", "session")]
    return Record(kind, f"{rule}: {command}", data, tuple(handles))


class Machine:
    def __init__(self, store, url):
        self.store, self.url = Path(store), url

    @property
    def ledger(self):
        return Ledger(self.store)

    def add(self, kind, command="git reset --hard", **fields):
        return self.ledger.append(decision(kind, command, **fields))[0]

    def join(self, name=None):
        from strata.team.joining import join

        return join(self.ledger, self.url, name)

    def push(self, progress=None):
        from strata.team.pushing import push

        return push(self.ledger, progress)

    def verify(self):
        from strata.team.verifying import verify

        return verify(self.ledger)

    def precedent(self, **filters):
        return precedent(Index(self.ledger), team=True, **filters)

    def commands(self, **filters):
        return [item["command"] for item in self.precedent(**filters)["items"]]

    def clone(self, name):
        return Machine(shutil.copytree(self.store, self.store.with_name(name)), self.url)

    def replace_with(self, other):
        shutil.rmtree(self.store)
        shutil.copytree(other.store, self.store)
