// Which board is open. It follows the question, and otherwise stays where the player left it.

const SMALL = matchMedia("(max-width: 640px), (max-height: 520px)");
const panes = () => [...document.querySelectorAll(".pane")];
const offers = (pane) => pane?.querySelector(".lit:not(details:not([open]) *)");

let board, showsMap = true, question, viewer;

function open(id) {
  showsMap = id === "map";
  if (!showsMap) board = id;
  draw();
}

function draw() {
  const front = SMALL.matches && showsMap && document.querySelector("#maps svg") ? "map" : board;
  for (const pane of panes()) pane.classList.toggle("open", pane.id === front);
  for (const button of document.querySelectorAll("[data-opens]")) {
    button.setAttribute("aria-pressed", button.dataset.opens === front);
    button.classList.toggle("offers", Boolean(offers(document.getElementById(button.dataset.opens))));
  }
  const tab = document.querySelector("#tabs [aria-pressed=true]");
  tab?.parentElement.scrollTo(tab.offsetLeft - tab.parentElement.offsetLeft - tab.offsetWidth, 0);
  if (front === "log") document.getElementById("log").scrollTo(0, 1e7);
}

function followQuestion() {
  const offering = panes().filter(offers);
  const pane = offering.find((each) => each.id === "map") ?? offering.find((each) => each.id === board) ?? offering[0];
  open(pane?.id ?? (showsMap ? "map" : board));
  if (!pane || pane.id === "map") return;
  const { top } = offers(pane).closest(".display").getBoundingClientRect();
  pane.scrollBy(0, top - pane.getBoundingClientRect().top - 4);
}

export function arrangePanes() {
  const own = document.getElementById("table").dataset.own;
  if (own !== viewer || !document.getElementById(board)) board = viewer = own;
  const stamp = document.querySelector("[name=stamp]").value;
  if (document.querySelector(".stepping")) open("map");
  else if (stamp !== question) followQuestion();
  else draw();
  question = stamp;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-opens]");
  if (button) open(button.dataset.opens);
});
SMALL.addEventListener("change", draw);

// A hidden pane has no place to keep, so the page is opened as it was before its places are restored.
document.addEventListener("replaced", draw);
