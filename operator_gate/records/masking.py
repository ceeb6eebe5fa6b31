"""Find the secrets of one call in its parsed form, and mask them wherever they then appear.

The reader's steps give each command as it will run, with its variables expanded and its wrappers
undone. The syntax tree adds the commands that the reader did not reach, such as a branch that is
not taken today.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise
from os.path import basename
from typing import Any

from operator_gate.call import Action, Mcp, Shell
from operator_gate.effects import Run, Step
from operator_gate.effects.outside import SetVariable
from operator_gate.programs.credentials import names_a_program, reads_a_secret, secret_arguments
from operator_gate.records.likely_passwords import likely_passwords
from operator_gate.shell import ShellSyntaxError, nodes, parse
from operator_gate.values import UNKNOWN, UNKNOWN_MARKS, shown
from strata.secret_names import looks_real, may_be_secret, secrecy
from strata.secrets import Span, masked, random_spans, secret_spans
from strata.text import shorten

LONGEST_SECRET = 4000
_LONGEST_COMMAND = 20_000  # no record keeps more of one
_MOST_SECRETS = 200
_MOST_COMMANDS = 1000
_DEEPEST_QUOTING = 2
_QUOTING = "'\"\\"
_UNQUOTED = dict.fromkeys(map(ord, _QUOTING))
# What stands before a secret whose value is also an ordinary word of the command.
_LEAD = r"(?i)(?:[=:%]|\s-[apwk]\s*|(?:pass|secret|token|key)\w*\s+)[\\\"']*$"
_TYPING = ("type", "fill", "input", "keys", "form", "login", "computer")
_TYPED = ("text", "value", "keys", "input")
_DESCRIBING = ("element", "name", "selector", "label", "field", "placeholder", "description")


class Masker:
    """Masks any text that is recorded about one call."""

    def __init__(
        self, action: Action, steps: Sequence[Step] = (), known: Iterable[str] = ()
    ) -> None:
        text, found = "", set(known)
        if isinstance(action, Shell):
            text = action.command[:_LONGEST_COMMAND]
            reached = {step.source for step in steps[:_MOST_COMMANDS]}
            found.update(_in_steps(steps), _in_script(text, reached))
            found.update(text[start:end] for _, start, end in secret_spans(text))
        elif isinstance(action, Mcp):
            found.update(_in_arguments(action.arguments, any(w in action.tool for w in _TYPING)))
        pieces = {piece for value in found for piece in _known_pieces(value)}
        self._secrets = sorted(pieces, key=len, reverse=True)[:_MOST_SECRETS]
        self._ordinary = {each for each in self._secrets if _is_ordinary_word(each, text)}

    def typed(self, text: str, limit: int = 500) -> str:
        """Mask what an agent typed, then cut it: a secret cut first would not be recognised."""
        text = text[: limit + LONGEST_SECRET]
        spans = [*secret_spans(text), *random_spans(text), *self._spans(text)]
        return shorten(shown(masked(text, spans)), limit)

    def within(self, value: Any) -> Any:
        """Return a copy of a JSON value, with the call's secrets masked in each of its texts."""
        if isinstance(value, str):
            return masked(value, self._spans(value))
        if isinstance(value, Mapping):
            return {key: self.within(inner) for key, inner in value.items()}
        return [self.within(inner) for inner in value] if isinstance(value, list | tuple) else value

    def _spans(self, text: str) -> Iterator[Span]:
        for secret in self._secrets:
            for start, end in _places(secret, text):
                lead = text[max(0, start - 40) : start]
                if secret not in self._ordinary or re.search(_LEAD, lead):
                    yield "secret", start, end


def _known_pieces(value: str) -> list[str]:
    """Split off what is not known of a value. Scraps between unknown parts are no secret."""
    if value.startswith("[masked"):
        return []
    for mark in UNKNOWN_MARKS:
        value = value.replace(mark, UNKNOWN)
    pieces = [piece.strip() for piece in value[:LONGEST_SECRET].split(UNKNOWN)]
    return [piece for piece in pieces if len(piece) > (3 if len(pieces) > 1 else 0)]


def _is_ordinary_word(secret: str, command: str) -> bool:
    """Tell `-u root -proot`. Masking every `root` would hide the command and give it away."""
    is_plain = len(secret) < 12 and secret.replace("_", "").isalpha() and secret.islower()
    return len(secret) < 3 or (is_plain and len(list(_places(secret, command))) > 1)


def _places(secret: str, text: str) -> Iterator[tuple[int, int]]:
    """Find a value, however quotes and backslashes are woven into it."""
    wanted, bare = secret.translate(_UNQUOTED), text.translate(_UNQUOTED)
    if not wanted or wanted not in bare:
        return
    origins = [at for at, char in enumerate(text) if char not in _QUOTING]
    at = bare.find(wanted)
    while at >= 0:
        start, end = origins[at], origins[at + len(wanted) - 1] + 1
        if len(wanted) >= 8 or _stands_alone(text, start, end):
            yield start, end
        at = bare.find(wanted, at + len(wanted))


def _stands_alone(text: str, start: int, end: int) -> bool:
    """A short value counts only as a word of its own, or attached to an option as in `-pVALUE`."""
    is_attached = text[max(0, start - 2) : start - 1] == "-"
    starts = not text[max(0, start - 1) : start].isalnum() or is_attached
    return starts and not text[end : end + 1].isalnum()


