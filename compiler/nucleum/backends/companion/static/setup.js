// The page that sets a game up: players and variants, and the steps that then apply.

// Setup stops at no question. Its run gives both the checklist and the counters that a game starts with.
function setupRun(game) {
  const run = new Run(game, {}, newJournal());
  const steps = SCRIPT.pages.filter(({ is }) => is === "Checklist").flatMap(({ body }) => body);
  run.play(() => perform(steps, run.start(run.seats[0])));
  return run;
}

function checklistView(page, game) {
  const run = setupRun(game);
  const counts = range(SCRIPT.fewest_players, SCRIPT.most_players);
  const setPlayers = (players) => store.step((game) => (game.players = players));
  const applies = (option) => !option.needs_automatic || run.automaticSeats.length > 0 || run.optionsRead.has(option.name);
  const suits = (option) => option.fewest_players <= game.players && game.players <= option.most_players;
  const options = SCRIPT.options.filter(applies).filter(suits);
  const flags = options.filter((option) => typeof option.default === "boolean");
  const chosen = flags.filter((option) => run.option(option.name));

  const variants = element(
    "details",
    { open: view.showsVariants, ontoggle: (event) => (view.showsVariants = event.target.open) },
    element("summary", {}, `${PHRASES.variants} (${chosen.length}/${flags.length})`),
    flags.map((option) => flagView(option, run)),
  );
  const table = element(
    "section",
    {},
    element("h2", {}, PHRASES.players),
    segments("players", PHRASES.players, counts, game.players, setPlayers),
    options.filter((option) => !flags.includes(option)).map((option) => numberView(option, run)),
    flags.length > 0 && variants,
  );
  const preparations = page.preparations
    .filter(applies)
    .map(({ title, text }) => ({ rule: "box", title: `${PHRASES.box}: ${title}`, text }));
  const tasks = [...preparations, ...run.notes.filter(({ is }) => is === "task" || is === "tally")];
  return { body: [table, element("section", { class: "checklist" }, tasksView(tasks, page, game))], actions: [] };
}

function setOption(name, value) {
  store.step((game) => (game.options[name] = value));
}

function flagView({ name, label, about }, run) {
  const toggle = () => setOption(name, !run.option(name));
  return checkbox({ name }, run.option(name), toggle, element("b", {}, label), element("small", {}, about));
}

function numberView({ name, label, about, least, most }, run) {
  const pick = (value) => setOption(name, value);
  const picker = segments(name, label, range(least, most), run.option(name), pick);
  return [element("h3", {}, label), picker, element("small", {}, about)];
}

function tallyView({ key, label, times }) {
  return stepper(key, label, times, (value) => store.amend((game) => (game.tallies[key] = value)));
}

// A tick goes by its step and not by its words, so it outlasts a change of language.
function tasksView(tasks, page, game) {
  return tasks.map((task, index) => {
    if (task.is === "tally") return tallyView(task);
    const twins = tasks.slice(0, index).filter(({ rule }) => rule === task.rule).length;
    const key = `${task.rule} ${twins}`;
    const toggle = () => store.step((game) => (game.ticked = toggled(game.ticked, key)));
    const title = task.title || page.title;
    const isHeaded = index > 0 && tasks[index - 1].title === task.title;
    return [!isHeaded && heading(title, task.anchor), checkbox({ name: key }, game.ticked.includes(key), toggle, paragraphs(task.text))];
  });
}
