"""`python -ESP entry.py HOST EVENT` is `strata-hook` without the cost of importing `site`."""

import sys

if __name__ == "__main__":
    sys.path.append(__file__[: -len("/strata_hooks/entry.py")])
    from strata_hooks.main import main

    main()
