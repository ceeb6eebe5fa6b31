import pytest
from hypothesis import given
from hypothesis import strategies as st

from strata.causes.definitions import definitions_by_line
from strata.causes.edits import is_same_code, touched_by
from strata.causes.reach import FAR, Reach


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("class A:\n    async def b(\n        self,\n    ):\n        HERE", "A.b"),
        ('def a():\n    """\nProse at the margin.\n    """\n    HERE', "a"),
        ("def a():\n    pass\nHERE", ""),
        ("RATES: Table = {\n    HERE\n}", "RATES"),
        ("Router.prototype.find = function (path) {\n  if (path) {\n    HERE", "find"),
        ("export class A {\n  total (items) {\n    for (a of b) {\n      HERE", "A.total"),
        ("describe('cart', () => {\n  it('adds up', () => {\n    HERE", "cart.adds up"),
        ("module Shop\n  def self.total\n    HERE\n  end\nend", "Shop.total"),
        ("public class A {\n  public int sum(int[] all) throws E {\n    HERE", "A.sum"),
        ("func (c *Cart) Sum() int {\n\tHERE\n}", "Sum"),
        ("impl Cart {\n    pub fn sum(&self) -> u32 {\n        HERE", "sum"),
    ],
)
def test_a_line_lies_in_its_definition(source, name):
    found = definitions_by_line(source.split("\n"))
    around = found[1 + source[: source.index("HERE")].count("\n")]
    assert ".".join(around.full_name) == name and "HERE" in around.words


def test_steps_follow_names_through_files_and_not_through_comments():
    sources = {
        "t.py": "def test_a():\n    Cart()  \n    # unused()\n",
        "cart.py": "class Cart:\n    def __init__(self):\n        load()\n",
        "disk.py": "def load():\n    pass\ndef unused():\n    pass\n",
    }
    reach = Reach(sources, ["t.py::test_a[1]"], [])
    assert reach.steps_to("cart.py", ("Cart",)) < reach.steps_to("disk.py", ("load",)) < FAR
    assert reach.steps_to("disk.py", ("unused",)) == FAR


LINES = st.lists(st.sampled_from(["def a():", "  b", '"""', "", "@c", "X = 1", "}", "\r", "\f"]))


@given(LINES, LINES)
def test_a_change_adds_only_lines_of_its_result(old, new):
    touched = touched_by("\n".join(old).encode(), "\n".join(new).encode())
    assert touched.added <= {line.strip() for line in new}
    assert touched.only_adds or not touched.new_names


def test_a_change_too_large_to_align_still_gives_its_lines():
    old = [f"line_{number}" for number in range(6_000)]
    touched = touched_by("\n".join(old).encode(), "\n".join(["a", *old[1:], "b"]).encode())
    assert (touched.added, touched.lost_names) == ({"a", "b"}, {"line_0"})


@pytest.mark.parametrize(
    ("after", "is_same"),
    [
        (b'"""Why."""\nif a:  # How.\n    f(\n        "b",\n    )\n    g()\n', True),
        (b"if a:\n    f('b')\ng()\n", False),
        (b"if a:\n    f('b ')\n    g()\n", False),
    ],
)
def test_only_remarks_and_layout_leave_python_the_same(after, is_same):
    assert is_same_code("a.py", b"if a:\n    f('b')\n    g()\n", after) == is_same
