// Keep the parts of a page that are marked data-live up to date, and serve its Copy buttons.
// The server renders and escapes everything: no text is turned into markup here.

const PAUSE_MS = 1500;

async function get(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response;
}

function isBeingRead(part) {
  const selection = getSelection();
  return !selection.isCollapsed && part.contains(selection.anchorNode);
}

// Return whether the part is now up to date.
function replace(part, fresh) {
  if (!fresh || part.isEqualNode(fresh)) return true;
  if (isBeingRead(part)) return false;
  const focused = part.contains(document.activeElement) && document.activeElement;
  part.replaceWith(fresh);
  if (focused) {
    const twin = [...fresh.querySelectorAll("a, button")].find((each) => each.isEqualNode(focused));
    twin?.focus({ preventScroll: true });
  }
  return true;
}

async function refresh() {
  const { pulse } = await (await get(document.body.dataset.pulseUrl)).json();
  if (pulse === document.body.dataset.pulse) return;
  const html = await (await fetch(location.href)).text();
  const page = new DOMParser().parseFromString(html, "text/html");
  const parts = [...document.querySelectorAll("[data-live], #health, #damage")];
  const done = parts.map((part) => replace(part, page.getElementById(part.id)));
  if (done.every(Boolean)) document.body.dataset.pulse = page.body.dataset.pulse;
}

async function keepLive() {
  try {
    if (!document.hidden) await refresh();
    setTimeout(keepLive, PAUSE_MS);
  } catch {
    // A new run has a new token, so there is no point in asking again.
    document.getElementById("offline").hidden = false;
  }
}

if (document.querySelector("[data-live]")) setTimeout(keepLive, PAUSE_MS);

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  try {
    await navigator.clipboard.writeText(target.dataset.copy);
    target.textContent = "Copied";
  } catch {
    // The browser withholds the clipboard, so leave the command ready for the user's own keys.
    getSelection().selectAllChildren(target.previousElementSibling);
    target.textContent = "Selected";
  }
  setTimeout(() => (target.textContent = "Copy"), PAUSE_MS);
});
