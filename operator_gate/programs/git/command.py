"""One run of a git subcommand."""

from collections.abc import Callable
from typing import NamedTuple

from operator_gate.programs.invocation import Invocation, Meaning
from operator_gate.programs.options import GNU, Grammar, Options, with_values
from operator_gate.values import UNKNOWN

FROM_FILE = "--pathspec-from-file"
# Git accepts any unambiguous start of a long option. These are the switches that change a verdict.
_SWITCHES = """
    --hard --force --force-with-lease --delete --discard-changes --dry-run --mirror --staged
    --worktree --cached --include-untracked --prune
"""


class Git(NamedTuple):
    call: Invocation  # with the subcommand's own arguments, in the folder where it runs
    tree: str  # where its pathspecs start: that folder, unless another work tree is named
    git_dir: str  # "" unless one is named
    settings: dict[str, str]  # from `-c`, with the keys in lower case

    @property
    def folder(self) -> str:
        """Where the history is that it works on."""
        return self.git_dir.rstrip("/").removesuffix("/.git") or self.call.cwd

    def options(self, valued: str = "") -> Options:
        return Options(self.call.args, Grammar(f"{_SWITCHES} {with_values(valued)}", GNU))

    def pathspecs(self, options: Options, operands: list[str]) -> tuple[str, ...]:
        file, call = options.value(FROM_FILE), self.call
        if file is None:
            return tuple(operands)
        text = call.stdin if file == "-" else call.world.read_text(call.path(file))
        return tuple(filter(None, (text or UNKNOWN).replace("\0", "\n").splitlines()))

    def action(self) -> tuple[str, "Git"]:
        """Split off the next word, as the `drop` of `git stash drop`."""
        args = self.call.args
        at = next((index for index, arg in enumerate(args) if arg[:1] != "-"), len(args))
        rest = self._replace(call=self.call._replace(args=args[:at] + args[at + 1 :]))
        return "".join(args[at : at + 1]), rest


Subcommand = Callable[[Git], Meaning]
