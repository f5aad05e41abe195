// What happens whenever the table is shown anew.

import { swap } from "../swapping.js";
import { showAdvised } from "./choosing.js";
import { arrangePanes } from "./panes.js";
import { restoreViews } from "./panning.js";

const POLL = 300;
let poll;

function announce() {
  const key = (dialog) => `${document.getElementById("table").dataset.game} ${dialog.dataset.key}`;
  const dialog = [...document.querySelectorAll(".headline")].find((each) => !sessionStorage.getItem(key(each)));
  if (!dialog) return;
  const markSeen = () => sessionStorage.setItem(key(dialog), "seen");
  // The browser tells of closing only with its next frame, which a reload may come before.
  dialog.addEventListener("submit", markSeen);
  dialog.addEventListener("close", () => {
    markSeen();
    announce();
  });
  dialog.showModal();
}

function shown() {
  showAdvised();
  arrangePanes();
  restoreViews();
  announce();
  clearTimeout(poll);
  if (document.querySelector(".thinking")) poll = setTimeout(() => swap(location.href), POLL);
}

// The replay has room for a few lines only, so reasons would open out of sight.
function showReasons({ target }) {
  if (target.matches("#stepper .why[open]")) target.scrollIntoView({ block: "nearest" });
}

document.addEventListener("toggle", showReasons, { capture: true });
document.addEventListener("swapped", shown);
shown();
