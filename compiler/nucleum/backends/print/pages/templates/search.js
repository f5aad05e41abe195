// Shows only the sections and rows that hold every word typed, counting the headings that they stand under.
const STROKED = { ł: "l", đ: "d", ø: "o", ß: "ss" };
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}'’‘ʼ`´]*/gu;
const SECTION_NUMBER = /^\s*§?\s*(\d+)[.,](\d+)\s*$/; // as the aids give it
const MOST_STEPS = 10;

// The words of a text, without their capitals, accents and apostrophes.
function wordsOf(text) {
  return (text.replace(/\p{Cf}/gu, "").match(WORD) ?? []).map((word) =>
    word
      .toLowerCase()
      .replace(/['’‘ʼ`´]/g, "")
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .replace(/[łđøß]/g, (letter) => STROKED[letter]),
  );
}

// A word without what may be its ending, so that one form of it finds the others.
function stemOf(word) {
  if (word.length < 5 || /\d/.test(word)) return word;
  return word.length < 8 ? word.replace(/[aeiouys]$/, "") : word.slice(0, -3);
}

const plain = (text) => ` ${wordsOf(text).join(" ")}`;
// A long word is also found inside compounds. A short one is not: "tie" would find "cities".
const has = (text, word) => text.includes(` ${stemOf(word)}`) || (isLong(word) && text.includes(word));
const isLong = (word) => word.length > 3 || /\d/.test(word);

function* textNodes(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement.closest(".number, .strip")) yield walker.currentNode;
  }
}

const textOf = (elements) =>
  plain([...elements].flatMap((element) => [...textNodes(element)].map((node) => node.data)).join(" "));

// Those of a list that is too long to look through. Each keeps its number while others are hidden.
function stepsOf(section) {
  const steps = [...section.querySelectorAll(":scope > .body > ol > li")];
  if (steps.length <= MOST_STEPS) return [];
  steps.forEach((step, index) => (step.value = index + 1));
  return steps.map((step) => ({ step, text: textOf([step]) }));
}

function indexed(section) {
  const prose = [...section.querySelectorAll(":scope > .body > :not(.rows)")];
  return {
    section,
    number: section.querySelector("h3 .number")?.textContent,
    title: textOf(section.querySelectorAll("h3")),
    chapter: textOf(section.closest("article").querySelectorAll("h2")),
    prose,
    text: textOf(prose),
    steps: stepsOf(section),
    groups: [...section.querySelectorAll(".rows")],
    rows: [...section.querySelectorAll(".row")].map((row) => ({
      row,
      text: textOf([row]) + plain(row.id.replace(/.*\./, "")),
    })),
  };
}

const box = document.querySelector("#search");
const chapters = [...document.querySelectorAll("main article")];
const sections = [...document.querySelectorAll("main section")].map(indexed);

function search(query) {
  const wanted = query.match(SECTION_NUMBER)?.slice(1).join(".");
  const words = wanted ? [] : wordsOf(query);
  const holds = (text) => words.every((word) => has(text, word));
  for (const { section, number, title, chapter, prose, text, steps, groups, rows } of sections) {
    const told = holds(chapter + title + text);
    const isInOneStep = steps.some((each) => holds(chapter + title + each.text));
    for (const each of steps) each.step.hidden = isInOneStep && !holds(chapter + title + each.text);
    for (const each of rows) each.row.hidden = !holds(chapter + title + each.text);
    for (const group of groups) group.hidden = !group.querySelector(".row:not([hidden])");
    for (const block of prose) block.hidden = !told;
    const isEmpty = !(told && prose.length) && groups.every((group) => group.hidden);
    section.hidden = wanted ? number !== wanted : isEmpty;
  }
  for (const chapter of chapters) chapter.hidden = !chapter.querySelector("section:not([hidden])");
  document.body.classList.toggle("searching", Boolean(wanted) || words.length > 0);
  document.querySelector("#no-match").hidden = chapters.some((chapter) => !chapter.hidden);
  listHeadings(words, holds);
  highlight(words);
}

// What is found stays in the book's order, so the headings that name it are offered first.
function listHeadings(words, holds) {
  const named = [
    ...chapters.map((chapter) => chapter.querySelector("h2")).filter((title) => holds(textOf([title]))),
    ...sections.filter(({ title }) => title.trim() && holds(title)).map(({ section }) => section.querySelector("h3")),
  ];
  const links = words.length ? named.slice(0, 8).map((title) => title.querySelector("a")) : [];
  document.querySelector("#headings").replaceChildren(...links.filter(Boolean).map((link) => link.cloneNode(true)));
}

function highlight(words) {
  if (!window.Highlight) return;
  const found = new Highlight();
  const sought = words.filter((word) => word.length > 2);
  for (const { section } of sought.length ? sections.filter(({ section }) => !section.hidden) : []) {
    for (const node of textNodes(section)) {
      for (const { 0: word, index } of node.data.matchAll(WORD)) {
        const folded = plain(word);
        if (sought.some((each) => has(folded, each))) {
          const ends = { startOffset: index, endOffset: index + word.length };
          found.add(new StaticRange({ startContainer: node, endContainer: node, ...ends }));
        }
      }
    }
  }
  CSS.highlights.set("found", found);
}

// A search is kept in the browser's history, so that Back and a reload return to it.
// Its address has no fragment: following a link must always make a new entry.
let remembering;
function remember() {
  clearTimeout(remembering);
  history.replaceState({ query: box.value, top: scrollY }, "", location.href.split("#")[0]);
}

function recall() {
  clearTimeout(remembering);
  const { query = "", top = 0 } = history.state ?? {};
  if (query === box.value && !query) return;
  box.value = query;
  search(query);
  if (query) scrollTo(0, top);
  else document.querySelector(":target")?.scrollIntoView();
}

box.hidden = false;
box.addEventListener("input", () => {
  search(box.value);
  scrollTo(0, 0);
  clearTimeout(remembering);
  remembering = setTimeout(remember, 300); // Safari refuses a page that rewrites its history at every key.
});
// A link must be able to reach what the search has hidden.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (box.value && link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    remember();
    box.value = "";
    search("");
    location.hash = link.hash;
  }
});
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== box) {
    event.preventDefault();
    box.focus();
  }
});
addEventListener("popstate", recall);
recall();
