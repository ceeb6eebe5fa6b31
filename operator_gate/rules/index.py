"""Which effects each subject checks. Written by `python -m tools.rule_index`."""

EFFECTS_BY_SUBJECT = {
    "contents": "Mcp Shell Write",
    "error": "",
    "guards": "Act Copy Delete Keep MakeFolder Move Read Run SetAccess Write",
    "loss": "Act Copy Delete Discard DropData DropStash Move MoveBranch Push Rewrite Write",
    "machine": "Act Copy Delete Move Run SetAccess SetVariable Write",
    "network": "Act Request",
    "remembering": "",
    "services": "Act DropData Request",
}
