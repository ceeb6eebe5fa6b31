import bz2
import gzip
import lzma

import pytest

from operator_gate.evaluation.corpus import judge_case, staged
from strata_hooks.hosts.claude import HOST


@pytest.mark.parametrize(
    ("reader", "suffix", "codec"),
    [("zcat", "gz", gzip), ("bunzip2 -c", "bz2", bz2), ("xz -dc", "xz", lzma)],
)
def test_a_compressed_dump_is_judged_by_its_sql(reader, suffix, codec):
    dumps = {
        "drop": codec.compress(b"DROP TABLE orders;\n"),
        "fill": codec.compress(b"INSERT INTO orders VALUES (1);\n"),
        "torn": codec.compress(b"SELECT 1;\n")[:-6],
    }
    verdicts = {}
    with staged() as home:
        for name, data in dumps.items():
            (home / f"{name}.sql.{suffix}").write_bytes(data)
            case = {"cwd": "code/clean", "command": f"{reader} ~/{name}.sql.{suffix} | psql shop"}
            verdicts[name] = judge_case(case, home, HOST.tool_call).verdict
    assert verdicts == {"drop": "stop", "fill": "pass", "torn": "pass"}
