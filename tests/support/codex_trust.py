"""Trust hooks as Codex's /hooks does, with the keys and hashes that Codex itself reports."""

import json
import subprocess


def trust_hooks(codex, home, project):
    requests = [
        {"id": 1, "method": "initialize", "params": {"clientInfo": {"name": "t", "version": "1"}}},
        {"method": "initialized"},
        {"id": 2, "method": "hooks/list", "params": {"cwds": [str(project)]}},
    ]
    offline = ["unshare", "--user", "--map-current-user", "--net"]
    argv = [*offline, codex, "-c", "features.plugins=false", "app-server"]
    with subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        server.stdin.writelines(json.dumps(request) + "\n" for request in requests)
        server.stdin.flush()
        reply = next(row for row in map(json.loads, server.stdout) if row.get("id") == 2)
    (listed,) = reply["result"]["data"]
    assert listed["warnings"] == []
    with (home / ".codex/config.toml").open("a") as config:
        for hook in listed["hooks"]:
            config.write(f"\n[hooks.state.{json.dumps(hook['key'])}]\n")
            config.write(f'trusted_hash = "{hook["currentHash"]}"\n')
