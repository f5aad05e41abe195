// The frame round every page. The whole of it is drawn anew from the store after each step.

const VIEWS = { Checklist: checklistView, Turns: turnsView, Scoring: scoringView };

const A_LINE = 24; // in pixels

// What is open on this screen, and is no part of the game.
const view = { showsMenu: false, showsVariants: false, correcting: null, place: "" };

function render() {
  const { game } = store;
  const hasAutomaticSeats = new Run(game, {}, newJournal()).automaticSeats.length > 0;
  const pages = SCRIPT.pages.filter(({ is }) => is !== "Turns" || hasAutomaticSeats);
  const page = view.showsMenu ? null : (pages.find(({ id }) => id === game.page) ?? pages[0]);
  const { top = [], body, actions } = pageView(page, game);

  const main = document.querySelector("main");
  const scrolled = main.scrollTop;
  const focused = document.activeElement?.getAttribute("name");
  const message = store.message && element("p", { class: "message", role: "alert" }, store.message);
  fill("#top", message, top);
  fill("main", body);
  fill("#actions", actions);
  fill("nav", navigation(pages, page));

  // A new question is read from the top. A ticked box leaves the page where it was.
  const place = JSON.stringify([page?.id, game.turn.answers.length, game.luck, game.scoring.answers.length]);
  main.scrollTop = place === view.place ? scrolled : 0;
  view.place = place;
  if (focused) document.getElementsByName(focused)[0]?.focus({ preventScroll: true });
  offerAnswers();
}

// On a small screen the tasks may push the question, or the last of a turn, out of sight. Until it is seen, a
// button that scrolls on takes the place of the answers.
function offerAnswers() {
  const question = document.querySelector(".question .asked, .worksheet > :last-child");
  const end = document.querySelector(".finished");
  const foot = document.querySelector("main").getBoundingClientRect().bottom;
  const isBelow = (mark, margin) => mark !== null && mark.getBoundingClientRect().top + margin > foot;
  document.querySelector("#more").hidden = !isBelow(question, A_LINE) && !isBelow(end, -A_LINE);
}

// A screenful at most, so that no task is passed over.
function readOn() {
  const main = document.querySelector("main");
  const goal = document.querySelector(".question, .others") ?? main.lastElementChild;
  const distance = goal.getBoundingClientRect().bottom - main.getBoundingClientRect().bottom + A_LINE / 2;
  main.scrollBy(0, Math.min(distance, main.clientHeight - 2 * A_LINE));
  offerAnswers();
}

// A fault in a pack's rules leaves Back and the other pages working.
function pageView(page, game) {
  try {
    return page ? VIEWS[page.is](page, game) : menuView();
  } catch (error) {
    reportError(error);
    return { body: element("p", { class: "message", role: "alert" }, `${PHRASES.fault} ${error.message}`), actions: [] };
  }
}

function fill(selector, ...children) {
  document.querySelector(selector).replaceChildren(...element("div", {}, children).childNodes);
}

function navigation(pages, shown) {
  const leave = () => Object.assign(view, { showsMenu: false, correcting: null });
  const back = () => {
    leave();
    store.back();
  };
  const tab = (page) => {
    const open = () => {
      leave();
      store.amend((game) => (game.page = page.id));
      render();
    };
    return button({ "data-page": page.id, "aria-current": page === shown && "page", onclick: open }, page.title);
  };
  const openMenu = () => {
    view.showsMenu = true;
    render();
  };
  return [
    button({ id: "back", disabled: store.earlier.length === 0, onclick: back }, `‹ ${PHRASES.back}`),
    pages.map(tab),
    button({ id: "menu", "aria-label": PHRASES.menu, "aria-current": !shown && "page", onclick: openMenu }, "⋯"),
  ];
}

// Another tab has played on.
addEventListener("storage", (event) => {
  if (event.key !== STORAGE_KEY) return;
  store.load();
  render();
});

document.querySelector("main").addEventListener("scroll", () => document.querySelector("#more").hidden || offerAnswers());
document.querySelector("#more").addEventListener("click", readOn);
store.load();
render();
