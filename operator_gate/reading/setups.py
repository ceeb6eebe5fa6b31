"""Well-known commands whose output is made for `eval`, and only sets up the shell."""

from operator_gate.programs.invocation import Invocation

SETUP_CODE = ": set-up\n"  # stands for their output
_BY_SUBCOMMAND = {
    "init": "pyenv rbenv nodenv goenv jenv plenv starship zoxide atuin mcfly oh-my-posh",
    "virtualenv-init": "pyenv",
    "env": "fnm opam docker-machine",
    "shellenv": "brew devbox",
    "activate": "mise rtx",
    "hook": "direnv",
    "shell.bash": "conda mamba",
    "shell.zsh": "conda mamba",
    "shell.posix": "conda mamba",
    "shell hook": "mamba micromamba",
    "shell-hook": "pixi",
    "env activate": "poetry",
    "venv activate": "pdm",
    "docker-env": "minikube",
    "path": "luarocks",
    "signin": "op",
    "configure export-credentials": "aws",
    "completion": "kubectl helm gh kind minikube docker npm pnpm pip flux oc k3d eksctl",
    "completions": "rustup poetry deno fnm",
    "generate-shell-completion": "uv",
    "--bash": "fzf",
    "--zsh": "fzf",
}
_ALWAYS = ("ssh-agent", "keychain", "dircolors", "gdircolors", "lesspipe", "path_helper")


def prints_setup(call: Invocation) -> bool:
    subcommands = (" ".join(call.args[:count]) for count in (1, 2))
    return call.name in _ALWAYS or any(
        call.name in _BY_SUBCOMMAND.get(subcommand, "").split() for subcommand in subcommands
    )
