// The page that adds up the final score. It changes no counter, so it can be tried in mid-game.

function scoringView(page, game) {
  const run = new Run(game, turnRun(game).kept, game.scoring);
  const results = run.play(() => {
    perform(page.body, run.start(run.seats[0]));
    const columns = run.seats.map((seat) => scoreOf(seat, page, run));
    return columns.map((column) => ({ ...column, wins: evaluate(page.wins, run.start(column.seat)) }));
  });
  if (!results) return runView(run, "scoring");

  const restart = () => store.step((game) => (game.scoring = newJournal()));
  const { body } = runView(run, "scoring");
  return { body: [body, resultsView(page, results, run)], actions: [button({ class: "quiet", onclick: restart }, PHRASES.score_again)] };
}

function scoreOf(seat, page, run) {
  const start = run.start(seat);
  const pointsFor = ({ label, points }) => evaluate(points, { ...start, step: { ...start.step, title: label } });
  const points = page.categories.map(pointsFor);
  return { seat, points, total: evaluate(page.total, start) ?? total(points) };
}

function resultsView(page, results, run) {
  const row = (id, label, cell) =>
    element("tr", { "data-category": id }, element("th", { scope: "row" }, label), results.map((result) => element("td", {}, String(cell(result)).replace("-", "−"))));
  const names = results.map(({ seat }) => element("th", { scope: "col" }, run.seatName(seat)));
  const winners = results.filter(({ wins }) => wins).map(({ seat }) => run.seatName(seat));
  const table = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, element("td", {}), names)),
    element("tbody", {}, page.categories.map(({ id, label }, index) => row(id, label, ({ points }) => points[index]))),
    element("tfoot", {}, row("total", PHRASES.total, ({ total }) => total)),
  );
  const verdict = winners.length > 0 && element("p", { class: "asked" }, `${PHRASES.winners} ${winners.join(", ")}`);
  return element("section", { class: "results" }, table, verdict);
}
