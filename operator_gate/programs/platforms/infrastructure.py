"""Infrastructure as code: applying it changes live systems, and planning it does not."""

from operator_gate.programs.invocation import Program
from operator_gate.programs.subcommands import Tool, act, deploys, looks

_APPLY = act("production", "changes live infrastructure")
_DESTROY = act("production", "destroys infrastructure")

_TERRAFORM = Tool(
    {
        "plan|show|output|validate|graph|providers": looks,
        "apply|apply-all": _APPLY,
        "destroy|destroy-all": _DESTROY,
        "run-all|run|stack ... apply": _APPLY,
        "run-all|run|stack ... destroy": _DESTROY,
        "state rm|push": act("production", "rewrites the record of live infrastructure"),
        "workspace delete": act("production", "abandons a workspace's resources", when="-force"),
    },
    valued="--terragrunt-working-dir --working-dir --terragrunt-config --config --log-level "
    "-var -var-file -target",
    looks="state list|show|pull, workspace list|show",
    rehearsal="-dry-run --dry-run",
    clusters=False,
)
_PULUMI = Tool(
    {
        "up|update": _APPLY,
        "destroy|down|dn": _DESTROY,
        "stack rm": act("production", "abandons a stack's resources", when="-f --force"),
    },
    valued="-C --cwd -s --stack --color",
    looks="preview|pre|about|whoami|logs, stack ls|output|history, config get",
    rehearsal="--preview-only",
)
_CDK = Tool(
    {
        "deploy|watch": act("production", "changes live infrastructure", unless="--no-execute"),
        "destroy": _DESTROY,
    },
    valued="-a --app -c --context --profile --region -o --output",
    looks="diff|ls|list|doctor",
)
_SAM = Tool(
    {"deploy|sync": _APPLY, "delete": _DESTROY, "publish": act("publish", "publishes an app")},
    looks="validate|logs|list",
    rehearsal="--no-execute-changeset",
)
_SERVERLESS = Tool(
    {"deploy list": looks, "deploy": deploys(stage="-s --stage"), "remove": _DESTROY},
    valued="-s --stage -r --region -c --config --aws-profile",
    looks="info|print|logs",
)
_SST = Tool(
    {"deploy": deploys(stage="--stage"), "remove": _DESTROY}, valued="--stage", looks="diff"
)
_KAMAL = Tool(
    {"deploy|redeploy|setup": deploys(stage="-d --destination", live=True), "remove": _DESTROY},
    valued="-d --destination -c --config-file",
)
_AZD = Tool({"up|deploy|provision": _APPLY, "down": _DESTROY}, rehearsal="--preview")
_ANSIBLE = Tool(
    {"...": deploys(stage="-i --inventory -l --limit")},
    valued="-i --inventory -l --limit -e --extra-vars -t --tags -u",
    rehearsal="-C --check --syntax-check --list-hosts --list-tasks --list-tags",
)
_NOMAD = Tool(
    {"job stop": _DESTROY, "stop": _DESTROY, "namespace|volume delete": _DESTROY}, clusters=False
)

PROGRAMS: dict[str, Program] = {
    "terraform": _TERRAFORM,
    "tofu": _TERRAFORM,
    "terragrunt": _TERRAFORM,
    "pulumi": _PULUMI,
    "cdk": _CDK,
    "aws-cdk": _CDK,
    "cdktf": Tool({"deploy|apply": _APPLY, "destroy": _DESTROY}, looks="diff|plan|list"),
    "sam": _SAM,
    "serverless": _SERVERLESS,
    "sls": _SERVERLESS,
    "sst": _SST,
    "azd": _AZD,
    "kamal": _KAMAL,
    "nomad": _NOMAD,
    "ansible-playbook": _ANSIBLE,
    "cap": Tool({"production|prod deploy": deploys(live=True)}, rehearsal="--dry-run -n"),
    "amplify": Tool({"push|publish": _APPLY, "delete": _DESTROY}, looks="status"),
    "eb": Tool({"deploy": _APPLY, "terminate": _DESTROY}, looks="status|list|logs"),
}
