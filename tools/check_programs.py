"""Record the options that real programs list: `python -m tools.check_programs [NAME...]`.

Each program in `PACKAGES` that is on the PATH is asked for its version, its help, and the help of
the subcommands in its description's examples. Nothing else is run. The result is written to
`programs/checked.py`, and `test_descriptions.py` then holds each description to it. A program that
is not installed keeps its earlier record, and the package that has it is named.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from operator_gate.programs import all_programs, checked
from operator_gate.programs.description import Description, match_words
from operator_gate.programs.options import ATTACHED, EITHER, VALUED
from tools.help_text import listed_options
from tools.program_examples import examples
from tools.program_index import word_block

# Only these are ever started, since some programs act on a `--help` that they do not know.
# The help of az, btrfs, drizzle-kit, elasticdump, fab, heaptrack, mosh, nomad, pnpm, prisma, sam,
# vercel, vite and wget2 does not say reliably which options take a value, so it would mislead.
# `name=package` is for a package with another name than its program.
PACKAGES = {
    "conda-forge": """
        kubectl=kubernetes-client helm=kubernetes-helm docker=docker-cli docker-compose uv uvx=uv
        rclone restic terraform tofu=opentofu vault consul s5cmd pixi temporal=temporalio-cli
        sops=go-sops helmfile hugo conda micromamba terragrunt mc=minio-client watchexec fnm tilt
        crane oras databricks=databricks-cli xh oc=openshift-cli mongoexport=mongo-tools
        mongoimport=mongo-tools mongorestore=mongo-tools gcloud=google-cloud-sdk
    """,
    "Debian": """
        gh curl wget tar rsync parallel age sudo strace hyperfine podman skopeo snapper
        hcloud=hcloud-cli etcdctl=etcd-client redis-cli=redis-tools borg=borgbackup aria2c=aria2
        psql=postgresql-client pg_dump=postgresql-client dropdb=postgresql-client
        pg_restore=postgresql-client mariadb=mariadb-client xargs=findutils env=coreutils
        timeout=coreutils nice=coreutils stdbuf=coreutils chroot=coreutils flock=util-linux
        ionice=util-linux nsenter=util-linux unshare=util-linux su=util-linux wipefs=util-linux
        prlimit=util-linux watch=procps node=nodejs cp=coreutils mv=coreutils ln=coreutils
        install=coreutils truncate=coreutils gpg=gnupg zstd axel buildah bwrap=bubblewrap cpulimit
        cryptsetup=cryptsetup-bin dumb-init fzf ltrace pandoc softhsm2-util=softhsm2 sgdisk=gdisk
        sshpass virsh=libvirt-clients pastebinit mariadb-admin=mariadb-client
        mariadb-dump=mariadb-client createdb=postgresql-client pg_dumpall=postgresql-client
        chrt=util-linux setpriv=util-linux runuser=util-linux blkdiscard=util-linux
        mkswap=util-linux split=coreutils time userdel=passwd journalctl=systemd systemd-run=systemd
        systemd-inhibit=systemd
    """,
    "PyPI": """
        aws=awscli pip poetry pdm hatch pipx pipenv twine flit alembic flask celery s3cmd b2
        django-admin=django ansible=ansible-core ansible-playbook=ansible-core http=httpie
        hf=huggingface-hub virtualenv borgmatic copier cookiecutter mkdocs pytest rq honcho pgcli
        mycli maturin oci=oci-cli openstack=python-openstackclient modal dvc tox chalice zappa
        cloudsmith=cloudsmith-cli conan cqlsh credstash duplicity eb=awsebcli keyring
        octodns-sync=octodns s4cmd weaviate-cli
    """,
    "npm": """
        npm yarn cdk=aws-cdk wrangler neonctl sentry-cli=@sentry/cli c8 nyc chokidar=chokidar-cli
        concurrently dotenvx=@dotenvx/dotenvx zx create-vite tsup typeorm convex bw=@bitwarden/cli
        vsce=@vscode/vsce ovsx firebase=firebase-tools netlify=netlify-cli heroku
    """,
}
# The words that ask for help or the version, where they are not `--help` and `--version`.
_HELP = {"aws": "help", "curl": "--help all", "terraform": "-help", "tofu": "-help"}
_GLOBAL_HELP = {"kubectl": "options", "oc": "options", "rclone": "help flags"}
_VERSION = dict.fromkeys(("helm", "restic", "s5cmd", "hcloud", "etcdctl", "b2", "hf"), "version")
_VERSION |= dict.fromkeys(("hugo", "honcho", "crane", "oras", "tilt"), "version")
_VERSION |= dict.fromkeys(("kubectl", "oc"), "version --client")
# Not the version of its language or licence, nor MariaDB's number for one tool.
_VERSION_NUMBER = (
    r"(?<![\d./])(?<!Python )(?<!python)(?<!go)(?<!node-v)(?<!gpl-)(?<!Ver )(?!0\.0\.0)"
    r"\d+(?:\.\d\w*)+|\b20\d{6}\b"
)
# These keep programs from looking for updates, or reporting that they ran.
_QUIET = dict.fromkeys(("CI", "CHECKPOINT_DISABLE", "DO_NOT_TRACK", "NO_UPDATE_NOTIFIER"), "1")
_PLAIN = {"NO_COLOR": "1", "COLUMNS": "400", "LANG": "C.UTF-8", "PAGER": "cat", "MANPAGER": "cat"}
_HEADER = '''"""Options as real programs list them. Written by `python -m tools.check_programs`.

