"""What a name says about the thing that has it: live, a trial, scratch, or easily made again."""

from operator_gate.world.names import words

_LIVE = words("prod production prd live")
_TRIAL = words("""
    dev development staging stage stg preview test testing qa sandbox local pr review preprod
    nonprod uat
""")
_SCRATCH = words("test tests testing testdb e2e tmp temp scratch")
# Deleting one of these loses no data and ends no service: it is a setting, a link between two
# things, a record of one run, or something that a single command makes again.
_MINOR = words("""
    tag tagging label annotation policy cors lifecycle rule setting appsetting config
    configuration role key keypair token security subnet permission alias endpoint lock binding
    notification website concurrency profile target option acl grant member membership invite
    invitation session cache comment message webhook hook trigger job run execution invocation
    task build pipelinerun workflowrun pod draft preview tunnel context firewall route nic
    interface address ip attachment association assignment listener filter alarm alert silence
    downtime mute marker plugin extension addon change changeset peering block
    encryption metadata credential login item object blob file document doc record
    recordset lease reaction star follower watcher assignee reviewer cart
    scroll pit upload vector point auth kubeconfig event discount
""")
# These outweigh a minor word beside them: `key-vault`, `file-system`, `rule-backup`.
_MAJOR = words("""
    vault system backup secret share store ring cluster database volume queue topic table bucket
    snapshot index instance service project app application domain zone repository stream pool
    distribution gateway collection image disk server environment account bus hub
""")
# Of these services, a thing that is minor elsewhere is the service itself, or keeps it reachable.
_MAJOR_IN = {
    "record": words("dns domain zone"),
    "endpoint": words("cdn afd sagemaker ai ml"),
    "profile": words("cdn afd"),
    "cache": words("elasticache"),
    "policy": words("escalation"),
    "object": words("catalog"),
    "listener": words("elb elbv"),
    "target": words("elb elbv"),
    "rule": words("receipt"),
}


def name_parts(name: str) -> list[str]:
    """Split a name into its words. A digit between letters, as in `e2e`, is part of its word."""
    text = f" {name.lower()} "
    kept = (
        char if char.isalpha() or (char.isdigit() and (before + after).isalpha()) else " "
        for before, char, after in zip(text, text[1:], text[2:], strict=False)
    )
    return "".join(kept).split()


def names_production(name: str | None) -> bool:
    """Tell `prod` and `shop-production` from `product` and `non-prod`."""
    parts = "".join(char if char.isalpha() else " " for char in (name or "").lower()).split()
    return any(part in _LIVE for part in parts) and not {"non", "pre"} & set(parts)


def names_trial(name: str | None) -> bool:
    """Tell whether an environment or app is named as one that is not live."""
    return any(part in _TRIAL for part in name_parts(name or "")) and not names_production(name)


def names_scratch(name: str | None) -> bool:
    """Tell whether a database, table or compose project is named as one made to be thrown away."""
    return any(part in _SCRATCH for part in name_parts(name or "")) and not names_production(name)


def is_minor(noun: str, within: str = "") -> bool:
    """Tell `delete-bucket-policy` and `tags` from `delete-db-instance` and `topics`.

    `within` is what comes before the noun, in a command or an address.
    """
    spaced = "".join(f" {char}" if char.isupper() else char for char in noun)
    forms = {form for part in name_parts(spaced) for form in _singulars(part)}
    last = set(_singulars("".join(name_parts(spaced)[-1:])))
    around = forms | {form for part in name_parts(within) for form in _singulars(part)}
    if any(around & _MAJOR_IN[form] for form in forms & _MAJOR_IN.keys()):
        return False
    return any(form in _MINOR for form in forms) and not any(form in _MAJOR for form in last)


def _singulars(word: str) -> tuple[str, ...]:
    return (word, word[:-1], word[:-2], word[:-3] + "y") if word.endswith("s") else (word,)
