"""From words as written to the values that a command receives."""

import os

from operator_gate.effects import Command
from operator_gate.effects.files import Read, Write
from operator_gate.reading.context import Context, LimitError
from operator_gate.reading.following import run_subshell
from operator_gate.reading.state import KEYS, MAX_VALUE, State, joined, like
from operator_gate.shell import nodes
from operator_gate.shell.nodes import Word
from operator_gate.values import FETCHED, HOLES, MAYBE_EMPTY, UNKNOWN, is_known

# How a piece of a word is treated: left alone, globbed, or split and globbed.
QUOTED, BARE, LOOSE, BREAK = range(4)  # BREAK parts the elements of "$@"
Piece = tuple[str, int]
MAX_FIELDS = 100_000
_PIECE_COST = 100  # the work of a piece, however short, in characters
_NEAR_PIECES = 4  # of a word, kept to tell what a variable is used for
_GLOB_MARKS = frozenset("*?[(")
_NEVER_SILENT = ("basename", "date", "dirname", "hostname", "id", "uname", "uuidgen", "whoami")
_ESCAPES = {ord(mark): f"[{mark}]" for mark in "*?[(|)"}


class Expander:
    """Expands words in one state, which `${x:=y}` and assignments change."""

    def __init__(self, state: State, context: Context) -> None:
        self.state = state
        self.context = context
        self.ok: bool | None = True  # of the last substitution
        self._last_field = ""

    def path(self, value: str) -> str:
        return value if value and value[0] in HOLES else os.path.join(self.state.cwd, value)

    def fields(self, words: list[Word]) -> list[str]:
        fields: list[str] = []
        for written in words:
            for word in _with_braces(written):
                for pieces in _split(self.pieces(word), self.state):
                    fields += self._globbed(pieces)
                    self._last_field = fields[-1] if fields else ""
            if len(fields) > MAX_FIELDS:
                raise LimitError(f"expands to more than {MAX_FIELDS:,} words")
        return fields

    def text(self, word: Word, *, tilde: bool = True) -> str:
        return joined([text for text, _ in self.pieces(word, tilde=tilde)])

    def pattern(self, word: Word) -> str:
        return _pattern(self.pieces(word))

    def assign(self, assignment: nodes.Assignment) -> None:
        name = assignment.name
        if assignment.elements is None:
            index = "0" if assignment.index is None else self.text(assignment.index)
            value = self.text(assignment.value)
            if value == UNKNOWN and self._may_print_nothing(assignment.value):
                value = MAYBE_EMPTY
            self._store(name, index, value, appends=assignment.appends)
            return
        values = self.fields(assignment.elements)
        if not assignment.appends:
            self.state = self.state.restore({name: (), name + KEYS: None})
        if not all(value.startswith("[") and "]=" in value for value in values):
            self.state = self.state.assign(name, *self.state.variables.get(name, ()), *values)
            return
        for key, _, value in (value[1:].partition("]=") for value in values):
            self._store(name, key, value, appends=False)

    def _may_print_nothing(self, word: Word) -> bool:
        """Return whether `word` is the output of a command whose failure nothing would notice."""
        if self.context.tested or "errexit" in self.state.options:
            return False
        bodies = (part.body for part in word if isinstance(part, nodes.Substitution))
        return any(not _always_prints(body) for body in bodies)

    def _store(self, name: str, index: str, value: str, *, appends: bool) -> None:
        values = list(self.state.variables.get(name, ()))
        if index.isdecimal() and len(index) < 9:
            at = int(index)
        else:
            keys = tuple(dict.fromkeys((*self.state.variables.get(name + KEYS, ()), index)))
            self.state = self.state.assign(name + KEYS, *keys)
            at = keys.index(index) if len(keys) >= len(values) else len(values)
        values[at : at + 1] = [joined([*values[at : at + appends], value])]
        self.state = self.state.assign(name, *values)

    def pieces(self, word: Word, *, tilde: bool = True) -> list[Piece]:
        pieces: list[Piece] = []
        for part in word:
            if isinstance(part, nodes.Text):
                if tilde and not part.quoted and part is word[0] and "~" in part.text:
                    pieces += self._tilde(part.text, ends_word=len(word) == 1)
                else:
                    pieces.append((part.text, QUOTED if part.quoted else BARE))
            elif isinstance(part, nodes.Substitution):
                loose = part.kind == "$" and not part.quoted
                pieces.append((self._substitute(part, pieces), LOOSE if loose else QUOTED))
            else:
                from operator_gate.reading.parameters import expand

                expanded = expand(part, self)
                if isinstance(part, nodes.Parameter) and MAYBE_EMPTY in _text_of(expanded):
                    self.context.command.unset.add((part.name, _text_of(pieces[-_NEAR_PIECES:])))
                pieces += expanded
        size = sum(len(text) for text, _ in pieces)
        self.context.reading.count_text(size + _PIECE_COST * len(pieces))
        return pieces if size <= MAX_VALUE else [(UNKNOWN, QUOTED)]

    def _tilde(self, text: str, *, ends_word: bool) -> list[Piece]:
        before, _, after = text.partition("~")
        user, slash, rest = after.partition("/")
        starts = (
            not before
            or before.endswith("]=")
            or (before[-1] == "=" and before[:-1].isidentifier())
        )
        if not starts or not (slash or ends_word):
            return [(text, BARE)]
        home = self.context.world.home
        folder = {
            os.path.basename(home): home,
            "": self.state.value("HOME"),
            "+": self.state.cwd,
            "-": self.state.value("OLDPWD"),
        }.get(user)
        if folder is None and user.replace("-", "_").isidentifier():
            folder = "/root" if user == "root" else f"/home/{user}"
        if folder is None:
            return [(text, BARE)]
        return [(before, BARE), (folder, QUOTED), (slash + rest, BARE)]

    def _substitute(self, part: nodes.Substitution, before: list[Piece]) -> str:
        starts_word = part.kind == "$" and not any(text for text, _ in before)
        inner = Command(self.context.command, after=self._last_field if starts_word else "")
        context, state = self.context._replace(heard=True, command=inner), self.state
        if part.kind == ">":
            state = state.reading_from(state.inputs.get("0", UNKNOWN))
        if (file := _file_read_by(part.body)) is not None:
            path = self.path(self.text(file))
            context.report(Read(path))
            self.ok, printed = None, context.world.read_text(path) or UNKNOWN
        else:
            self.ok, printed = run_subshell(part.body, [state], context)
        if part.kind == "$":
            return like(printed, printed.rstrip("\n"))
        from operator_gate.world.changes import change

        # Programs are given a pipe's path, and read it as they would a file.
        path = context.world.temp_path()
        change(context.world, Write(path, content=printed if part.kind == "<" else None))
        return path

    def _globbed(self, pieces: list[Piece]) -> list[str]:
        text = joined([text for text, _ in pieces])
        if all(kind == QUOTED or _GLOB_MARKS.isdisjoint(text) for text, kind in pieces):
            return [text]
        if text in ("[", "[[") or "noglob" in self.state.options or FETCHED in text:
            return [text]
        from operator_gate.reading.patterns import glob

        world = self.context.world if is_known(text) else None
        return glob(_pattern(pieces), text, self.state, world)


