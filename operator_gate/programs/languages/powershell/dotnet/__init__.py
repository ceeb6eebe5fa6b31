"""The parts of .NET that scripts use, in tables that `members.py` looks a method up in.

A method takes the session, then its object unless it is static, then the arguments. None stands
for each argument that was left out. A static method is listed as `type::method`, by the last part
of the type's name.
"""

from collections.abc import Callable

from operator_gate.programs.languages.powershell.values import Value

Method = Callable[..., Value]


def by_name(methods: dict[str, Method]) -> dict[str, Method]:
    """Spread out a table whose keys each hold several names."""
    return {name: method for names, method in methods.items() for name in names.split()}
