from operator_gate.programs import all_programs, find_program
from tools import program_index


def test_the_index_is_fresh():
    written = program_index.INDEX.read_text(encoding="utf-8")
    assert written == program_index.source(), "run `python -m tools.program_index`"


def test_a_program_is_found_by_its_whole_name_only():
    assert find_program("kubectl") is all_programs()["kubectl"]
    assert [find_program(name) for name in ("kube", "", "kubectl oc")] == [None] * 3
