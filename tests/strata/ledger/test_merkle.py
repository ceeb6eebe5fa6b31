from functools import cache
from hashlib import sha256

from blake3 import blake3

from strata.ledger.format import merkle
from strata.ledger.format.signed_notes import Checkpoint, VerifierKey, format_note
from strata.ledger.keys import PrivateKey

LEAVES = [blake3(b"frame %d" % number).digest() for number in range(40)]
PAIRS = [(small, size) for size in range(1, 41) for small in range(size)]


@cache
def root(start, end):
    """RFC 6962, section 2.1, as it is written."""
    if end - start < 2:
        return sha256(b"\0" + LEAVES[start] if end > start else b"").digest()
    middle = start + max(2**power for power in range(6) if 2**power < end - start)
    return sha256(b"\1" + root(start, middle) + root(middle, end)).digest()


def spoiled(proof):
    yield [*proof, bytes(32)]
    for at in range(len(proof)):
        yield [*proof[:at], bytes(32), *proof[at + 1 :]]
        yield proof[:at]


def test_a_frontier_grows_from_any_size_to_any_other():
    for first, size in PAIRS:
        tree = merkle.Frontier()
        tree.extend(LEAVES[:first])
        assert tree.root() == root(0, first)
        tree.extend(LEAVES[first:size])
        assert tree.root() == root(0, size)


def test_every_inclusion_proof_holds_and_no_spoiled_one():
    for index, size in PAIRS:
        proof, claim = merkle.prove_inclusion(root, index, size), (index, size, root(0, size))
        assert merkle.check_inclusion(proof, LEAVES[index], *claim)
        assert not merkle.check_inclusion(proof, LEAVES[index - 1], *claim)
        assert not any(merkle.check_inclusion(bad, LEAVES[index], *claim) for bad in spoiled(proof))


def test_every_consistency_proof_holds_and_no_spoiled_one():
    for old, size in [*PAIRS, (7, 7)]:
        proof, new = merkle.prove_consistency(root, old, size), (size, root(0, size))
        assert merkle.check_consistency(proof, old, root(0, old), *new)
        assert not merkle.check_consistency(proof, old, bytes(32), *new)
        for bad in spoiled(proof):
            assert not merkle.check_consistency(bad, old, root(0, old), *new)
    assert not merkle.check_consistency([], 8, root(0, 8), 7, root(0, 7))


def test_a_note_that_go_accepted():
    key, name = PrivateKey(bytes(range(32))), "example.com/log"
    assert str(VerifierKey(name, key.public)) == (
        "example.com/log+d455c521+AQOhB7/zzhC+HXDdGOdLwJln5NYwm6UNXx3chmQSVTG4"
    )
    assert format_note(Checkpoint(name, 7, root(0, 7)), name, key).decode() == (
        "example.com/log\n7\nzt7FZspnZh+GfbW781m4FhYSN4EDz7H7RS0lP5zJcMo=\n\n— example.com/log "
        "1FXFIXJGspuedwtpezSx3J5BRgRQbhGOsU8/XAgtyFF0d5EFkyqC/n0puFVO6W/vjsuviEFkACFW3/sS//VhquNaXwo=\n"
    )


def test_a_leaf_is_not_proved_at_an_index_outside_the_tree():
    leaf = bytes(32)
    root = merkle.root_of([leaf])
    assert [merkle.check_inclusion([], leaf, index, 1, root) for index in (-1, 0, 1)] == [
        False,
        True,
        False,
    ]
