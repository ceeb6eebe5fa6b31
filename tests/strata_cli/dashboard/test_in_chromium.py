import re
import urllib.error
import urllib.request
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from strata import Memory
from strata.ledger import Ledger
from tests.support import rich_store
from tests.support.agent import ask, make_project, receipt_in
from tests.support.browser import CHROMIUM, at, chromium, dashboard
from tests.support.fortnight import attempt, days_ago, learn, log_bytes, permit_and_run, write_notes
from tests.support.night import SESSION, work_a_night
from tests.support.team import decision

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not CHROMIUM, reason="the browser tests need chromium on PATH"),
]
SCRIPT = "<script>document.title='run'</script><img src=x onerror=alert(1)>"
BROKEN_WORDS = """() => [...document.querySelectorAll("th, td")].flatMap((cell) =>
  [...cell.childNodes].filter((node) => node.data).flatMap((node) =>
    [...node.data.matchAll(/[A-Za-z]+/g)].filter((word) => {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      return range.getClientRects().length > 1;
    })))"""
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
def errors():
    return []


@pytest.fixture
def page(browser, url, errors):
    """Every test also shows that the page logs no error and asks nobody else for anything."""
    page, requests = browser.new_page(), []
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
    expect(page.locator("dt:text('Runs through') + dd")).to_have_text("tidy.sh")
    expect(page.locator("dt:text('Would have been lost') + dd")).to_have_text("notes/plan.md")
    expect(page.locator("main")).to_contain_text("permit spent")
    expect(page.locator("aside")).to_contain_text(stop)
    page.get_by_role("link", name="Walk its causes").click()
    page.locator(".node.rule").click()
    expect(page.locator("h1")).to_contain_text("OP-011")
    page.go_back()
    page.locator(".node.stop").click()
    expect(page).to_have_url(re.compile(f"/record/{stop}"))


def test_a_new_receipt_arrives_and_typing_is_not_disturbed(page, url, project):
    page.goto(url)
    expect(page.locator("main")).to_contain_text("No calls yet")
    page.get_by_label("Contains").fill("half a wo")
    stop = receipt_in(ask(project, "npm publish"))
    expect(page.locator(".decision")).to_contain_text("npm publish")
    expect(page.locator(".waiting")).to_contain_text(f"strata allow {stop}")
    expect(page.get_by_label("Contains")).to_have_value("half a wo")
    expect(page.get_by_label("Contains")).to_be_focused()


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


def test_every_link_on_every_kind_of_page_leads_somewhere(page, url, home):
    """The browser opens one page of each kind, and asks for every link that it finds on them."""
    rich_store.fill(home)
    before, asked, kinds, waiting = log_bytes(), set(), set(), [url]
    while waiting:
        page.goto(waiting.pop())
        links = page.eval_on_selector_all("a[href^='/']", "all => all.map(link => link.href)")
        for link in set(links) - asked:
            asked.add(link)
            answer = page.request.get(link)
            assert answer.status == 200, (link, page.url)
            if (kind := kind_of_page(link, answer.text())) not in kinds:
                kinds.add(kind)
                waiting.append(link)
    assert {path for path, *_ in kinds} >= {"", "session", "record", "rule", "waiting", "causes"}
    assert len(asked) > 300 and log_bytes() == before


def kind_of_page(link, html):
    address = urlsplit(link)
    query = parse_qs(address.query)
    record = re.search(r"<title>(\w+)", html)[1] if address.path.startswith("/record") else ""
    return (
        address.path.split("/")[1],
        record,
        *query.get("show", ()),
        "page" in query,
        "start" in query,
    )


def test_updates_resume_after_a_gap_and_back_shows_what_is_applied(page, url, project, errors):
    attempt(project, "npm publish")
    page.goto(url)
    hosts = page.get_by_role("combobox", name="Host")
    hosts.select_option("claude")
    page.context.set_offline(True)
    expect(page.locator("#offline")).to_be_visible()
    attempt(project, "terraform destroy", "codex")
    page.context.set_offline(False)
    expect(page.locator(".decision")).to_have_count(2)
    expect(page.locator("#offline")).to_be_hidden()
    expect(hosts).to_have_value("claude")
    errors.clear()  # of the requests that failed meanwhile

    hosts.select_option("codex")
    page.get_by_role("button", name="Filter").click()
    expect(page.locator(".decision")).to_have_count(1)
    page.go_back()
    expect(page.locator(".decision")).to_have_count(2)
    expect(hosts).to_have_value("")


def test_a_forgotten_memory_leaves_its_open_page_even_while_selected(page, url):
    saved = Memory().remember("A private matter.")["id"]
    page.goto(at(url, f"/record/{saved}"))
    page.get_by_text("Its whole body").click()
    page.locator("article .text").select_text()
    Memory().forget(saved)
    expect(page.locator("main")).to_contain_text("was erased")
    assert "private matter" not in page.content()


def test_a_small_phone_gets_content_first_and_whole_words(page, url, project, run):
    Memory().remember_many([{"text": f"Note {n}.", "tags": f"tag-{n}"} for n in range(45)])
    for age in (1, 0):
        with days_ago(age):
            Ledger().append(*[decision("flag", "gh issue close 1")] * 888)
    work_a_night(project)
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(url)
    left, right = (each.bounding_box() for each in page.locator(".timeline .total").all()[-2:])
    assert left["x"] + left["width"] + 2 < right["x"]
    page.goto(at(url, "/memory"))
    assert page.locator("article").first.bounding_box()["y"] < 640
    for path in ("/sessions", "/session"):
        page.goto(at(url, path, f"id={SESSION}"))
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, path

    letter = page.context.browser.new_page(viewport={"width": 320, "height": 640})
    letter.set_content(run("strata", "letter", "--html").stdout)
    assert letter.evaluate("document.documentElement.scrollWidth") <= 320
    assert letter.evaluate(BROKEN_WORDS) == []
    letter.close()
