"""Someone who sits at the engine's table with the companion in hand, and taps what they see there."""

from itertools import pairwise

from companion_table import COUNTERS

from nucleum.backends.companion import script as s

_LOOK = """(steps) => {
  for (const [selector, value] of steps) {
    const target = document.querySelector(selector);
    if (!target) throw new Error(`the page has no ${selector}`);
    if (value === null) target.click();
    else { target.value = value; target.dispatchEvent(new Event("input")); }
  }
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const seatOf = (path) => Number(path?.slice(-1));
  return {
    question: document.querySelector("[data-question]")?.dataset.question ?? null,
    seat: seatOf(document.querySelector("[data-question]")?.dataset.seat),
    answers: all("#actions [data-answer]", (each) => each.dataset.answer),
    faces: all("[data-face]", (each) => Number(each.dataset.face)),
    fields: all(".worksheet input", (each) => [each.name, each.type]),
    boxes: all("[data-exception]", (each) => ({ ...each.dataset, ticked: each.checked })),
    rules: all("[data-rule]", (each) => each.dataset.rule),
    counters: all("[data-counter]", (each) => [seatOf(each.closest("button").dataset.counters),
      each.dataset.counter, Number(each.textContent)]),
    notices: all("[data-notice]", (each) => each.dataset.notice),
    text: document.querySelector("main").textContent,
  };
}"""

_OUT_OF_TURN = {
    "use_tile": "matched",
    "collect_turbine_fee": "turbine",
    "inaugurate": "line",
    "kings_day": "kings_day",
}
"""By verb, the button for what a person's move does to a Baron."""


def _counter(turn, seat, name):
    return turn.value[(seat - 1) * len(COUNTERS) + COUNTERS.index(name)]


