"""What git's subcommands do. The program's own entry is operator_gate.programs.git.cli."""
