"""A PostgreSQL server of the tests' own, in a scratch folder on a free loopback port."""

import itertools
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from glob import glob
from pathlib import Path

import pytest

ADMIN = "admin"
# The login "locked" needs its password. All others are trusted.
_ACCESS = "host all locked 127.0.0.1/32 scram-sha-256\nhost all all 127.0.0.1/32 trust\n"


def programs():
    """Return the folder of the newest installed server, or None."""
    debian = glob("/usr/lib/postgresql/*/bin/initdb")
    found = max(debian, key=lambda path: float(Path(path).parts[-3]), default=None)
    found = found or shutil.which("initdb")
    return Path(found).resolve().parent if found else None


class Server:
    def __init__(self, durable=False, tls=False):
        self._durable, self._tls, self._numbers = durable, tls, itertools.count(1)
        # The server refuses to run as root, and pytest's folders are closed to anyone else.
        nobody = pwd.getpwnam("nobody")
        unprivileged = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        self._as_user = unprivileged if os.geteuid() == 0 else {}

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="strata-pg-", dir="/tmp"))
        if self._as_user:
            os.chown(self._folder, self._as_user["user"], self._as_user["group"])
        self._data = self._folder / "data"
        options = ["-U", ADMIN, "-E", "UTF8", "--no-locale", "--no-sync", "-A", "trust"]
        self._spawn("initdb", *options).wait()
        (self._data / "pg_hba.conf").write_text(
            _ACCESS.replace("host", "hostssl") if self._tls else _ACCESS
        )
        if self._tls:
            self._certify()
        self.port = free_port()
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", f"port={self.port}"]
        settings += [] if self._durable else ["fsync=off"]
        settings += ["ssl=on"] if self._tls else []
        self._process = self._spawn("postgres", *(f"--{each}" for each in settings))
        ready = [programs() / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        while subprocess.run([*ready, "-U", ADMIN, "-d", "postgres"]).returncode:
            assert self._process.poll() is None, (self._folder / "log").read_text()
            time.sleep(0.05)

    def crash(self):
        """End the server and its children at once, with no checkpoint, as a crash would."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def url(self, login=ADMIN, name="postgres"):
        checked = f"?sslmode=verify-full&sslrootcert={self._data}/server.crt" if self._tls else ""
        return f"postgresql://{login}@127.0.0.1:{self.port}/{name}{checked}"

    def database(self, set_up=True, options=""):
        name = f"team{next(self._numbers)}"
        Database(self, "postgres").sql(f"CREATE DATABASE {name} {options}")
        made = Database(self, name)
        return made.set_up() if set_up else made

    def _certify(self):
        request = "req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt"
        names = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
        command = ["openssl", *request.split(), *names.split()]
        subprocess.run(command, cwd=self._data, check=True, capture_output=True, **self._as_user)

    def _spawn(self, program, *arguments):
        with open(self._folder / "log", "ab") as log:
            command = [programs() / program, "-D", self._data, *arguments]
            return subprocess.Popen(
                command,
                cwd=self._folder,
                stdout=log,
                stderr=log,
                env={"LC_ALL": "C"},
                **self._as_user,
            )


class Database:
    def __init__(self, server, name):
        self.server, self.name, self.url = server, name, server.url(name=name)

    def set_up(self):
        from strata.team.joining import setup

        setup(self.url)
        return self

    def sql(self, query, given=None, url=None):
        """Run a statement, by default as the administrator, and return its rows."""
        import psycopg

        with psycopg.connect(url or self.url, autocommit=True) as connection:
            cursor = connection.execute(query, given)
            return cursor.fetchall() if cursor.description else []

    def login(self, name, options=""):
        """Return the URL of a login that has only `options`. Logins outlive databases."""
        if not self.sql("SELECT 1 FROM pg_roles WHERE rolname = %s", [name]):
            self.sql(f"CREATE ROLE {name} LOGIN {options}")
        return self.server.url(name, self.name)

    def member(self, name):
        return self.login(name, "IN ROLE strata_member")

    def auditor(self, name):
        return self.login(name, "IN ROLE strata_auditor")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture(scope="session")
def postgres():
    pytest.importorskip("psycopg", reason="the team extra is not installed")
    if not programs():
        pytest.skip("PostgreSQL is not installed (apt install postgresql)")
    with Server() as server:
        yield server


@pytest.fixture
def database(postgres, monkeypatch):
    """An empty database with Strata's schema and roles."""
    for name in [name for name in os.environ if name.startswith("PG")]:
        monkeypatch.delenv(name)
    emptied = Database(postgres, "postgres")
    emptied.sql("DROP SCHEMA IF EXISTS strata, public CASCADE; CREATE SCHEMA public")
    return emptied.set_up()
