// The page that runs the automatic seats, and keeps their counters.

function turnRun(game) {
  const run = new Run(game, { ...setupRun(game).kept, ...game.kept }, game.turn);
  const { button: pressed, seat } = game.turn;
  const routine = SCRIPT.pages.flatMap((page) => page.buttons ?? []).find(({ id }) => id === pressed);
  run.play(() => routine && run.isAutomatic(seat) && perform(routine.body, run.start(seat)));
  return run;
}

function turnsView(page, game) {
  const run = turnRun(game);
  const { body, actions: answers } = runView(run, "turn");
  const top = run.automaticSeats.map((seat) => countersView(run, seat));
  if (view.correcting && run.isAutomatic(view.correcting)) return { top, ...correctionsView(run, view.correcting) };
  if (run.screen) return { top, body, actions: answers };

  // Starting the next run is what closes this one, so a turn needs no tap to end it.
  const starter = ({ id, label }, seat) => {
    const start = () =>
      store.step((game) => {
        Object.assign(game, { kept: run.kept, turn: newJournal(id, seat), luck: scrambled(game.luck + 1) });
      });
    const whose = run.automaticSeats.length > 1 ? `${run.seatName(seat)}: ` : "";
    return button({ "data-button": id, "data-seat": seat, onclick: start }, whose + label);
  };
  const starters = (routine) => (routine.is_shared ? run.automaticSeats.slice(0, 1) : run.automaticSeats).map((seat) => starter(routine, seat));
  const [usual, ...others] = page.buttons;
  const more = element("details", { class: "others" }, element("summary", {}, PHRASES.other_buttons), others.map(starters));
  const about = game.turn.button === null && element("section", {}, paragraphs(page.about));
  const finished = game.turn.button !== null && element("p", { class: "finished" }, `✓ ${PHRASES.finished}`);
  const actions = run.nextPage ? [pageButton(run.nextPage)] : usual && starters(usual);
  return { top, body: [about, body, noticesView(page, run), finished, others.length > 0 && more], actions };
}

function noticesView(page, run) {
  const holds = ({ condition }) => evaluate(condition, run.start(run.automaticSeats[0]));
  const notices = run.nextPage ? [{ id: "over", text: PHRASES.over }] : page.notices.filter(holds);
  return notices.map(({ id, text }) => element("section", { class: "notice", role: "status", "data-notice": id }, paragraphs(text)));
}

// Any scoring that was tried in mid-game is out of date.
function pageButton(page) {
  const open = () => store.step((game) => Object.assign(game, { page: page.id, scoring: newJournal() }));
  return button({ "data-opens": page.id, onclick: open }, page.title);
}

function countersView(run, seat) {
  const counter = ({ name, label, strip: signs }) => {
    const value = element("b", { "data-counter": name }, run.kept[`${name} ${seat}`] ?? 0);
    return element("span", { class: "counter" }, element("span", {}, strip(signs), value), element("small", {}, label));
  };
  const toggle = () => {
    view.correcting = view.correcting === seat ? null : seat;
    render();
  };
  return button(
    { class: "counters", "data-counters": seat, title: PHRASES.correct, onclick: toggle },
    run.automaticSeats.length > 1 && element("span", { class: "whose" }, run.automaticSeats.indexOf(seat) + 1),
    SCRIPT.counters.filter(({ is_minor }) => !is_minor).map(counter),
    element("span", { class: "adjust", "aria-label": PHRASES.correct }, "±"),
  );
}

function correctionsView(run, seat) {
  let isBegun = false;
  const field = ({ name, label }) => {
    const slot = `${name} ${seat}`;
    let value = run.kept[slot] ?? 0;
    return stepper(name, label, value, (wanted) => {
      if (!isBegun) store.mark();
      isBegun = true;
      store.amend((game) => game.turn.corrections.push({ after: run.answered, slot, by: wanted - value }));
      value = wanted;
      document.querySelector(`[data-counters="${seat}"]`).replaceWith(countersView(turnRun(store.game), seat));
    });
  };
  const close = () => {
    view.correcting = null;
    render();
  };
  const body = element("section", {}, element("h2", {}, `${PHRASES.correct} · ${run.seatName(seat)}`), SCRIPT.counters.map(field));
  return { body, actions: [button({ "data-answer": "done", onclick: close }, PHRASES.next)] };
}
