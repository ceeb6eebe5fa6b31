"""One module per command. `causal_walk.py` holds `strata causal-walk` as `command`."""
