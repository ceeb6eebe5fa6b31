"""What a sed script of `s`, `d`, `p` and `q` commands prints. Any other is a ValueError."""

import re

from operator_gate.programs.text.regexes import compiled, lines_of

_MAX_WORK = 20_000  # lines times commands
_MAX_LINE = 10_000
_ADDRESS = r"\d{1,9}|\$|/(?:\\.|[^/\\\n])+/"
_PART = r"(?:\\.|\[[^\]\n]{1,20}\]|(?!(?P=mark))[^\\\n])*+"
_COMMAND = re.compile(
    rf"(?:(?P<first>{_ADDRESS})(?:,(?P<last>{_ADDRESS}))?)? *(?P<negated>!?) *"
    rf"(?:(?P<verb>[dpq])|s(?P<mark>[^\w\s\\])(?P<old>{_PART})(?P=mark)(?P<new>{_PART})(?P=mark)"
    r"(?P<flags>[gpiI]*)) *(?:[;\n][;\s]*|$)"
)


class _Command:
    def __init__(self, parts: re.Match[str], *, extended: bool) -> None:
        self.parts, self.extended = parts, extended
        self.in_range = False

    def applies(self, line: str, number: int, total: int) -> bool:
        def is_at(address: str) -> bool:
            if address[0] == "/":
                return bool(compiled(address[1:-1], [line], extended=self.extended).search(line))
            return number >= total if address == "$" else number == int(address)

        first, last = self.parts["first"], self.parts["last"]
        chosen = self.in_range or not first or is_at(first)
        if chosen and last:
            ends = number >= int(last) if last.isdecimal() else self.in_range and is_at(last)
            self.in_range = not ends
        return chosen != bool(self.parts["negated"])

    def substitute(self, line: str) -> tuple[str, int]:
        old, new, mark, flags = self.parts.group("old", "new", "mark", "flags")
        if not old or len(line) * len(new) > _MAX_LINE * 10:
            raise ValueError(old)
        old = old.replace("\\" + mark, f"[{mark}]")
        regex = compiled(old, [line], extended=self.extended, any_case="i" in flags.lower())
        return regex.subn(lambda match: filled(new, match), line, count="g" not in flags)


def filled(replacement: str, match: re.Match[str]) -> str:
    """Return a replacement with its `&`, groups and escapes worked out."""

    def piece(mark: re.Match[str]) -> str:
        escaped = mark[1] or "0"
        if escaped.isdecimal():
            return match[int(escaped)] or ""
        if escaped.isalpha() and escaped not in "nt":
            raise ValueError(escaped)
        return {"n": "\n", "t": "\t"}.get(escaped, escaped)

    return re.sub(r"&|\\(.)", piece, replacement)


def _parse(script: str, *, extended: bool) -> list[_Command]:
    commands, at = [], 0
    while at < len(script):
        parts = _COMMAND.match(script, at)
        if parts is None:
            raise ValueError(script)
        commands.append(_Command(parts, extended=extended))
        at = parts.end()
    return commands


def run_sed(script: str, text: str, *, extended: bool, quiet: bool) -> str:
    commands, lines = _parse(script.strip(), extended=extended), lines_of(text)
    if len(commands) * len(lines) > _MAX_WORK or len(script) > _MAX_LINE:
        raise ValueError(script)
    printed: list[str] = []
    for number, line in enumerate(lines, 1):
        verb = None
        for command in commands:
            if not command.applies(line, number, len(lines)):
                continue
            verb = command.parts["verb"]
            if verb in ("d", "q"):
                break
            prints = verb == "p"
            if verb is None:
                line, count = command.substitute(line)
                prints = count > 0 and "p" in command.parts["flags"]
            if prints:
                printed.append(line)
        if not quiet and verb != "d":
            printed.append(line)
        if verb == "q":
            break
    return "".join(f"{line}\n" for line in printed)
