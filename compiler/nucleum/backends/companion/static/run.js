// One run of a routine: a turn, the setup, the scoring.
//
// All that is stored of a run is its journal: what the player has answered. To show a screen, the routine is
// carried out from its start, until it asks something that the journal does not hold.

const MOST_INSTRUCTIONS = 100000;

function newJournal(button = null, seat = null) {
  return { button, seat, answers: [], exceptions: [], rolls: {}, corrections: [], draft: {} };
}

class Unanswered extends Error {}

class Run {
  // `game` has the number of `players`, their `options`, and the `luck` that its dice come from.
  constructor(game, kept, journal) {
    this.game = game;
    this.kept = { ...kept };
    this.journal = journal;
    this.answered = 0;
    this.rolled = 0;
    this.work = 0;
    this.optionsRead = new Set();
    this.notes = []; // what has happened since the last answer
    this.screen = null; // the question that the run has stopped at
    this.nextPage = null; // where to go on, if the run has finished the game
    this.seats = SCRIPT.seats;
    this.seats = SCRIPT.seats.slice(0, evaluate(SCRIPT.seat_count, this.start(SCRIPT.seats[0])));
  }

  start(me) {
    const step = { title: "", anchor: "", prose: "", task: "" };
    return { run: this, me, names: {}, step, subject: "", namesSeat: false, attempt: null, sheet: null };
  }

  // Returns what `work` does, or undefined if it has stopped at a question.
  play(work) {
    try {
      const result = work();
      this.applyCorrections();
      return result;
    } catch (error) {
      if (!(error instanceof Unanswered || error instanceof Impossible)) throw error;
    }
  }

  countWork() {
    if (++this.work > MOST_INSTRUCTIONS) throw new Error(PHRASES.endless);
  }

  option(name) {
    this.optionsRead.add(name);
    return this.game.options[name] ?? SCRIPT.options.find((option) => option.name === name).default;
  }

  // Seats

  isAutomatic(seat) {
    return this.seats.indexOf(seat) >= this.game.players;
  }

  get automaticSeats() {
    return this.seats.slice(this.game.players);
  }

  seatName(seat) {
    const automatic = this.isAutomatic(seat);
    const peers = automatic ? this.automaticSeats : this.seats.slice(0, this.game.players);
    const name = automatic ? PHRASES.automatic : PHRASES.person;
    return peers.length > 1 ? `${name} ${peers.indexOf(seat) + 1}` : name;
  }

  // Players take turns from `me` on; other things keep their order.
  clockwise(things, me) {
    const isBefore = (thing) => this.seats.slice(0, this.seats.indexOf(me)).includes(thing);
    return [...things.filter((thing) => !isBefore(thing)), ...things.filter(isBefore)];
  }

  // What has happened

  note(note, at) {
    this.notes.push({ rule: at.step.rule, title: at.step.title, anchor: at.step.anchor, ...note });
  }

  tell(text, lists, at) {
    const twin = this.notes.find((note) => note.is === "task" && note.text === text);
    if (twin && twin.lists.length === 0) twin.lists = lists;
    if (text && !twin && at.step.told !== text) this.note({ is: "task", text, lists }, at);
    at.step.told = text;
  }

  keep(slot, value, at) {
    const counter = SCRIPT.counters.find(({ name }) => slot === `${name} ${at.me}`);
    const by = value - (this.kept[slot] ?? 0);
    this.kept[slot] = value;
    if (counter && by) this.note({ is: "change", counter, seat: at.me, by }, at);
  }

  // Returns a function that takes back the changes made from here on.
  checkpoint() {
    const kept = { ...this.kept };
    const { notes, answered } = this;
    const noted = notes.length;
    return () => {
      this.kept = kept;
      for (let earlier = answered; earlier < this.answered; earlier++) this.applyCorrections(earlier);
      const since = this.notes === notes ? notes.splice(noted) : this.notes.splice(0);
      this.notes.push(...since.filter((note) => note.is === "exception"));
    };
  }

  // A counter that is corrected by hand changes at that point of the run, so no earlier question does.
  applyCorrections(answered = this.answered) {
    for (const { after, slot, by } of this.journal.corrections) {
      if (after === answered) this.kept[slot] = (this.kept[slot] ?? 0) + by;
    }
  }

  // A roll follows from the game's luck, so going back does not roll again. The player may enter their own.
  roll(faces, at) {
    if (faces.length === 0) return 0;
    const number = this.rolled++;
    const own = this.journal.rolls[number];
    const value = faces.includes(own) ? own : faces[scrambled(this.game.luck + number) % faces.length];
    this.note({ is: "roll", number, value, faces: [...new Set(faces)], text: at.step.task }, at);
    return value;
  }

  // Questions

  answer(id, screen, at) {
    this.applyCorrections();
    const given = this.journal.answers[this.answered];
    if (given?.id === id) {
      this.answered++;
      this.notes = [];
      return given.value;
    }
    this.screen = { id, seat: at.me, namesSeat: at.namesSeat, subject: at.subject, ...at.step, ...screen };
    throw new Unanswered();
  }

  whether(question, at) {
    const text = filled(question.text, at);
    if (question.usually === null) {
      const answers = [[false, PHRASES.no], [true, PHRASES.yes]];
      return this.answer(question.id, { is: "answers", text, answers, replacesProse: question.is_worded }, at);
    }
    // What is rare is not asked. It is a box on the next screen, and ticking it runs the routine anew.
    const blanks = question.text.filter((piece) => piece.formula).map((piece) => evaluate(piece.formula, at));
    const key = [this.answered, question.id, ...blanks].join(" ");
    const ticked = this.journal.exceptions.includes(key);
    if (text && !this.notes.some((note) => note.key === key)) {
      this.note({ is: "exception", id: question.id, seat: at.me, key, text, ticked }, at);
    }
    return question.usually !== ticked;
  }

  howMany(formula, at) {
    const workOut = (entries) => Sheet.workOut(formula, at, entries);
    const blank = workOut({});
    if (blank.lines.length === 0) return blank.total;
    const id = blank.lines.find((line) => line.id).id;
    return workOut(this.answer(id, { is: "worksheet", workOut }, at)).total;
  }

  // A person's counter, which is asked for once.
  held(name, at) {
    const label = SCRIPT.held[name];
    const question = { id: name, text: [label], is_number: true };
    return (this.kept[`${name} ${at.me}`] ??= this.howMany(["ask", question], at));
  }
}

// MurmurHash3's finalizer: neighbouring numbers give unrelated ones.
function scrambled(number) {
  let mixed = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}
