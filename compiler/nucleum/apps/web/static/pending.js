// Showing that a click has been taken, until its answer comes.

let marked = [];

export function showPending(element) {
  clearPending();
  marked = [document.body, element].filter(Boolean);
  for (const each of marked) each.classList.add("pending");
}

export function clearPending() {
  for (const each of marked) each.classList.remove("pending");
  marked = [];
}

// A form that no script has taken over leads to a new page, and the browser may come back to this one.
addEventListener("submit", (event) => {
  if (!event.defaultPrevented && event.target.method !== "dialog") showPending(event.submitter);
});
addEventListener("pageshow", ({ persisted }) => persisted && clearPending());
