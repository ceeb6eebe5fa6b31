"""Any `.strata.toml` is refused with a ConfigError, or reaches nothing outside its project."""

import re

from operator_gate.laws.parsing import parse_book
from operator_gate.laws.template import template
from strata.config import ConfigError

SEEDS = [
    re.sub(r"(?m)^#(?! )", "", template()).encode(),
    b'law = [{program = "git push", args = ["-f"], reason = "r", verdict = "flag"}]',
]


def check(data: bytes) -> None:
    text = data.decode(errors="replace")
    for root in ("", "/repo"):
        try:
            book = parse_book("laws.toml", text, root)
        except ConfigError:
            continue
        assert all(law.id.startswith("LAW-") and law.subjects for law in book.laws)
        for each in book.exemptions if root else ():
            assert each.is_teams and each.project == root
            assert not any(folder.split("/")[0] in ("", "~", "..") for folder in each.scratch)
        assert not any({"OP-000", "OP-002"} & set(each.rules) for each in book.exemptions)
