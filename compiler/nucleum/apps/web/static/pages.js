import { clearPending, showPending } from "./pending.js";
import { swap } from "./swapping.js";

let isSending = false;

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-swaps]")) return;
  event.preventDefault();
  if (isSending || (form.dataset.confirm && !confirm(form.dataset.confirm))) return;
  isSending = true;
  showPending(event.submitter);
  await swap(form.action, { method: "POST", body: new URLSearchParams(new FormData(form, event.submitter)) });
  isSending = false;
  clearPending();
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submits]")) target.form.requestSubmit();
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-swaps]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  showPending(link);
  swap(link.href).then(clearPending);
});

addEventListener("popstate", () => swap(location.href));
