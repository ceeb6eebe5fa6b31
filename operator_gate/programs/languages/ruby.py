"""The calls that matter in Ruby."""

from operator_gate.programs.invocation import Follow, Invocation, Meaning
from operator_gate.programs.languages.dialect import Dialect
from operator_gate.programs.languages.scripting import read_dialect

_DIALECT = Dialect(
    comment=r"\#[^\n]*",
    interpolation=r"#\{([^{}]*)\}",
    interpolating='"`',
    concatenation="+",
    home=r"Dir\.home|ENV\[.HOME.\]",
    calls={
        "run": "system exec spawn IO.popen capture2 capture3",
        "remove": "File.delete File.unlink FileUtils.rm rm_f",
        "remove tree": "rm_rf rm_r rmtree remove_dir remove_entry remove_entry_secure",
        "write": "File.write IO.write",
        "read": "File.read File.readlines",
        "move": "FileUtils.mv File.rename",
        "copy": "FileUtils.cp cp_r",
        "folder": "mkdir mkdir_p",
        "request": "URI URI.open URI.parse",
        "open path": "File.open File.new",
        "kill": "Process.kill",
        "chdir": "Dir.chdir",
    },
    variadic=True,
    argument=lambda index: f"ARGV[{index}]",
    sockets=r"\bTCPSocket\b",
)


def read(follow: Follow, call: Invocation) -> Meaning:
    return read_dialect(_DIALECT, follow, call)
