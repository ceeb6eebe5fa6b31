"""Calls that empty a table, an index, a queue or a bucket, in Python, Ruby, PHP and Elixir.

The models are the app's own, so the readers of those languages know nothing about them. These
calls are found by their spelling, outside strings and comments.
"""

import re
from collections.abc import Iterator

from operator_gate.effects.outside import DropData
from operator_gate.programs.invocation import Invocation
from operator_gate.programs.services.databases import Database, app_database, losing

_STRING_OR_COMMENT = r'''(?s:""".*?"""|\'\'\'.*?\'\'\')|"[^"\n]*"|'[^'\n]*'|#.*'''
_WHOLE_TABLE = (
    r"\b([A-Z]\w*)(?:\.all|\.unscoped)*\.(?:delete|destroy)_all\b",  # Active Record
    r"\.connection\.(?:drop_table|truncate_tables|truncate)\b()",
    r"\b(\w+)\.objects\.(?:all|filter)\(\)\.delete\(",  # Django
    r"\.(?:drop_all|drop_tables|drop_all_tables|__table__\.drop)\(()",  # SQLAlchemy, Peewee, Pony
    r"\b(\w+)\.query\.delete\(",
    r"\.(?:delete_collection|drop_collection|delete_index|indices\.delete)\(()",  # search stores
    r"\.query\((\w+)\)\.delete\(",
    r"\b([A-Z]\w*)::(?:truncate|query\(\)->delete|table\(\)->(?:truncate|delete))\(",  # Eloquent
    r"\bSchema::(?:dropAllTables|drop|dropIfExists)\(()",
    r"\bDatabaseTasks\.(?:drop|purge|truncate)()",
    r"\bRepo\.delete_all\(([\w.]+)\)",  # Ecto
    r"\.exec(?:ute)?\((?:\w+\.)?delete\((\w+)\)\)",  # SQLAlchemy 2
    r"\b(\w+)\.delete_many\((?:filter=)?\{\}\)",  # PyMongo
    r"\b(\w+)\.delete\([^()]*\bdelete_all=True",  # Pinecone
    r"\.delete_all_documents\(()",
    r"\b(chromadb)\.\w*Client\([^()]*\)\.reset\(",
    r"\bSidekiq::(\w+)\.(?:new(?:\(\))?\.clear|all\.each\(&:clear)\b",
    r"\.(?:queue_purge|queue_delete|delete_topics|control\.purge)\(()",
    r"\.(objects|object_versions)(?:\.all\(\))?\.delete\(\)",  # a bucket, to boto3
    r"\.(?:get_)?(bucket)\(\w*\)\.delete\(",
)
_FLUSH = r"""(?m)^[^#'"\n]*\bcall_command\(\s*["'](?:flush|reset_db)["']()"""
_URL = r"""["']((?:sqlite|postgres|mysql|mssql)[\w+]*://[^"']*|:memory:)["']"""


def orm_losses(code: str, call: Invocation) -> Iterator[DropData]:
    bare = re.sub(_STRING_OR_COMMENT, "", code)
    found = (re.search(pattern, bare) for pattern in _WHOLE_TABLE)
    if loss := next(filter(None, found), None) or re.search(_FLUSH, code):
        url = re.search(_URL, code)
        is_in_memory = url and (":memory:" in url[1] or url[1].endswith("://"))
        database = Database(":memory:") if is_in_memory else app_database(url and url[1], call)
        yield from losing(
            f"deletes all the data of {loss[1] or 'a table or store'}", database, call
        )
