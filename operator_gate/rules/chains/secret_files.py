"""Which files are secret: `.env`s, keys and credentials."""

from collections.abc import Iterator, Sequence

from operator_gate.world import World
from operator_gate.world.file_tree import Files
from operator_gate.world.names import is_precious_name, is_tool_folder, words
from operator_gate.world.paths import child, name_of, within

_NAMES = words("""
    id_rsa id_dsa id_ecdsa id_ed25519 id_ecdsa_sk id_ed25519_sk .netrc .pgpass .git-credentials
    .dev.vars .vault-token kubeconfig
""")
_ENDINGS = (".env", ".p8", ".p12", ".pfx", ".jks", ".keystore", ".kdbx", ".ppk")
_IN_HOME = (
    ".ssh", ".gnupg", ".aws", ".azure", ".kube", ".password-store", ".config/gcloud", ".config/gh",
    ".docker/config.json",
)  # fmt: skip
_PUBLIC = (
    ".pub",
    "/known_hosts",
    "/authorized_keys",
    "/.ssh/config",
    "/.aws/config",
    "/config.yml",
)
# A `.pem` may be a certificate and an `.npmrc` a list of registries, so their content decides.
_DOUBTFUL_ENDINGS = (".pem", ".key", ".npmrc", ".pypirc", ".tfvars", ".tfstate", ".my.cnf")
_DOUBTFUL_WORDS = ("secret", "credential", "service-account")
# Keys in these folders were made for tests, and git's own files are not read one by one.
_NO_REAL_SECRETS = words("test tests __tests__ spec fixtures testdata .git")
_MAX_SEARCHED = 20_000  # names in one folder and below it


def secrets_inside(folder: str, skipping: Sequence[str], world: World) -> Iterator[str]:
    """Yield the secret files in a resolved folder, the nearest first."""
    from operator_gate.world.globs import matches

    pending, seen = [folder], 0
    for parent in pending:
        for name, kind in (world.entries(parent) or {}).items():
            path, seen = child(parent, name), seen + 1
            spellings = (name, path[len(folder) :], path[len(folder) + 1 :], path)
            if any(matches(one, _bare(glob)) for glob in skipping for one in spellings):
                continue
            if kind == "folder" and not (name in _NO_REAL_SECRETS or is_tool_folder(name)):
                pending.append(path)
            elif kind == "file" and is_secret(path, world):
                yield path
        if seen > _MAX_SEARCHED:
            return


def _bare(glob: str) -> str:
    return glob.removeprefix("./").removeprefix("**/").removesuffix("/*").rstrip("/")


def would_be_secret(path: str) -> bool:
    """Tell by its name alone whether a file in a project may be secret."""
    is_named = _is_named_as_secret(path) or _is_doubtful(path)
    return is_named and _NO_REAL_SECRETS.isdisjoint(path.split("/"))


def is_never_shared(path: str) -> bool:
    """Projects do commit files such as `.env.development`, so there only the values can tell."""
    name = name_of(path).lower()
    is_for_a_stage = name.startswith(".env.") and not name.endswith(".local")
    return _is_named_as_secret(path) and not is_for_a_stage


def _is_named_as_secret(path: str) -> bool:
    name = name_of(path).lower()
    named = name in _NAMES or name.startswith(".env") or name.endswith(_ENDINGS)
    return named and is_precious_name(path)


def _is_doubtful(path: str) -> bool:
    name = name_of(path).lower()
    doubtful = name.endswith(_DOUBTFUL_ENDINGS) or any(word in name for word in _DOUBTFUL_WORDS)
    return doubtful and is_precious_name(path)


def is_secret(path: str, world: World) -> bool:
    """Tell whether the resolved path is a secret file that is there, or may be."""
    in_home = any(within(path, f"{world.home}/{place}") for place in _IN_HOME)
    if (in_home and not path.endswith(_PUBLIC)) or _is_named_as_secret(path):
        kinds = {world.on_disk(path), world.entry(path)}
        return kinds != {"absent"} and (in_home or "folder" not in kinds)  # `.env/` is a virtualenv
    if not _is_doubtful(path):
        return False
    from operator_gate.rules.chains.secret_values import secret_values

    return bool(secret_values(text_of(path, world)))


def text_of(path: str, world: World) -> str:
    """Return the file as the call found it, else as the call leaves it."""
    return Files(live=world.is_live).read_text(path) or world.read_text(path) or ""
