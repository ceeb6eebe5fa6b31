"""What a name alone says about a file: whether it can be made again, or is precious."""

from operator_gate.world.paths import name_of


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Unmistakable: these count anywhere.
_TOOL_OUTPUT = words("""
    node_modules bower_components jspm_packages .pnpm-store .npm __pycache__ __pypackages__ .venv
    .tox .nox .eggs .pytest_cache .mypy_cache .ruff_cache .hypothesis .pytype .pyre htmlcov
    .ipynb_checkpoints .coverage .nyc_output .next .nuxt .svelte-kit .turbo .parcel-cache .vite
    .angular .astro .docusaurus .expo .sass-cache .eslintcache .stylelintcache .gradle .dart_tool
    .stack-work dist-newstyle .zig-cache zig-cache zig-out .elixir_ls DerivedData CMakeFiles
    CMakeCache.txt .terragrunt-cache .jekyll-cache playwright-report storybook-static .DS_Store
    Thumbs.db nohup.out lcov.info coverage.out coverage.xml .phpunit.result.cache
    .import_linter_cache
""")
_TOOL_ENDINGS = (
    *(".pyc", ".pyo", ".egg-info", ".class", ".o", ".tsbuildinfo", ".gcda", ".gcno", ".dSYM"),
    *(".log", "~", ".swp", ".swo", ".bak", ".orig", ".rej", ".tmp", ".pid"),
)
# Where package managers keep what they have downloaded.
DEPENDENCY_STORES = (
    *("/.cargo/registry", "/.cargo/git", "/.m2/repository", "/go/pkg", "/.nuget/packages"),
    *("/.yarn/cache", "/.yarn/berry/cache", "/.bun/install/cache", "/.ivy2/cache", "/pnpm/store"),
    *("/.pub-cache", "/.composer/cache", "/.conda/pkgs", "/.terraform.d/plugin-cache"),
    *("/var/cache/apt", "/var/lib/apt/lists", "/var/cache/apk", "/var/cache/dnf", "/var/cache/yum"),
)
_TOOL_STARTS = (".coverage.", ".#", "npm-debug.log", "cmake-build-")

# Ambiguous: these count where git ignores them, or at the top of a project without git.
_USUAL_OUTPUT = words("""
    build dist out target tmp temp .tmp bin obj _build .build _site .output output coverage cache
    .cache caches log logs venv env .virtualenv deps Pods generated gen test-results .terraform
    .serverless .wrangler .vercel .netlify vendor site public lib esm cjs Debug Release pkg
    package-lock.json yarn.lock pnpm-lock.yaml uv.lock poetry.lock Cargo.lock
""")
# Without git's word that they are ignored, these are as likely to be somebody's source.
_ONLY_IF_IGNORED = words("bin env gen vendor site public lib pkg output deps")
_USUAL_ENDINGS = (
    *(".so", ".a", ".dylib", ".dll", ".exe", ".obj", ".wasm", ".whl", ".jar", ".map", ".min.js"),
    *(".cache", ".out", ".test", ".prof", ".aux", ".d.ts"),
)
_USUAL_STARTS = ("build-", "dist-", ".venv", "venv-", "bazel-")

_TEMPLATE_WORDS = words("example examples sample template tpl tmpl dist defaults schema")
_SECRET_NAMES = words("""
    id_rsa id_dsa id_ecdsa id_ed25519 id_ecdsa_sk id_ed25519_sk credentials .netrc .pgpass .npmrc
    .pypirc .git-credentials .htpasswd kubeconfig .dev.vars .vault-token .my.cnf
""")
_SECRET_STEMS = (
    "credential",
    ".credential",
    "secret",
    ".secret",
    "client_secret",
    "service-account",
)
_SETTINGS_ENDINGS = ("", "json", "yaml", "yml", "toml", "ini", "txt", "enc", "xml")
_PRECIOUS_ENDINGS = words("""
    env pem key p8 p12 pfx jks keystore kdbx ppk gpg tfstate tfvars
    db sqlite sqlite3 db-wal sqlite-wal sqlite3-wal duckdb mdb accdb rdb aof dump pgdump dmp bson
    vhd vhdx pst mdf
""")
_WRAPPINGS = words("gz bz2 xz zst zip tar bak backup old orig")
_DUMP_WORDS = ("dump", "backup", "export", "snapshot")


def is_tool_output(name: str) -> bool:
    """Return whether this name is regenerable wherever it stands."""
    if name in _TOOL_OUTPUT:
        return True
    rotated_log = name.rstrip("0123456789*").endswith(".log.")
    matches = rotated_log or name.endswith(_TOOL_ENDINGS) or name.startswith(_TOOL_STARTS)
    return matches and not is_precious_name(name)


def is_tool_folder(name: str) -> bool:
    # `notes.bak` is a backup that somebody made by hand when it is a folder.
    return name in _TOOL_OUTPUT or name.endswith((".egg-info", ".dSYM"))


def is_usual_output(name: str, *, ignored: bool = True) -> bool:
    """Return whether this name is regenerable where the place, too, suggests it."""
    if name in _USUAL_OUTPUT:
        return ignored or name not in _ONLY_IF_IGNORED
    return name.endswith(_USUAL_ENDINGS) or name.startswith(_USUAL_STARTS)


def is_precious_name(path: str) -> bool:
    """Return whether the name is that of an `.env`, key, credential, database or dump."""
    name = name_of(path).lower()
    parts = name.split(".")
    if not _TEMPLATE_WORDS.isdisjoint(name.replace("-", ".").replace("_", ".").split(".")[1:]):
        return False
    if name.startswith(".env"):
        return not name.endswith((".swp", ".swo", ".d.ts"))
    wrapped = False
    while len(parts) > 1 and parts[-1] in _WRAPPINGS:
        wrapped = bool(parts.pop())
    stem, ending = ".".join(parts), parts[-1] if any(parts[:-1]) else ""
    if ending == "sql":
        # Most .sql files are source. A dump is compressed, or its name or its folder's says so.
        place = path.lower().split("/")[-2:]
        return wrapped or place[0] in ("data", "dumps", "backups") or _names_a_dump(place)
    if stem.startswith(_SECRET_STEMS) and ending in _SETTINGS_ENDINGS:
        return True
    return stem in _SECRET_NAMES or ending in _PRECIOUS_ENDINGS


def _names_a_dump(names: list[str]) -> bool:
    return any(word in name for name in names for word in _DUMP_WORDS)
