"""Write the index from a subject of rules to the effects that it checks.

Run it as `python -m tools.rule_index`.
"""

import pkgutil
from importlib import import_module
from pathlib import Path

from operator_gate import rules

INDEX = Path(rules.__file__).with_name("index.py")
_HEADER = '"""Which effects each subject checks. Written by `python -m tools.rule_index`."""\n'


def source() -> str:
    entries = []
    for module in pkgutil.iter_modules(rules.__path__):
        subject = import_module(f"{rules.__name__}.{module.name}")
        if hasattr(subject, "RULES"):
            effects = " ".join(sorted(effect.__name__ for effect in subject.CHECKS))
            entries.append(f'    "{module.name}": "{effects}",\n')
    return f"{_HEADER}\nEFFECTS_BY_SUBJECT = {{\n{''.join(entries)}}}\n"


if __name__ == "__main__":
    INDEX.write_text(source(), encoding="utf-8")
