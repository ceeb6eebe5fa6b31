import socket

import pytest

from operator_gate.addresses import host_of, is_loopback, is_metadata


@pytest.mark.parametrize(
    "spelling", ["3221225985", "0xc0000201", "0300.0.02.01", "192.513", "192.0.513", "0xC0.0.2.1"]
)
def test_reads_a_number_as_the_c_library_does(spelling):
    assert host_of(f"http://{spelling}:80/") == socket.inet_ntoa(socket.inet_aton(spelling))


@pytest.mark.parametrize(
    ("url", "host"),
    [
        ("HTTPS://user:p@ss@Example.COM.:8443/a@b", "example.com"),
        ("dev@example.com:/srv/a", "example.com"),
        ("example.com/?next=http://example.org", "example.com"),
        ("http://example.com#@example.org", "example.com"),
        ("http://[::ffff:192.0.2.1]/", "192.0.2.1"),
        ("http://192-0-2-1.nip.io/", "192.0.2.1"),
        ("http://%65xample\u3002com/", "example.com"),
        ("", ""),
    ],
)
def test_finds_the_host(url, host):
    assert host_of(url) == host


def test_a_name_that_only_begins_like_an_address_is_not_that_address():
    assert is_loopback("127.1:80")
    assert not is_loopback("http://127.0.0.1.example.com/")
    assert is_metadata("169.254.169.254")
    assert not is_metadata("http://169.254.169.254.example.com/")
