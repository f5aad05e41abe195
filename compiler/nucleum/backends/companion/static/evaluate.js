// Working out a formula of the script. `script.py` describes them.
//
// A thing is its path, `nothing` is null, and a set is an array. `at` holds the acting seat (`me`), the `names`
// in scope, the `run` that keeps the counters, and inside a worksheet the `sheet` that is being filled in.

function evaluate(formula, at) {
  if (!Array.isArray(formula)) return formula;
  const [operator, ...operands] = formula;
  if (operator in FORMS) return FORMS[operator](at, ...operands);
  if (operator in FOLDS) return fold(FOLDS[operator], at, ...operands);
  return OPERATORS[operator](...operands.map((operand) => evaluate(operand, at)));
}

// One thing may stand where a set is wanted.
function members(value) {
  if (Array.isArray(value)) return value;
  return value === null ? [] : [value];
}

function asSet(things) {
  const order = (thing) => SCRIPT.things[thing]?.order ?? 0;
  return [...new Set(things)].sort((one, other) => order(one) - order(other));
}

function naming(at, name, value) {
  return { ...at, names: { ...at.names, [name]: value } };
}

function total(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0);
}

function range(least, most) {
  return Array.from({ length: Math.max(0, most - least + 1) }, (_, index) => least + index);
}

const OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => (b === 0 ? 0 : Math.floor(a / b)),
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  is: (a, b) => a === b,
  not: (a) => !a,
  min: Math.min,
  max: Math.max,
  to: range,
  nothing: () => null,
  thing: (path) => path,
  list: (...values) => values,
  position: (thing) => SCRIPT.things[thing]?.position ?? 0,
  among: (thing, set) => members(set).includes(thing),
  union: (a, b) => asSet([...members(a), ...members(b)]),
  intersection: (a, b) => asSet(members(a).filter((thing) => members(b).includes(thing))),
  except: (a, b) => asSet(members(a).filter((thing) => !members(b).includes(thing))),
  count: (set) => members(set).length,
  any: (set) => members(set).length > 0,
  item: (set, position, missing) => members(set)[position - 1] ?? missing,
  last: (set, missing) => members(set)[members(set).length - 1] ?? missing,
  tiers: (number, thresholds, prizes) => {
    const reached = thresholds.slice(0, prizes.length).filter((least) => least <= number);
    return prizes[thresholds.lastIndexOf(Math.max(...reached))] ?? 0;
  },
};

// Each takes the members, and what the body came to for each of them.
const FOLDS = {
  where: (set, results) => set.filter((_, index) => results[index]),
  all: (_, results) => results.every(Boolean),
  sum: (_, results) => total(results),
  highest: (_, results) => (results.length ? Math.max(...results) : 0),
  lowest: (_, results) => (results.length ? Math.min(...results) : 0),
  gather: (_, results) => asSet(results.flatMap(members)),
};

function fold(combine, at, name, set, body) {
  const all = members(evaluate(set, at));
  const results = all.map((member) => {
    const sheet = at.sheet?.part(`${name}=${member}`, nameOf(member));
    return evaluate(body, { ...naming(at, name, member), sheet });
  });
  return combine(all, results);
}

// These need `at`, or leave some operands alone.
const FORMS = {
  me: (at) => at.me,
  players: (at) => at.run.game.players,
  seats: (at) => at.run.seats,
  local: (at, name) => at.names[name],
  option: (at, name) => at.run.option(name),
  kept: (at, name, holder, blank) => at.run.kept[slotOf(name, holder, at)] ?? blank,
  held: (at, name) => at.run.held(name, at),
  and: (at, a, b) => evaluate(a, at) && evaluate(b, at),
  or: (at, a, b) => evaluate(a, at) || evaluate(b, at),
  if: (at, condition, then, otherwise) => evaluate(evaluate(condition, at) ? then : otherwise, at),
  with: (at, name, value, body) => evaluate(body, naming(at, name, evaluate(value, at))),
  ask: (at, question) => (at.sheet ? at.sheet.field(question, at) : at.run.whether(question, at)),
  worksheet: (at, formula) => (at.sheet ? evaluate(formula, at) : at.run.howMany(formula, at)),
  rows: (at, question, body) => total(at.sheet.rows(question, at).map((sheet) => evaluate(body, { ...at, sheet }))),

  // Only an automatic seat's counters are kept, so a person has a formula of their own.
  as(at, player, forAutomatic, forPerson) {
    const me = evaluate(player, at);
    return evaluate(at.run.isAutomatic(me) ? forAutomatic : forPerson, { ...at, me });
  },

  printed(at, subject, cases, blank) {
    const thing = evaluate(subject, at);
    const found = cases.find(([things]) => things.includes(thing));
    return found ? evaluate(found[1], at) : blank;
  },
};

// Where a variable, or a thing's state, is kept. Each seat has its own copy of some things.
function slotOf(name, holder, at) {
  const thing = evaluate(holder, at);
  const owner = SCRIPT.things[thing]?.per_player ? at.me : null;
  return [name, thing, owner].filter(Boolean).join(" ");
}

function nameOf(value) {
  if (Array.isArray(value)) return value.map(nameOf).join(", ");
  return SCRIPT.things[value]?.name ?? "";
}

const PLURALS = new Intl.PluralRules(SCRIPT.language);

// A text is a list of strings and blanks. A blank that counts something has a form for each plural category.
function filled(text, at) {
  const shown = (piece) => {
    if (typeof piece === "string") return piece;
    const value = evaluate(piece.formula, at);
    if (typeof value !== "number") return at.run.seats.includes(value) ? at.run.seatName(value) : nameOf(value);
    return [value, piece.forms[PLURALS.select(value)]].filter((part) => part !== undefined).join(" ");
  };
  return text.map(shown).join("");
}
