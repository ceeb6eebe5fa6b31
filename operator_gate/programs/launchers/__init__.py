"""Programs whose job is to run another command, a script or a task."""
