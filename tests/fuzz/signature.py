"""Any output gives a short signature, quickly, that cannot say both passed and failed."""

from pathlib import Path

from strata.causes.issues import statements
from strata.causes.signature import MAX_FRAMES, MAX_TESTS, Signature

_OUTPUTS = Path(__file__).parents[1] / "strata/causes/outputs"
SEEDS = [path.read_bytes() for path in sorted(_OUTPUTS.iterdir())]


def check(data: bytes) -> None:
    text = data.decode(errors="replace")
    signature = Signature(text)
    assert len(signature.tests) <= MAX_TESTS and len(signature.frames) <= MAX_FRAMES
    assert not (signature.says_failed and signature.says_passed)
    assert all(sha in text for sha in statements(text)["commits"])