Each program has the version that was checked, its global options, and those of its subcommands.
"""
'''

Arities = dict[str, set[str]]


def _output(argv: list[str], home: str) -> str:
    kept = {name: value for name, value in os.environ.items() if name.endswith("PATH")}
    done = subprocess.run(
        argv,
        cwd=home,
        env=kept | _QUIET | _PLAIN | {"HOME": home},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=120,
    )
    return done.stdout


def _subcommands(name: str) -> list[tuple[str, ...]]:
    """Return the subcommand of each of the program's examples, without its operands."""
    description = all_programs()[name]
    if not isinstance(description, Description):
        return []
    found = []
    for example in examples():
        program, *outer = example.program.split()
        if program == description.names[0]:
            words = example.description.readings(shlex.split(example.harmful))[-1].operands
            found.append((*outer, *words[: match_words(example.row.pattern, words) or 0]))
    return sorted(set(found) - {()})


def _arities(help_text: str) -> Arities:
    found: Arities = defaultdict(set)
    for names, arity in listed_options(help_text):
        for name in names:
            # In `-y, --decode[=SET]`, the letter may or may not take the value too.
            found[name].add(EITHER if arity == ATTACHED and len(name) == 2 else arity)
    return found


def _spelled(options: Arities) -> list[str]:
    arity_of = {name: min(kinds) if len(kinds) == 1 else EITHER for name, kinds in options.items()}
    return [(name + arity).rstrip(":") for name, arity in sorted(arity_of.items())]


def check(name: str, home: str) -> tuple[str, str, str] | None:
    """Return the program's version and options, if its help lists any."""
    asks = _HELP.get(name, "--help")
    printed = _output([name, *_VERSION.get(name, "--version").split()], home)
    version = re.search(_VERSION_NUMBER, re.sub(rf"\b{name}(?:-cli)?/", " ", printed))
    top = _arities(_output([name, *_GLOBAL_HELP.get(name, asks).split()], home))
    pages = [_arities(_output([name, *words, *asks.split()], home)) for words in _subcommands(name)]
    pages = [page for page in pages if page]
    everywhere = {
        option
        for page in pages[:1]
        for option in page
        if pages[1:] and all(option in p for p in pages)
    }
    merged: Arities = defaultdict(set)
    for page in (top, *pages):
        for option, kinds in page.items():
            merged[option] |= kinds
    shared = {option: merged.pop(option) for option in {*top, *everywhere}}
    for option, kinds in merged.items():
        if len(option) == 2 and VALUED in kinds:  # other subcommands reuse a letter
            kinds.add(EITHER)
    if not (shared or merged):
        return None
    return (
        version[0] if version else "a build with no version",
        " ".join(_spelled(shared)),
        " ".join(_spelled(merged)),
    )


def _source(records: dict[str, tuple[str, str, str]]) -> str:
    lines = [_HEADER, "CHECKED: dict[str, tuple[str, str, str]] = {"]
    for name, (version, *groups) in sorted(records.items()):
        blocks = (word_block(group.split(), 8) if group.strip() else '""' for group in groups)
        lines += [
            f'    "{name}": (',
            *(f"        {part}," for part in (f'"{version}"', *blocks)),
            "    ),",
        ]
    return "\n".join([*lines, "}\n"])


def main(wanted: list[str]) -> None:
    known = {word.partition("=")[0] for programs in PACKAGES.values() for word in programs.split()}
    records = {name: record for name, record in checked.CHECKED.items() if name in known}
    for registry, programs in PACKAGES.items():
        for name, _, package in (word.partition("=") for word in programs.split()):
            if wanted and name not in wanted:
                continue
            if not shutil.which(name):
                print(f"{name}: not installed. {registry} has it as {package or name}.")
                continue
            try:
                with tempfile.TemporaryDirectory() as home:
                    record = check(name, home)
            except (OSError, subprocess.TimeoutExpired) as error:
                print(f"{name}: it could not be run ({error}). Install it again.")
                continue
            print(f"{name}: {record[0] if record else 'its help lists no options'}", flush=True)
            records |= {name: record} if record else {}
            Path(checked.__file__).write_text(_source(records), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
