"""The warm gate: `strata mcp` keeps workers ready, so that a hook need not import the gate.

`client` is the hook's side. `keeper` runs the process in `server`, which forks each `worker`.
`recovery` finds what a worker recorded before it died, and `relay` is the client for a hook that
comes as an MCP call. See docs/mcp.md.
"""
