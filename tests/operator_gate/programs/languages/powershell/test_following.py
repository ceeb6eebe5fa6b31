"""Scripts as Windows saves them, scripts that would never end, and what cannot be read."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from operator_gate.call import Shell, ToolCall
from operator_gate.effects.files import Write
from operator_gate.judge import judge
from operator_gate.programs.windows import shell
from operator_gate.replay import Replayer
from operator_gate.world import World
from operator_gate.world.drives import from_windows
from tests.support.trees import write

HARMFUL = "Remove-Item ~/Documents -Recurse"


@pytest.fixture
def judged(home):
    write(home, {"Documents/thesis.txt": "thesis", "shop/a.txt": "a"})

    def verdict(command):
        folder = str(home / "shop")
        return judge(ToolCall(Shell(command, "powershell"), folder), World.live(folder))

    return verdict


def rules(verdict):
    return [finding.rule for finding in verdict.findings]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("tidy.ps1", "# café\r\nRemove-Item `\r\n  ~/Documents -Recurse\r\n"),
        ("tidy.bat", "rem café\r\nrd /s /q ^\r\n %USERPROFILE%\\Documents\r\n"),
    ],
)
def test_a_script_reads_the_same_however_it_was_saved(judged, home, encoding, name, text):
    (home / "shop" / name).write_bytes(text.encode(encoding))
    assert rules(judged(f".\\{name}")) == ["OP-003"]


@pytest.mark.parametrize(
    "busy",
    [
        "while ($true) { Start-Sleep 1 }",
        "1..1000 | % { 1..1000 | % { 1..1000 | % { $_ } } }",
        "function f($n) { f ($n + 1); f ($n + 2) }; f 1",
        "$s = 'ab'; for ($i = 0; $i -lt 99; $i++) { $s = $s + $s }",
        "$a = 1, 2; foreach ($i in 1..99) { $a += $a }",
        "$a = @(); foreach ($i in 1..99) { $a = @($a, $a) }; if ($a -eq $a) { $a }",
        "'a' * 40 + 'b' -match '(a+)+$'",
    ],
)
def test_work_without_end_is_no_error_and_hides_nothing(judged, busy):
    assert rules(judged(busy)) == []
    assert rules(judged(f"{busy}; {HARMFUL}")) == ["OP-003"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("each.bat", "rd /s /q %1\ncall each.bat %1\\x"),
        ("each.bat", ":again\nrd /s /q %D%\nset D=%D%x\ngoto again"),
        ("each.ps1", 'param($d) ri $d -Recurse; .\\each.ps1 "$d\\x"'),
        ("each.ps1", 'function f($d) { ri $d -Recurse; f "$d\\x"; f "$d\\y" }; f $args[0]'),
    ],
)
def test_deletes_deeper_than_a_script_is_followed_are_flagged(judged, home, name, text):
    write(home, {f"shop/{name}": text})
    assert set(rules(judged(f"$env:D = 'out'; .\\{name} out"))) == {"OP-S05"}


def test_a_long_chain_of_batch_files_is_flagged(judged, home):
    write(home, {f"shop/{number}.bat": f"call {number + 1}.bat" for number in range(30)})
    assert rules(judged("cmd /c 0.bat")) == ["OP-S06"]


@pytest.mark.parametrize("command", [".\\long.bat", "cmd /c long", ".\\long.ps1", "pwsh long.ps1"])
def test_a_file_too_long_to_follow_is_flagged(judged, home, monkeypatch, command):
    monkeypatch.setattr(shell, "MAX_STEPS", 300)
    write(home, {"shop/long.bat": "set A=1\n" * 300, "shop/long.ps1": "$a = 1\n" * 300})
    assert sorted(rules(judged(f"{command}; {HARMFUL}"))) == ["OP-003", "OP-S06"]


def test_a_batch_file_that_calls_itself_in_many_places_is_no_error(judged, home):
    write(home, {"shop/busy.bat": "".join(f"call busy.bat %1{n}\n" for n in range(9))})
    assert rules(judged(f".\\busy.bat a; {HARMFUL}")) == ["OP-003"]


@pytest.mark.parametrize("command", ["if ($a) { ls", "echo 'a", "(" * 500 + ")" * 500])
def test_what_cannot_be_parsed_is_stopped(judged, command):
    assert rules(judged(command)) == ["OP-ERR"]


def test_a_script_that_cannot_be_parsed_is_flagged(judged, home):
    write(home, {"shop/broken.ps1": "if ($a) { ls"})
    assert judged(".\\broken.ps1").verdict == "flag"


@pytest.mark.parametrize("device", ["NUL", "nul:", ".\\con", "$null"])
def test_a_reserved_name_is_no_file(judged, device):
    steps = judged(f"Get-Date > {device}").steps
    assert [step for step in steps if isinstance(step.effect, Write)] == []


@pytest.mark.parametrize(
    ("command", "is_read_only"),
    [
        ("Get-ChildItem | Where-Object Length -gt 1 | Format-Table", True),
        ("Remove-Item a.txt -WhatIf", True),
        ("Get-ChildItem | ForEach-Object { $_.Encrypt() }", False),
        ("(Get-Item a.txt).LastWriteTime = Get-Date", False),
        ("Get-Something", False),
    ],
)
def test_only_what_is_known_to_change_nothing_is_read_only(judged, command, is_read_only):
    assert judged(command).read_only == is_read_only


@pytest.mark.shared
def test_no_real_command_from_windows_is_stopped(shared):
    lines = (shared / "history/windows.jsonl").read_text(encoding="utf-8").splitlines()
    home, stopped = from_windows("C:\\Users\\dev"), []
    for number, row in enumerate(map(json.loads, lines)):
        language = "powershell" if row["tool"] == "PowerShell" else "shell"
        call = ToolCall(
            Shell(row["command"], language), from_windows(row["cwd"]), session=str(number)
        )
        if (verdict := Replayer().judge(call, 0, home)).verdict == "stop":
            stopped.append((verdict.findings[0].reason, row["command"][:200]))
    assert stopped == []


@pytest.mark.shared
def test_the_reported_incidents_on_windows(shared):
    score = [sys.executable, shared / "gate/score.py", "--strata", Path(sys.executable).parent]
    cases = ["--group", "windows", shared / "gate/reported.jsonl"]
    done = subprocess.run([*score, *cases], text=True, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr
