// Reading a form's values, finding a field by its dotted path, and adding and dropping rows.

const HOLDERS = "#fields, .row, .clash";

export const fieldsOf = (holder) =>
  [...holder.querySelectorAll("[data-field]")].filter((field) => field.parentElement.closest(HOLDERS) === holder);
const rowsOf = (field) => [...field.querySelectorAll(":scope > .rows > .row")];
const control = (parent, selector) => parent.querySelector(selector);

const READERS = {
  kept: (field) => JSON.parse(field.value),
  text: (field) => control(field, "input").value,
  numbers: (field) => control(field, "input").value.split(/[,;]/),
  code: (field) => control(field, "textarea").value,
  one: (field) => control(field, "select").value,
  flag: (field) => (control(field, "input").checked ? "true" : ""),
  // Those that were there keep their order, so that nothing seems changed.
  set: (field) =>
    [...field.querySelectorAll(":scope > .checks :checked")]
      .sort((one, other) => (one.dataset.rank ?? 99) - (other.dataset.rank ?? 99))
      .map((box) => box.value),
  list: (field) => rowsOf(field).map((row) => control(row, "select").value),
  pairs(field) {
    // Two rows for one name are both meant.
    const pairs = {};
    for (const row of rowsOf(field)) {
      const [name, code] = [control(row, "select").value, control(row, "textarea")];
      const joint = code.dataset.language === "number" ? " + " : "; ";
      pairs[name] = [pairs[name], code.value.trim()].filter(Boolean).join(joint);
    }
    return pairs;
  },
  parts: (field) => rowsOf(field).map(valuesOf),
};

export function valuesOf(holder) {
  return Object.fromEntries(fieldsOf(holder).map((field) => [field.dataset.field, READERS[field.dataset.shape](field)]));
}

// The innermost field or row that a path such as `ends.2.do` leads to.
export function placeOf(holder, path) {
  const [name, step, ...rest] = path.split(".");
  const field = fieldsOf(holder).find((each) => each.dataset.field === name && each.type !== "hidden");
  if (!field || !step) return field;
  const rows = rowsOf(field);
  if (field.dataset.shape === "pairs") return rows.find((row) => control(row, "select").value === step) ?? field;
  const row = rows[step - 1];
  return (row && rest.length && placeOf(row, rest.join("."))) || row || field;
}

// Code that has a name beside it is lost without one.
export const unnamedRows = (holder) =>
  [...holder.querySelectorAll("[data-shape=pairs] > .rows > .row")].filter(
    (row) => !row.closest(".clash") && !control(row, "select").value && control(row, "textarea").value.trim(),
  );

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-adds], [data-drops]")) return;
  const field = target.closest(".field");
  if (target.matches("[data-adds]")) {
    field.querySelector(":scope > .rows").append(field.querySelector(":scope > template").content.cloneNode(true));
    rowsOf(field).at(-1).querySelector("select, input, textarea")?.focus();
  } else {
    target.closest(".row").remove();
    field.querySelector(":scope > [data-adds]").focus();
  }
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