def _in_steps(steps: Sequence[Step]) -> Iterator[str]:
    """A loop may run thousands of commands, but the syntax tree still has each one's text."""
    runs = dict.fromkeys(step.effect.argv for step in steps if isinstance(step.effect, Run))
    for argv in islice(runs, _MOST_COMMANDS):
        yield from _in_words(argv, is_unwrapped=True)
    for step in steps:
        if isinstance(step.effect, SetVariable):
            yield from _assigned(step.effect.name, step.effect.value)


def _in_words(argv: Sequence[str], *, is_unwrapped: bool) -> Iterator[str]:
    yield from secret_arguments(argv, is_unwrapped=is_unwrapped)
    yield from likely_passwords(argv)


def _assigned(name: str, value: str) -> Iterator[str]:
    if (under := secrecy(name)) and may_be_secret(value, under):
        yield value


def _in_script(text: str, reached: set[str], depth: int = 0) -> Iterator[str]:
    try:
        script = parse(text)
    except ShellSyntaxError as error:
        script = error.before
        if not depth:  # what cannot be parsed still has words
            words = [word.strip(_QUOTING) for word in text.split()]
            yield from _in_words(words or [""], is_unwrapped=False)
    variables: dict[str, str] = {}
    for node in _every_node(script):
        if isinstance(node, nodes.Pipeline):
            simple = [each for each in node.commands if isinstance(each, nodes.Simple)]
            for source, sink in pairwise(simple):
                if sink.words and reads_a_secret(_argv(sink, variables)):
                    yield from _printed(source, variables)
                elif _argv(sink, variables)[:1] == ["base64"]:  # as for a header or a manifest
                    yield from filter(looks_real, _printed(source, variables))
        elif isinstance(node, nodes.Simple):
            yield from _in_command(node, variables, node.source in reached, depth)


def _in_command(
    node: nodes.Simple, variables: dict[str, str], was_reached: bool, depth: int
) -> Iterator[str]:
    for assignment in (*node.assignments, *node.declared):
        variables[assignment.name] = _value(assignment.value, variables)
        yield from _assigned(assignment.name, variables[assignment.name])
    if not (argv := _argv(node, variables)):
        return
    if not was_reached:
        yield from _in_words(argv, is_unwrapped=False)
    files = (_value(each.target, variables) for each in node.redirects if ">" in each.operator)
    if any(secrecy(basename(file).removesuffix(".txt")) for file in files):
        yield from filter(looks_real, _printed(node, variables))
    given = _redirected_in(node, variables)
    if given and reads_a_secret(argv):
        yield from (secret for text in given for secret in _secret_lines(text))
    for word in (*argv[1:], *given) if depth < _DEEPEST_QUOTING else ():
        if " " in word and names_a_program(word):
            yield from _in_script(word, set(), depth + 1)


def _printed(node: nodes.Simple, variables: Mapping[str, str]) -> Iterator[str]:
    program, *words = _argv(node, variables) or [""]
    texts = _redirected_in(node, variables)
    if program in ("echo", "printf", "yes"):
        texts += [word for word in words if word[:2] not in ("-n", "-e") and "%s" not in word]
    return (secret for text in texts for secret in _secret_lines(text))


def _secret_lines(text: str) -> list[str]:
    return text.replace("\\n", "\n").splitlines()


def _redirected_in(node: nodes.Simple, variables: Mapping[str, str]) -> list[str]:
    return [_value(each.target, variables) for each in node.redirects if "<<" in each.operator]


def _argv(node: nodes.Simple, variables: Mapping[str, str]) -> list[str]:
    return [_value(word, variables) for word in node.words]


def _value(word: nodes.Word, variables: Mapping[str, str]) -> str:
    return "".join(_part_value(part, variables) for part in word)[:LONGEST_SECRET]


def _part_value(part: nodes.Part, variables: Mapping[str, str]) -> str:
    if isinstance(part, nodes.Text):
        return part.text
    if not isinstance(part, nodes.Parameter):
        return UNKNOWN
    if part.operand and part.operator in (":-", "-", ":=", "="):
        return _value(part.operand, variables)
    return variables.get(part.name, UNKNOWN)


def _every_node(root: object) -> Iterator[object]:
    """Yield the nodes of a syntax tree in the order of its text, those inside words too."""
    pending = [root]
    while pending:
        node = pending.pop()
        if isinstance(node, list | tuple):
            pending += reversed(node)
        elif type(node).__module__ == nodes.__name__ and not isinstance(node, nodes.Text):
            yield node
            pending += reversed(vars(node).values())


def _in_arguments(arguments: object, is_typing: bool) -> Iterator[str]:
    """Find the secrets in a tool's arguments, and what a browser types into a password field."""
    if isinstance(arguments, list):
        for inner in arguments:
            yield from _in_arguments(inner, is_typing)
    if not isinstance(arguments, Mapping):
        return
    labels = [str(arguments[name]) for name in (*_DESCRIBING, "key", "type") if name in arguments]
    # A field that is named only by a number or by its place may be a password field.
    is_unnamed = is_typing and not any(name in arguments for name in _DESCRIBING)
    holds_secret = is_unnamed or any(map(_labels_a_secret, labels))
    for name, value in arguments.items():
        if not isinstance(value, str):
            yield from _in_arguments(value, is_typing)
        elif holds_secret and name in _TYPED:
            yield value
        else:
            yield from _assigned(name, value)
            if " " in value and names_a_program(value):
                yield from _in_script(value[:_LONGEST_COMMAND], set(), 1)


def _labels_a_secret(label: str) -> bool:
    return any(map(secrecy, re.findall(r"\w+", label[:200]))) or "passw" in label.lower()
