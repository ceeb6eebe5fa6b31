"""The warm gate: `strata mcp` keeps workers ready, so that a hook need not import the gate.

`client` is the hook's side. `keeper` runs the process in `server`, whose workers each serve one
event and then exit. `recovery` finds what a worker recorded before it died. See docs/warm.md.
"""
