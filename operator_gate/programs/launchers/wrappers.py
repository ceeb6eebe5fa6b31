"""Programs that run the rest of their arguments as a command."""

from collections.abc import Sequence

from operator_gate.effects import Run
from operator_gate.programs.invocation import LOOKS, Follow, Invocation, Meaning, Program
from operator_gate.programs.options import Options


def split_words(text: str) -> list[str]:
    import shlex

    try:
        return shlex.split(text)
    except ValueError:
        return text.split()


def run_words(call: Invocation, words: Sequence[str], folder: str | None = None) -> Meaning:
    """Follow a command that may begin with NAME=value."""
    env = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not (equals and name.isidentifier()):
            break
        env[name] = value
        words = words[1:]
    if words:
        cwd = call.path(folder) if folder else None
        yield Follow(call.name, args=tuple(words), cwd=cwd, env=env)


def wrapper(
    valued: str = "", *, skip: int = 0, chdir: str = "", idle: str = "", shell: str = ""
) -> Program:
    """`skip` operands precede the command; `idle` options run none; `shell` ones carry code."""

    def read(call: Invocation) -> Meaning:
        options = Options(call.args, f"{valued} {chdir} {shell}", leading=True)
        if options.has("--help", "--version", *idle.split()):
            return
        words = options.operands[skip:]
        if skip and words and words[0] in shell.split():
            options, words = Options(words, shell), []
        if (code := options.value(*shell.split())) is not None:
            yield Follow(call.name, "shell", code)
        else:
            words = words[1:] if words[:1] == ["--"] else words
            yield from run_words(call, words, options.value(*chdir.split()))

    return read


def _env(call: Invocation) -> Meaning:
    args = [arg for index, arg in enumerate(call.args) if index or arg != "-"]
    options = Options(args, "-u --unset -C --chdir -S --split-string -P -a --argv0", leading=True)
    folder = options.value("-C", "--chdir")
    if (text := options.value("-S", "--split-string")) is not None:
        yield from run_words(call, ["env", *split_words(text), *options.operands], folder)
    elif options.operands:
        yield from run_words(call, options.operands, folder)
    else:
        yield LOOKS


def _sudo(call: Invocation) -> Meaning:
    valued = (
        "-u --user -g --group -h --host -p --prompt -C --close-from -D --chdir -R --chroot "
        "-r --role -t --type -T --command-timeout -U --other-user"
    )
    options = Options(call.args, valued, leading=True)
    if options.has("-l", "--list", "-v", "--validate", "-V", "-K", "-e", "--edit"):
        return
    words = options.operands or (["sh"] if options.has("-s", "-i", "--shell", "--login") else [])
    yield from run_words(call, words, options.value("-D", "--chdir"))


def _su(call: Invocation) -> Meaning:
    options = Options(call.args, "-c --command -s --shell -g --group -G -u --user")
    if (code := options.value("-c", "--command")) is not None:
        yield Follow(call.name, "shell", code)
    else:
        words = options.operands if options.has("-u", "--user") else ["sh"]
        yield from run_words(call, words)


def _rtk(call: Invocation) -> Meaning:
    """It runs a command and shortens the output."""
    verb, *rest = Options(call.args, leading=True).operands or [""]
    if verb in ("proxy", "err", "test", "summary"):
        yield from run_words(call, rest)
    elif verb:
        yield from run_words(call, ["cat" if verb == "read" else verb, *rest])


def _after(*markers: str) -> Program:
    """The command follows one of the markers, whatever options come before it."""

    def read(call: Invocation) -> Meaning:
        yield Run((call.name,))
        starts = (index for index, arg in enumerate(call.args, 1) if arg in markers)
        yield from run_words(call, call.args[next(starts, len(call.args)) :])

    return read


def _nix_shell(call: Invocation) -> Meaning:
    for code in Options(call.args, "--run --command").values("--run", "--command"):
        yield Follow(call.name, "shell", code)


PROGRAMS: dict[str, Program] = {
    "env": _env,
    "sudo": _sudo,
    "doas": _sudo,
    "su": _su,
    "runuser": _su,
    **dict.fromkeys(("timeout", "gtimeout"), wrapper("-s --signal -k --kill-after", skip=1)),
    "pkexec": wrapper("--user"),
    "gosu": wrapper(skip=1),
    "sshpass": wrapper("-p -f -d -P"),
    "busybox": wrapper(),
    "toybox": wrapper(),
    "time": wrapper("-f --format -o --output"),
    "nice": wrapper("-n --adjustment"),
    "ionice": wrapper("-c --class -n --classdata", idle="-p -P -u"),
    "taskset": wrapper(skip=1, idle="-p"),
    "chrt": wrapper(skip=1, idle="-p"),
    "nohup": wrapper(),
    "setsid": wrapper(),
    "unbuffer": wrapper(),
    "chronic": wrapper(),
    "stdbuf": wrapper("-i -o -e --input --output --error"),
    "flock": wrapper("-w --wait --timeout -E --conflict-exit-code", skip=1, shell="-c --command"),
    "caffeinate": wrapper("-t -w"),
    "strace": wrapper("-e -o -p -s -u -E -P"),
    "xvfb-run": wrapper("-n -s -e -f -w --server-args --server-num"),
    "screen": wrapper("-S -c -t -T -p -h", idle="-X -r -l -Q"),
    "dotenv": wrapper("-e -f --file -v -c"),
    "cross-env": wrapper(),
    "env-cmd": wrapper("-f --file -e --environments"),
    "rtk": _rtk,
    "nix": _after("-c", "--command"),
    "chroot": wrapper("--userspec --groups", skip=1),
    "nodemon": wrapper("-w --watch -e --ext -i --ignore", shell="-x --exec"),
    "nsenter": wrapper("-t --target -S -G"),
    "unshare": wrapper("-S -G -R", chdir="-w --wd"),
    "sg": wrapper(skip=1, shell="-c"),
    "sandbox-exec": wrapper("-f -n -p -D"),
    "faketime": wrapper(skip=1),
    "wsl": wrapper("-d --distribution -u --user", chdir="--cd", idle="-l --list"),
    **dict.fromkeys(("shx", "arch", "xcrun", "fakeroot", "firejail", "corepack"), wrapper()),
    **dict.fromkeys(("torsocks", "proxychains", "proxychains4", "ltrace", "valgrind"), wrapper()),
    **dict.fromkeys(("op", "doppler", "infisical", "aws-vault", "chamber"), _after("--")),
    **dict.fromkeys(("watchexec", "fnm", "bwrap", "setpriv"), _after("--")),
    "nix-shell": _nix_shell,
    "ssh-agent": wrapper("-a -E -O -P -t"),
}
