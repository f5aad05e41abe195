// Carrying out the script's instructions. `script.py` describes them.
//
// Besides what `evaluate` needs, `at` holds the `step` of the rules that is in hand, the `subject` of the loop
// round it, and the innermost `attempt`. Where a rule goes round the table, a question `namesSeat`.

class Impossible extends Error {
  constructor(at) {
    super("a demand is not met");
    this.step = at.step;
  }
}

function perform(instructions, at) {
  for (const instruction of instructions) {
    at.run.countWork();
    INSTRUCTIONS[instruction.is](instruction, at);
  }
}

const INSTRUCTIONS = {
  Let({ name, value }, at) {
    at.names[name] = evaluate(value, at);
  },

  Keep({ name, holder, value, adds }, at) {
    const slot = slotOf(name, holder, at);
    const given = evaluate(value, at);
    at.run.keep(slot, adds ? (at.run.kept[slot] ?? 0) + given : given, at);
  },

  Unkept({ name }, at) {
    const counter = SCRIPT.counters.find((each) => each.name === name);
    if (counter) at.run.tell(`${at.run.seatName(at.me)}: ${PHRASES.unkept} ${counter.label}`, [], at);
  },

  // The loop has been told whole, so its rounds only move the counters.
  Tally({ question, body }, at) {
    const { game, notes } = at.run;
    const key = `${question.id} ${at.me}`;
    const label = `${at.run.seatName(at.me)} · ${filled(question.text, at)}`;
    const times = game.tallies[key] ?? 0;
    at.run.note({ is: "tally", key, label, times }, at);
    const noted = notes.length;
    for (let round = 0; round < times; round++) perform(body, at);
    notes.length = noted;
  },

  Roll({ name, faces }, at) {
    at.names[name] = at.run.roll(members(evaluate(faces, at)), at);
  },

  Tell({ text, lists }, at) {
    at.run.tell(text ? filled(text, at) : at.step.task, lists, at);
  },

  Require({ condition }, at) {
    if (!evaluate(condition, at)) throw new Impossible(at);
  },

  If({ condition, then, otherwise }, at) {
    perform(evaluate(condition, at) ? then : otherwise, at);
  },

  While({ condition, body }, at) {
    while (evaluate(condition, at)) {
      at.run.countWork();
      perform(body, at);
    }
  },

  ForEach({ name, among, order, body }, at) {
    const rank = (member) => evaluate(order, naming(at, name, member));
    const all = at.run.clockwise(members(evaluate(among, at)), at.me);
    for (const member of all.sort((one, other) => rank(one) - rank(other))) {
      const subject = at.run.seats.includes(member) ? at.subject : nameOf(member) || at.subject;
      perform(body, { ...naming(at, name, member), subject });
    }
  },

  As({ player, automatic, person }, at) {
    const me = evaluate(player, at);
    const body = at.run.isAutomatic(me) ? automatic : person;
    if (at.run.seats.includes(me)) perform(body, { ...at, me, namesSeat: true });
  },

  Call({ routine, args, subject }, at) {
    const asking = { ...at, subject: subject || at.subject };
    const values = Object.entries(args).map(([name, value]) => [name, evaluate(value, asking)]);
    perform(SCRIPT.routines[routine], { ...at, names: Object.fromEntries(values) });
  },

  Step({ id, title, anchor, prose, task, body }, at) {
    const step = {
      rule: id,
      title: title || at.step.title,
      anchor: anchor || at.step.anchor,
      prose: filled(prose, at) || (title ? "" : at.step.prose),
      task: filled(task, at),
    };
    perform(body, { ...at, step });
  },

  // The engine offers only what the demands after a choice allow. Here the player has chosen by then, so a
  // demand that fails sends them back to choose again.
  Try({ body, otherwise }, at) {
    for (;;) {
      const attempt = { hasChosen: false };
      const restore = at.run.checkpoint();
      try {
        return perform(body, { ...at, attempt });
      } catch (error) {
        if (!(error instanceof Impossible)) throw error;
        restore();
        if (attempt.hasChosen) {
          at.run.note({ is: "remark", text: PHRASES.choose_again }, { ...at, step: error.step });
          continue;
        }
        if (error.step.title !== at.step.title) {
          at.run.note({ is: "remark", text: PHRASES.impossible }, { ...at, step: error.step });
        }
        return perform(otherwise, at);
      }
    }
  },

  Narrow: narrow,

  Best({ name, among, it, preferences }, at) {
    let left = members(evaluate(among, at));
    if (left.length === 0) throw new Impossible(at);
    for (const { before, merit } of preferences) {
      if (left.length === 1) break;
      perform(before, at);
      const merits = left.map((candidate) => Number(evaluate(merit, naming(at, it, candidate))));
      left = left.filter((_, index) => merits[index] === Math.max(...merits));
    }
    at.names[name] = left[0];
  },

  Identify({ name, question, field, is_single }, at) {
    const faces = SCRIPT.faces[field];
    const picks = at.run.answer(question.id, { is: "identify", text: filled(question.text, at), faces, is_single }, at);
    // Two that look alike are still two things.
    const earlierTwins = (index) => picks.slice(0, index).filter((pick) => pick === picks[index]).length;
    at.names[name] = picks.map((pick, index) => faces[pick].things[earlierTwins(index)]);
  },

  Resolve({ field, subject }, at) {
    const [thing] = members(evaluate(subject, at));
    const face = SCRIPT.faces[field].find(({ things }) => things.includes(thing));
    if (face) perform(face.body, { ...at, names: {} });
  },

  Branch({ question, options }, at) {
    const answers = options.map(({ label }, index) => [index, filled(label, at)]);
    const picked = at.run.answer(question.id, { is: "answers", text: filled(question.text, at), answers }, at);
    perform(options[picked].body, at);
  },

  Finish({ page }, at) {
    at.run.nextPage = SCRIPT.pages.find(({ id }) => id === page);
  },
};

// Shows one preference at a time, until the player says that one candidate is left.
function narrow({ question, title, preferences, may_fail }, at) {
  const mayFail = may_fail && at.attempt !== null;
  const ask = (id, screen) => at.run.answer(id, { is: "answers", ...screen }, at);
  let left = "several";
  let offersNone = mayFail;

  // How many there are is asked by itself only where the first preference could not ask it as well.
  const opensAttempt = mayFail && !at.attempt.hasChosen;
  if (preferences[0]?.before.length || (opensAttempt && preferences.length !== 1)) {
    const answers = [["one", PHRASES.just_one], ["several", PHRASES.several]];
    left = ask(question.id, {
      text: filled(question.text, at) || PHRASES.how_many,
      replacesProse: question.text.length > 0,
      answers: mayFail ? [["none", PHRASES.none], ...answers] : answers,
    });
    offersNone = false;
  }

  for (const [index, preference] of preferences.entries()) {
    if (left !== "several") break;
    perform(preference.before, at);
    const isLast = index === preferences.length - 1;
    const answers = isLast ? [["one", PHRASES.next]] : [["one", PHRASES.one_left], ["several", PHRASES.still_tied]];
    left = ask(preference.id, {
      lead: `${title} · ${index + 1}/${preferences.length}`,
      text: filled(preference.text, at),
      hint: isLast ? "" : PHRASES.how_to_prefer,
      hidesProse: index > 0,
      answers: offersNone ? [["none", PHRASES.none_at_all], ...answers] : answers,
    });
    offersNone = false;
  }

  if (left === "none") throw new Impossible(at);
  if (mayFail) at.attempt.hasChosen = true;
}
