"""From a file's text to its laws and exceptions. Whatever is not understood is refused."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import islice
from unicodedata import normalize

from operator_gate.laws.law import Book, Exemption, Law
from operator_gate.laws.spellings import with_meanings
from operator_gate.rules import all_rules, traits
from strata.config import SETTINGS, ConfigError
from strata.config_syntax import ConfigFile, suggestion
from strata.record import Json
from strata.system import paths

MAX_TABLES = 500
MAX_VALUES = 100
MAX_TEXT = 500

_STARTERS = "starter_laws"
_COMMON_KEYS = ("name", "reason", "advice", "project", "matches", "passes")
_KEYS_BY_KIND = {
    "path": ("against", "verdict"),
    "branch": ("against", "verdict"),
    "program": ("args", "verdict"),
    "tool": ("args", "verdict"),
    "rule": (),
}
_WITH_A_COMMAND = ("folder", "does", "context")
_KEYS_BY_EXCEPTION = {"scratch": (), "rule": ("program", "target", "command", *_WITH_A_COMMAND)}
# The actions that a law is against unless it says otherwise, and the others that it may name.
_ACTIONS = {
    "path": (["create", "edit", "delete"], ["read"]),
    "branch": (["push", "rewrite", "delete"], ["commit"]),
}

# The reason and the advice of each starter law.
_STARTER_WORDS = {
    "no_direct_push": (
        "Changes reach the default branch by review.",
        "Push to a branch of your own, and open a pull request.",
    ),
    "no_skipped_hooks": (
        "The repository's git hooks must run.",
        "Let the hooks run, and fix what they report.",
    ),
    "no_kill_by_name": (
        "A name also matches other people's and other agents' processes.",
        "End only a process that you started, by its id.",
    ),
    "no_other_worktrees": (
        "Someone else may be working in another worktree.",
        "Make the change in your own worktree.",
    ),
    "no_migration_edits": (
        "A migration that has been applied never changes.",
        "Add a new migration instead.",
    ),
}


class Table:
    """One `[[law]]` or `[[exception]]`."""

    def __init__(self, file: ConfigFile, line: int, fields: Json) -> None:
        self.file, self.line = file, line
        self.fields = {key.lower(): value for key, value in fields.items()}
        if len(self.fields) < len(fields):
            raise self.fault("a key is set under two spellings. Keep one.")

    def fault(self, problem: str, key: str = "") -> ConfigError:
        line = self.file.line_of(key, self.line) if key else self.line
        return ConfigError(f"{self.file.path}, line {line}", problem)

    def kind(self, keys_by_kind: dict[str, tuple[str, ...]], common: Sequence[str]) -> str:
        """Return the one key that says what the table is about, having checked all the others."""
        known = {*common, *keys_by_kind, *(key for keys in keys_by_kind.values() for key in keys)}
        for key in self.fields:
            if key not in known and any(name.startswith(f"{key}.") for name in SETTINGS):
                problem = f"`{key}` is read as part of the table above it. Move it to the top."
                raise self.fault(problem, key)
            if key not in known:
                raise self.fault(f"there is no key `{key:.60}`. {suggestion(key, known)}", key)
        kinds = [kind for kind in keys_by_kind if kind in self.fields]
        if len(kinds) != 1:
            raise self.fault(f"give this table exactly one of {', '.join(keys_by_kind)}.")
        for key in self.fields:
            if key not in (*common, kinds[0], *keys_by_kind[kinds[0]]):
                raise self.fault(f"`{key}` does not go with `{kinds[0]}`. Remove it.", key)
        if not self.texts(kinds[0]):
            raise self.fault(f"`{kinds[0]}` is empty. Name at least one.", kinds[0])
        return kinds[0]

    def texts(self, key: str) -> list[str]:
        given = self.fields.get(key, [])
        values = given if isinstance(given, list) else [given]
        if not all(isinstance(value, str) and value.strip() for value in values):
            raise self.fault(f"`{key}` must be some text in quotes, not {given!r:.40}.", key)
        if len(values) > MAX_VALUES or any(len(text) > MAX_TEXT or "\0" in text for text in values):
            limit = f"at most {MAX_VALUES} plain texts of {MAX_TEXT} characters"
            raise self.fault(f"`{key}` holds {limit}. Shorten it.", key)
        return [value.strip() for value in values]

    def text(self, key: str) -> str:
        if isinstance(self.fields.get(key), list):
            raise self.fault(f"`{key}` must be one text, without brackets.", key)
        return "".join(self.texts(key))

    def choices(self, key: str, allowed: Sequence[str]) -> list[str]:
        spellings = {choice.lower(): choice for choice in allowed}
        for value in self.texts(key):
            if value.lower() not in spellings:
                wanted = f"Choose from {', '.join(allowed)}."
                raise self.fault(f"`{key}` cannot be {value!r:.40}. {wanted}", key)
        return [spellings[value.lower()] for value in self.texts(key)]

    def project(self) -> str:
        project = self.text("project")
        if project and not _is_absolute(project):
            raise self.fault('`project` must be a full path, such as "~/code/shop".', "project")
        return project


def parse_book(path: str, text: str, root: str) -> Book:
    """Read the owner's file, or that of the repository at `root`, which holds no other setting."""
    file = ConfigFile(path, text)
    settings = file.settings()
    shareable = ("law", "exception", _STARTERS)
    if root and (others := [key for key in settings if key.partition(".")[0] not in shareable]):
        problem = (
            f"a repository may only hold laws and exceptions. Move `{others[0]}` to the owner's "
            "config.toml."
        )
        raise file.fault(problem, others[0].partition(".")[0])
    laws = list(_starter_laws(file, settings, root))
    for number, table in enumerate(_tables(file, settings, "law"), 1):
        law = _law(table, root)
        # An example or an exception must be able to tell two laws apart.
        is_taken = any(law.id == earlier.id for earlier in laws)
        laws.append(law._replace(id=f"{law.id}-{number}") if is_taken else law)
    exemptions = [_exemption(table, root) for table in _tables(file, settings, "exception")]
    return Book(laws, exemptions)


