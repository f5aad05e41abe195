"""Packs for the orchard, written by chance from every construct of the language."""

import re
from functools import cache
from random import Random

from support import attempt, on_orchard, told

from nucleum.model import tree as t

EXPRESSIONS = {
    t.Literal: {"N": ["0", "2"], "K": ["1", "3", "(-2)"], "C": ["true"]},
    t.Special: {"N": ["players", "count(ability)"], "C": ["(me is ann)"], "T": ["first(fruit or nothing)"]},
    t.Local: {"S": ["(S where it.weight > N)", "(S where it.bruises < N and C)"]},
    t.Named: {"T": ["apple", "melon"], "P": ["tree", "basket", "cellar", "pocket"]},
    t.Use: {
        "N": ["wage", "bonus", "toll", "(my coin)", "tally", "heft(T)"],
        "K": ["wage", "bonus", "toll", "rate", "dues"],
        "S": ["crop"],
    },
    t.AllOf: {"S": ["fruit"]},
    t.Selector: {"S": ["sweet fruit", "my fruit", "rival fruit", "peeled fruit", "ripe fruit"]},
    t.Where: {
        "S": ["(S where C)", "(S where highest(it.weight))"],
        "L": ["(L where it > N)", "(L where C and it < N)"],
    },
    t.FieldOf: {"N": ["apple.bruises", "T.weight"], "C": ["apple.peeled", "lemon.sweet"]},
    t.Attribute: {"N": ["T.position"], "C": ["(T.owner is me)", "(T.place is tree)"]},
    t.Enclosing: {"C": ["(T.area is basket)"]},
    t.Binary: {
        "N": ["(N + N)", "(N - N)", "(N * N)", "(N / N)"],
        "K": ["(K + K)", "(K - K)", "(K * K)", "(K / K)"],
        "C": ["(N < N)", "(N <= N)", "(N > N)", "(N >= N)", "(N is N)", "(C and C)", "(C or C)", "(T is S)"],
        "S": ["(S in P)", "(S in area)", "(S or S)", "(S and S)", "(S except S)", "(S holding T)"],
        "L": ["(1 to min(4, N))"],
    },
    t.Not: {"C": ["(not C)"]},
    t.Conditional: {"N": ["(if C then N else N)"], "S": ["(if C then S else S)"]},
    t.Listed: {"L": ["[1, 3, 4]", "[N, N]"]},
    t.Builtin: {
        "N": [
            *("count(S)", "count(L)", "min(N, N)", "max(N, N, N)", "sum(S, it.weight + N)", "item(L, N)"),
            *(
                "highest(S, it.bruises)",
                "lowest(L, it * N)",
                "tiers(N, [1, 3], [2, 5])",
                "for_player(bob, N)",
            ),
        ],
        "C": ["any(S)", "none(S)", "all(S, it.weight > N)"],
        "T": ["first(S)", "last(S)", "item(S, N)"],
        "S": ["reach(T, path)", "gather(S, S except it)"],
    },
    t.Can: {"C": ["can { pay N coin }"]},
}
STATEMENTS = {
    t.Transfer: {
        "E": ["gain 1 gem", "lose 1 coin", "gain N coin", "gain 1 coin per S", "lose N gem, N coin"],
        "D": ["pay 1 gem", "pay N coin"],
    },
    t.Require: {"D": ["require true", "require C"]},
    t.Let: {"E": ["{ let X = T; E; add 1 to Y.bruises }", "{ let X = N; E; gain Y gem }"]},
    t.Choose: {"D": ["choose X from S", "choose X from L", "choose X from S by taste"]},
    t.Draw: {"E": ["{ draw X from S; E; move Y to P }"]},
    t.Either: {"E": ["either { E } or { D; E }"]},
    t.May: {"E": ["may { D; E }", "may { D; D; E }"]},
    t.Try: {"E": ["try { D; E } else { E }", "try pick()"]},
    t.If: {"E": ["if C then { E } else { E }"], "D": ["if C then pay N coin else require C"]},
    t.ForEach: {"E": ["for each S do { E }", "for each fruit by -it.weight do if C then gain it.weight gem"]},
    t.Repeat: {"E": ["repeat min(3, N) do { E }"]},
    t.While: {"E": ["while apple.bruises > 1 do set apple.bruises to apple.bruises / 2"]},
    t.As: {"E": ["as bob do { E }", "in reverse turn order each player do { E }"]},
    t.Move: {"E": ["move S to P", "move T to P", "take T to P", "return T"]},
    t.Assign: {
        "E": [
            *("set T.bruises to N", "set T.peeled to C", "add N to T.bruises"),
            *("set T.owner to me", "set tally to N"),
        ]
    },
    t.Resolve: {"E": ["resolve apple.taste"]},
    t.Call: {"E": ["announce pick(T)", "rest()"]},
}
"""Each construct's forms, by sort: a Number, a Konstant, a Condition, a Thing, a Set, a List of numbers,
a Place, an Effect and a Demand. X binds a new name, and Y is the one that its form bound."""

