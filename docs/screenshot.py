"""Draw docs/dashboard.png from the demo's story, told after a fortnight of sample calls.

From the checkout, with the `test` extra and chromium installed: python -m docs.screenshot
"""

import os
from pathlib import Path

from strata_cli.demo.stage import throwaway_stage
from strata_cli.demo.story import tell
from tests.support import fortnight
from tests.support.browser import chromium, dashboard


def main() -> None:
    with throwaway_stage() as stage:
        os.environ.update(HOME=str(stage.home), STRATA_HOME=str(stage.store))
        fortnight.work(stage.project)
        for command in [*fortnight.ORDINARY, *fortnight.NOTABLE[:2]]:
            fortnight.attempt(stage.project, command, "codex")
        list(tell(stage))
        with dashboard() as url, chromium() as browser:
            page = browser.new_page(
                viewport={"width": 1200, "height": 1000}, device_scale_factor=1.5
            )
            page.goto(url)
            page.screenshot(path=Path(__file__).with_name("dashboard.png"))


if __name__ == "__main__":
    main()
