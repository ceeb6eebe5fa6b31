"""Run a program to its end on Unix. Importing `subprocess` takes a tenth of a cold hook's time."""

import errno
import os
import select
import signal
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from io import FileIO

assert sys.platform != "win32"

_CHUNK = 1 << 16


def spawn(
    argv: Sequence[str], stdin: bytes, env: Mapping[str, str], seconds: float
) -> tuple[int, bytes, bytes]:
    with ExitStack() as stack:

        def pipe() -> tuple[FileIO, FileIO]:
            read, write = os.pipe()
            return stack.enter_context(FileIO(read)), stack.enter_context(FileIO(write, "w"))

        (its_input, feed), (output, its_output), (errors, its_errors) = pipe(), pipe(), pipe()
        theirs = (its_input, its_output, its_errors)
        actions = [(os.POSIX_SPAWN_DUP2, end.fileno(), at) for at, end in enumerate(theirs)]
        program = _found(argv[0], env)
        child = os.posix_spawn(
            program, [*argv], env, file_actions=actions, setsigdef=[signal.SIGPIPE]
        )
        try:
            for end in theirs:
                end.close()
            out, err = _exchange(stdin, feed, (output, errors), time.monotonic() + seconds)
        except BaseException:
            os.kill(child, signal.SIGKILL)
            raise
        finally:
            status = _exit_status(child)
    return status, out, err


def _exit_status(child: int) -> int:
    try:
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    except ChildProcessError:
        return 0  # SIGCHLD is ignored, so the status is lost. `subprocess` answers the same.


def _found(name: str, env: Mapping[str, str]) -> str:
    """`posix_spawnp` would search this process's PATH, and not the one in `env`."""
    for folder in os.get_exec_path(env):
        if os.path.isfile(path := os.path.join(folder, name)) and os.access(path, os.X_OK):
            return path
    raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)


def _exchange(stdin: bytes, feed: FileIO, sources: Sequence[FileIO], until: float) -> list[bytes]:
    """Write and read at once, since a program may answer before it has read all its input."""
    unsent, chunks = memoryview(stdin), {source.fileno(): list[bytes]() for source in sources}
    waiting, poll = {*chunks, feed.fileno()}, select.poll()
    os.set_blocking(feed.fileno(), False)
    for pipe in waiting:
        poll.register(pipe, select.POLLIN if pipe in chunks else select.POLLOUT)
    while waiting:
        left = until - time.monotonic()
        if left <= 0:
            raise TimeoutError("it took too long")
        for pipe, _ in poll.poll(left * 1000):
            if pipe in chunks:
                chunks[pipe].append(chunk := os.read(pipe, _CHUNK))
                if chunk:
                    continue
            else:
                try:
                    if unsent := unsent[feed.write(unsent) or 0 :]:
                        continue
                except BrokenPipeError:
                    pass  # it wants no more
                feed.close()
            poll.unregister(pipe)
            waiting.remove(pipe)
    return [b"".join(each) for each in chunks.values()]
