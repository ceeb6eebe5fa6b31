"""One use of a cmdlet, with its arguments bound."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from operator_gate.programs.languages.powershell.session import Session
from operator_gate.programs.languages.powershell.values import Unset, Value, each, text, truth
from operator_gate.values import UNKNOWN


def with_home(session: Session, path: str) -> str:
    return session.world.home + path[1:] if path[:2] in ("~", "~/", "~\\") else path


class Call(NamedTuple):
    session: Session
    name: str  # in full, and lower case
    named: dict[str, Value]  # by the parameter's own name, in lower case
    extra: list[Value]  # what no position took
    piped: list[Value] | None
    is_heard: bool  # something uses its output

    def value(self, *names: str) -> Value:
        return next((self.named[name] for name in names if name in self.named), None)

    def text(self, *names: str) -> str:
        return text(self.value(*names))

    def texts(self, *names: str) -> list[str]:
        return [text(value) for value in each(self.value(*names))]

    def has(self, *names: str) -> bool:
        return any(name in self.named for name in names)

    def may_have(self, switch: str) -> bool:
        """For a switch that makes things worse, which is taken as on if that is not known."""
        return truth(self.value(switch)) is not False

    def surely_has(self, switch: str) -> bool:
        return truth(self.value(switch)) is True

    def items(self) -> list[Value]:
        """Return what the cmdlet works on: what is piped in, or else its `-InputObject`."""
        return [*each(self.value("inputobject"))] if self.piped is None else self.piped

    def path(self, value: Value) -> str:
        spelled = UNKNOWN if isinstance(value, Unset) else text(value)
        return self.session.path(with_home(self.session, spelled))


Cmdlet = Callable[[Call], Iterable[Value] | None]
