// A run as the player sees it: what has happened since their last answer, and then the next question.
//
// Each view is `{ body, actions }`. The actions stay at the foot of the page, under the thumb. `journal` names
// the part of the game in which the run's answers are stored.

function runView(run, journal) {
  const notes = notesView(run, journal);
  if (run.screen === null) return { body: notes, actions: [] };

  const { screen } = run;
  const reply = (value) =>
    store.step((game) => {
      const answers = [...game[journal].answers.slice(0, run.answered), { id: screen.id, value }];
      Object.assign(game[journal], { answers, draft: {} });
    });
  const { body, actions } = SCREENS[screen.is](screen, reply, journal);
  const showsProse = !screen.replacesProse && !screen.hidesProse && !run.notes.some(({ text }) => text === screen.prose);
  const whose = screen.namesSeat || run.seats.length > 2 || journal === "scoring" ? run.seatName(screen.seat) : "";
  const question = element(
    "section",
    { class: "question", "data-question": screen.id, "data-seat": screen.seat },
    heading([whose, screen.title, screen.subject].filter(Boolean).join(" · "), screen.anchor),
    showsProse && paragraphs(screen.prose, "prose"),
    body,
  );
  return { body: [notes, question], actions };
}

function heading(title, anchor) {
  return element("header", {}, element("h2", {}, title), anchor && ruleLink(anchor));
}

// Notes that follow one another under one title share a card.
function notesView(run, journal) {
  const cards = [];
  for (const note of run.notes) {
    const last = cards[cards.length - 1];
    if (last?.[0].title === note.title) last.push(note);
    else cards.push([note]);
  }
  return cards.map((notes) =>
    element(
      "section",
      { class: "notes" },
      heading(notes[0].title, notes[0].anchor),
      notes.filter(({ is }) => is in NOTES).map((note) => NOTES[note.is](note, journal)),
      changesView(run, notes.filter(({ is }) => is === "change")),
      exceptionsView(notes.filter(({ is }) => is === "exception"), journal),
    ),
  );
}

const NOTES = {
  remark: ({ text }) => element("p", { class: "remark" }, text),

  task: ({ text, lists, anchor }) =>
    element("div", { class: "task", "data-rule": anchor }, paragraphs(text), lists.map(listView)),

  roll({ number, value, faces, text }, journal) {
    const enter = (own) => store.step((game) => (game[journal].rolls[number] = own));
    const die = segments("roll", PHRASES.rolled, faces, value, enter);
    return [element("div", { class: "roll" }, element("b", {}, `${PHRASES.rolled} ${value}`), die), paragraphs(text)];
  },
};

function listView({ title, preferences }) {
  const items = preferences.map((text) => element("li", {}, text));
  return element("details", {}, element("summary", {}, title), element("ol", {}, items));
}

function changesView(run, changes) {
  const chips = run.automaticSeats.flatMap((seat) =>
    SCRIPT.counters.map((counter) => {
      const by = total(changes.filter((change) => change.seat === seat && change.counter === counter).map(({ by }) => by));
      const whose = run.automaticSeats.length > 1 ? `${run.seatName(seat)}: ` : "";
      return by !== 0 && !counter.is_minor && element("li", {}, whose, strip(counter.strip), `${counter.label} `, element("b", {}, signed(by)));
    }),
  );
  return chips.some(Boolean) && element("ul", { class: "changes", "data-rule": changes[0].anchor }, chips);
}

function exceptionsView(notes, journal) {
  const box = ({ id, seat, key, text, ticked }) => {
    const toggle = () => store.step((game) => (game[journal].exceptions = toggled(game[journal].exceptions, key)));
    return checkbox({ "data-exception": id, "data-seat": seat, "data-key": key }, ticked, toggle, text);
  };
  const title = element("h3", {}, PHRASES.exceptions);
  return notes.length > 0 && element("div", { class: "exceptions" }, title, notes.map(box));
}

// What follows the question mark explains the question, and is set in lighter type.
function askedView(text) {
  const [, question, rest] = text.match(/^([^?]*\??)(.*)$/s);
  return [paragraphs(question, "asked"), paragraphs(rest.trim())];
}

const SCREENS = {
  answers({ lead, text, hint, answers }, reply) {
    const each = ([value, label]) => button({ "data-answer": String(value), onclick: () => reply(value) }, label);
    const body = [lead && element("h3", {}, lead), askedView(text), hint && element("p", { class: "hint" }, hint)];
    return { body, actions: answers.map(each) };
  },

  // The player taps what is printed on some things. Of one thing, they are offered only what does something.
  identify({ text, faces, is_single }, reply, journal) {
    const picks = store.game[journal].draft.picks ?? [];
    const each = (face, index) => {
      const times = picks.filter((pick) => pick === index).length;
      const pick = () => {
        if (times === face.things.length) return;
        if (is_single) reply([...picks, index]);
        else store.step((game) => (game[journal].draft.picks = [...picks, index]));
      };
      const attributes = { "aria-pressed": String(times > 0), "data-face": index, title: face.label, onclick: pick };
      const speaksForItself = face.strip.length > 1;
      if (is_single && face.body.length === 0) return null;
      return button(attributes, strip(face.strip), element("span", { class: speaksForItself && "unseen" }, face.label), times > 1 && `×${times}`);
    };
    const label = is_single ? PHRASES.something_else : picks.length ? PHRASES.no_more : PHRASES.none;
    const done = button({ class: picks.length === 0 && "quiet", "data-answer": "done", onclick: () => reply(picks) }, label);
    return { body: [askedView(text), element("div", { class: "faces" }, faces.map(each))], actions: [done] };
  },

  worksheet({ workOut }, reply, journal) {
    const entries = () => store.game[journal].draft;
    const form = element("div", { class: "worksheet" });
    const result = element("output", {});
    let shown = "";

    // Lines are made anew only when there are others, so that a field keeps its focus while it is typed in.
    const refresh = () => {
      const { total, lines } = workOut(entries());
      const keys = lines.map(({ key }) => key).join();
      if (keys !== shown) form.replaceChildren(...lines.flatMap((line, index) => lineView(line, lines[index - 1])));
      shown = keys;
      result.textContent = `= ${total}`;
    };
    const lineView = ({ key, heading, label, value }, above) => {
      const enter = (entered) => {
        store.amend((game) => (game[journal].draft[key] = entered));
        refresh();
      };
      const field =
        typeof value === "number"
          ? stepper(key, label, value, enter)
          : checkbox({ name: key }, value, (event) => enter(event.target.checked), label);
      return heading && heading !== above?.heading ? [element("h3", {}, heading), field] : [field];
    };

    refresh();
    return { body: form, actions: [result, button({ "data-answer": "done", onclick: () => reply(entries()) }, PHRASES.next)] };
  },
};