class Player:
    def __init__(self, table, evaluate):
        """`evaluate` runs a JavaScript function in the page, with one argument."""
        self.table, self._evaluate = table, evaluate
        self.turns = self.taps = self.taps_in_turns = 0
        self.actions_seen, self.buttons_pressed, self.texts = set(), set(), set()
        library = table.script.routines.library
        self._faces = {
            part.question.id: library.faces[part.field]
            for part in table.script.parts
            if isinstance(part, s.Identify)
        }

    def tap(self, *selectors, fill=()):
        self.taps += len(selectors)
        self.screen = self._evaluate(_LOOK, [*fill, *([selector, None] for selector in selectors)])

    def play(self, seed, options, most_turns=None):
        """Asserts that each turn has the engine's actions, and ends with the engine's counters."""
        self.facts = self.table.play(seed, options)
        self._evaluate(
            "() => { document.body.style.display = 'none' }", None
        )  # Laying out is most of the time.
        self.tap('[data-page="setup"]', '[data-name="players"] [data-value="1"]')
        for name, value in options.items():
            self.tap(f'[name="{name}"]' if value is True else f'[data-name="{name}"] [data-value="{value}"]')
        starts = [index for index, fact in enumerate(self.facts) if fact.sort == "turn"]
        self._count_politicians(self.facts[: starts[0]])
        self.tap('[data-page="baron"]')

        for start, self.end in pairwise(starts[:most_turns]):
            seat = self.facts[start].seat
            self.at = start + 1
            if seat > 1:
                self._his_turn(seat)
            self._out_of_turn(start, seat)
            self._meet_end_conditions(start, seat)
            assert ("over" in self.screen["notices"]) == (self.end == starts[-1])
            for seat, name, value in self.screen["counters"]:
                if name in COUNTERS:
                    wanted = _counter(self.facts[self.end], seat, name)
                    assert value == wanted, f"seed {seed}, {name} of seat {seat}:\n{self.screen['text']}"

    def _count_politicians(self, setup):
        """Where a variant seats some of his in setup, the checklist asks how many."""
        if joined := sum(fact.sort == "call" and "join_party" in fact.ids for fact in setup):
            self.tap(fill=[['.checklist [type="number"]', joined]])

    def _called(self, start):
        return [name for fact in self.facts[start : self.end] if fact.sort == "call" for name in fact.ids]

    def _his_turn(self, seat):
        called, taps = self._called(self.at), self.taps
        is_last = "baron_last_turn" in called
        assert ("last_round" in self.screen["notices"]) == is_last
        rules = self._press("turn", seat)
        actions = {word.name for word in self.table.ruleset.words if word.section == "procedures"}
        actions = {name for name in actions if name.startswith("baron_")} - {"baron_turn"}
        shown = [rule.split(".")[1] for rule in rules if rule]
        taken = [*dict.fromkeys(name for name in called if name in actions)]
        assert [*dict.fromkeys(name for name in shown if name in actions)] == taken
        self.actions_seen.update(taken)
        self.turns += 1
        self.taps_in_turns += self.taps - taps

    def _out_of_turn(self, start, mover):
        """In a Baron's own turn, a person can only use his Turbine."""
        self.at = start + 1
        for index in range(self.at, self.end):
            fact = self.facts[index]
            button = (
                _OUT_OF_TURN.get(min(fact.ids, default="")) if fact.sort == "call" and fact.value else None
            )
            if button == "turbine" and fact.seat > 1:
                self.tap(f'[data-button="turbine"][data-seat$="{fact.seat}"]')
            elif button and button != "turbine" and mover == 1 and (fact.seat > 1 or button != "matched"):
                self.at = index + 1
                self._press(button, max(fact.seat, 2) if button == "matched" else 2)

    def _meet_end_conditions(self, start, mover):
        in_his_turn = f'[data-button="end_in_his_turn"][data-seat$="{mover}"]'
        button = in_his_turn if mover > 1 else '[data-button="end_condition"]'
        for fact in self.facts[start : self.end]:
            if "verbs.claim.if" in fact.ids and fact.seat == 1 and fact.value:
                (goal,) = fact.things
                if goal != "end_conditions.all_recharged":
                    self.tap(button, f'[data-key$=" {goal}"]')

    def _press(self, button, seat):
        """Answers until nothing is asked. Returns the rules of all that it was told."""
        self.tap(f'[data-button="{button}"][data-seat$="{seat}"]')
        self.buttons_pressed.add(button)
        rules = []
        while True:
            while box := next(
                (box for box in self.screen["boxes"] if not box["ticked"] and self._is_so(box)), None
            ):
                self.tap(f'[data-key="{box["key"]}"]')
            rules += self.screen["rules"]
            self.texts.update(self.screen["text"].splitlines())
            if self.screen["question"] is None:
                return rules
            self._answer(self.screen["question"])

    def _is_so(self, box):
        """Whether the unusual case arises before the next question does."""
        id, blanks = box["exception"], set(box["key"].split()[2:])
        asked = self.screen["question"]
        for fact in self.facts[self.at : self.end]:
            if id in fact.ids and fact.sort == "failed":
                return True
            if id in fact.ids and blanks <= fact.things | {self.table.paths[fact.seat]}:
                if bool(fact.value) != self.table.boxes[id]:
                    return True
            elif fact.sort == "answer" and asked in fact.ids and fact.seat == self.screen["seat"]:
                return False
        return False

    def _next(self, id):
        for index in range(self.at, self.end):
            if id in self.facts[index].ids and self.facts[index].seat == self.screen["seat"]:
                self.at = index + 1
                return self.facts[index]
        raise AssertionError(f"the engine never came to {id}:\n{self.screen['text']}")

    def _answer(self, id):
        answers, done = self.screen["answers"], '#actions [data-answer="done"]'
        if self.screen["fields"]:
            self._fill_in()
            self.tap(done)
        elif id in self._faces:
            things = self._next(id).value
            faces = self._faces[id]
            picks = [n for n, face in enumerate(faces) for each in face.components if each.path in things]
            picks = [f'[data-face="{n}"]' for n in picks if n in self.screen["faces"]]
            ends_itself = (picks and len(self.screen["faces"]) < len(faces)) or (
                id.endswith("resolve") and picks
            )
            self.tap(*picks, *([] if ends_itself else [done]))
        else:
            fact = self._next(id)
            value = 0 if fact.sort == "failed" else fact.value
            if "true" in answers:
                answer = "true" if value else "false"
            else:
                answer = "none" if value == 0 else "several" if value > 1 and "several" in answers else "one"
            self.tap(f'#actions [data-answer="{answer}"]')

    def _fill_in(self):
        start, end, entered = self.at, self.at, set()
        while field := next((each for each in self.screen["fields"] if each[0] not in entered), None):
            name, type = field
            entered.add(name)
            self.at = start
            value = self._next(name).value
            end = max(end, self.at)
            if type == "number":
                self.tap(fill=[[f'[name="{name}"]', value]])
            elif value:
                self.tap(f'[name="{name}"]')
        self.at = end
