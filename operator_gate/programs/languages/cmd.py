"""The Windows command prompt: its deletes; any other command is passed on."""

import re

from operator_gate.programs.invocation import Follow, Invocation, Meaning
from operator_gate.programs.languages.deeds import Deeds
from operator_gate.values import UNKNOWN


def read(follow: Follow, call: Invocation) -> Meaning:
    deeds = Deeds(follow, call)
    code = re.sub(r"(?i)%USERPROFILE%", lambda _: deeds.world.home, follow.code)
    for command in re.findall(r'(?:"[^"]*"|[^&|\n"])+', re.sub(r"%\w+%", UNKNOWN, code)):
        words = [word.strip('"') for word in re.findall(r'"[^"]*"|\S+', command)]
        name = "".join(words[:1]).lower().lstrip("@")
        switches = "".join(w.lower() for w in words if re.fullmatch(r"(/\w(:\S*)?)+", w))
        paths = [w.replace("\\", "/") for w in words[1:] if w.lower() not in switches]
        paths = [re.sub(r"^[A-Za-z]:", "", path) for path in paths]
        if name in ("del", "erase") or (name in ("rd", "rmdir") and "/s" in switches):
            for path in paths:
                for match in deeds.glob(path) if "*" in path else [path]:
                    deeds.delete(match, recursive="/s" in switches)
        elif name in ("cd", "chdir") and paths:
            deeds.cwd = deeds.path(paths[0])
        elif name not in ("rd", "rmdir", "rem", "echo", "set"):
            deeds.run("cmd", words)
    return deeds.found
