// Panning and zooming a map: by dragging, pinching, the wheel or the buttons.

const MOST_ZOOM = 6, LEAST_ZOOM = 1.4; // To close in by less would only cut off the edges.
const SLOP = 6, FINGER = 28; // In pixels.
const READABLE = 4.2, FAR = 2.3; // In pixels to the map's unit.
const views = new Map(); // By the map's id: its centre and zoom, and whether the player chose them.
const pointers = new Map();
let travelled = 0;
let touch = null; // Where a finger came down. A browser moves its click to whatever it thinks was meant.

const maps = () => [...document.querySelectorAll("#maps svg")];
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const unitsPerPixel = (svg) => 1 / svg.getScreenCTM().a;

function whole(svg) {
  svg.dataset.whole ??= svg.getAttribute("viewBox");
  const [x, y, width, height] = svg.dataset.whole.split(" ").map(Number);
  return { x: x + width / 2, y: y + height / 2, width, height };
}

function viewOf(svg) {
  return views.get(svg.id) ?? { ...whole(svg), zoom: 1 };
}

function show(svg, view) {
  const all = whole(svg), zoom = clamp(view.zoom, 1, MOST_ZOOM);
  const width = all.width / zoom, height = all.height / zoom;
  const x = clamp(view.x, all.x - (all.width - width) / 2, all.x + (all.width - width) / 2);
  const y = clamp(view.y, all.y - (all.height - height) / 2, all.y + (all.height - height) / 2);
  views.set(svg.id, { x, y, zoom, isChosen: view.isChosen && zoom > 1 });
  svg.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
  sizeNames(svg);
}

// From afar, the names keep a size that can be read.
function sizeNames(svg) {
  const scale = 1 / unitsPerPixel(svg);
  svg.style.setProperty("--scale", scale);
  svg.classList.toggle("far", scale < FAR);
}

// The point of the map that is under (left, top) stays there.
function zoomAt(svg, factor, left, top) {
  const view = viewOf(svg), zoom = clamp(view.zoom * factor, 1, MOST_ZOOM), kept = view.zoom / zoom;
  const at = left === undefined ? view : new DOMPoint(left, top).matrixTransform(svg.getScreenCTM().inverse());
  show(svg, { x: at.x + (view.x - at.x) * kept, y: at.y + (view.y - at.y) * kept, zoom, isChosen: true });
}

// A view of those elements, as near as is needed to read them.
function framing(svg, elements) {
  const boxes = elements.map((each) => each.getBBox()), all = whole(svg), margin = 14;
  const left = Math.min(...boxes.map((box) => box.x)), right = Math.max(...boxes.map((box) => box.x + box.width));
  const top = Math.min(...boxes.map((box) => box.y)), bottom = Math.max(...boxes.map((box) => box.y + box.height));
  const { width, height } = svg.getBoundingClientRect();
  const scale = Math.min(width / all.width, height / all.height);
  const wanted = Math.min(READABLE, width / (right - left + margin), height / (bottom - top + margin));
  const zoom = scale > READABLE * 0.7 || wanted < scale * LEAST_ZOOM ? 1 : wanted / scale;
  return { x: (left + right) / 2, y: (top + bottom) / 2, zoom };
}

function isInSight(svg, element) {
  const edges = svg.getBoundingClientRect(), box = element.getBoundingClientRect();
  return box.left >= edges.left && box.right <= edges.right && box.top >= edges.top && box.bottom <= edges.bottom;
}

