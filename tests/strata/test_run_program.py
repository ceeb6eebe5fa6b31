import os
import sys

import pytest

from strata.system import run_program


def python(code, stdin=b"", seconds=60):
    argv = [sys.executable, "-Sc", f"import os, sys; {code}"]
    return run_program(argv, stdin, os.environ, seconds)


def test_a_program_may_answer_before_it_has_read_all_its_input():
    sent = bytes(range(256)) * 4000
    code = "sys.stderr.write('e' * 99999); sys.stdout.buffer.write(sys.stdin.buffer.read())"
    assert python(f"{code}; sys.exit(3)", sent) == (3, sent, b"e" * 99999)


def test_a_program_need_not_read_its_input():
    assert python("os.write(1, b'done')", b"x" * 999_999) == (0, b"done", b"")


def test_a_late_program_is_killed():
    with pytest.raises(TimeoutError):
        python("import time; time.sleep(600)", seconds=0.05)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows searches the parent's PATH")
def test_the_program_is_looked_for_on_the_given_path(tmp_path):
    (tmp_path / "only-here").symlink_to(sys.executable)
    assert run_program(["only-here", "-V"], b"", {"PATH": str(tmp_path)}, 60)[0] == 0
    with pytest.raises(FileNotFoundError):
        run_program(["only-here"], b"", {"PATH": "/nowhere"}, 60)
