// The list of words that may come next, under the rule being typed.

import { ask, serially } from "./navigation.js";

const ROOM = 180;
const list = document.getElementById("words");
const isCode = (element) => element.matches?.("textarea[data-language]");
const beforeCaret = (box) => box.value.slice(0, box.selectionStart);

let offer = null; // The box, the text before its caret, the letters begun, the words, and which is active.

const suggest = serially(async () => {
  const box = document.activeElement;
  if (!isCode(box)) return;
  const before = beforeCaret(box);
  const body = JSON.stringify({ before, language: box.dataset.language });
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  const response = await ask(box.form.dataset.complete, options);
  const { begun, words = [] } = response?.ok ? await response.json() : {};
  if (box !== document.activeElement || before !== beforeCaret(box)) return;
  // A bare number needs no help, and nor does a word that is whole.
  const isFigure = box.dataset.language === "number" && /^\s*-?\d*$/.test(before);
  const isWhole = words.length === 1 && words[0].word === begun && !words[0].takes;
  if (!words.length || isFigure || isWhole) return close();
  offer = { box, before, begun, words, active: begun ? 0 : -1 };
  list.replaceChildren(...words.map(option));
  list.scrollTop = 0;
  list.hidden = false;
  box.ariaExpanded = "true";
  place();
  highlight();
});

function option({ word, takes, about }, index) {
  const item = Object.assign(document.createElement("li"), { id: `word-${index}`, role: "option" });
  const code = Object.assign(document.createElement("code"), { textContent: takes ? `${word}(${takes.join(", ")})` : word });
  item.append(code, Object.assign(document.createElement("span"), { textContent: about.toLowerCase() === word ? "" : about }));
  item.addEventListener("click", () => accept(index));
  return item;
}

// Below the box and any fault of its own, or above it, and never over the buttons that save.
function place() {
  if (!offer) return;
  const box = offer.box.getBoundingClientRect();
  const bottom = offer.box.closest(".row, .field").getBoundingClientRect().bottom;
  const start = Math.min(bottom, box.bottom + 60);
  const below = document.querySelector(".actions").getBoundingClientRect().top - start - 4;
  const above = box.top - 4;
  const isBelow = below >= 110 || below >= above;
  Object.assign(list.style, {
    left: `${box.left}px`,
    width: `${box.width}px`,
    top: isBelow ? `${start}px` : "",
    bottom: isBelow ? "" : `${innerHeight - box.top}px`,
    maxHeight: `${Math.min(isBelow ? below : above, 230)}px`,
  });
}

// For its fault, and for the list.
function makeRoomBelow(box) {
  const pane = document.getElementById("fields");
  const [own, frame] = [box.getBoundingClientRect(), pane.getBoundingClientRect()];
  const lacking = own.bottom + ROOM - frame.bottom;
  if (lacking > 0) pane.scrollBy(0, Math.min(lacking, own.top - frame.top - 30));
}

function highlight() {
  for (const [index, item] of [...list.children].entries()) item.ariaSelected = index === offer.active;
  const active = list.children[offer.active];
  offer.box.setAttribute("aria-activedescendant", active?.id ?? "");
  active?.scrollIntoView({ block: "nearest" });
}

function close() {
  if (offer) offer.box.ariaExpanded = "false";
  offer = null;
  list.hidden = true;
}

function accept(index) {
  const { box, words } = offer;
  const { word, takes } = words[index];
  const begun = beforeCaret(box).match(/[\p{L}\p{N}_]*$/u)[0];
  const rest = box.value.slice(box.selectionStart).match(/^[\p{L}\p{N}_]*/u)[0];
  const end = box.selectionStart + rest.length;
  const following = box.value[end] ?? "";
  const ending = takes ? (following === "(" ? "" : "()") : following ? "" : " ";
  box.setRangeText(word + ending, box.selectionStart - begun.length, end, "end");
  if (takes?.length && ending) box.selectionStart = box.selectionEnd = box.selectionStart - 1;
  close();
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function onKey(event) {
  const { key, target } = event;
  if (!isCode(target)) return;
  // A rule is one line, so Enter only ever takes a word.
  if (key === "Enter") event.preventDefault();
  if (!offer) return;
  const isCurrent = offer.before === beforeCaret(target);
  const chosen = isCurrent && offer.words[offer.active];
  if (key === "ArrowDown" || key === "ArrowUp") {
    const count = offer.words.length;
    offer.active = key === "ArrowDown" ? (offer.active + 1) % count : (Math.max(offer.active, 0) + count - 1) % count;
    highlight();
    event.preventDefault();
  } else if (chosen && (key === "Enter" || (key === "Tab" && !event.shiftKey && chosen.word !== offer.begun))) {
    accept(offer.active);
    event.preventDefault();
  } else if (["Escape", "Enter", "ArrowLeft", "ArrowRight", "Home", "End"].includes(key)) close();
}

if (list) {
  document.addEventListener("input", ({ target }) => isCode(target) && suggest());
  document.addEventListener("focusin", ({ target }) => isCode(target) && !target.value && suggest());
  document.addEventListener("input", ({ target }) => isCode(target) && makeRoomBelow(target));
  document.addEventListener("focusout", close);
  document.addEventListener("keydown", onKey);
  document.addEventListener("scroll", ({ target }) => target !== list && place(), true);
  new MutationObserver(place).observe(document.getElementById("fields"), { childList: true, subtree: true });
  addEventListener("resize", place);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // The box keeps the focus.
}
