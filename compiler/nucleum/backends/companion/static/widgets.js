// The parts that pages are made of. Text only ever enters the page as text.

// A key that starts with "on" is a listener. Children may be nested in arrays, and empty ones are left out.
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return made;
}

function button(attributes, ...children) {
  return element("button", { type: "button", ...attributes }, children);
}

function paragraphs(text, className) {
  return text.split("\n").filter(Boolean).map((line) => element("p", { class: className }, line));
}

function strip(signs) {
  const shown = ({ value, is_icon }) =>
    is_icon ? element("span", { class: `icon i${SCRIPT.icons.indexOf(value)}` }) : value;
  return signs.length > 0 && element("span", { class: "strip", "aria-hidden": "true" }, signs.map(shown));
}

function ruleLink(anchor) {
  const href = `reference.html#${encodeURIComponent(anchor)}`;
  return element("a", { class: "rule", href }, PHRASES.rule);
}

function checkbox(attributes, checked, onToggle, ...label) {
  const box = element("input", { type: "checkbox", checked, onchange: onToggle, ...attributes });
  return element("label", { class: "check" }, box, element("span", {}, label));
}

function toggled(list, member) {
  return list.includes(member) ? list.filter((each) => each !== member) : [...list, member];
}

// One button for each of a few numbers.
function segments(name, label, numbers, chosen, onPick) {
  const each = (number) =>
    button({ "aria-pressed": String(number === chosen), "data-value": number, onclick: () => onPick(number) }, number);
  return element("div", { class: "segments", role: "group", "aria-label": label, "data-name": name }, numbers.map(each));
}

// A whole number from 0 up, typed or stepped. It keeps itself up to date, so typing needs no new page.
function stepper(name, label, value, onChange) {
  const read = () => Math.max(0, Math.trunc(Number(input.value)) || 0);
  const input = element("input", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    value,
    name,
    "aria-label": label,
    onfocus: () => input.select(),
    oninput: () => onChange(read()),
    onchange: () => (input.value = read()),
  });
  const stepBy = (by) => () => {
    input.value = Math.max(0, read() + by);
    onChange(read());
  };
  const less = button({ "aria-label": `${label} −1`, onclick: stepBy(-1) }, "−");
  const more = button({ "aria-label": `${label} +1`, onclick: stepBy(1) }, "+");
  return element("div", { class: "field" }, element("span", {}, label), element("div", { class: "stepper" }, less, input, more));
}

function signed(number) {
  return number < 0 ? `−${-number}` : `+${number}`;
}
