"""The reader gives a program the arguments that bash gives it. These scripts only print."""

import os
import shutil
import subprocess

import pytest

from operator_gate.call import Shell, ToolCall
from operator_gate.effects import Run
from operator_gate.reading import read
from operator_gate.world import World

SCRIPTS = r"""
show a\ b 'c d'"e" "" $'\x41\101\n' "\$\a" $"x"
v=' a  b '; show $v "$v" x$v"y" ${#v}
e=; show $e "$e" "${e:-d}" "${e-d}" ${e:+x} "${e+x}" ${e:=z} $e
v=a/b.c/d.tar.gz; show ${v%.*} ${v%%.*} ${v#*/} ${v##*/} ${v/./-} ${v//[ac]/_} ${v/#a/x} ${v/%gz}
v=abcdef; show ${v:2} ${v:1:2} ${v: -2} ${v:1:-1} ${v^^} ${v^}
a=(x 'y z'); a+=(w); show "${a[@]}" ${a[@]} "${a[*]}" ${#a[@]} "p${a[@]}q" "${a[@]:1}" ${!a[@]}
a=(); show "${a[@]}" "$@" end
declare -A m=([k]=1 [l]=2); m[k]=3; show "${m[k]}" "${m[l]}"
set -- 'a b' c d; shift 1; show "$@" $# "$*" "${@:2}" "${3:-none}"
IFS=:; v=a:b; show $v "$v"; a=(1 2); show "${a[*]}"
show {a,b}{1..3} x{,y} {a} {c..a} {01..03} {1..7..3} '{a,b}' {a,{b,c}d} {a\,b,c}
show ~ ~/x '~' a=~/x x~ "~"/x ~+
show * .h* s*/ */*.py none* [ab].txt [!a].txt '*'.txt ./?.txt
shopt -s dotglob; show *
shopt -s nullglob; show none* a*
set -f; show *
show !(a.txt|src) @(a|b).txt
show $(echo a b) "$(printf '%s-%s\n' 1 2 3)" `echo \`echo c\``
i=2; show $((i * 3 + 1)) $((i++)) $i $((i > 5)); let i+=2; show $i
for ((i = 0; i < 3; i++)); do [ $i = 1 ] && continue; show $i; done
for a in 1 2; do for b in x y; do show $a$b; continue 2; done; show never; done
for a in 1 2; do for b in x y; do show $a$b; break 2; done; done; show end
break; show on; for a in 1 2; do break 5; done; show still
printf 'a b c\nd\n' | while read -r x y; do show "$x" "$y"; done
IFS=, read -r x y <<< 1,2,3; show "$x" "$y"
f() { local v=in; show "$1" $v; return; show never; }; v=out; f a; show $v
case ab in b*) show 1 ;; a?) show 2 ;& x) show 3 ;; *) show 4 ;; esac
set -- -a -b v rest; while getopts ab: o; do show $o; done; shift $((OPTIND - 1)); show "$@"
[[ -d src && ab == a* ]] && show yes; [ -f src ] || show no; [[ ab =~ ^a ]] && show re
show "$(dirname src/x.py)" "$(basename a/b.c .c)" "$(cd src && pwd)" $(seq 2 3) $(ls src)
show $(printf 'b\na\nb\n' | sort -u | head -1) "$(echo a:b:c | cut -d: -f2- | tr a-z A-Z | rev)"
show $(printf 'a\nb\na\na\n' | uniq) $(printf '1\n2\n3\n' | tail -n +2 | grep -v 3)
v=1; (v=2); echo | v=3; v=4 true; show $v; eval 'v=$v$v'; show $v
""".strip().split("\n")


def has_bash_4():
    check = ["bash", "-c", "((BASH_VERSINFO >= 4))"]
    return shutil.which("bash") and subprocess.run(check).returncode == 0


@pytest.mark.skipif(not has_bash_4(), reason="bash 4 or later is not installed")
@pytest.mark.parametrize("script", SCRIPTS)
def test_arguments_are_those_that_bash_gives(script, home):
    project = home.resolve() / "shop"
    (project / "src").mkdir(parents=True)
    for name in ("a.txt", "b.txt", "c d.txt", ".hidden", "src/x.py"):
        (project / name).touch()
    show = r"""show() { printf '%s\1' "$@"; printf '\2'; }"""
    printed = subprocess.run(
        ["bash", "-O", "extglob", "-c", f"{show}\n{script}"],
        cwd=project,
        env={"HOME": str(project.parent), "PATH": os.environ["PATH"], "LC_ALL": "C"},
        capture_output=True,
        text=True,
    ).stdout

    world, steps = World.live(str(project), str(home)), []
    read(ToolCall(Shell(script), str(project)), world, steps.append)
    runs = [step.effect.argv for step in steps if isinstance(step.effect, Run)]
    expected = [line.split("\1")[:-1] for line in printed.split("\2")[:-1]]
    assert expected
    assert [list(argv[1:]) for argv in runs if argv[0] == "show"] == expected
