"""A page of a list. Every list on the dashboard says its total, and leads to the rest."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from strata.errors import StrataError

Query = Mapping[str, str]
SIZE = 50


class Page(NamedTuple):
    number: int
    size: int
    total: int = 0
    rows: Sequence[Any] = ()

    @classmethod
    def asked_for(cls, query: Query, size: int | None = None) -> "Page":
        number = query.get("page", "1")
        if not re.fullmatch("[1-9][0-9]{0,7}", number):
            raise StrataError("bad_page", "A page is a number from 1.")
        return cls(int(number), size or SIZE)

    @property
    def offset(self) -> int:
        return (self.number - 1) * self.size

    @property
    def end(self) -> int:
        return self.offset + self.size

    def holding(self, total: int, rows: Sequence[Any]) -> "Page":
        return self._replace(total=total, rows=rows)

    def of(self, everything: Sequence[Any]) -> "Page":
        return self.holding(len(everything), everything[self.offset : self.end])
