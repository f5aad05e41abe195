// A component's form: previewing it as it is typed, and saving it.

import "./completion.js";
import { placeOf, unnamedRows, valuesOf } from "./fields.js";
import { ask, serially } from "./navigation.js";

const PAUSE = 250;
const byId = (id) => document.getElementById(id);
const typed = () => JSON.stringify({ id: byId("own-id").value, values: valuesOf(byId("fields")) });

let opened; // What `typed` gave at first.
let seen; // The values that the file had, as far as the author knows.
let hasTriedSaving;
let isSaving = false;
let saves = 0;
let timer;

const isChanged = () => Boolean(byId("editor")) && typed() !== opened;

function open() {
  if (!byId("editor")) return;
  delete byId("editor").dataset.waiting;
  [opened, seen, hasTriedSaving] = [typed(), JSON.parse(byId("editor").dataset.seen), false];
  if ("new" in byId("editor").dataset) preview();
  centreMap();
}

// A form that is in use is not replaced when the files change. Its preview tells of any clash.
export function followWithForm() {
  if (!byId("editor") || (!isSaving && !isChanged() && !byId("fields").contains(document.activeElement))) return false;
  if (!isSaving) preview();
  return true;
}

async function send(address) {
  const body = JSON.stringify({ ...JSON.parse(typed()), seen });
  const response = await ask(address, { method: "POST", headers: { "Content-Type": "application/json" }, body });
  return response && response.json().catch(() => ({ refusal: `${response.status} ${response.statusText}` }));
}

const preview = serially(async () => {
  const [sent, savesBefore] = [typed(), saves];
  const answer = await send(byId("editor").dataset.preview);
  // A save that has overtaken it has told more, such as that nothing was saved.
  if (!answer || isSaving || saves !== savesBefore) return;
  // If more has been typed, its faults may be mended already, but its picture is still the newest.
  if (sent !== typed()) return answer.compiles && showPreview(answer.preview, true);
  show(answer);
  byId("preview").ariaBusy = null;
});

function show({ preview, compiles, faults = [], blanks = [], clashes = [], refusal = "" }) {
  byId("refusal").textContent = refusal;
  for (const old of byId("fields").querySelectorAll(".fault, .clash")) old.remove();
  if (preview !== undefined) showPreview(preview, compiles);
  const fields = byId("fields");
  for (const { field, severity, text, marked } of faults) remark(placeOf(fields, field), severity, text, marked);
  const empty = hasTriedSaving ? [...blanks.map((field) => placeOf(fields, field)), ...unnamedRows(fields)] : [];
  for (const place of empty) remark(place, "error", byId("editor").dataset.blank);
  for (const clash of clashes) showClash(clash);
}

// While it does not compile, the last picture stays, faded.
function showPreview(html, compiles) {
  const pane = byId("preview");
  const [look, wasOpen] = [pane.querySelector(".look"), byId("written")?.open];
  pane.innerHTML = html;
  if (!compiles && look) pane.prepend(look);
  pane.classList.toggle("outdated", !compiles);
  if (wasOpen && byId("written")) byId("written").open = true;
  centreMap();
}

// A small screen shows only a part of a map.
function centreMap() {
  const pane = byId("preview");
  const marked = pane.querySelector(".marked")?.getBoundingClientRect();
  const frame = pane.getBoundingClientRect();
  if (!marked || (marked.top >= frame.top && marked.bottom <= frame.bottom && marked.left >= frame.left && marked.right <= frame.right)) return;
  pane.scrollBy(marked.x + marked.width / 2 - frame.x - frame.width / 2, marked.y + marked.height / 2 - frame.y - frame.height / 2);
}

function remark(place, severity, text, marked) {
  const note = Object.assign(document.createElement("p"), { className: `fault ${severity}`, role: "alert" });
  if (marked) note.append(Object.assign(document.createElement("code"), { textContent: marked }), " ");
  note.append(text);
  (place ?? byId("fields")).append(note);
  note.closest("details")?.setAttribute("open", "");
}

function showClash({ field, value, html }) {
  const place = placeOf(byId("fields"), field);
  place.insertAdjacentHTML("afterend", html);
  const clash = place.nextElementSibling;
  clash.addEventListener("click", ({ target }) => {
    if (!target.dataset.settles) return;
    seen[field] = value;
    if (target.dataset.settles === "theirs") place.replaceWith(clash.querySelector("[data-field]"));
    clash.remove();
    preview();
  });
}

async function commit(address) {
  if (isSaving) return;
  [isSaving, hasTriedSaving] = [true, true];
  clearTimeout(timer);
  byId("editor").ariaBusy = "true";
  const isWhole = !unnamedRows(byId("fields")).length;
  const answer = await send(isWhole ? address : byId("editor").dataset.preview);
  if (answer?.go) return location.assign(answer.go);
  saves += 1;
  [isSaving, byId("editor").ariaBusy, byId("preview").ariaBusy] = [false, null, null];
  if (!answer) return;
  show({ refusal: byId("refusal").dataset.faults, ...answer });
  byId("editor").querySelector(".clash, .fault.error, .faults")?.scrollIntoView({ block: "center" });
}

document.addEventListener("input", ({ target }) => {
  if (!target.closest("#editor")) return;
  const { changed, unchanged } = byId("save").dataset;
  if (changed) byId("save").textContent = isChanged() ? changed : unchanged;
  byId("preview").ariaBusy = "true";
  clearTimeout(timer);
  timer = setTimeout(preview, PAUSE);
});

document.addEventListener("submit", (event) => {
  if (event.target.id !== "editor") return;
  event.preventDefault();
  commit(event.target.dataset.save);
});

document.addEventListener("click", ({ target }) => {
  if (target.dataset.does && confirm(target.dataset.confirm)) commit(target.dataset.does);
});

document.addEventListener("refreshing", (event) => isChanged() && event.preventDefault());
document.addEventListener("swapped", open);
addEventListener("beforeunload", (event) => isChanged() && !isSaving && event.preventDefault());
addEventListener("pageshow", ({ persisted }) => persisted && isSaving && location.reload());
open();
