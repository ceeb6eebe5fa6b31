"""People write a law's subject as other tools spell it. Taken literally, it would match nothing."""

import re
from collections.abc import Iterator, Sequence

_BRACES = re.compile(r"\{([^{}]*,[^{}]*)\}")
# For each kind of law, what is written, and what it stands for.
_HABITS = {
    "path": ((r"\\", "/"), (r"^(\$HOME|\$\{HOME\}|%USERPROFILE%)(?=/|$)", "~")),
    "branch": ((r"^(refs/heads/|(refs/remotes/)?origin/)(?=.)", ""),),
    "program": ((r"^Bash\((.+)\)$", r"\1"), (r"(?<=\S)[: ]\*$", "")),
}
_FROM_THE_TOP = (r"^/(?=[^/])", "./")  # as in a .gitignore


def with_meanings(kind: str, subjects: Sequence[str], *, in_repository: bool) -> Iterator[str]:
    """Yield each subject, and then what else it may mean. A law only ever gets wider by this."""
    habits = _HABITS.get(kind, ())
    for subject in subjects:
        yield subject
        for pattern, meaning in (*habits, *[_FROM_THE_TOP] * (in_repository and kind == "path")):
            subject = re.sub(pattern, meaning, subject)
        yield from _expanded(subject)


def _expanded(text: str) -> Iterator[str]:
    """Yield `*.{sql,py}` as `*.sql` and `*.py`."""
    if not (braces := _BRACES.search(text)):
        yield text
        return
    for choice in braces[1].split(","):
        yield from _expanded(text[: braces.start()] + choice.strip() + text[braces.end() :])
