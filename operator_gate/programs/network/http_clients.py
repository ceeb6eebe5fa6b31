"""HTTP clients: what each sends, and where the answer goes."""

from collections.abc import Iterable, Sequence

from operator_gate.addresses import path_of
from operator_gate.effects.files import Read, Write
from operator_gate.effects.outside import Request
from operator_gate.programs.invocation import LOOKS, Invocation, Meaning, Prints, Program
from operator_gate.programs.options import Options
from operator_gate.values import FETCHED, is_known

_STDIN = ("-", "/dev/stdin", ".")
_STDOUT = ("-", "/dev/stdout")
_CURL_DATA = ("-d", "--data", "--data-binary", "--data-ascii", "--data-urlencode", "--json")
_CURL_TEXT = ("--data-raw", "--form-string")
_CURL = " ".join((*_CURL_DATA, *_CURL_TEXT)) + (
    " -F --form -T --upload-file -X --request -H --header -o --output --output-dir --url -u --user "
    "-A --user-agent -e --referer -b --cookie -c --cookie-jar -D --dump-header -w --write-out -m "
    "--max-time --connect-timeout --retry --retry-delay --retry-max-time -x --proxy -U --noproxy "
    "--proxy-user -K --config -E --cert --key --cacert --capath -r --range -C --continue-at -z -Y "
    "-y -Q --quote --resolve --connect-to --proto --proto-redir --limit-rate --max-redirs --stderr "
    "--max-filesize --unix-socket --interface --oauth2-bearer --aws-sigv4 --mail-from --mail-rcpt "
    "--netrc-file --trace --trace-ascii --url-query --ciphers"
)
_WGET = (
    "-O --output-document -P --directory-prefix -o --output-file -a -i --input-file -t --tries -T "
    "--timeout -w --wait -U --user-agent -e --execute -l --level -A -R -D -X -I --header --method "
    "--post-data --post-file --body-data --body-file --user --password --referer --limit-rate"
)
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")


def send(
    call: Invocation, urls: Iterable[str], method: str, texts: Sequence[str], files: Sequence[str]
) -> Meaning:
    """Yield the requests that carry these texts, and the files' contents where they are known."""
    texts, uploads = list(texts), []
    for file in files:
        if file not in _STDIN:
            uploads.append(call.path(file))
            yield Read(uploads[-1])
            # Only the text of a JSON or GraphQL file can say what an API is asked to do.
            if file.endswith((".json", ".graphql", ".gql")):
                texts.append(call.world.read_text(uploads[-1]) or "")
        elif call.stdin is not None:
            texts.append(call.stdin)
            has_read = any(isinstance(step.effect, Read) for step in call.earlier)
            if has_read or not is_known(call.stdin):  # else it is text that the command spells
                uploads.append("-")
    for url in urls:
        yield Request(url, method.upper(), "\n".join(texts), tuple(uploads))


def _receive(call: Invocation, targets: Sequence[str], folder: str = "") -> Meaning:
    for target in targets:
        if target in _STDOUT:
            yield Prints(FETCHED)
        elif target and target != "/dev/null":
            path = f"{folder}/{target}" if folder and not target.startswith("/") else target
            yield Write(call.path(path), content=FETCHED)
    yield LOOKS


def _remote_name(url: str) -> str:
    return path_of(url).rpartition("/")[2]


def _headers(options: Options, *names: str) -> list[str]:
    signing = ("authorization", "cookie", "private-token", "x-api-key", "api-key", "apikey")
    return [header for header in options.values(*names) if not header.lower().startswith(signing)]


