// Which board is open. It follows the question, and otherwise stays where the player left it.

const SMALL = matchMedia("(max-width: 640px), (max-height: 520px)");
const panes = () => [...document.querySelectorAll(".pane")];
const offers = (pane) => pane?.querySelector(".lit:not(details:not([open]) *)");
const advised = (pane) => pane.querySelector(".advised:not(details:not([open]) *)");

let board, showsMap = true, question, turn, viewer;
let isPlayersChoice = false; // The open board is not merely where the last question led.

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

function scrollToTop(pane, element) {
  pane.scrollBy(0, element.getBoundingClientRect().top - pane.getBoundingClientRect().top - 4);
}

// It opens a pane in which `sought` finds something, and gives that.
function openAt(sought) {
  const holding = panes().filter(sought);
  const pane = holding.find((each) => each.id === "map") ?? holding.find((each) => each.id === board) ?? holding[0];
  if (pane && ![board, "map"].includes(pane.id)) isPlayersChoice = false;
  open(pane?.id ?? (showsMap ? "map" : board));
  return pane && sought(pane);
}

function follow(sought, surroundings) {
  const found = openAt(sought), block = found?.closest(surroundings);
  if (block) scrollToTop(block.closest(".pane"), block);
}

// A turn begins with the top of the player's own board.
function goHome() {
  board = viewer;
  draw();
  document.getElementById(board).scrollTo(0, 0);
}

export function arrangePanes() {
  const now = document.getElementById("table").dataset;
  const stamp = document.querySelector("[name=stamp]").value;
  if (now.own !== viewer || !document.getElementById(board)) board = viewer = now.own;
  if (now.turn !== turn && !isPlayersChoice) goHome();
  if (document.querySelector(".stepping")) open("map");
  else if (document.getElementById("advice")) follow(advised, "figure, .stretch, .display");
  else if (stamp !== question) follow(offers, ".display");
  else draw();
  [question, turn] = [stamp, now.turn];
}

document.addEventListener("click", ({ target }) => {
  const id = target.closest("[data-opens]")?.dataset.opens;
  if (!id) return;
  if (id !== "map") isPlayersChoice = id !== viewer;
  open(id);
});
SMALL.addEventListener("change", draw);

// A hidden pane has no place to keep, so the page is opened as it was before its places are restored.
document.addEventListener("replaced", draw);
