"""Moved to settings_file.py."""

from strata_hooks.setup.settings_file import SERVER_NAME

__all__ = ["SERVER_NAME"]
