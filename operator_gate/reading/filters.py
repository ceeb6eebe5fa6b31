"""What the common filters make of a known text. None stands for a result that is not known."""

import base64
import re
from collections.abc import Callable
from itertools import groupby

from operator_gate.options import Options
from operator_gate.reading.patterns import regular_expression
from operator_gate.reading.state import like
from operator_gate.shell.escapes import unescape
from operator_gate.values import Swept, is_known, literal


def filtered(name: str, options: Options, text: str) -> str | None:
    if name not in _FILTERS or not is_known(text + "".join(options.operands)):
        return None
    understood, work = _FILTERS[name]
    # `head -20` is read as the options -2 and -0.
    if any(not flag[1:].isdigit() and flag not in understood.split() for flag, _ in options.given):
        return None
    try:
        result = work(options, text)
    except (ValueError, IndexError):
        return None
    if isinstance(result, list):
        result = "".join(f"{line}\n" for line in result)
    return None if result is None else like(text, result)


def _lines(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n") if text else []


def _count(options: Options) -> str:
    digits = "".join(flag[1:] for flag, _ in options.given if flag[1:].isdigit())
    return options.value("-n", "--lines") or digits or "10"


def _tail(options: Options, text: str) -> list[str]:
    count, lines = _count(options), _lines(text)
    start = int(count) - 1 if count.startswith("+") else len(lines) - abs(int(count))
    return lines[max(start, 0) :]


def _grep(options: Options, text: str, *, extended: bool = False) -> list[str] | None:
    patterns = options.values("-e") or options.operands[:1]
    if options.has("-F"):
        patterns = [re.escape(pattern) for pattern in patterns]
    elif not (extended or options.has("-E")):  # a basic pattern escapes these the other way round
        patterns = [re.sub(r"(\\?)([|(){}+?])", _other_way_round, one) for one in patterns]
    pattern, lines = "|".join(patterns), _lines(text)
    compiled = regular_expression(pattern, lines, re.IGNORECASE if options.has("-i") else 0)
    if compiled is None or (isinstance(text, Swept) and "*" in text):  # not a list, but its glob
        return None
    test = compiled.fullmatch if options.has("-x") else compiled.search
    return [line for line in lines if bool(test(line)) != options.has("-v")]


def _other_way_round(match: re.Match[str]) -> str:
    return match[2] if match[1] else f"\\{match[2]}"


def _cut(options: Options, text: str) -> list[str]:
    delimiter = options.value("-d") or "\t"
    first, dash, last = (options.value("-f", "-c") or "").partition("-")
    wanted = slice(int(first or 1) - 1, int(last) if last else None if dash else int(first))
    if options.has("-c"):
        return [line[wanted] for line in _lines(text)]
    return [
        delimiter.join(line.split(delimiter)[wanted]) if delimiter in line else line
        for line in _lines(text)
    ]


def _characters(spelled: str) -> str:
    spelled = spelled.replace("[:lower:]", "a-z").replace("[:upper:]", "A-Z")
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
    lines = _lines(text)
    return sorted(set(lines) if options.has("-u") else lines, reverse=options.has("-r"))


_GREP = "-e -E -F -i -v -x"
_FILTERS: dict[str, tuple[str, Callable[[Options, str], str | list[str] | None]]] = {
    "head": ("-n --lines", lambda options, text: _lines(text)[: int(_count(options))]),
    "tail": ("-n --lines", _tail),
    "grep": (_GREP, _grep),
    "egrep": (_GREP, lambda options, text: _grep(options, text, extended=True)),
    "sort": ("-r -u", _sort),
    "uniq": ("", lambda _, text: [line for line, _ in groupby(_lines(text))]),
    "tac": ("", lambda _, text: _lines(text)[::-1]),
    "rev": ("", lambda _, text: [line[::-1] for line in _lines(text)]),
    "cut": ("-d -f -c", _cut),
    "tr": ("-d", _tr),
    "base64": ("-d -D --decode -i -w", _base64),
    "base32": ("-d --decode", _base32),
    "xxd": ("-r -p -s", _xxd),
}
