// The page for the game as a whole: a new one, and carrying this one to another device.

function menuView() {
  const file = new Blob([store.text()], { type: "application/json" });
  const download = element("a", { class: "button", download: "companion.json", href: URL.createObjectURL(file) }, PHRASES.export);
  const takeUp = async (event) => {
    const [picked] = event.target.files;
    if (!picked) return;
    store.takeUp(await picked.text());
    view.showsMenu = false;
    render();
  };
  const upload = element("label", { class: "button" }, PHRASES.import, element("input", { type: "file", onchange: takeUp }));
  const begin = () => {
    view.showsMenu = false;
    store.step((game) => Object.assign(game, newGame(game.players, game.options)));
  };
  return {
    body: [
      element("section", {}, element("h2", {}, SCRIPT.title), element("p", {}, PHRASES.stored), element("small", {}, PHRASES.unofficial)),
      element(
        "section",
        { class: "menu" },
        element("a", { class: "button", href: "reference.html" }, PHRASES.reference),
        download,
        upload,
        button({ "data-menu": "new", onclick: begin }, PHRASES.new_game),
      ),
    ],
    actions: [],
  };
}
