import { swap } from "./swapping.js";

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-swaps]")) return;
  event.preventDefault();
  const busy = document.body.dataset.busy;
  if (busy || (form.dataset.confirm && !confirm(form.dataset.confirm))) return;
  document.body.dataset.busy = "yes";
  await swap(form.action, { method: "POST", body: new URLSearchParams(new FormData(form, event.submitter)) });
  delete document.body.dataset.busy;
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submits]")) target.form.requestSubmit();
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-swaps]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  swap(link.href);
});

addEventListener("popstate", () => swap(location.href));
