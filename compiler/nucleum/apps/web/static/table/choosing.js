// A choice is both a button in the list and a place on the table.

const tip = document.getElementById("rule");
const buttons = () => [...document.querySelectorAll("#choices button")];
const places = () => [...document.querySelectorAll("[data-choice]")];

let isRestoring = false;

function choose(place) {
  buttons().find((button) => button.value === place.dataset.choice)?.click();
}

function showRule(element) {
  tip.hidden = !element;
  if (!element) return;
  tip.textContent = element.dataset.rule;
  tip.style.left = "0";
  const { left, top, bottom } = element.getBoundingClientRect();
  const above = top - tip.offsetHeight - 6;
  tip.style.left = `${Math.max(4, Math.min(left, innerWidth - tip.offsetWidth - 4))}px`;
  tip.style.top = `${above > 0 ? above : bottom + 6}px`;
}

function point({ target }) {
  if (isRestoring) return;
  showRule(target.closest("[data-rule]"));
  const choice = target.closest("#choices button")?.value ?? target.closest("[data-choice]")?.dataset.choice;
  for (const each of [...buttons(), ...places()]) {
    each.classList.toggle("paired", (each.dataset.choice ?? each.value) === choice);
  }
}

document.addEventListener("pointermove", (event) => event.buttons || point(event));
document.addEventListener("focusin", point);
document.addEventListener("scroll", () => showRule(null), { capture: true });

export function showAdvised() {
  const button = document.querySelector("#choices .advised");
  if (!button) return;
  for (const each of document.querySelectorAll(".lit")) each.classList.toggle("advised", each.dataset.choice === button.value);
  button.scrollIntoView({ block: "nearest" });
}

// The focus that a new page is given is not the player's pointing.
document.addEventListener("replaced", () => (isRestoring = true));
document.addEventListener("swapped", () => {
  isRestoring = false;
  showRule(null);
});

// The second click of a double click would land on the next decision.
document.addEventListener("click", (event) => {
  const place = event.target.closest("[data-choice]");
  if (event.detail > 1 && (place || event.target.closest("#choices, #undo"))) event.preventDefault();
  else if (place) choose(place);
  else point(event);
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[key];
  if (key === "Escape") return showRule(null);
  if (step && target.id === "advice") {
    document.querySelector("#choices .advised").focus();
  } else if (step && target.closest("#choices")) {
    buttons().at((buttons().indexOf(target) + step) % buttons().length).focus();
  } else if (["Enter", " "].includes(key) && target.closest("#choices, [data-choice]")) {
    if (!event.repeat) target.dataset.choice ? choose(target) : target.click();
  } else return;
  event.preventDefault();
});
