"""argparse: what a script's options hold, so that only the branches asked for are followed."""

from collections.abc import Sequence
from typing import Any

from operator_gate.programs.languages.python.objects import Arguments, Ref, text_of
from operator_gate.programs.options import Options
from operator_gate.values import UNKNOWN, is_known


class Namespace(dict[str, Any]):
    """Attributes, of which any that is missing is unknown."""


class Parser:
    """Stands for an ArgumentParser, and for its groups and subparsers too."""

    def __init__(self, argv: Sequence[str]) -> None:
        self._argv = argv
        self._declared: list[Arguments] = []
        self._command: str | None = None  # where the subcommand's name is kept

    def call(self, args: Arguments) -> Any:
        if args.name == "add_argument":
            self._declared.append(args)
        elif args.name == "add_subparsers":
            self._command = args.text(0, "dest")
        elif args.name == "parse_args":
            known = not args.values and all(map(is_known, self._argv))
            return self._parse() if known else UNKNOWN
        return self if args.name.startswith("add_") else UNKNOWN

    def _parse(self) -> Namespace:
        valued = [text_of(v) for a in self._declared if "action" not in a.named for v in a.values]
        options = Options(self._argv, " ".join(valued))
        operands, found = iter(options.operands), Namespace()
        if self._command is not None:
            found[self._command] = next(operands, None)
        for declared in self._declared:
            flags = [text_of(value) for value in declared.values] or [UNKNOWN]
            name = declared.keyword("dest", max(flags, key=len).lstrip("-").replace("-", "_"))
            action, default = declared.named.get("action"), declared.named.get("default")
            value: Any
            if action in ("store_true", "store_false"):
                value = options.has(*flags) == (action == "store_true")
            elif action or "nargs" in declared.named:
                value = UNKNOWN
                if not flags[0].startswith("-"):
                    operands = iter([])  # how many it takes is not known
            elif flags[0].startswith("-"):
                value = options.value(*flags) or default
            else:
                value = next(operands, UNKNOWN) if self._command is None else UNKNOWN
            found[name] = _converted(value, declared.named.get("type", Ref("str")))
        return found


def _converted(value: Any, kind: Any) -> Any:
    if not isinstance(value, str) or kind == Ref("str"):
        return value
    return Ref("Path", value) if kind == Ref("pathlib.Path") else UNKNOWN
