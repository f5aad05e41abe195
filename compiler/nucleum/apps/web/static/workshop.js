// Following the files, the search box and the scratch box.

import { ask, live, swap } from "./swapping.js";

const scratch = document.getElementById("scratch");
const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

// Runs the task now, or once more when the present run is over.
function serially(task) {
  let running = false, again = false;
  return async function run() {
    again = running;
    if (running) return;
    running = true;
    await task().finally(() => (running = false));
    if (again) run();
  };
}

const compileScratch = serially(async () => {
  const text = (sessionStorage.scratch = scratch.querySelector("textarea").value);
  const response = text.trim() && (await ask("/scratch", { method: "POST", body: new URLSearchParams({ text }) }));
  scratch.querySelector("output").innerHTML = response ? await response.text() : "";
});

const search = serially(async () => {
  history.replaceState(null, "", `/?${new URLSearchParams({ q: document.getElementById("q").value })}`);
  await swap(location.href);
});

function fillScratch(text) {
  scratch.querySelector("textarea").value = text;
  scratch.open = true;
  compileScratch();
}

async function follow() {
  while (live().dataset.version) {
    const seen = live().dataset.version;
    const response = await ask(`/changes?seen=${seen}`);
    if (!response?.ok) await pause(1000);
    else if (`${(await response.json()).version}` !== seen) {
      await swap(location.href);
      if (scratch?.open) compileScratch();
    }
  }
}

document.addEventListener("input", ({ target }) => {
  if (scratch?.contains(target)) compileScratch();
  if (target.id === "q") {
    target.dataset.typing = "yes";
    search();
  }
});
document.addEventListener("click", ({ target }) => {
  if (target.dataset.scratch) fillScratch(target.dataset.scratch);
  if (target.closest("#kinds a")) delete document.getElementById("q").dataset.typing;
});
if (scratch && sessionStorage.scratch) fillScratch(sessionStorage.scratch);
follow();
