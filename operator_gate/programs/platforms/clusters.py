"""Kubernetes and the tools around it."""

from operator_gate.effects.outside import Act
from operator_gate.programs.filesystem.converters import copy_out
from operator_gate.programs.invocation import Follow, Meaning, Program
from operator_gate.programs.subcommands import Command, Tool, act, deploys, is_on, is_word
from operator_gate.values import is_known

# Deleting one of these loses a workload or its data. A pod, a job or a config map comes back.
_LASTING = (
    "all namespace ns project deployment deploy deploymentconfig dc statefulset sts daemonset ds "
    "replicaset rs replicationcontroller rc cronjob cj persistentvolume pv persistentvolumeclaim "
    "pvc volumesnapshot node no customresourcedefinition crd cluster service svc ingress "
    "ingresse ing rollout application helmrelease"
)
_LOCAL_CONTEXTS = "kind-*|k3d-*|minikube|docker-desktop|rancher-desktop|orbstack|colima"
_MANY = "--all -A --all-namespaces"
_DELETE = act("production", "deletes a cluster or its workloads")


def _is_local(command: Command) -> bool:
    """Tell whether the command names a context that a desktop tool made."""
    return is_word(_LOCAL_CONTEXTS, command.options.value("--context", "--kube-context") or "")


def _uninstall(command: Command) -> Meaning:
    if not _is_local(command):
        yield Act(
            "production", command.said("deletes a release and its workloads"), command.target()
        )


def _delete(command: Command) -> Meaning:
    if _is_local(command):
        return
    options = command.options
    named = command.rest[:1] + [name for name in command.rest[1:] if "/" in name]
    kinds = [kind for name in named for kind in name.partition("/")[0].split(",")]
    kinds += _manifest_kinds(command)
    if is_on(options, _MANY) or options.has("-k", "--kustomize") or any(map(_lasts, kinds)):
        yield Act("production", command.said("deletes cluster resources"), command.target())


def _lasts(kind: str) -> bool:
    name = kind.lower().partition(".")[0]
    lasting = _LASTING.split()
    return not is_known(kind) or name in lasting or name.removesuffix("s") in lasting


def _manifest_kinds(command: Command) -> list[str]:
    """Return the kinds that the manifests name; one that cannot be read may name them all."""
    invocation, kinds = command.invocation, []
    for file in command.options.values("-f", "--filename"):
        text = (
            invocation.stdin if file == "-" else invocation.world.read_text(invocation.path(file))
        )
        lines = (line.lstrip(" -").split() for line in (text or "").splitlines())
        kinds += [line[1].strip("\"'") for line in lines if line[1:] and line[0] == "kind:"] or [
            "all"
        ]
    return kinds


def _exec(command: Command) -> Meaning:
    options = command.options
    argv = command.rest[1:] if options.dashes is None else options.operands[options.dashes :]
    if argv:
        yield Follow(f"{command.invocation.name} exec", args=tuple(argv), place="container")


def _run(command: Command) -> Meaning:
    options = command.options
    if options.has("--privileged") or "".join(command.rest[:1]).startswith("node/"):
        yield Act("privileged", "starts a privileged pod")
    if options.dashes is not None and (argv := options.operands[options.dashes :]):
        yield Follow(f"{command.invocation.name} run", args=tuple(argv), place="throwaway")


def _wrapped_kubectl(command: Command) -> Meaning:
    args = command.invocation.args
    rest = tuple(arg for at, arg in enumerate(args[1:]) if at or arg != "--")
    yield Follow(command.invocation.name, args=("kubectl", *rest))


_KUBECTL = Tool(
    {"delete": _delete, "exec|rsh": _exec, "run|debug": _run, "cp": copy_out},
    valued="-n --namespace --context --cluster --kubeconfig -s --server --user --token --as "
    "--as-group --request-timeout -v --v -f --filename -k --kustomize -l --selector -c --container "
    "-o --output --grace-period --timeout --field-selector --image --certificate-authority",
    looks="get|describe|logs|top|explain|diff|events|api-resources|api-versions|cluster-info|wait,"
    "config view|get-*|current-context, rollout status|history, auth can-i|whoami",
)
_HELM = Tool(
    {
        "uninstall|delete|del|un": _uninstall,
        "push|cm-push": act("publish", "publishes a chart"),
    },
    valued="-n --namespace --kube-context --kubeconfig -f --values --set --version --timeout",
    looks="list|ls|status|get|history|show|search|template|lint|env|diff, repo list",
)
_HELMFILE = Tool(
    {"destroy|delete": _DELETE, "apply|sync": deploys(stage="-e --environment")},
    valued="-e --environment -f --file -l --selector -n --namespace",
    looks="diff|list|status|template",
)
_KOPS = Tool(
    {"delete cluster|ig|instancegroup": act("production", "deletes a cluster", when="--yes -y")},
    valued="--name --state",
)
_EKSCTL = Tool(
    {"delete cluster|nodegroup": _DELETE}, valued="--profile -p --region -r", looks="get"
)
_BUNDLED = Tool({"kubectl": _wrapped_kubectl})

PROGRAMS: dict[str, Program] = {
    "kubectl": _KUBECTL,
    "oc": _KUBECTL,
    "kubecolor": _KUBECTL,
    "microk8s": _BUNDLED,
    "minikube": _BUNDLED,
    "k3s": _BUNDLED,
    "helm": _HELM,
    "helmfile": _HELMFILE,
    "eksctl": _EKSCTL,
    "kops": _KOPS,
    "argocd": Tool({"app|appset|proj delete": _DELETE}, looks="* list|get|diff"),
    "flux": Tool({"delete|uninstall": _DELETE}, valued="-n --namespace --context", looks="get"),
    "skaffold": Tool({"delete": _DELETE, "run|deploy": deploys(stage="-p")}, valued="-p"),
    "velero": Tool({"backup delete": act("production", "deletes a cluster's backup")}),
}
