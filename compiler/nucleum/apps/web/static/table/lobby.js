// Options that do not suit the number of players are put away, and each saved game tells how it stands.

const players = document.querySelector("[name=players]");

function showOptions() {
  for (const group of document.querySelectorAll("[data-most-players]")) {
    const areTooFew = players.valueAsNumber < Number(group.dataset.fewestPlayers);
    const areTooMany = players.valueAsNumber > Number(group.dataset.mostPlayers);
    group.disabled = areTooFew || areTooMany;
    group.querySelector(".too-few").hidden = !areTooFew;
    group.querySelector(".too-many").hidden = !areTooMany;
  }
}

// A game's packs may have to be compiled, so they are asked for one by one, as they come into view.
let queue = Promise.resolve();
const watcher = new IntersectionObserver((sightings) => {
  for (const { target } of sightings.filter((each) => each.isIntersecting)) {
    watcher.unobserve(target);
    queue = queue.then(() => summarize(target));
  }
});

async function summarize(element) {
  const response = await fetch(element.dataset.summary).catch(() => null);
  if (response?.ok) element.innerHTML = await response.text();
}

players.addEventListener("input", showOptions);
addEventListener("pageshow", showOptions);
showOptions();
fetch(players.form.dataset.prepare, { method: "POST" }).catch(() => null);
for (const each of document.querySelectorAll("[data-summary]")) watcher.observe(each);
