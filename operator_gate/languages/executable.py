"""A file run by its path: its `#!` line says who reads it."""

import os

from operator_gate.invocation import Follow, Invocation, Meaning


def read(follow: Follow, call: Invocation) -> Meaning:
    args = follow.args or (follow.file,)
    path = follow.file or call.path(args[0])
    code = follow.code or call.world.read_text(path)
    if not code:
        return  # a compiled or absent program is judged by its name alone
    first = code.removeprefix("\ufeff").partition("\n")[0]
    words = first[2:].split() if first.startswith("#!") else []
    if words:
        yield Follow(follow.via, args=(os.path.basename(words[0]), *words[1:], path, *args[1:]))
    else:
        yield Follow(follow.via, "shell", code, args, file=path)
