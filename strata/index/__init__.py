"""The SQLite index. It is derived from the log alone, and only ever says where a frame is."""

from strata.index.database import IndexBusy
from strata.index.index import Index
from strata.index.partition import IndexWrong

__all__ = ["Index", "IndexBusy", "IndexWrong"]
