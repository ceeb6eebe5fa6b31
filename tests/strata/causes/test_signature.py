from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from strata.causes.signature import MAX_FRAMES, MAX_TESTS, Signature

OUTPUTS = Path(__file__).parent / "outputs"
DOTNET = ("dotnet-test", "dotnet-test-verbose", "dotnet-test-terminal")
PYTEST = "tests/test_cart.py::test_total"

# A tool's output: its first failing test, and its nearest frame. All are real. dotnet's comes from
# SDK 10 with a small test adapter in place of xUnit, less its progress lines and reflection frames.
FAILURES = {
    "pytest": (PYTEST, ("shop/cart.py", 6)),
    "pytest-short-colour": (PYTEST, ("shop/cart.py", 6)),
    "pytest-collection": ("tests/test_cart.py", ("/home/dev/shop/shop/cart.py", 7)),
    "unittest": ("tests.test_cart.TestEmpty.test_none", ("/home/dev/shop/shop/cart.py", 2)),
    "jest": ("cart \u203a adds up", ("cart.js", 2)),
    "vitest": ("cart.test.js > cart > adds up", ("cart.js", 2)),
    "mocha": ("cart > total > adds up", ("/home/dev/shop/src/cart.js", 1)),
    "tape": ("adds up", ("/home/dev/shop/test/tape.js", 3)),
    "node-test-tap": ("adds up", ("/home/dev/shop/src/cart.js", 1)),
    "node-test-spec": ("adds up", ("/home/dev/shop/src/cart.js", 1)),
    "rspec": ("cart adds up", ("./lib/cart.rb", 2)),
    "phpunit": (r"Shop\Tests\CartTest::testTotal", ("/home/dev/shop/src/cart.php", 3)),
    "phpunit-testdox": ("Sum", ("/home/dev/shop/tests/SumTest.php", 8)),
    "phpunit-syntax": (None, ("/home/dev/shop/src/sum.php", 4)),
    "rspec-syntax": (None, ("/home/dev/shop/lib/sum.rb", 2)),
    "mocha-syntax": (None, ("/home/dev/shop/sum.js", 3)),
    "node-test-syntax": ("/home/dev/shop/test/a.test.js", ("/home/dev/shop/sum.js", 3)),
    "maven": ("shop.CartTest.addsUp", ("CartTest.java", 5)),
    "gradle": ("CartTest > addsUp", ("CartTest.java", 5)),
    **dict.fromkeys(
        DOTNET, ("Shop.Tests.CartTests.AddsUp", ("/home/dev/shop/Shop.Tests/Cart.cs", 4))
    ),
    "go-test": ("TestSum", ("cart_test.go", 6)),
    "go-build": (None, ("cart/cart.go", 4)),
    "cargo-test": ("tests::first_of_none", ("src/lib.rs", 3)),
    "cargo-test-quiet": ("tests::first_of_none", ("src/lib.rs", 3)),
    "rustc": (None, ("src/lib.rs", 3)),
    "gcc": (None, ("main.c", 3)),
    "tsc": (None, ("bad.ts", 1)),
}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("name", FAILURES)
def test_reads_a_failure(name, newline):
    signature = Signature((OUTPUTS / f"{name}.txt").read_text("utf-8").replace("\n", newline))
    assert signature.says_failed and not signature.says_passed
    assert (next(iter(signature.tests), None), signature.frames[0]) == FAILURES[name]


@pytest.mark.parametrize("path", sorted(OUTPUTS.glob("*-passed.txt")), ids=lambda path: path.stem)
def test_reads_a_pass(path):
    signature = Signature(path.read_text("utf-8"))
    assert signature.says_passed and not (signature.says_failed or signature.frames)


@pytest.mark.parametrize("name", DOTNET)
def test_dotnet_names_may_have_arguments_and_spaces_and_the_summary_alone_says_failed(name):
    output = (OUTPUTS / f"{name}.txt").read_text("utf-8")
    named = {test.removeprefix("Shop.Tests.CartTests.") for test in Signature(output).tests}
    assert named == {"AddsUp", "Each", "Rounds", "An empty cart costs nothing", "Slow"}
    assert Signature("\n".join(output.splitlines()[-5:])).says_failed


def test_a_parameter_may_hold_pytests_own_separator():
    tests = Signature((OUTPUTS / "pytest.txt").read_text("utf-8")).tests
    assert "tests/test_cart.py::test_name[a - b]" in tests


@pytest.mark.parametrize(
    ("line", "tests"),
    [
        ("[ERROR] a.BTest.sum -- Time elapsed: 0.01 s <<< FAILURE!", ["a.BTest.sum"]),
        ("[ERROR] a.BTest.sum(int)[2] -- Time elapsed: 0.01 s <<< ERROR!", ["a.BTest.sum"]),
        ("[ERROR] Tests run: 2, Failures: 1, Time elapsed: 0.1 s <<< FAILURE! -- in a.BTest", []),
        ("BTest > sums up() FAILED", ["BTest > sums up"]),
        ("> Task :test FAILED", []),
        ('  Failed A.B.Sum(language: "zh") [< 1 ms]', ["A.B.Sum"]),
        ("not ok 3 - later # TODO", []),
    ],
)
def test_other_spellings_of_a_failing_test(line, tests):
    assert Signature(line).tests == tests


def test_node_gives_the_stack_of_a_test_that_is_in_no_group():
    stack = "  stack: |-\n    sum (/shop/cart.js:3:5)\n    Test.run (node:internal/test:7:2)\n"
    signature = Signature(f"not ok 1 - adds up\n{stack}")
    assert signature.frames == [("/shop/cart.js", 3)]


def test_a_stack_that_ends_in_a_dependency_names_the_package():
    signature = Signature(
        '  File "app.py", line 3, in run\n'
        '  File "/venv/lib/python3.12/site-packages/yaml/loader.py", line 9, in load\n'
    )
    assert (signature.frames, signature.packages) == ([("app.py", 3)], ["yaml"])


def test_a_flood_of_failures_leaves_a_short_signature():
    flood = "".join(f"m{n}.py:1: in f\nFAILED t.py::test_{n}\n" for n in range(50_000))
    signature = Signature(flood)
    assert (len(signature.tests), len(signature.frames)) == (MAX_TESTS, MAX_FRAMES)


@given(
    st.lists(st.sampled_from((OUTPUTS / "pytest.txt").read_text("utf-8").split("\n")) | st.text())
)
def test_nothing_is_reported_that_was_not_printed(lines):
    output = "\n".join(lines)
    signature = Signature(output)
    assert all(name in output for name in signature.tests + [at for at, _ in signature.frames])
