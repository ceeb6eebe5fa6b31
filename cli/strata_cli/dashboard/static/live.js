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

// Open and close in the fresh copy what the reader has opened and closed in this one.
function keepFolds(part, fresh) {
  const twins = fresh.querySelectorAll("details");
  part.querySelectorAll("details").forEach((fold, place) => {
    if (twins[place]?.firstElementChild.isEqualNode(fold.firstElementChild)) twins[place].open = fold.open;
  });
}

// Return whether the part is now up to date.
function replace(part, fresh) {
  if (!fresh) return true;
  keepFolds(part, fresh);
  if (part.isEqualNode(fresh)) return true;
  if (isBeingRead(part) && part.dataset.live === fresh.dataset.live) return false;
  const focused = part.contains(document.activeElement) && document.activeElement;
  part.replaceWith(fresh);
  if (focused) {
    const twin = [...fresh.querySelectorAll("a, button, summary")].find((each) => each.isEqualNode(focused));
    twin?.focus({ preventScroll: true });
  }
  return true;
}

// Bring a dropdown's options up to date, and keep what the reader has chosen in it.
function refill(select, fresh) {
  if (!fresh || select.isEqualNode(fresh)) return;
  const chosen = select.value;
  select.replaceChildren(...fresh.children);
  select.value = chosen;
}

async function refresh() {
  const { pulse } = await (await get(document.body.dataset.pulseUrl)).json();
  if (pulse === document.body.dataset.pulse) return;
  const html = await (await fetch(location.href)).text();
  const page = new DOMParser().parseFromString(html, "text/html");
  document.querySelectorAll("select").forEach((each) => refill(each, page.getElementById(each.id)));
  const parts = [...document.querySelectorAll("[data-live], #health, #damage")];
  const done = parts.map((part) => replace(part, page.getElementById(part.id)));
  if (done.every(Boolean)) document.body.dataset.pulse = page.body.dataset.pulse;
}

async function keepLive() {
  const notice = document.getElementById("offline");
  try {
    if (!document.hidden) await refresh();
    notice.hidden = true;
  } catch {
    notice.hidden = false;
  }
  setTimeout(keepLive, PAUSE_MS);
}

if (document.querySelector("[data-live]")) setTimeout(keepLive, PAUSE_MS);

// Back may bring a page back as it was left, with a choice made that its address does not have.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) document.querySelectorAll("form").forEach((form) => form.reset());
});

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
