"""Agent hosts: their payloads, answers, settings and transcripts. See docs/python.md."""

__all__ = ["Hosts"]

# The thin client starts here, and importing `typing` would add half to its time.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from strata_hooks.api import Hosts
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"Strata has no public name {name!r} here")
        from strata_hooks.api import Hosts

        return Hosts
