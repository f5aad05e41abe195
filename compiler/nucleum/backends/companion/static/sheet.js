// A worksheet: the questions of one formula, on one screen, with the arithmetic done.
//
// Its lines are found by working the formula out with what has been entered so far.

const MOST_ROWS = 50;

class Sheet {
  constructor(entries, lines, path, heading) {
    Object.assign(this, { entries, lines, path, heading });
  }

  static workOut(formula, at, entries) {
    const sheet = new Sheet(entries, [], "", "");
    return { total: evaluate(formula, { ...at, sheet }), lines: sheet.lines };
  }

  // The same questions again, of one member of a set.
  part(name, heading) {
    return new Sheet(this.entries, this.lines, `${this.path}${name}/`, heading || this.heading);
  }

  field(question, at) {
    const key = this.path + question.id;
    const value = this.entries[key] ?? (question.is_number ? 0 : false);
    if (!this.lines.some((line) => line.key === key)) {
      this.lines.push({ id: question.id, key, heading: this.heading, label: filled(question.text, at), value });
    }
    return value;
  }

  // Asks how many there are of something, and gives each a part.
  rows(question, at) {
    const count = Math.min(this.field(question, at), MOST_ROWS);
    return range(1, count).map((row) => this.part(`${question.id}=${row}`, `${question.each} ${row}`));
  }
}
