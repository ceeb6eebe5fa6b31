import pytest
from hypothesis import given
from hypothesis import strategies as st

from strata.secrets import find_secret, find_secret_in_note, mask

NOISE = "x7Qm2Lw9Rt4Z" * 3
SECRETS = [
    ("use {} here", "ghp_" + NOISE),
    ("key={}", "AKIA" + "Q7W2E9R4T6Y1U3I5"),
    ("{}", "sk-ant-api03-" + NOISE),
    ("{}", "xoxb-" + "1234567890-" + NOISE),
    ("-----BEGIN OPENSSH PRIVATE KEY-----\n{}\n-----END OPENSSH PRIVATE KEY-----", NOISE),
    ("psql postgres://app:{}@db/shop", "s3cr@t-pw"),
    ("curl -H 'Authorization: Bearer {}' x", NOISE),
    ("curl -u admin:{} x", "hunter22"),
    ("export AWS_SECRET_ACCESS_KEY={}", NOISE),
    ('{{"password": "{}"}}', "hunter22"),
    ("the db password is {}", "hunter22"),
    ("tool --api-token {}", NOISE),
    ("mysql -uroot -p{} shop", "hunter22"),
    ("ALTER USER app PASSWORD '{}'", "hunter22"),
]


@pytest.mark.parametrize(("template", "secret"), SECRETS, ids=range(len(SECRETS)))
def test_a_secret_is_found_and_masked(template, secret):
    text = template.format(secret)
    assert find_secret(text)
    assert secret[-4:] not in mask(text)
    assert mask(mask(text)) == mask(text)


@pytest.mark.parametrize(
    "text",
    [
        "The token is refreshed hourly; the password is required.",
        "password: required",
        "API_KEY=your-key-here-123",
        "token = settings.GITHUB_TOKEN_2",
        "TOKEN=$GITHUB_TOKEN",
        "Fixed in 3f9a1c2e7b4d5f6a8c9e0d1b2a3c4d5e6f7a8b9c by task-runner-configuration-2026",
        "Set CACHE_KEY=v2-build3, and read DB_PASSWORD_FILE=/run/secrets/db1.",
        "See session=3f9a1c2e7b4d5f6a and the key summary-2026-W53.",
        "The first pass: utf8mb4 only. Hash each password argon2id-style.",
        "git@github.com:example/shop.git and https://example.com:8080/a@b",
    ],
)
def test_talk_of_secrets_is_no_secret(text):
    assert find_secret_in_note(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "STRIPE_KEY=abc123def456ghi789",
        "Run it with DB_PASSWORD_PROD='hunter22'.",
        "SECRET_KEY_BASE=8f3a2b4c5d6f7d8e9a0b",
        "PASS=hunter22 ./run",
        f"aws configure set aws_secret_access_key {NOISE}",
        "curl -su admin:hunter22 https://example.com",
    ],
)
def test_a_note_is_searched_under_any_secret_name(text):
    assert find_secret_in_note(text)


@given(st.text(), st.text())
def test_no_surrounding_text_hides_a_token(before, after):
    assert NOISE not in mask(f"{before}ghp_{NOISE}{after}")
