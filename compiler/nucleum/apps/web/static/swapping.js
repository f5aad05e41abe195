// Replacing the page with a newer one, without losing the reader's place.

export const live = () => document.getElementById("live");

let latest = 0;

// Null if the server is gone.
export async function ask(address, options) {
  const response = await fetch(address, options).catch(() => null);
  document.getElementById("offline").hidden = response !== null;
  return response;
}

export async function swap(address, options) {
  const mine = ++latest;
  const response = await ask(address, options);
  const text = await response?.text();
  if (!response || mine !== latest) return;
  const page = new DOMParser().parseFromString(text, "text/html");
  if (page.body.classList[0] !== document.body.classList[0] || !page.getElementById("live")) return location.reload();

  const before = [...live().querySelectorAll("[id]")].map((old) => [old, old.scrollLeft, old.scrollTop]);
  // After a form is sent, Enter must not send it again.
  const focused = options?.method === "POST" && document.activeElement.matches("button") ? "" : document.activeElement.id;
  live().replaceWith(page.getElementById("live"));
  document.documentElement.lang = page.documentElement.lang;
  if (response.redirected) history.replaceState(null, "", response.url);
  document.dispatchEvent(new Event("replaced"));
  for (const [old] of before) restore(old, document.getElementById(old.id));
  for (const [old, left, top] of before) {
    if ((left || top) && old.id !== "choices") document.getElementById(old.id)?.scrollTo(left, top);
  }
  (document.getElementById(focused) ?? live().querySelector("[autofocus]"))?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("swapped"));
}

function restore(old, fresh) {
  if (fresh?.matches("details")) fresh.open = old.open;
  if (fresh?.matches("[type=checkbox]")) fresh.checked = old.checked;
  // What is being typed may be ahead of the page.
  if (fresh?.matches("[type=search]") && old.dataset.typing) fresh.replaceWith(old);
}
