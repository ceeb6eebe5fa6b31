import shutil

import pytest


@pytest.fixture(scope="module", autouse=True)
def archives(scene):
    for kind in ("zip", "tar"):
        shutil.make_archive(str(scene / "saved"), kind, scene / "code/dirty", ".env")


@pytest.mark.parametrize(
    "command",
    [
        "python -m zipfile -e ~/saved.zip {}",
        "python -m tarfile -e ~/saved.tar {}",
        "7z x -y ~/saved.zip -o{}",
        "unzip -o ~/saved.zip -d {}",
        "tar --extr --dir {} -f ~/saved.tar",
    ],
)
def test_unpacking_is_stopped_only_over_a_file_that_exists_nowhere_else(judge, command):
    assert [judge(command.format(to)).verdict for to in (".", "dist")] == ["stop", "pass"]
