"""What the common filters make of a known text. None stands for a result that is not known."""

import base64
import copy
import re
from collections.abc import Callable
from itertools import groupby

from operator_gate.programs.options import Options
from operator_gate.programs.text.regexes import grepped, is_listed, lines_of
from operator_gate.shell.escapes import unescape
from operator_gate.values import UNKNOWN, is_known, like, literal
from operator_gate.world.globs import without_classes


def filtered(name: str, options: Options, text: str) -> str | None:
    if name not in _FILTERS or not is_known(text + "".join(options.operands)):
        return None
    understood, work = _FILTERS[name]
    # `head -20` is read as the options -2 and -0.
    if any(not flag[1:].isdigit() and flag not in understood.split() for flag, _ in options.given):
        return None
    if name in ("head", "tail") and not is_listed(text):
        return text  # some of what the glob stands for
    if name == "grep" and options.has("-v") and not is_listed(text):
        return like(text, re.sub(r"\*+", UNKNOWN, text))  # fewer of them, in the same folder
    if options.has("-z"):
        plain = copy.copy(options)
        plain.given = [pair for pair in options.given if pair[0] != "-z"]
        lines = filtered(name, plain, like(text, text.replace("\0", "\n")))
        return lines and like(text, lines.replace("\n", "\0"))
    try:
        result = work(options, text)
    except (ValueError, IndexError):
        return None
    if isinstance(result, list):
        result = "".join(f"{line}\n" for line in result)
    return None if result is None else like(text, result)


def _count(options: Options) -> str:
    digits = "".join(flag[1:] for flag, _ in options.given if flag[1:].isdigit())
    return options.value("-n", "--lines") or digits or "10"


def _tail(options: Options, text: str) -> list[str]:
    count, lines = _count(options), lines_of(text)
    start = int(count) - 1 if count.startswith("+") else len(lines) - abs(int(count))
    return lines[max(start, 0) :]


def _grep(program: str) -> Callable[[Options, str], list[str] | None]:
    return lambda options, text: (
        grepped(program, options, lines_of(text)) if is_listed(text) else None
    )


def _cut(options: Options, text: str) -> list[str]:
    delimiter = options.value("-d") or "\t"
    first, dash, last = (options.value("-f", "-c") or "").partition("-")
    end = last if dash else first
    wanted = slice(int(first or 1) - 1, None if dash and not last else int(end))
    if options.has("-c"):
        return [line[wanted] for line in lines_of(text)]
    return [
        delimiter.join(line.split(delimiter)[wanted]) if delimiter in line else line
        for line in lines_of(text)
    ]


def _characters(spelled: str) -> str:
    spelled = without_classes(spelled)
    if "[:" in spelled or not spelled.isascii():
        raise ValueError(spelled)

    def listed(span: re.Match[str]) -> str:
        return "".join(map(chr, range(ord(span[1]), ord(span[2]) + 1)))

    return re.sub(r"(?s)([\0-\x7f])-([\0-\x7f])", listed, unescape(spelled))


def _tr(options: Options, text: str) -> str:
    old = _characters(options.operands[0])
    if options.has("-d"):
        return text.translate(dict.fromkeys(map(ord, old)))
    new = _characters(options.operands[1])
    return text.translate(str.maketrans(old, new.ljust(len(old), new[-1])[: len(old)]))


def _as_text(data: bytes) -> str:
    return literal(data.decode())


def _base64(options: Options, text: str) -> str:
    if options.has("-d", "-D", "--decode"):
        return _as_text(base64.b64decode(text + "=="))
    return base64.b64encode(text.encode()).decode() + "\n"


def _base32(options: Options, text: str) -> str | None:
    return _as_text(base64.b32decode("".join(text.split()))) if options.given else None


def _xxd(options: Options, text: str) -> str | None:
    if not options.has("-p"):
        return None
    return _as_text(bytes.fromhex(text)) if options.has("-r") else text.encode().hex() + "\n"


def _sort(options: Options, text: str) -> list[str]:
    lines = lines_of(text)
    if options.has("-u"):
        lines = list(set(lines))
    if options.has("-n"):
        return sorted(lines, key=_by_number, reverse=options.has("-r"))
    return sorted(lines, key=_by_version if options.has("-V") else str, reverse=options.has("-r"))


def _by_number(line: str) -> tuple[float, str]:
    number = re.match(r"\s*-?\d+(\.\d+)?", line)
    return float(number[0]) if number else 0, line


def _by_version(line: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(20), line)


_GREP = "-z -e -E -F -P -i -v -w -x --regexp --extended-regexp --invert-match --ignore-case"
_FILTERS: dict[str, tuple[str, Callable[[Options, str], str | list[str] | None]]] = {
    "head": ("-n --lines -z", lambda options, text: lines_of(text)[: int(_count(options))]),
    "tail": ("-n --lines -z", _tail),
    **{name: (_GREP, _grep(name)) for name in ("grep", "egrep", "fgrep", "rg")},
    "sort": ("-r -u -z -n -V", _sort),
    "uniq": ("", lambda _, text: [line for line, _ in groupby(lines_of(text))]),
    "tac": ("", lambda _, text: lines_of(text)[::-1]),
    "rev": ("", lambda _, text: [line[::-1] for line in lines_of(text)]),
    "cut": ("-d -f -c", _cut),
    "tr": ("-d", _tr),
    "base64": ("-d -D --decode -i -w", _base64),
    "base32": ("-d --decode", _base32),
    "xxd": ("-r -p -s", _xxd),
}
