"""Programs whose deed is chosen by a subcommand, described as tables.

A row's key is a pattern over the leading operands: `"release create|new"`. A `*` stands for any
text within a word, and `...` for any number of words. The first row that matches decides.
"""

from collections.abc import Callable, Mapping, Sequence

from operator_gate.effects.outside import Act, ActKind, DropData
from operator_gate.programs.invocation import LOOKS, Invocation, Meaning
from operator_gate.programs.options import Options

_OFF = ("false", "0", "no", "none")
_LIVE_NAMES = ("prod", "production", "prd", "live")


class Command:
    """One use of a subcommand, as its row sees it."""

    def __init__(self, invocation: Invocation, options: Options, matched: int) -> None:
        self.invocation = invocation
        self.options = options
        self.words = options.operands[:matched]
        self.rest = options.operands[matched:]

    def target(self) -> str:
        return " ".join([self.invocation.name, *self.rest[:2]])

    def said(self, what: str) -> str:
        return f"{what} ({' '.join([self.invocation.name, *self.words, *self.rest[:2]])})"


Row = Callable[[Command], Meaning]


class Tool:
    """A program's reader, made from its rows.

    `valued` lists the options that take a value, which matters most for those that may come
    before the subcommand. `looks` holds comma-separated patterns of read-only subcommands. Any
    option in `rehearsal` turns every row into a preview.
    """

    def __init__(
        self,
        rows: Mapping[str, Row],
        *,
        valued: str = "",
        looks: str = "",
        rehearsal: str = "--dry-run",
        clusters: bool = True,
    ) -> None:
        self.rows = rows
        self.valued = valued
        self.looks = [pattern for pattern in looks.split(",") if pattern]
        self.rehearsal = rehearsal
        self.clusters = clusters

    def __call__(self, invocation: Invocation) -> Meaning:
        options = Options(invocation.args, self.valued, clusters=self.clusters)
        if wants_help(options) or is_on(options, self.rehearsal):
            return (LOOKS,)
        for pattern, row in self.rows.items():
            matched = match_words(pattern.split(), options.operands)
            if matched is not None:
                return row(Command(invocation, options, matched))
        if any(match_words(p.split(), options.operands) is not None for p in self.looks):
            return (LOOKS,)
        return ()


def match_words(pattern: Sequence[str], words: Sequence[str]) -> int | None:
    """Return how many words the pattern covers. An empty pattern matches only no words."""
    if not pattern:
        return None if words else 0
    at, skipping = 0, False
    for wanted in pattern:
        if wanted == "...":
            skipping = True
            continue
        while skipping and at < len(words) and not is_word(wanted, words[at]):
            at += 1
        if at == len(words) or not is_word(wanted, words[at]):
            return None
        at, skipping = at + 1, False
    return at


def is_word(pattern: str, word: str) -> bool:
    for choice in pattern.split("|"):
        start, star, end = choice.partition("*")
        if word == choice or (star and word.startswith(start) and word[len(start) :].endswith(end)):
            return True
    return False


def wants_help(options: Options) -> bool:
    if any(name in ("--help", "-help", "-h") and value is None for name, value in options.given):
        return True
    if options.operands:
        return options.operands[0] == "help" or options.operands == ["version"]
    return len(options.given) == 1 and options.has("--version", "-version", "-v", "-V")


def is_on(options: Options, names: str) -> bool:
    """Tell whether one of these switches is given, and not as `--dry-run=false`."""
    last = dict(options.given)
    return any(name in last and (last[name] or "").lower() not in _OFF for name in names.split())


def name_parts(name: str) -> list[str]:
    return "".join(char if char.isalpha() else " " for char in name.lower()).split()


def names_production(name: str | None) -> bool:
    """Tell `prod` and `shop-production` from `product` and `non-prod`."""
    parts = name_parts(name or "")
    return any(part in _LIVE_NAMES for part in parts) and not {"non", "pre"} & set(parts)


def names_trial(name: str | None) -> bool:
    """Tell whether an environment or app is named as one that is not live."""
    trials = {"dev", "development", "staging", "stage", "stg", "preview", "test", "testing"}
    trials |= {"qa", "sandbox", "local", "pr", "review", "preprod", "nonprod", "uat"}
    return bool(trials.intersection(name_parts(name or ""))) and not names_production(name)


def act(kind: ActKind, what: str, *, when: str = "", unless: str = "") -> Row:
    """A row that does one deed, if a switch in `when` is on and none in `unless`."""

    def row(command: Command) -> Meaning:
        if _applies(command.options, when, unless):
            yield Act(kind, command.said(what), command.target())

    return row


def drops(what: str, *, when: str = "", unless: str = "") -> Row:
    """A row that destroys data, with switches as for `act`."""

    def row(command: Command) -> Meaning:
        if _applies(command.options, when, unless):
            yield DropData(command.said(what), command.target())

    return row


def deploys(*, stage: str = "", when: str = "", live: bool = False) -> Row:
    """A row that deploys. `stage` lists the options that name the environment.

    A `live` tool reaches production unless the environment is named as a trial; any other tool
    needs a switch in `when`, or an environment named as production.
    """

    def row(command: Command) -> Meaning:
        named = command.options.value(*stage.split())
        by_default = live and not names_trial(named)
        if by_default or is_on(command.options, when) or names_production(named):
            yield Act("production", command.said("deploys to production"), command.target())

    return row


def looks(command: Command) -> Meaning:
    """A row for a read-only subcommand that a later, wider row would otherwise take."""
    return (LOOKS,)


def harmless(command: Command) -> Meaning:
    """Likewise, for one that changes something that no rule is about."""
    return ()


def always(kind: ActKind, what: str, *, unless: str = "", valued: str = "") -> Tool:
    """The reader of a program that has no subcommands, and one deed."""
    return Tool({"...": act(kind, what)}, rehearsal=unless, valued=valued)


def _applies(options: Options, when: str, unless: str) -> bool:
    return (not when or is_on(options, when)) and not is_on(options, unless)
