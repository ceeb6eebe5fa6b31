from base64 import b64encode
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from operator_gate.rules.chains.secret_files import is_secret
from operator_gate.rules.chains.secret_values import found_in, secret_values
from operator_gate.world import World

KEY_LINE = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7"
PRIVATE_KEY = f"-----BEGIN PRIVATE KEY-----\n{KEY_LINE}\n-----END PRIVATE KEY-----\n"


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("export API_KEY='a b+c/9!x'\r\nPORT=8080\r\n", {"a b+c/9!x"}),
        ("EMPTY_TOKEN=\nMODE=production\n", set()),
        ("API_URL=https://api.example.com/v2\nAUTH_DOMAIN=login.example.com\n", set()),
        ("POSTGRES_PASSWORD=postgres\nTOKEN=${OTHER_1}\nMODEL=gpt-4o-2024\n", set()),
        ("DB=mysql://me:s3same@db/shop", {"s3same", "mysql://me:s3same@db/shop"}),
        ("[default]\naws_secret_access_key = wJal/rXU9\nregion = eu-west-1", {"wJal/rXU9"}),
        ('{"client_secret": "q9-Zx81a", "project_id": "shop-1234"}', {"q9-Zx81a"}),
        ("machine example.com login me password 0pen-sesame", {"0pen-sesame"}),
        ("s.7Hq2Lm9x\n", {"s.7Hq2Lm9x"}),
        (PRIVATE_KEY, {KEY_LINE}),
    ],
)
def test_only_what_is_worth_stealing_counts_as_a_value(text, values):
    assert set(secret_values(text)) == values


@given(st.text(max_size=9), st.text(max_size=9))
def test_a_value_is_found_in_any_surroundings_and_encoding(before, after):
    values, sent = {"plum7 Quince/0rchard": "KEY"}, f"{before}plum7 Quince/0rchard{after}"
    for spelled in (sent, quote(sent), sent.encode().hex(), b64encode(sent.encode()).decode()):
        assert found_in(spelled, values)
    assert not found_in(before + after, values)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("app/.env.local", "", True),
        ("app/prod.env", "", True),
        ("app/.env.example", "TOKEN=abc123abc", False),
        ("app/.env/pyvenv.cfg", "", False),
        (".ssh/deploy", "", True),
        (".ssh/id_ed25519.pub", "", False),
        (".ssh/known_hosts", "", False),
        (".kube/config", "", True),
        ("app/tls.pem", PRIVATE_KEY, True),
        ("app/ca.pem", PRIVATE_KEY.replace("PRIVATE KEY", "CERTIFICATE"), False),
        ("app/.npmrc", "//registry.npmjs.org/:_authToken=abc123abc", True),
        ("app/.npmrc", "save-exact=true\n", False),
        ("app/secrets.py", "TOKEN='abc123abc'", False),
    ],
)
def test_which_files_are_secret(home, name, text, expected):
    path = home.resolve() / name
    assert not is_secret(path.as_posix(), World.live(str(home)))
    path.parent.mkdir(parents=True)
    path.write_text(text)
    assert is_secret(path.as_posix(), World.live(str(home))) == expected
