"""One session with a little of everything, really carried out in a checkout."""

from strata.memory import Author, Memory
from tests.support.coder import Coder, commit
from tests.support.fortnight import attempt

SESSION = "7c1e4b52-90af-4d3c-b6e1-2f58a7d0c9e4"
FAILING = "tests/test_cart.py::test_total"
_CART = "from tax import with_tax\n\n\ndef total(prices):\n    return with_tax(sum(prices))\n"
_FILES = {
    "src/cart.py": _CART,
    "src/tax.py": "def with_tax(cents):\n    return round(cents * 1.19)\n",
    "tests/test_cart.py": "from cart import total\n\n\ndef test_total():\n"
    "    assert total([50, 100]) == 178\n",
}
_DISCOUNTED = _CART.replace(
    "):\n", "):\n    if len(prices) > 9:\n        prices = sorted(prices)[1:]\n"
)
_NEW_TEST = (
    "from cart import total\n\n\ndef test_one_is_free():\n    assert total([100] * 10) == 1071\n"
)
_PASSED = "2 passed in 0.02s\n"
_FAILED = f"tests/test_cart.py:5: AssertionError\nFAILED {FAILING}\n1 failed, 1 passed in 0.02s\n"


def work_a_night(project):
    """Return the receipt of the one call that is stopped. The tests' results are only reported."""
    for name, text in _FILES.items():
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(text)
    commit(project, "Add the cart")
    coder, helper = Coder(project, session=SESSION), Coder(project, session=SESSION, agent="tests")
    for command in ("git status", "cat src/cart.py", "grep -rn total tests"):
        coder.report(command)
    coder.write("src/cart.py", _DISCOUNTED.replace("sum(prices))", "sum(prices, 0))"))
    helper.write("tests/test_discount.py", _NEW_TEST)
    helper.report("pytest -q", _PASSED)
    coder.run("git add src tests && git commit -qm 'Make the tenth item free'")
    with Memory(cwd=project, author=Author("claude", SESSION)) as memory:
        memory.remember("Prices are whole cents, and tax is added last.", tags=["cart"])
    coder.run("perl -pi -e 's/1.19/1.2/' src/tax.py")
    coder.report("pytest -q", _FAILED, 1)
    return attempt(project, "git push --force origin main", session=SESSION).receipt
