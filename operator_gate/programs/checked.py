"""Options as real programs list them. Written by `python -m tools.check_programs`."""

CHECKED: dict[str, tuple[str, str, str]] = {}
