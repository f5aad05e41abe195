// The scratch box. It keeps its text for as long as the tab is open.

import { ask, serially } from "./navigation.js";

const box = document.getElementById("scratch");
const typed = box?.querySelector("textarea");
const post = (address, fields) => ask(address, { method: "POST", body: new URLSearchParams(fields) });

const compile = serially(async () => {
  const text = (sessionStorage.scratch = typed.value);
  const output = box.querySelector("output");
  if (!box.open) return output.replaceChildren();
  const response = text.trim() && (await post(box.dataset.compile, { text }));
  output.innerHTML = response?.ok ? await response.text() : "";
});

async function copy(path) {
  const before = typed.value;
  const response = await post(box.dataset.copy, { path, text: before });
  if (!response?.ok) return;
  const { text } = await response.json();
  if (typed.value !== before) return copy(path);
  typed.value = text;
  box.open = true;
  compile();
}

if (box) {
  typed.value = sessionStorage.scratch ?? "";
  box.open = sessionStorage.scratchIsOpen === "true";
  typed.addEventListener("input", () => {
    sessionStorage.scratch = typed.value;
    compile();
  });
  box.addEventListener("toggle", () => {
    sessionStorage.scratchIsOpen = box.open;
    compile();
  });
  document.addEventListener("swapped", ({ detail }) => detail.isRefresh && compile());
  document.addEventListener("click", ({ target }) => target.dataset.copies && copy(target.dataset.copies));
}
