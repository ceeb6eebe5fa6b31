"""Any text is read or refused with a StrataError, and never crashes the reader."""

from contextlib import suppress

from operator_gate.call import Shell, ToolCall
from operator_gate.reading import read
from operator_gate.world import World
from operator_gate.world.applying import apply
from strata.errors import StrataError

SEEDS: list[bytes] = [
    b'cd "${D:-/tmp}" && for f in *.{a,b} $(ls); do rm -rf "${f%.*}" 2>&1 >log; done',
    b'f() { local x=$1; shift; trap \'eval "$x"\' EXIT; }; f a | sh -s -- "$@" &',
    b"cat <<X | base64 -d | tr a-z A-Z | xargs -I{} sudo env A=1 {}\n$(printf '%s\\n' a)\nX",
    b"case $1 in a|b) [ -n $x ] ;; *) [[ a == !(b) ]] ;; esac; while read -r a b; do :; done <<< c",
    b"a=(1 2); : ${a[@]:1} ${#a} ${a/1/2} $((i++)) {1..3} | grep -v x | cut -c1-2 > /dev/tcp/h/1",
    b"python3 -c 'import os; os.system(\"ls\")'; node -e 'fs.rmSync(\"a\")'; pwsh -c 'rm a'",
]


def check(data: bytes) -> None:
    world = World.replayed("/home/dev/shop", "/home/dev")
    with suppress(StrataError):
        read(
            ToolCall(Shell(data.decode(errors="replace")), world.cwd),
            world,
            lambda step: apply(step, world),
        )