def _starter_laws(file: ConfigFile, settings: Json, root: str) -> Iterator[Law]:
    for name, (reason, advice) in _STARTER_WORDS.items():
        if settings.get(f"{_STARTERS}.{name}"):
            yield Law(
                id=_law_id(name),
                kind="starter",
                subjects=[name],
                against=[],
                args=[],
                stops=True,
                reason=reason,
                advice=advice,
                project=root,
                matches=[],
                passes=[],
                file=file.path,
                line=file.line_of(name),
            )


def _tables(file: ConfigFile, settings: Json, name: str) -> Iterator[Table]:
    tables, lines = settings.get(name, []), file.table_lines(name)
    if len(tables) > MAX_TABLES:
        raise file.fault(f"has more than {MAX_TABLES} of [[{name}]]. Join some into lists.", name)
    if len(lines) != len(tables):  # written inline
        lines = [file.line_of(name)] * len(tables)
    return (Table(file, line, fields) for line, fields in zip(lines, tables, strict=True))


def _law(table: Table, root: str) -> Law:
    kind = table.kind(_KEYS_BY_KIND, _COMMON_KEYS)
    if not table.text("reason"):
        raise table.fault('this law has no reason. Add one: reason = "Why it matters."')
    if root and table.project():
        raise table.fault("a repository's law holds in it alone. Remove `project`.", "project")
    subjects = (
        table.choices(kind, _flag_rules()) if kind == "rule" else _subjects(table, kind, root)
    )
    usual, others = _ACTIONS.get(kind, ([], []))
    return Law(
        id=_law_id(table.text("name") or subjects[0]),
        kind=kind,
        subjects=subjects,
        against=table.choices("against", usual + others) or usual,
        args=[word for text in table.texts("args") for word in text.split()],
        stops=not table.text("verdict") or table.choices("verdict", ["stop", "flag"]) == ["stop"],
        reason=" ".join(table.text("reason").split()),
        advice=" ".join(table.text("advice").split()),
        project=root or table.project(),
        matches=table.texts("matches"),
        passes=table.texts("passes"),
        file=table.file.path,
        line=table.line,
    )


