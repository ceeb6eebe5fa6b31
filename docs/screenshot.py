"""Draw docs/dashboard.png: the Sessions view of a sample session.

From the checkout, with the `test` extra and chromium installed: python -m docs.screenshot
"""

from pathlib import Path

from bench.harness import scratch_home
from tests.support.agent import make_project
from tests.support.browser import at, chromium, dashboard
from tests.support.night import SESSION, work_a_night


def main() -> None:
    with chromium() as browser, scratch_home() as home:
        (home / ".gitconfig").write_text("[user]\nname = Dev\nemail = dev@example.com\n")
        work_a_night(make_project(home))
        with dashboard() as url:
            page = browser.new_page(
                viewport={"width": 1200, "height": 900}, device_scale_factor=1.5
            )
            page.goto(at(url, "/session", f"id={SESSION}"))
            page.screenshot(path=Path(__file__).with_name("dashboard.png"), full_page=True)


if __name__ == "__main__":
    main()
