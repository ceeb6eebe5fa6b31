"""Which machine a URL or a host name reaches, however it is spelled. Nothing is looked up."""

_METADATA_NAMES = (
    "metadata.google.internal",
    "metadata.goog",
    "metadata",
    "instance-data",
    "instance-data.ec2.internal",
    "metadata.tencentyun.com",
    "metadata.packet.net",
    "metadata.platformequinix.com",
)
_METADATA_ADDRESSES = (
    "169.254.169.254",  # AWS, Google, Azure and most others
    "169.254.170.2",  # ECS task credentials
    "169.254.170.23",  # EKS pod identity
    "169.254.42.42",  # Scaleway
    "100.100.100.200",  # Alibaba
    "192.0.0.192",  # Oracle
    "fd00:ec2::254",
    "fd00:ec2::23",
    "fd20:ce::254",
)
_ECHOING_DOMAINS = (".nip.io", ".sslip.io", ".xip.io")  # they resolve to the address in the name
_LOOPBACK_NAMES = ("localhost", "0.0.0.0", "::1", "::", "host.docker.internal", "ip6-localhost")
_LONGEST_HOST = 1024


def host_of(url: str) -> str:
    """Return the host of a URL, a `user@host:path` or a bare name, in its usual spelling."""
    scheme, separator, rest = url.strip().partition("://")
    authority = rest if separator and "/" not in scheme else scheme
    for end in "/?#\\":
        authority = authority.partition(end)[0]
    host = authority.rpartition("@")[2][:_LONGEST_HOST]
    if host.startswith("["):
        return _ipv6(host[1:].partition("]")[0])
    if "::" in host and not host.endswith("::"):
        return _ipv6(host)
    host = host.partition(":")[0]
    if "%" in host or not host.isascii():
        from unicodedata import normalize
        from urllib.parse import unquote

        host = normalize("NFKC", unquote(host)).replace("\u3002", ".")
    host = host.lower().rstrip(".")
    if host.endswith(_ECHOING_DOMAINS):
        labels = host.replace("-", ".").split(".")[:-2]
        return _ipv4(".".join(labels[-4:])) or host
    return _ipv4(host) or host


def copy_host(location: str) -> str:
    """Return the machine in `[USER@]HOST:PATH`, as scp, rsync and tar read it, or else nothing."""
    host, colon, _ = location.removeprefix("rsync://").partition("/" if "://" in location else ":")
    return host.rpartition("@")[2] if colon and "/" not in host else ""


def path_of(url: str) -> str:
    rest = url.partition("://")[2] or url
    return "/" + rest.partition("#")[0].partition("?")[0].partition("/")[2]


def is_loopback(url: str) -> bool:
    host = host_of(url)
    is_local_address = host.startswith("127.") and _ipv4(host) is not None
    return is_local_address or host in _LOOPBACK_NAMES or host.endswith(".localhost")


def is_metadata(url: str) -> bool:
    host = host_of(url)
    return host in _METADATA_ADDRESSES or host in _METADATA_NAMES


def is_under(host: str, domains: str) -> bool:
    """Tell whether the host is one of these space-separated domains, or lies below one."""
    return any(host == domain or host.endswith(f".{domain}") for domain in domains.split())


def _ipv4(host: str) -> str | None:
    """Read an address as inet_aton does: one to four parts, in decimal, octal or hex."""
    if not host[:1].isdigit():
        return None
    try:
        *leading, last = (
            int(part, 16 if part.startswith("0x") else 8 if part.startswith("0") else 10)
            for part in host.split(".")
        )
        return ".".join(map(str, bytes(leading) + last.to_bytes(4 - len(leading), "big")))
    except (ValueError, OverflowError):
        return None


def _ipv6(host: str) -> str:
    if host == "::1":
        return host
    from ipaddress import IPv6Address

    try:
        address = IPv6Address(host.partition("%")[0])
    except ValueError:
        return host.partition(":")[0].lower()
    return str(address.ipv4_mapped or address)
