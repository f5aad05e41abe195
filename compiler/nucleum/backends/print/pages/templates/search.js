// Shows only the sections and rows that hold every word typed, whatever their capitals and accents.
const STROKED = { ł: "l", đ: "d", ø: "o", ß: "ss" };
const fold = (text) =>
  text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replace(/[łđøß]/g, (letter) => STROKED[letter]);

const box = document.querySelector("#search");
const textOf = (elements) => fold([...elements].map((element) => element.textContent).join(" "));
const sections = [...document.querySelectorAll("main section")].map((section) => ({
  section,
  title: textOf(section.querySelectorAll("h3")),
  prose: [...section.querySelectorAll(":scope > .body > :not(.rows)")],
  groups: [...section.querySelectorAll(".rows")],
  rows: [...section.querySelectorAll(".row")].map((row) => ({
    row,
    text: `${textOf(row.children)} ${fold(row.id.replace(/.*\./, ""))}`,
  })),
}));

function search() {
  const words = fold(box.value).split(/\s+/).filter(Boolean);
  const holds = (text) => words.every((word) => text.includes(word));
  for (const { section, title, prose, groups, rows } of sections) {
    const told = holds(`${title} ${textOf(prose)}`);
    for (const { row, text } of rows) row.hidden = !holds(`${title} ${text}`);
    for (const group of groups) group.hidden = !group.querySelector(".row:not([hidden])");
    for (const block of prose) block.hidden = !told;
    section.hidden = !(told && prose.length) && groups.every((group) => group.hidden);
  }
  for (const chapter of document.querySelectorAll("main article")) {
    chapter.hidden = !chapter.querySelector("section:not([hidden])");
  }
  document.body.classList.toggle("searching", words.length > 0);
  document.querySelector("#no-match").hidden = Boolean(document.querySelector("main article:not([hidden])"));
}

box.hidden = false;
box.addEventListener("input", () => {
  search();
  scrollTo(0, 0);
});
// A link must be able to reach what the search has hidden.
document.addEventListener("click", (event) => {
  if (box.value && event.target.closest("a[href^='#']")) {
    box.value = "";
    search();
  }
});
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== box) {
    event.preventDefault();
    box.focus();
  }
});
