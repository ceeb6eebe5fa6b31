import json
import shutil
import subprocess
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from operator_gate.shell import MAX_NESTING, ShellLimitError, ShellSyntaxError, parse, quote
from operator_gate.shell.nodes import Simple, plain_text

needs_shfmt = pytest.mark.skipif(not shutil.which("shfmt"), reason="shfmt is not installed")
MARK = "__next_command__"
BASH = [
    "a | b | c\nrm -rf x 2>/dev/null",
    "a && b || ! c & d; time e |& f",
    'a "$(b `c \\`d\\``)" <(e) >(f) ${x:-$(g)} $((1 + $(h)))',
    "a <<X <<-'Y'\n$(b)\nX\n\t$(not)\n\tY\nc",
    "a \"$(b <<'X'\n) don't\nX\n)\"; c",
    "if a; then b; elif c; then d; else e; fi > $(f)",
    "for x in $(a); do b; done; for ((i = 0; i < $(c); i++)); do d; done",
    "until a; do b; done; select x in y; do c; done",
    "case $(a) in (x|y) b ;; z) c ;& *) d ;;& esac",
    "f() { a; }; function g { b; }; function h() ( c ); coproc d e",
    "[[ $(a) =~ ^(x|y)$ && -f $(b) ]] && (( $(c) > 1 ))",
    "x=$(a) y=(1 $(b)) z[$(c)]=2; export w=$(d)",
    "a # b; c\nd#e f\\\n g 'h\ni'",
    "{ a; (b; (c)); } 2>&1 {fd}<file",
    "a $'it\\'s' \"${x/\\}/$(b)}\" !(c) @(d|e)",
]
ZSH = {
    "for x (a b) rm $x": ["rm"],
    "foreach x (a b)\nrm $x\nend": ["rm"],
    "if [[ -f x ]] { a } else { b }": ["a", "b"],
    "repeat 3 a; () { b } c; { d } always { e }": ["a", "b", None, "d", "e"],
    "print -l **/*.py(N.) ${(U)x} ${${y}:t} =(a) &!": ["print", "a"],
}


def commands_in(tree):
    """List the name and length of every simple command under our nodes."""
    if isinstance(tree, Simple) and tree.words:
        yield plain_text(tree.words[0]), len(tree.words) + len(tree.declared)
    children = tree if isinstance(tree, list | tuple) else getattr(tree, "__dict__", {}).values()
    for child in children:
        yield from commands_in(child)


def commands_by_shfmt(tree):
    if isinstance(tree, dict):
        if tree.get("Type") == "CallExpr" and tree.get("Args"):
            first, *others = tree["Args"][0]["Parts"]
            plain = not others and first["Type"] == "Lit" and "\\" not in first["Value"]
            yield first["Value"] if plain else None, len(tree["Args"])
        elif tree.get("Type") == "DeclClause":
            yield tree["Variant"]["Value"], 1 + len(tree.get("Args", ()))
        tree = list(tree.values())
    for child in tree if isinstance(tree, list) else ():
        yield from commands_by_shfmt(child)


def shfmt(texts):
    """Return the commands of each text, or None where shfmt refuses it. One process reads many."""
    script = "".join(f"{text}\n\n{MARK}\n" for text in texts)
    done = subprocess.run(["shfmt", "--to-json"], input=script.encode(), capture_output=True)
    found = [Counter()]
    for statement in json.loads(done.stdout).get("Stmts", ()) if done.returncode == 0 else ():
        commands = Counter(commands_by_shfmt(statement))
        if commands == {(MARK, 1): 1}:
            found.append(Counter())
        else:
            found[-1] += commands
    if len(found) == len(texts) + 1:
        return found[:-1]
    half = len(texts) // 2
    return shfmt(texts[:half]) + shfmt(texts[half:]) if half else [None]


@needs_shfmt
def test_every_bash_form_gives_the_commands_that_shfmt_finds():
    assert [Counter(commands_in(parse(text))) for text in BASH] == shfmt(BASH)


@needs_shfmt
@pytest.mark.shared
def test_real_commands_parse_as_shfmt_parses_them(shared):
    with (shared / "history/commands.jsonl").open(encoding="utf-8") as lines:
        texts = [json.loads(line)["command"] for line in lines]
    theirs = [found for at in range(0, len(texts), 100) for found in shfmt(texts[at : at + 100])]
    compared = [
        (text, found) for text, found in zip(texts, theirs, strict=True) if found is not None
    ]
    same, lost = 0, []
    for text, expected in compared:
        try:
            ours = Counter(commands_in(parse(text)))
        except ShellSyntaxError:
            continue
        same += ours == expected
        lost += [text] * bool(expected - ours)
    print(f"{same} of {len(compared)} parse alike")
    assert len(compared) > 9_800
    assert same / len(compared) >= 0.999
    assert lost == []


@pytest.mark.parametrize(("text", "names"), ZSH.items())
def test_zsh_forms_parse(text, names):
    assert [name for name, _ in commands_in(parse(text))] == names


@pytest.mark.parametrize(
    "text", ["a 'b", 'a "b', "a $(b", "a `b", "a ${b", "if a; then b", "a )", "a |", "a >", "done"]
)
def test_broken_text_is_refused_with_its_line(text):
    with pytest.raises(ShellSyntaxError, match="on line 2") as caught:
        parse(f"first\n{text}")
    assert ("first", 1) in commands_in(caught.value.before)


@pytest.mark.parametrize(("left", "right"), [("$(", ")"), ("{ ", "; }"), ('"${x:-', '}"')])
def test_nesting_is_read_up_to_the_limit(left, right):
    assert list(commands_in(parse(left * 20 + "a" + right * 20)))
    with pytest.raises(ShellLimitError):
        parse(left * (MAX_NESTING + 1) + "a" + right * (MAX_NESTING + 1))


@given(st.text())
def test_a_quoted_value_is_one_word_with_that_text(value):
    [command] = parse(f"a {quote(value)}").commands
    assert ["".join(part.text for part in word) for word in command.words] == ["a", value]
