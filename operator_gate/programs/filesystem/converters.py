"""Programs that dump, convert or encrypt, and whose options name the files they read and write."""

import re

from operator_gate.effects.files import Read, Write
from operator_gate.programs.invocation import LOOKS, Follow, Invocation, Meaning, Prints, Program
from operator_gate.programs.options import Options
from operator_gate.programs.subcommands import Command
from operator_gate.values import UNKNOWN


def files_named(call: Invocation, read: list[str], written: list[str]) -> Meaning:
    sources = [call.path(file) for file in read if file not in ("", "-")]
    yield from map(Read, sources)
    for file in written:
        if file not in ("", "-") and not file.startswith("/dev/std"):
            yield Write(call.path(file), "edit" if call.path(file) in sources else "replace")


def landing(call: Invocation, source: str, target: str) -> str:
    """Return where a copy of `HOST:PATH` comes to lie."""
    path = call.path(target)
    if target.endswith(("/", ".")) or call.world.kind(path) == "folder":
        return f"{path.rstrip('/')}/{source.partition(':')[2].rpartition('/')[2]}"
    return path


def copy_out(command: Command) -> Meaning:
    """A row for a `cp` that may bring a file out of a container."""
    match command.rest:
        case [source, target] if ":" in source and ":" not in target and target != "-":
            yield Write(landing(command.invocation, source, target))


def _converter(output: str, valued: str = "", *, reads: bool = True, force: str = "") -> Program:
    """It `reads` its operands. With `force`, it overwrites only if one of those is given."""

    def read(call: Invocation) -> Meaning:
        options = Options(call.args, f"{output} {valued}")
        written = options.values(*output.split())
        if force and not options.has(*force.split()):
            written = [file for file in written if call.world.kind(call.path(file)) == "absent"]
        return files_named(call, options.operands if reads else [], written)

    return read


def _ffmpeg(call: Invocation) -> Meaning:
    options = Options(call.args, "-i", clusters=False)
    overwritten = options.operands[-1:] if options.has("-y") else []
    return files_named(call, options.values("-i"), overwritten)


def _envsubst(call: Invocation) -> Meaning:
    def value(variable: re.Match[str]) -> str:
        return call.env.get(variable[0].strip("${}"), UNKNOWN)

    yield LOOKS
    if call.stdin is not None and not call.args:
        yield Prints(re.sub(r"\$[A-Za-z_]\w*|\$\{\w+\}", value, call.stdin))


def _pv(call: Invocation) -> Meaning:
    yield Follow("pv", args=("cat", *Options(call.args, "-s -L -N -i -B -w").operands))


_POSTGRES = "-h -p -U -d -F -t -T -n -N -j -Z -E"
_GPG = "-r --recipient -u --local-user --passphrase --passphrase-file --homedir --default-key"

PROGRAMS: dict[str, Program] = {
    **dict.fromkeys(("pg_dump", "pg_dumpall"), _converter("-f --file", _POSTGRES, reads=False)),
    **dict.fromkeys(
        ("mysqldump", "mariadb-dump"), _converter("-r --result-file", "-u -p -h -P", reads=False)
    ),
    "mongoexport": _converter("-o --out", "-d -c -h -u -p -q -f", reads=False),
    **dict.fromkeys(("gpg", "gpg2"), _converter("-o --output", _GPG, force="--yes")),
    **dict.fromkeys(("age", "rage"), _converter("-o --output", "-r -R -i --identity --recipient")),
    "sops": _converter("--output", "--input-type --output-type --config --age"),
    "pandoc": _converter("-o --output", "-f --from -t --to -V -M --template"),
    "zstd": _converter("-o", "-D", force="-f --force"),
    "ffmpeg": _ffmpeg,
    "envsubst": _envsubst,
    "pv": _pv,
}
