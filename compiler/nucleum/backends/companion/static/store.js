// What the player has entered: kept in the browser after every tap, and carried to another device as a file.

const STORAGE_KEY = `nucleum-companion ${SCRIPT.packs.join(" ")}`;
const FORMAT = 1;
const MOST_UNDONE = 200;

function newGame(players = SCRIPT.fewest_players, options = {}) {
  return {
    page: "",
    players,
    options,
    luck: Math.floor(Math.random() * 2 ** 31),
    ticked: [],
    tallies: {}, // the numbers entered in the checklist
    kept: {}, // the counters as they were before the turn in hand; what is not here is as setup leaves it
    turn: newJournal(),
    scoring: newJournal(),
  };
}

const store = {
  game: newGame(),
  earlier: [], // the game before each step, for Back
  message: "",

  // One step, which Back undoes.
  step(change) {
    this.mark();
    this.amend(change);
    render();
  },

  // Back will return to this point.
  mark() {
    this.earlier = [...this.earlier, copyOf(this.game)].slice(-MOST_UNDONE);
  },

  // Part of a step, such as a digit.
  amend(change) {
    this.message = "";
    change(this.game);
    this.save();
  },

  back() {
    this.game = this.earlier.pop();
    this.amend(() => {});
    render();
  },

  text() {
    return JSON.stringify({ format: FORMAT, packs: SCRIPT.packs, game: this.game, earlier: this.earlier });
  },

  save() {
    try {
      localStorage.setItem(STORAGE_KEY, this.text());
    } catch {
      this.message = PHRASES.not_stored;
    }
  },

  load() {
    try {
      const text = localStorage.getItem(STORAGE_KEY);
      if (text) Object.assign(this, readSaved(text));
    } catch (error) {
      this.message = error instanceof BadFile ? error.message : PHRASES.not_stored;
    }
  },

  // Back returns to the game that this replaces.
  takeUp(text) {
    try {
      const { game, earlier } = readSaved(text);
      this.earlier = [...earlier, this.game].slice(-MOST_UNDONE);
      this.game = game;
      this.amend(() => {});
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      this.message = error.message;
    }
  },
};

function copyOf(data) {
  return JSON.parse(JSON.stringify(data));
}

class BadFile extends Error {}

function readSaved(text) {
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    throw new BadFile(PHRASES.bad_file);
  }
  if (saved?.format !== FORMAT || !Array.isArray(saved.packs) || !Array.isArray(saved.earlier)) {
    throw new BadFile(PHRASES.bad_file);
  }
  if (saved.packs.join() !== SCRIPT.packs.join()) {
    throw new BadFile(`${PHRASES.other_packs} ${saved.packs.join(", ")}`);
  }
  if (!isGame(saved.game)) throw new BadFile(PHRASES.bad_file);
  return { game: saved.game, earlier: saved.earlier.filter(isGame) };
}

function isGame(game) {
  const template = { ...newGame(), turn: { ...newJournal(), button: undefined, seat: undefined } };
  template.scoring = template.turn;
  return hasShape(game, template) && range(SCRIPT.fewest_players, SCRIPT.most_players).includes(game.players);
}

function hasShape(data, template) {
  if (template === undefined) return true;
  if (Array.isArray(template)) return Array.isArray(data);
  if (typeof template !== "object") return typeof data === typeof template;
  if (typeof data !== "object" || data === null) return false;
  return Object.keys(template).every((key) => hasShape(data[key], template[key]));
}
