// The workshop's pages, and following the packs' files.

import "./browsing.js";
import "./fetching.js";
import { followWithForm } from "./editor.js";
import { ask, live, pinChoice, swap } from "./navigation.js";
import "./scratch.js";

const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

// Warnings are slow to find, and would hold up the previews and the next form.
const isForm = document.body.dataset.page === "edit";

async function follow() {
  for (;;) {
    const { version, changes } = live().dataset;
    const response = await ask(`${changes}&seen=${version}${isForm ? "&hurry" : ""}`);
    const latest = response?.ok && (await response.json().catch(() => null))?.version;
    if (!latest) await pause(1000);
    else if (`${latest}` !== live().dataset.version) {
      live().dataset.version = latest;
      if (!followWithForm()) await swap(location.href, { isRefresh: true });
    }
  }
}

pinChoice();
// The answer to a form has no address that would give it again.
if (document.body.dataset.page !== "answer") follow();
