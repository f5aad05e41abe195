// The search box, the list of kinds on a small screen, and bringing the chosen component into view.

import { go, serially, swap } from "./navigation.js";

// By its turn, the reader may have left the search.
const showResults = serially(async () => {
  if (new URL(location.href).searchParams.has("q")) await swap(location.href, { isTyping: true });
});

function search() {
  const address = new URL(location.href);
  const wasSearching = address.searchParams.has("q");
  for (const name of ["kind", "show"]) address.searchParams.delete(name);
  address.searchParams.set("q", document.getElementById("q").value);
  // One step back leaves the whole search.
  history[wasSearching ? "replaceState" : "pushState"](null, "", address);
  showResults();
}

document.addEventListener("input", ({ target }) => {
  if (target.id === "q") search();
});

document.addEventListener("submit", (event) => {
  if (event.target.matches("[role=search]")) event.preventDefault();
});

document.addEventListener("change", ({ target }) => {
  if (target.id === "kind") go(target.value);
});

// On a small screen the card takes the gallery's place, and so must take the focus too.
document.addEventListener("swapped", ({ detail }) => {
  if (detail.isRefresh || document.activeElement !== document.body) return;
  const back = document.getElementById("to-list");
  if (back?.checkVisibility()) back.focus();
});

document.querySelector(".picked #gallery [aria-current]")?.scrollIntoView({ block: "nearest" });
