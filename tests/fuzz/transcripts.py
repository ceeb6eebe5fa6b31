"""Whatever a file holds, reading it as a transcript yields calls and counts, and never raises."""

import tempfile
from pathlib import Path

from strata.system import paths
from strata_hooks.replay.history import History

SEEDS = [
    b'{"type":"assistant","cwd":"/p","timestamp":"2026-01-01T00:00:00Z","message":{"content":'
    b'[{"type":"tool_use","id":"1","name":"Bash","input":{"command":"ls"}}]}}{"type":"mode"}\n',
    b'{"type":"session_meta","payload":{"id":"s","cwd":"/p"}}\n{"type":"response_item","payload":'
    b'{"type":"function_call","name":"shell","arguments":"{\\"command\\":[\\"ls\\"]}"}}\n',
    b'{\n"projectHash":"00","messages":[{"type":"gemini","toolCalls":[{"id":"1","name":'
    b'"read_file","args":{"file_path":"a"},"result":"/p/a"}]}]}',
    b'{"type":"tool.execution_start","data":{"toolName":"bash","arguments":{"command":"ls"}}}\n',
    b'{"info":{"directory":"/p"},"messages":[{"info":{"time":{"created":1}},"parts":'
    b'[{"type":"tool","tool":"bash","state":{"input":{"command":"ls"}}}]}]}',
]


def check(data: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "transcript")
        file.write_bytes(data)
        history = History([str(file)], 0, lambda done, total: None)
        calls = list(history)
    assert history.transcripts + len(history.skipped_files) == 1
    assert all(paths.isabs(past.call.cwd) and past.time >= 0 for past in calls)
