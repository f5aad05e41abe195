// Parts of a page that take a while to make: a pack's differences, its scenarios' results, and documents.

import { ask } from "./navigation.js";

async function fill(target, address, working) {
  if (working) target.replaceChildren(Object.assign(document.createElement("p"), { className: "working", textContent: working }));
  const response = await ask(address);
  const text = (await response?.text()) ?? "";
  if (response?.ok) target.innerHTML = text;
  else target.textContent = new DOMParser().parseFromString(text, "text/html").querySelector("main [role=alert], h1")?.textContent ?? "";
  return response?.ok;
}

function fillAll() {
  for (const target of document.querySelectorAll("[data-from]")) fill(target, target.dataset.from);
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-fills]");
  if (button) fill(document.getElementById(button.dataset.fills), button.dataset.address, button.dataset.working);

  const link = event.target.closest("[data-makes]");
  if (!link) return;
  event.preventDefault();
  if (link.ariaBusy) return;
  link.ariaBusy = "true";
  const isMade = await fill(link.nextElementSibling, link.dataset.makes, link.dataset.working);
  link.ariaBusy = null;
  if (isMade) Object.assign(document.createElement("a"), { href: link.href, download: "" }).click();
});

document.addEventListener("swapped", fillAll);
fillAll();
