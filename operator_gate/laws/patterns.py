"""Match names, commands and tools. No pattern becomes a regular expression, so none can hang."""

from collections.abc import Iterator, Sequence

from operator_gate.call import Mcp
from operator_gate.effects import Run
from operator_gate.world.paths import name_of

_LONGEST_CLUSTER = len("-rfvx")  # anything longer is a word, as in `-force`
# Options whose value is the next word even if it starts with a dash. Only the program knows
# which those are, so they are listed for the commands that take free text.
_VALUED = {
    "git commit": "-m --message -F --file -C -c -t --author --date --trailer",
    "git merge|tag|notes|stash": "-m --message -F --file",
    "git log|shortlog": "-S -G --grep --author",
    "git grep": "-e -f",
    "gh pr|issue|release": "-t --title -b --body --notes --subject --search",
    "grep|rg": "-e --regexp -f --file",
}


def fits(pattern: str, text: str) -> bool:
    """Match all of `text`. A `*` stands for any text, and nothing else is special."""
    if "*" not in pattern:
        return pattern == text
    first, *middle, last = pattern.split("*")
    at = len(first)
    for piece in middle:
        if (at := text.find(piece, at)) < 0:
            return False
        at += len(piece)
    return text.startswith(first) and text.endswith(last, at)


def runs(command: str, args: Sequence[str], run: Run) -> bool:
    """Tell whether this is the program and subcommands in `command`, with all of `args`."""
    program, *words = command.split()
    wanted = name_of(program)
    # The reader drops a version from a program's name, so `python3` is `python` here too.
    names = (wanted, wanted.rstrip("0123456789."))
    is_named = bool(run.argv) and any(fits(name, run.argv[0]) for name in names)
    if not is_named and not (run.path and fits(wanted, name_of(run.path))):
        return False
    leading = next((at for at, word in enumerate(words) if word.startswith("-")), len(words))
    if not _starts_with(words[:leading], run.argv[1:]):
        return False
    return _has_all([*words[leading:], *args], list(_with_values_attached(run.argv)))


def calls(pattern: str, args: Sequence[str], call: Mcp) -> bool:
    """Tell whether this is the MCP tool, under any host's way of joining server and tool."""
    wanted, tool = _plain(pattern), _plain(call.tool)
    if call.server:
        is_named = fits(wanted, tool) or fits(wanted, _plain(f"{call.server}/{call.tool}"))
    else:
        is_named = fits(wanted, tool) or fits(f"*_{wanted}", tool)
    if not is_named or not args:
        return is_named
    values = {k: str(v).lower() if isinstance(v, bool) else v for k, v in call.arguments.items()}
    given = [text for name, value in values.items() for text in (f"{name}={value}", str(value))]
    return all(any(_fits_one(arg, text) for text in given) for arg in args)


def _plain(tool: str) -> str:
    for separator in "/-.:":
        tool = tool.replace(separator, "_")
    return "_".join(filter(None, tool.lower().split("_"))).removeprefix("mcp_")


def _fits_one(choices: str, text: str) -> bool:
    return any(fits(choice, text) for choice in choices.split("|"))


def _starts_with(subcommands: Sequence[str], args: Sequence[str]) -> bool:
    """Match the leading operands. A word after an option may be its value, and be passed over."""
    found, after_option = 0, False
    for arg in args:
        if found == len(subcommands):
            break
        if _fits_one(subcommands[found], arg):
            found += 1
        elif not after_option and not arg.startswith(("-", "+")):
            return False
        after_option = arg.startswith("-") and "=" not in arg
    return found == len(subcommands)


def _with_values_attached(argv: Sequence[str]) -> Iterator[str]:
    """Yield the arguments, with `-am TEXT` as `-a` and `-m=TEXT`: a value is no option."""
    rows = (row for command, row in _VALUED.items() if _starts_with(command.split(), argv))
    valued, rest = next(rows, "").split(), iter(argv[1:])
    for arg in rest:
        is_short = arg.startswith("-") and not arg.startswith("--")
        options = [f"-{letter}" for letter in arg[1:]] if is_short else [arg]
        at = next((at for at, option in enumerate(options) if option in valued), None)
        if at is None:
            yield arg
            continue
        attached = arg[at + 2 :] if is_short else ""
        yield from options[:at]
        yield f"{options[at]}={attached or next(rest, '')}"


def _has_all(wanted: Sequence[str], args: Sequence[str]) -> bool:
    spellings = set(args)
    for arg, following in zip(args, [*args[1:], ""], strict=False):
        if arg.startswith("-"):
            name, equals, value = arg.partition("=")
            spellings.update([name] if equals else [f"{arg}={following}", *_letters(arg)])
            if equals and not value.startswith("-"):
                spellings.add(value)
    return all(
        any(_fits_one(word, text) for text in spellings)
        or (bool(_letters(word)) and spellings.issuperset(_letters(word)))
        for word in wanted
    )


def _letters(option: str) -> list[str]:
    """`-rf` is `-r` and `-f`."""
    is_cluster = option[:1] == "-" and option[1:].isalpha() and len(option) <= _LONGEST_CLUSTER
    return [f"-{letter}" for letter in option[1:]] if is_cluster else []
