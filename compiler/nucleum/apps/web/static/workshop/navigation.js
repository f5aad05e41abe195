// Replacing the page with a newer one, without losing the reader's place.

import { clearPending, showPending } from "../pending.js";

export const live = () => document.getElementById("live");

let latest = 0;
let underWay = Promise.resolve();

// Null if the server is gone.
export async function ask(address, options) {
  const response = await fetch(address, options).catch(() => null);
  document.getElementById("offline").hidden = response !== null;
  return response;
}

// Runs the task now, or once more when the present run is over.
export function serially(task) {
  let running = false;
  let again = false;
  return async function run() {
    again = running;
    if (running) return;
    running = true;
    await task().finally(() => (running = false));
    if (again) run();
  };
}

// Writes this tab's packs and language into its address, so that another tab's choice cannot change them.
export function pinChoice() {
  const address = new URL(location.href);
  const choice = new URL(live().dataset.changes, address).searchParams;
  for (const name of ["pack", "lang", "saved"]) address.searchParams.delete(name);
  for (const [name, value] of choice) address.searchParams.append(name, value);
  history.replaceState(history.state, "", address);
}

export function go(address, clicked) {
  showPending(clicked);
  history.replaceState({ places: places() }, "");
  history.pushState(null, "", address);
  return swap(address).then(clearPending);
}

// A refresh shows the same address anew. It waits its turn, and keeps what the reader has opened and typed.
export async function swap(address, { isRefresh = false, isTyping = false, scrolls = null } = {}) {
  if (isRefresh) {
    // The reader may move on meanwhile, and a refresh must not overtake that.
    for (let awaited; awaited !== underWay; ) await (awaited = underWay);
    address = location.href;
  }
  const mine = ++latest;
  const loading = ask(address).then((response) => response?.text());
  underWay = loading;
  const text = await loading;
  if (!text || mine !== latest) return;
  const page = new DOMParser().parseFromString(text, "text/html");
  if (page.body.dataset.page !== document.body.dataset.page) return location.reload();
  const old = live();
  const fresh = page.getElementById("live");
  // Only the warnings are new.
  if (isRefresh && fresh.dataset.compiled === old.dataset.compiled) {
    return old.querySelector("#faults").replaceWith(fresh.querySelector("#faults"));
  }
  if (isRefresh && !document.dispatchEvent(new Event("refreshing", { cancelable: true }))) return;

  const kept = scrolls ?? places();
  const focused = document.activeElement;
  old.replaceWith(fresh);
  keepMenus(old, isRefresh);
  if (isRefresh) keepNotice(old);
  if (isRefresh || isTyping) document.getElementById("q")?.replaceWith(old.querySelector("#q"));
  for (const pane of live().querySelectorAll("[data-place]")) pane.scrollTop = kept[placeOf(pane)] ?? 0;
  if (old.contains(focused) || focused.id === "q") document.getElementById(focused.id)?.focus({ preventScroll: true });
  document.dispatchEvent(new CustomEvent("swapped", { detail: { isRefresh } }));
}

const placeOf = (pane) => `${pane.id} ${pane.dataset.place}`;

// How far each pane is scrolled. One that a small screen hides is remembered as it last showed.
const remembered = {};
function places() {
  for (const pane of live().querySelectorAll("[data-place]")) {
    if (!pane.checkVisibility()) continue;
    for (const place in remembered) if (place.startsWith(`${pane.id} `)) delete remembered[place];
    remembered[placeOf(pane)] = pane.scrollTop;
  }
  return { ...remembered };
}

function keepMenus(old, isRefresh) {
  for (const menu of old.querySelectorAll("details[id]")) {
    const fresh = document.getElementById(menu.id);
    if (fresh && isRefresh && menu.open && menu.matches("#packs, #header")) fresh.replaceWith(menu);
    else if (fresh) fresh.open = menu.open && menu.id !== "packs";
  }
}

function keepNotice(old) {
  const notice = old.querySelector("#saved");
  if (notice) document.getElementById("offline").after(notice);
}

document.addEventListener("click", (event) => {
  const menu = document.getElementById("packs");
  if (!menu.contains(event.target)) menu.open = false;
  const link = event.target.closest("a[data-swaps]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.href, link);
});

document.addEventListener("keydown", ({ key }) => {
  const menu = document.getElementById("packs");
  if (key !== "Escape" || !menu.open) return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

document.addEventListener("change", ({ target }) => {
  if (target.dataset.leads) go(target.dataset.leads);
  if (target.id !== "language") return;
  // Packs that are ticked and not yet applied stay unapplied.
  for (const box of target.form.querySelectorAll("[name=pack]")) box.checked = box.defaultChecked;
  target.form.requestSubmit();
});

addEventListener("popstate", ({ state }) => swap(location.href, { scrolls: state?.places ?? {} }));