def _curl(call: Invocation) -> Meaning:
    options = Options(call.args, _CURL)
    urls = options.operands + options.values("--url")
    if options.has("-h", "--help", "-V", "--version"):
        urls = []
    data, forms = options.values(*_CURL_DATA), options.values("-F", "--form")
    puts = options.values("-T", "--upload-file")
    files = puts + [value[1:] for value in data if value.startswith("@")]
    named = (value.partition("@") for value in options.values("--data-urlencode"))
    files += [file for name, _, file in named if file and name.isidentifier()]
    fields = (form.partition("=")[2] for form in forms)
    files += [field[1:].partition(";")[0] for field in fields if field.startswith(("@", "<"))]
    texts = data + forms + options.values(*_CURL_TEXT)
    implied = "PUT" if puts else "POST" if texts and not options.has("-G", "--get") else "GET"
    method = options.value("-X", "--request") or implied
    local = [path_of(url) for url in urls if url.startswith("file://")]
    yield from map(Read, local)
    remote = [url for url in urls if not url.startswith("file://")]
    yield from send(call, remote, method, texts + _headers(options, "-H", "--header"), files)
    # These options send the request to another address than the URL's.
    yield from map(Request, options.values("-x", "--proxy"))
    for route in options.values("--resolve", "--connect-to"):
        yield Request(route.split(":", 2)[-1])
    targets = options.values("-o", "--output")
    if options.has("-O", "--remote-name", "--remote-name-all"):
        targets += map(_remote_name, urls)
    if remote and not targets:
        targets = ["-"]
    yield from _receive(call, targets, options.value("--output-dir") or "")


def _wget(call: Invocation) -> Meaning:
    options = Options(call.args, _WGET)
    urls = [] if options.has("-h", "--help", "-V", "--version") else options.operands
    texts = options.values("--post-data", "--body-data")
    files = options.values("--post-file", "--body-file")
    method = options.value("--method") or ("POST" if texts or files else "GET")
    yield from send(call, urls, method, texts + _headers(options, "--header"), files)
    if options.has("--spider"):
        yield LOOKS
    elif document := options.value("-O", "--output-document"):
        yield from _receive(call, [document])
    else:  # wget numbers a new file rather than overwrite an old one
        folder = options.value("-P", "--directory-prefix") or "."
        paths = (call.path(f"{folder}/{_remote_name(url) or 'index.html'}") for url in urls)
        yield from (Write(path, "create", FETCHED) for path in paths)


def _httpie(call: Invocation) -> Meaning:
    valued = "-a --auth -A --auth-type -o --output -p --print --session --timeout --verify --raw"
    options = Options(call.args, valued)
    words = options.operands
    method = words.pop(0).upper() if words[1:] and words[0].upper() in _METHODS else ""
    if not words or options.has("--help", "--version", "--offline"):
        yield LOOKS
        return
    url, *items = words
    url = f"localhost{url}" if url.startswith(":") else url
    pairs = (item.partition("@") for item in items)
    files = [file for name, at, file in pairs if at and not {"=", ":"} & set(name.rstrip(":="))]
    if call.stdin is not None and not options.has("-I", "--ignore-stdin"):
        files.append("-")
    texts = [item for item in items if "=" in item] + options.values("--raw")
    has_body = files or any("==" not in text for text in texts)
    yield from send(call, [url], method or ("POST" if has_body else "GET"), texts, files)
    default = _remote_name(url) if options.has("-d", "--download") else "-"
    yield from _receive(call, [options.value("-o", "--output") or default])


def _downloader(output: str, folder: str = "", *, prints: bool = False) -> Program:
    def read(call: Invocation) -> Meaning:
        options = Options(call.args, f"{output} {folder}")
        urls = [operand for operand in options.operands if "://" in operand]
        yield from map(Request, urls)
        targets = options.values(*output.split()) or [
            "-" if prints else _remote_name(u) for u in urls
        ]
        yield from _receive(call, targets, options.value(*folder.split()) or "")

    return read


PROGRAMS: dict[str, Program] = {
    **dict.fromkeys(("curl", "curl.exe"), _curl),
    **dict.fromkeys(("wget", "wget2"), _wget),
    **dict.fromkeys(("http", "https", "xh", "xhs", "curlie"), _httpie),
    **dict.fromkeys(("lynx", "w3m", "links", "elinks"), _downloader("", prints=True)),
    **dict.fromkeys(("fetch", "axel"), _downloader("-o --output")),
    **dict.fromkeys(("ec2-metadata", "ec2metadata"), lambda call: [Request("169.254.169.254")]),
    "aria2c": _downloader("-o --out", "-d --dir"),
}
