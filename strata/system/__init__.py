"""What differs between operating systems, behind one interface.

`posix.py` documents each function, and `windows.py` says only how it differs. `paths` stands in
for `os.path`, and `pipes.py` for Unix sockets.
"""

import sys

if sys.platform == "win32":
    from strata.system import windows as _system
    from strata.system import windows_paths as paths
else:
    import posixpath as paths

    from strata.system import posix as _system

__all__ = ["paths"]

IS_WINDOWS = sys.platform == "win32"

for_disk = _system.for_disk
open_file = _system.open_file
nameless_file = _system.nameless_file
read_at = _system.read_at
write_at = _system.write_at
sync_file = _system.sync_file
sync_folder = _system.sync_folder
try_lock = _system.try_lock
replace = _system.replace
remove = _system.remove
free_space = _system.free_space
open_among = _system.open_among
is_link = _system.is_link

restrict_to_owner = _system.restrict_to_owner
is_open_to_others = _system.is_open_to_others
copy_access = _system.copy_access

start_detached = _system.start_detached
end_process_tree = _system.end_process_tree
is_running = _system.is_running
is_terminal = _system.is_terminal
is_closed_pipe = _system.is_closed_pipe