_BLANK = re.compile(r"\b[A-Z]\b")


@cache
def _forms(sort, nesting):
    every = [form for forms in (EXPRESSIONS | STATEMENTS).values() for form in forms.get(sort, [])]
    return [form for form in every if bool(_BLANK.search(form)) == nesting] or every


def written(sort, depth, rng, without=()):
    """`without` lists words that it must not use."""
    forms = _forms(sort, depth > 0 and rng.random() < 0.8)
    form = rng.choice([each for each in forms if not any(word in each for word in without)])
    return filled(form, depth - 1, rng, without)


def filled(form, depth, rng, without=()):
    name = f"x{rng.getrandbits(30)}"
    return _BLANK.sub(lambda sort: name if sort[0] in "XY" else written(sort[0], depth, rng, without), form)


_WORDS = ("bonus", "toll", "rate", "heft", "crop", "ripe", "ability", "can {", "taste")
"""What the vocabulary itself may not use, so that nothing is defined by itself."""


def _vocabulary(rng):
    def some(form):
        return "'" + filled(form, 2, rng, _WORDS) + "'"

    activity = ["hat", "hat", "hat in tree", "my hat", "hat where me is ann", "hat where my coin > 2"]
    credit = [
        "{}",
        "{converts_from: coin}",
        "{amount: my coin, gain: gain amount coin, spend: lose amount coin}",
    ]
    return f"""
kinds:
  spells: {{noun: spell, fields: {{does: effect}}}}
  hats: {{noun: hat, active: {rng.choice(activity)}}}
hats:
  top: {{copies: {rng.choice([1, 1, 2])}, modifies: {{bonus: {some("K")}, toll: {some("K")}}}}}
  cap: {{modifies: {{rate: {some("K")}, crop: {some("S")}}}, instead: {{haggle: pass}}}}
variables: {{tally: number, is_broken: condition, secret: fruit}}
values:
  toll: {{is: {some("K")}, floor: {rng.randrange(3)}}}
  rate: {{is: {some("K")}, combine: {rng.choice(["sum", "product", "max", "min"])}}}
  dues: {{is: wage - {rng.randrange(9)}, floor: 1}}
functions:
  heft: {{takes: {{load: fruit}}, is: 'load.weight + {some("N")[1:]}}}
nouns:
  crop: {some("S")}
adjectives:
  ripe: {{of: fruit, is: 'it.bruises < {some("N")[1:]}}}
resources:
  credit: {rng.choice(credit)}
  favour: {{gain: may gain amount gem}}
verbs:
  wager: {{takes: {{stake: number}}, do: either gain stake coin or gain 6 coin}}
  raise_wager: {{takes: {{stake: number}}, do: let more = stake + 1; may gain 1 gem; wager(more)}}
  haggle: choose x from fruit in cellar; gain 1 gem
  forget: set secret to nothing; for each fruit do set it.bruises to 0
  boast: {{takes: {{claim: number}}, do: 'let more = claim + 1; announce tell(more, true, apple)'}}
  labour: gain 1 gem
  fail_at: {{takes: {{is_so: condition, due: number}}, do: require is_so; pay (1000 + due * due) gem}}
events:
  tell: {{takes: {{figure: number, truth: condition, sample: fruit}}}}
priorities:
  taste: {{of: fruit, prefer: {{heavy: it.weight}}, before: {{heavy: {rng.choice(["pass", "lose 2 coin"])}}}}}
"""


def invented(rng, effects, start="harvest(); for each spell do resolve it.does"):
    """A rule set with the spells s0, s1, …, and the effects that they have.

    An effect that the checker refuses as a possible dead end becomes `pass`. Any other error fails the test.
    """
    effects, vocabulary = list(effects), _vocabulary(rng)
    while True:
        spells = "".join(f"  s{n}: {{does: '{effect}'}}\n" for n, effect in enumerate(effects))
        text = on_orchard(f"spells:\n{spells}patch:\n  game.start: '{start}'{vocabulary}")
        ruleset, problems = attempt(text)
        if ruleset:
            return ruleset, effects
        errors = [problem for problem in problems if problem.severity == "error"]
        assert all(error.code == "E0403" for error in errors), told(problems)
        for error in errors:
            effects[int(re.match(r"  s(\d+)", text.splitlines()[error.span.line - 1])[1])] = "pass"


@cache
def invented_game(round, spells=25):
    rng = Random(round)
    return invented(rng, [written("E", 4, rng) for _ in range(spells)])