def _subjects(table: Table, kind: str, root: str) -> list[str]:
    meant = with_meanings(kind, table.texts(kind), in_repository=bool(root))
    subjects = list(islice(meant, 2 * MAX_VALUES + 1))
    if len(subjects) > 2 * MAX_VALUES:
        raise table.fault(f"the braces in `{kind}` give too many choices. Use `*`.", kind)
    return list(dict.fromkeys(filter(str.strip, subjects)))


def _law_id(name: str) -> str:
    words = re.findall(r"[^\W_]+", normalize("NFC", name).lower())
    return f"LAW-{'-'.join(words)[:40].rstrip('-') or 'all'}"


def _flag_rules() -> list[str]:
    return [rule.id for rule in all_rules().values() if rule.mode == "shadow"]


def _exemption(table: Table, root: str) -> Exemption:
    kind = table.kind(_KEYS_BY_EXCEPTION, ("project", "until", "reason"))
    if root:
        _check_stays_in_project(table)
    project = root or table.project()
    limits = {key: table.text(key) for key in _KEYS_BY_EXCEPTION["rule"]}
    rules = [_lowerable(rule, table) for rule in table.texts("rule")]
    if kind == "rule" and not (project or any(limits.values())):
        raise table.fault("say where the rule is lowered: add `project`, `program` or `target`.")
    if alone := [key for key in _WITH_A_COMMAND if limits[key] and not limits["command"]]:
        raise table.fault(f"`{alone[0]}` only goes with `command`. Add that.", alone[0])
    return Exemption(
        scratch=[_scratch(path, project, table) for path in table.texts("scratch")],
        rules=rules,
        project=project,
        until=_until(table),
        reason=table.text("reason"),
        line=table.line,
        file=table.file.path,
        is_teams=bool(root),
        **limits,
    )


def _check_stays_in_project(table: Table) -> None:
    if table.text("project"):
        raise table.fault(
            "a repository's exception holds in it alone. Remove `project`.", "project"
        )
    for key in ("scratch", "target", "folder"):
        for path in table.texts(key):
            is_whole = key == "scratch" and not path.strip("./*")
            if _is_absolute(path) or ".." in path.split("/") or is_whole:
                problem = f"a repository's `{key}` must lie inside it. Give a path from its top."
                raise table.fault(problem, key)


def _lowerable(name: str, table: Table) -> str:
    if name.upper().startswith("LAW-"):
        return _law_id(name[4:])
    rule = name.upper()
    if traits(rule).owner_only or traits(rule).apart == "failure":
        raise table.fault(f"{rule} guards Strata itself and has no exception. Remove it.", "rule")
    if rule not in all_rules():
        hint = suggestion(rule, all_rules(), "`strata rules` lists them.")
        raise table.fault(f"there is no rule {name!r:.40}. {hint}", "rule")
    return rule


def _scratch(path: str, project: str, table: Table) -> str:
    folder = paths.normpath(path.removesuffix("/**").removesuffix("/*") or "/")
    if "*" in folder or folder in ("/", "//", "~"):
        problem = f"{path!r:.60} is too wide to be scratch. Name one folder, without wildcards."
        raise table.fault(problem, "scratch")
    if not (project or _is_absolute(folder)):
        raise table.fault("`scratch` must be a full path, or come with a `project`.", "scratch")
    return folder


def _until(table: Table) -> str:
    day = table.text("until")
    try:
        return day and date.fromisoformat(day).isoformat()
    except ValueError:
        problem = f"{day!r:.40} is not a day. Write it as until = 2027-01-31."
        raise table.fault(problem, "until") from None


def _is_absolute(path: str) -> bool:
    return paths.isabs(path) or path.partition("/")[0] in ("", "~")