function overlap(one, other) {
  const a = one.getBBox(), b = other.getBBox();
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

// What is replayed, advised or offered, with the whole of each node that it lies on.
function whatMatters(svg) {
  const selector = document.querySelector(".stepping") ? ".new" : svg.querySelector(".advised:not(.offer)") ? ".advised" : ".lit";
  const parts = [...svg.querySelectorAll(selector)].map((each) => each.closest("svg > g"));
  const nodes = [...svg.querySelectorAll(".node")].filter((node) => parts.some((part) => !part.matches(".link") && overlap(part, node)));
  return [...parts, ...nodes];
}

// The player's own view is kept as long as it shows what matters now.
function frame(svg) {
  if (!svg.getBoundingClientRect().width) return;
  const view = viewOf(svg), wanted = whatMatters(svg);
  show(svg, view);
  if (view.isChosen && wanted.every((each) => isInSight(svg, each))) return;
  show(svg, wanted.length ? framing(svg, wanted) : { ...view, zoom: 1 });
}

// A map changes its size when its tab is opened, and when the screen is turned.
const resizing = new ResizeObserver(() => {
  for (const svg of maps()) viewOf(svg).isChosen ? show(svg, viewOf(svg)) : frame(svg);
});

export function restoreViews() {
  maps().forEach(frame);
  resizing.disconnect();
  resizing.observe(document.getElementById("maps"));
}

document.addEventListener("pointerdown", (event) => {
  const svg = event.target.closest("#maps svg");
  if (event.isPrimary) {
    pointers.clear();
    travelled = 0;
    touch = event.pointerType === "touch" ? { x: event.clientX, y: event.clientY } : null;
  }
  if (svg) pointers.set(event.pointerId, { svg, x: event.clientX, y: event.clientY });
});

document.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
  const last = pointers.get(pointerId);
  if (!last?.svg.isConnected) return;
  const { svg } = last, other = [...pointers.values()].find((each) => each !== last);
  pointers.set(pointerId, { svg, x, y });
  travelled += Math.hypot(x - last.x, y - last.y);
  if (travelled < SLOP) return;
  document.getElementById("rule").hidden = true;
  if (other) {
    const before = Math.hypot(last.x - other.x, last.y - other.y);
    zoomAt(svg, Math.hypot(x - other.x, y - other.y) / (before || 1), (x + other.x) / 2, (y + other.y) / 2);
  }
  const view = viewOf(svg), step = unitsPerPixel(svg) / pointers.size;
  show(svg, { x: view.x - (x - last.x) * step, y: view.y - (y - last.y) * step, zoom: view.zoom, isChosen: true });
});

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, ({ pointerId }) => pointers.delete(pointerId));
}

document.addEventListener("wheel", (event) => {
  const svg = event.target.closest("#maps svg");
  if (!svg) return;
  event.preventDefault();
  zoomAt(svg, Math.exp(-event.deltaY / 400), event.clientX, event.clientY);
}, { passive: false });

// A tap that covers several small choices, or just misses one, closes in on them. It tells whether it did.
function closeInOnDoubt(svg, { x, y }) {
  const distance = (box) => Math.hypot(x - clamp(x, box.left, box.right), y - clamp(y, box.top, box.bottom));
  const boxes = [...svg.querySelectorAll(".lit:not(.link) > .edge")].map((each) => each.getBoundingClientRect());
  const near = boxes.filter((box) => distance(box) < FINGER / 2);
  const size = Math.min(...near.map((box) => Math.min(box.width, box.height)));
  const isPlain = near.length === 1 && distance(near[0]) === 0;
  if (isPlain || size >= FINGER || viewOf(svg).zoom >= MOST_ZOOM) return false;
  const { isChosen } = viewOf(svg);
  zoomAt(svg, (1.2 * FINGER) / size, x, y);
  viewOf(svg).isChosen = isChosen;
  document.getElementById("rule").hidden = true;
  return true;
}

// Neither that nor the end of a drag chooses anything.
document.addEventListener("click", (event) => {
  const touched = event.target.closest("#maps svg");
  if (touched && (travelled >= SLOP || (touch && closeInOnDoubt(touched, touch)))) event.stopImmediatePropagation();
  const factor = event.target.closest("[data-zoom]")?.dataset.zoom;
  if (factor) for (const svg of maps()) zoomAt(svg, Number(factor));
}, { capture: true });
