"""Which files are secret: `.env`s, keys and credentials."""

from operator_gate.world import World
from operator_gate.world.files import Files
from operator_gate.world.names import is_precious_name, words
from operator_gate.world.paths import name_of, within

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


def is_secret(path: str, world: World) -> bool:
    """Tell whether the resolved path is a secret file that is there, or may be."""
    name = name_of(path).lower()
    in_home = any(within(path, f"{world.home}/{place}") for place in _IN_HOME)
    named = name in _NAMES or name.startswith(".env") or name.endswith(_ENDINGS)
    if (in_home and not path.endswith(_PUBLIC)) or (named and is_precious_name(path)):
        kinds = {world.on_disk(path), world.entry(path)}
        return kinds != {"absent"} and (in_home or "folder" not in kinds)  # `.env/` is a virtualenv
    doubtful = name.endswith(_DOUBTFUL_ENDINGS) or any(word in name for word in _DOUBTFUL_WORDS)
    if not doubtful or not is_precious_name(path):
        return False
    from operator_gate.rules.chains.secret_values import secret_values

    return bool(secret_values(text_of(path, world)))


def text_of(path: str, world: World) -> str:
    """Return the file as the call found it, else as the call leaves it."""
    return Files(live=world.is_live).read_text(path) or world.read_text(path) or ""
