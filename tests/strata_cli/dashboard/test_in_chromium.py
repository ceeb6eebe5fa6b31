import re
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

from strata import Memory
from tests.support.agent import ask, make_project, receipt_in
from tests.support.browser import CHROMIUM, at, chromium, dashboard
from tests.support.fortnight import attempt, learn, permit_and_run, write_notes

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="the browser tests need chromium on PATH")
SCRIPT = "<script>document.title='run'</script><img src=x onerror=alert(1)>"
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def project(home):
    folder = make_project(home)
    write_notes(folder)
    (folder / "tidy.sh").write_text("rm -rf notes\n")
    return folder


@pytest.fixture
def url(project):
    with dashboard(project) as address:
        yield address


@pytest.fixture
def page(browser, url):
    """Every test also shows that the page logs no error and asks nobody else for anything."""
    page, errors, requests = browser.new_page(), [], []
    page.set_default_timeout(60_000)
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))
    yield page
    page.context.close()
    assert errors == []
    assert requests and all(each.startswith(url.partition("?")[0]) for each in requests)


def test_filter_open_a_stop_and_follow_its_walk(page, url, project):
    attempt(project, "npm publish", "codex")
    stop = permit_and_run(project, "sh tidy.sh")
    page.goto(url)
    expect(page.locator(".decision")).to_have_count(3)
    page.get_by_role("combobox", name="Verdict").select_option("stop")
    page.get_by_role("combobox", name="Host").select_option("claude")
    page.get_by_role("button", name="Filter").click()
    expect(page.locator(".decision")).to_have_count(1)
    page.locator(".decision a").click()
    expect(page.locator("dt:text('Seen through') + dd")).to_have_text("tidy.sh")
    expect(page.locator("dt:text('Would have been lost') + dd")).to_have_text("notes/plan.md")
    expect(page.locator("main")).to_contain_text("permit spent")
    expect(page.locator("aside")).to_contain_text(stop)
    page.get_by_role("link", name="Walk its causes").click()
    page.locator(".node.rule").click()
    expect(page.locator("h1")).to_contain_text("OP-011")
    page.go_back()
    page.locator(".node.stop").click()
    expect(page).to_have_url(re.compile(f"/record/{stop}"))


@pytest.mark.slow
def test_a_new_receipt_arrives_and_typing_is_not_disturbed(page, url, project):
    page.goto(url)
    expect(page.locator("main")).to_contain_text("No calls yet")
    page.get_by_label("Contains").fill("half a wo")
    stop = receipt_in(ask(project, "npm publish"))
    expect(page.locator(".decision")).to_contain_text("npm publish")
    expect(page.locator(".waiting")).to_contain_text(f"strata allow {stop}")
    expect(page.get_by_label("Contains")).to_have_value("half a wo")
    expect(page.get_by_label("Contains")).to_be_focused()


@pytest.mark.slow
def test_a_script_tag_shows_as_text_everywhere(page, url, project):
    page.goto(url)
    stop = attempt(project, f'npm publish --tag "{SCRIPT}\u202e"').receipt
    memory = Memory().remember(SCRIPT, caused_by=stop)["id"]
    expect(page.locator(".decision")).to_contain_text(SCRIPT + r"\u202e")  # by the live update
    places = [("/", ""), (f"/record/{stop}", ""), ("/memory", ""), ("/causes", f"start={memory}")]
    for path, query in places:
        page.goto(at(url, path, query))
        expect(page.locator(".graph" if query else "main")).to_contain_text(SCRIPT)
        assert page.locator("main script, main img").count() == 0 and page.title() != "run"


@pytest.mark.slow
def test_the_keyboard_reaches_a_stop_and_keeps_its_place_through_an_update(page, url, project):
    stop = attempt(project, "npm publish").receipt
    page.goto(url)
    link = page.locator(f".decision a[href*='{stop}']")
    for _ in range(50):
        if not link.evaluate("link => link === document.activeElement"):
            page.keyboard.press("Tab")
    attempt(project, "terraform destroy")
    expect(page.locator(".decision")).to_have_count(2)
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(f"/record/{stop}"))


@pytest.mark.slow
def test_every_view_fits_a_phone_and_follows_the_colour_scheme(page, url, project):
    stop = attempt(project, f"npm publish --tag {'long' * 200}").receipt
    learn(project)
    page.set_viewport_size({"width": 360, "height": 740})
    for path in ("/", f"/record/{stop}", "/memory", "/causes", "/ledger", "/rule/OP-005"):
        page.goto(at(url, path, f"start={stop}"))
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
    backgrounds = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


@pytest.mark.slow
def test_copy_gives_the_command_or_else_selects_it(page, url, project):
    command = f"strata allow {attempt(project, 'npm publish').receipt}"
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(url)
    button = page.get_by_role("button", name=f"Copy {command}")
    button.click()
    assert page.evaluate("navigator.clipboard.readText()") == command
    page.evaluate("delete Navigator.prototype.clipboard")
    button.click()
    assert page.evaluate("getSelection().toString()") == command


def test_the_real_server_refuses_no_token_and_a_foreign_host(url):
    foreign = urllib.request.Request(url, headers={"Host": "evil.test"})
    for request in (url.partition("?")[0], foreign):
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(request)