def _text_of(pieces: list[Piece]) -> str:
    return "".join(text for text, _ in pieces)


def _file_read_by(body: nodes.Block) -> Word | None:
    """Return the file in `$(< file)`."""
    match body.commands:
        case [
            nodes.Simple(words=[], assignments=[], redirects=[nodes.Redirect(operator="<") as r])
        ]:
            return r.target
    return None


def _always_prints(body: nodes.Block) -> bool:
    match body.commands:
        case [nodes.Simple(words=[program, *_])]:
            return nodes.plain_text(program) in _NEVER_SILENT
    return False


def _with_braces(word: Word) -> list[Word]:
    bare = "".join(p.text for p in word if isinstance(p, nodes.Text) and not p.quoted)
    if "{" not in bare or ("," not in bare and ".." not in bare):
        return [word]
    from operator_gate.reading.braces import expand_braces

    return expand_braces(word)


def _pattern(pieces: list[Piece]) -> str:
    return "".join(text.translate(_ESCAPES) if kind == QUOTED else text for text, kind in pieces)


def _split(pieces: list[Piece], state: State) -> list[list[Piece]]:
    fields: list[list[Piece]] = [[]]
    for text, kind in pieces:
        if kind == BREAK:
            fields.append([])
        elif kind == LOOSE:
            first, *rest = split_at(text, state)
            if first:
                fields[-1].append((like(text, first), BARE))
            fields += ([(like(text, part), BARE)] if part else [] for part in rest)
        else:
            fields[-1].append((text, kind))
    return [field for field in fields if field]


def split_at(text: str, state: State) -> list[str]:
    """Cut the text at every character of IFS."""
    separators = (state.variables.get("IFS") or (" \t\n",))[0]
    return text.translate(dict.fromkeys(map(ord, separators), "\0")).split("\0")
