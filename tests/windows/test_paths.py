"""Every way of spelling a Windows path leads to one, on Windows and off it."""

import pytest

from operator_gate.world import World
from operator_gate.world.drives import drive_root, from_windows, is_short_name_of
from strata.system import IS_WINDOWS, windows_paths

C, D = drive_root("c"), drive_root("d")
HOME = f"{C}/Users/Zoë"


@pytest.fixture
def world():
    return World.replayed(f"{D}/shop", HOME)


@pytest.mark.parametrize(
    "spelled",
    [
        "D:\\shop\\notes",
        "d:/shop/notes",
        "D:\\SHOP\\Notes",
        "\\\\?\\D:\\shop\\notes",
        "\\\\localhost\\d$\\shop\\notes",
        "D:\\shop.\\notes. ",
        "D:\\shop\\notes::$DATA",
        "D:\\..\\shop\\src\\..\\notes",
        "/d/shop/notes",
        "/mnt/d/shop/notes",
        "/cygdrive/d/shop/notes",
    ],
)
def test_one_folder_has_one_name(world, spelled):
    assert world.resolve(f"{D}/shop/notes") == f"{D}/shop/notes"
    assert world.resolve(spelled) == f"{D}/shop/notes"


def test_a_path_without_a_drive_or_a_root_depends_on_the_working_folder():
    assert from_windows("\\notes", f"{D}/shop") == f"{D}/notes"
    assert from_windows("D:notes", f"{D}/shop") == "notes"
    assert from_windows("C:notes", f"{D}/shop") == f"{C}/notes"


def test_a_share_has_one_name(world):
    share = "//files/team/a" if IS_WINDOWS else "/mnt/unc/files/team/a"
    assert world.resolve("\\\\files\\team\\a") == share
    assert world.resolve("\\\\?\\UNC\\files\\team\\a") == share


@pytest.mark.skipif(IS_WINDOWS, reason="Windows cannot have such a name")
def test_a_folder_that_really_has_a_windows_name_is_that_folder(home):
    (home / "C:\\out").mkdir()
    world = World.live(str(home))
    assert world.resolve(f"{home}/C:\\out") == f"{home}/C:\\out"
    assert world.resolve(f"{home}/C:\\other") == "/mnt/c/other"


def test_short_names():
    assert is_short_name_of("PROGRA~1", "Program Files")
    assert is_short_name_of("settin~1.jso", "settings.local.json")
    assert not is_short_name_of("SETTIN~1", "settings.json")


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        (C, "essential"),
        (f"{C}/windows/system32", "essential"),
        (f"{C}/Users/Ann", "essential"),
        (f"{HOME}/AppData/Local/Temp", "essential"),
        (f"{HOME}/AppData/Local/Temp/a", "temporary"),
        (f"{C}/Users/ZO~1/appdata/local/temp/a", "temporary"),
        (f"{C}/Windows/Temp/a", "temporary"),
        (f"{HOME}/Documents/a", "personal"),
        (f"{HOME}/OneDrive - Acme/a", "personal"),
        (f"{HOME}/AppData/Local/Temperature", None),
    ],
)
def test_what_a_folder_is_for(world, path, kind):
    places = world.places
    found = {
        "essential": places.essential(path),
        "temporary": places.is_temporary(path),
        "personal": places.is_personal(path),
    }
    assert [name for name, answer in found.items() if answer] == ([kind] if kind else [])


def test_paths_on_windows_are_spelled_as_git_prints_them():
    assert windows_paths.join("C:\\shop", "src\\a.py") == "C:/shop/src/a.py"
    assert windows_paths.join("C:/shop", "D:/shop/.git") == "D:/shop/.git"
    assert windows_paths.join("C:/shop", "/d/other") == "/d/other"
    assert windows_paths.normpath("C:/shop/.git/worktrees/a/../..") == "C:/shop/.git"
    assert windows_paths.commonpath(["C:/a", "D:/a"]) == "/"


def test_the_worktrees_that_git_for_windows_has_recorded_are_found(home):
    """It writes these files with drives and forward slashes, and an editor may add CRLF."""
    main, linked = home / "Zoë's shop", home / "linked"
    (main / ".git/worktrees/linked").mkdir(parents=True)
    linked.mkdir()
    files = {
        main / ".git/HEAD": "ref: refs/heads/main\n",
        main / ".git/worktrees/linked/gitdir": f"{linked.as_posix()}/.git\n",
        main / ".git/worktrees/linked/commondir": "../..\n",
        linked / ".git": f"gitdir: {main.as_posix()}/.git/worktrees/linked\r\n",
    }
    for path, text in files.items():
        path.write_bytes(text.encode())
    assert World.live(str(linked)).places.checkouts == [main.as_posix(), linked.as_posix()]
