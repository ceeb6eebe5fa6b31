"""Agent hosts: their payloads, answers, settings and transcripts. See docs/python.md."""

from typing import TYPE_CHECKING

from strata.exports import lazily

__all__ = ["Hosts"]

if TYPE_CHECKING:
    from strata_hooks.api import Hosts
else:
    __getattr__ = lazily({"strata_hooks.api": "Hosts"})
