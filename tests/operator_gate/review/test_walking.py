"""What the walk learns from imports and from the contents of changes, without running anything."""

import pytest

from operator_gate.review.walking import causal_walk
from strata.causes.imports import import_distances
from tests.support.coder import Coder

TEST = "tests/test_cart.py::test_total"
FAILED = f"____ test ____\ntests/test_cart.py:3: AssertionError\nFAILED {TEST}\n1 failed in 0.1s\n"
PASSED = "1 passed in 0.1s\n"


@pytest.fixture
def walk(index, shop):
    return lambda start: causal_walk(index, start, shop)


def test_a_silent_traceback_ranks_by_imports_and_discounts_comments(shop, walk):
    coder = Coder(shop)
    coder.write("tests/test_cart.py", "from shop import total\n")
    coder.write("src/shop/__init__.py", "from .cart import total\nfrom .mail import send\n")
    coder.report("pytest", PASSED)
    coder.write("src/shop/cart.py")
    coder.write("src/shop/mail.py")
    coder.write("src/shop/unused.py")
    coder.write("README.md")
    coder.write("tests/test_cart.py", '"""Why."""\n# How.\n' + "from shop import total\n")
    coder.report("pytest", FAILED, 1)
    found = walk(TEST)
    changed = [cause["summary"].rpartition(" ")[2].rpartition("/")[2] for cause in found["causes"]]
    assert changed == ["cart.py", "mail.py", "unused.py", "test_cart.py", "README.md"]
    assert "the failing test imports" in found["causes"][0]["why"] and not found["passedSince"]

    passed = coder.report("pytest", PASSED)
    assert walk(TEST)["passedSince"]["id"] == passed.id


@pytest.mark.parametrize(
    ("test", "text", "imported"),
    [
        ("tests/t.py", "import a.b as c, d\n", "a/b.py"),
        ("tests/t.py", "from a import (\n  x,  # why\n  b,\n)\n", "src/a/b.py"),
        ("a/tests/t.py", "\ufefffrom .. import b\r\n", "a/b.py"),
        ("test/t.js", "const { x } = require('../lib')", "lib/index.js"),
        ("test/t.js", "const x = require('..')", "index.js"),
        ("src/t.test.ts", 'import {\n x\n} from "./cart.js"', "src/cart.ts"),
        ("test/t.tsx", 'import x from "@/ui/cart"', "src/ui/cart.tsx"),
        ("spec/t_spec.rb", 'require "shop/cart"', "lib/shop/cart.rb"),
        ("src/test/java/CartTest.java", "Cart.total()", "src/main/java/Cart.java"),
        ("cart/cart_test.go", "package cart", "cart/sum.go"),
    ],
)
def test_imports_of_each_language(tmp_path, test, text, imported):
    other = "elsewhere/other." + imported.rpartition(".")[2]
    for name, content in ((test, text), (imported, ""), (other, "")):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content, encoding="utf-8")
    assert set(import_distances(str(tmp_path), [test], [imported, other])) == {test, imported}


def test_an_edit_to_what_the_test_names_leads_and_unused_new_code_comes_last(shop, walk):
    coder, body = Coder(shop), "def {}():\n    return {}\n"
    coder.write("tests/test_cart.py", "import cart\ndef test_total():\n    assert cart.total()\n")
    coder.write("cart.py", body.format("total", 1) + body.format("other", 1))
    coder.report("pytest", PASSED)
    named = coder.write("cart.py", body.format("total", 0) + body.format("other", 1))
    beside = coder.write("cart.py", text := body.format("total", 0) + body.format("other", 2))
    new = coder.write("cart.py", text + "\n" + body.format("unused", 3))
    coder.report("pytest", FAILED, 1)
    assert [cause["id"] for cause in walk(TEST)["causes"]] == [named.id, beside.id, new.id]


SHOP = """\
def total(items):
    return net(items) + 1


def net(items):
    return sum(items)


def greet(name):
    return name


def round_half_up(value):
    return value
"""


@pytest.mark.parametrize(
    ("why", "old", "new", "frame"),
    [
        ("the test may reach net", "sum(items)", "max(items)", ""),
        ("the test may reach net", "def net(items):\n    return sum(items)\n", "", ""),
        ("net is on the stack", "sum(items)", "sum(item)", "cart.py:6: NameError\n"),
        ("it removed net, which the stack uses", "def net", "def nett", "cart.py:2: NameError\n"),
        ("after the check last passed", "return value", "return -value", ""),  # by its terms
    ],
)
def test_what_the_test_reaches_leads_later_edits_to_the_same_file(shop, walk, why, old, new, frame):
    name = "test_rounds_half" if "value" in old else "test_total"
    coder = Coder(shop)
    coder.write("tests/test_cart.py", f"import cart\ndef {name}():\n    assert cart.total([])\n")
    coder.write("cart.py", SHOP)
    coder.report("pytest", PASSED)
    culprit = coder.write("cart.py", text := SHOP.replace(old, new))
    coder.write("cart.py", text.replace("return name", "return name.title()"))
    coder.report(
        "pytest", FAILED.replace("test_total", name).replace("FAILED", frame + "FAILED"), 1
    )
    first = walk(name)["causes"][0]
    assert first["id"] == culprit.id and first["why"].endswith(why)


def test_folders_links_binaries_and_idle_edits_do_not_hide_the_cause(shop, walk):
    coder = Coder(shop)
    coder.write("tests/test_cart.py", "import cart\ndef test_total():\n    assert cart.total([])\n")
    coder.write("cart.py", SHOP)
    coder.write("old/a.txt")
    coder.report("pytest", PASSED)
    culprit = coder.write("cart.py", SHOP.replace("return name", "return"))
    coder.run("rm -r old; mkdir new; ln -s new link; printf '\\377\\0' > logo.bin")
    coder.run("sed -i s/absent/present/ cart.py")
    coder.report("pytest", FAILED, 1)
    assert walk(TEST)["causes"][0]["id"] == culprit.id


def test_a_line_leads_to_the_call_that_wrote_it_wherever_it_has_moved(shop, walk):
    coder = Coder(shop)
    coder.write("app.py", "PORT = 1\nHOST = 'a'\n")
    host = coder.receipt
    coder.run("sed -i '1i import os' app.py")
    imported = coder.receipt
    coder.run("sed -i s/absent/present/ app.py")  # which changes nothing, and hides nothing
    (shop / "app.py").write_text("# Mine.\n" + (shop / "app.py").read_text())
    for line, receipt in ((2, imported), (4, host)):
        first = walk(f"app.py:{line}")["causes"][0]
        assert receipt in first["receipts"] and first["why"] == f"wrote app.py:{line}"
    for line, why in ((1, "outside any agent"), (3, "older than"), (5, "has no line 5")):
        found = walk(f"app.py:{line}")
        assert why in found["missing"][0] and "wrote" not in found["causes"][0]["why"]
