"""Any text is read as PowerShell and as cmd, or refused with a StrataError. It never crashes."""

from contextlib import suppress

from operator_gate.call import Shell, ToolCall
from operator_gate.reading import read
from operator_gate.world import World
from operator_gate.world.applying import apply
from strata.errors import StrataError

SEEDS: list[bytes] = [
    b"gci -r -Include *.a,*.b | ? { $_.Name -match '^a' } | % { ri $_.FullName -fo } 2>$null",
    b"function f([string]$p = 'a', [switch]$q) { process { if ($q) { return }; rm $p } }; 1..3 | f",
    b'$h = @{ Path = "$env:TEMP\\$(1 + 2)"; Recurse = $true }; $h.a = 1, 2; Remove-Item @h',
    b"try { foreach ($a in 'x'.Split('y')) { [IO.File]::Delete($a) } } catch { throw } finally { }",
    b"switch -r ('{0}' -f 1) { 1 { break } default { iex @'\nls\n'@ } }; do { $i++ } until (1)",
    b"$l = [Collections.ArrayList]::new(); $l.Add(1); $l[0] * 2 -join ',' | sort | select -f 1 > a",
    b'@echo off\nset "a=b"\nif exist %a% (rd /s/q "%~dp0") else goto x\n:x\n',
    b"for /f %%f in ('dir /b') do del %%~nf",
    b"robocopy a b /MIR /XD c & xcopy a b /s && forfiles /c a || call :a 1 | wsl --cd ~ rm a > nul",
]


def check(data: bytes) -> None:
    for language in ("powershell", "cmd", "shell"):
        world = World.replayed("/mnt/c/Users/dev/shop", "/mnt/c/Users/dev")
        call = ToolCall(Shell(data.decode(errors="replace"), language), world.cwd)
        with suppress(StrataError):
            read(call, world, lambda step, world=world: apply(step, world))
