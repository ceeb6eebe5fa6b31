"""Split a program's arguments into options and operands, as getopt does."""

from collections.abc import Sequence


class Options:
    """`valued` lists the options that take a value, separated by spaces: "-n --namespace".

    With `leading`, options end at the first operand, as for a wrapper or `git`. With `clusters`
    off, `-chdir=x` is one option, as in Go programs.
    """

    def __init__(
        self, args: Sequence[str], valued: str = "", *, leading: bool = False, clusters: bool = True
    ) -> None:
        self.given: list[tuple[str, str | None]] = []
        self.operands: list[str] = []
        self.dashes: int | None = None  # how many operands came before `--`
        takes_value = valued.split()
        rest = iter(args)
        for arg in rest:
            if arg == "--":
                self.dashes = len(self.operands)
                break
            if not arg.startswith("-") or arg == "-":
                self.operands.append(arg)
                if leading:
                    break
            elif arg.startswith("--") or not clusters or arg.partition("=")[0] in takes_value:
                name, equals, value = arg.partition("=")
                following = next(rest, "") if not equals and name in takes_value else None
                self.given.append((name, value if equals else following))
            else:
                for end, letter in enumerate(arg[1:], 2):
                    if f"-{letter}" in takes_value:
                        self.given.append((f"-{letter}", arg[end:] or next(rest, "")))
                        break
                    self.given.append((f"-{letter}", None))
        self.operands.extend(rest)

    def has(self, *names: str) -> bool:
        return any(name in names for name, _ in self.given)

    def values(self, *names: str) -> list[str]:
        return [value for name, value in self.given if name in names and value is not None]

    def value(self, *names: str) -> str | None:
        """Return the last value given, which is the one that programs obey."""
        return next(reversed(self.values(*names)), None)
