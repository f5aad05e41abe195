"""What the analysis says of invented packs holds when they are played. Each round is a seed."""

import re
import sys
from collections import defaultdict
from contextlib import contextmanager
from inspect import isfunction
from random import Random
from typing import get_args

from inventing import EXPRESSIONS, STATEMENTS, filled, invented, invented_game, written
from support import EVERYTHING, edition, generated

from nucleum.analysis.constants import figure
from nucleum.backends.editions import edition_of
from nucleum.backends.python import generate
from nucleum.backends.text import Writer
from nucleum.model import tree as t
from nucleum.model.written import all_trees
from nucleum_runtime import waiting


def plainly(ruleset):
    """With every node watched, so that nothing is folded, settled or written out in place."""
    nodes = [node for _, tree in all_trees(ruleset) for node in tree.walk()]
    return edition_of(generate(ruleset, watched=nodes))


def positions(game, rng, most=300):
    yield game
    while not game.over and (most := most - 1):
        game.play(rng.choice(game.choices()))
        yield game


def names_of(union):
    return {name for part in get_args(union) for name in get_args(part) or [part]}


def test_packs_are_invented_from_every_construct():
    assert set(EXPRESSIONS) == set(get_args(t.WrittenExpr))
    assert set(STATEMENTS) == set(get_args(t.WrittenStatement))
    rng, effects = Random(0), []
    shown_by = {
        "N": "gain {} gem",
        "K": "gain {} gem",
        "C": "if {} then pass",
        "D": "may {{ {} }}",
        "E": "{}",
    }
    for forms in (EXPRESSIONS | STATEMENTS).values():
        for sort, some in forms.items():
            effects += [shown_by.get(sort, "let x = {}").format(filled(form, 0, rng)) for form in some]
    ruleset, _ = invented(rng, effects)
    nodes = [node for spell in ruleset.kinds["spells"].components for node in spell.values["does"].walk()]
    assert {type(node) for node in nodes} >= {*EXPRESSIONS, *STATEMENTS}
    assert {node.operator for node in nodes if isinstance(node, t.Binary)} == names_of(t.Operator)
    assert {node.name for node in nodes if isinstance(node, t.Builtin)} == names_of(t.BuiltinName)


def test_a_printed_figure_is_the_one_played(round):
    rng, checked = Random(round), 0
    for _ in range(4):
        effects = [f"gain (1000 + {written('K', 2, rng)}) gem" for _ in range(6)]
        effects += [f"gain (1000 + {value}) gem" for value in ("bonus", "toll", "rate", "dues")]
        start = "for each player do as it do for each spell do { resolve it.does; may pass }"
        ruleset, _ = invented(rng, effects, start)
        entries, game = Writer(ruleset, "en").entries(), plainly(ruleset).new_game(3, 0)
        held = defaultdict(int)
        for number in [*range(len(effects))] * 3:
            seat = game.player
            gems = game.view(seat)["things"][f"players.{('ann', 'bob', 'cat')[seat]}"]["gem"]
            gained, held[seat] = gems - held[seat], gems
            amount = ruleset.kinds["spells"].components[number].values["does"].statements[0].amounts[0]
            if printed := re.fullmatch(r"\D*gain ([\d,]+) \D*", entries[f"spells.s{number}"], re.IGNORECASE):
                assert int(printed[1].replace(",", "")) == gained, effects[number]
                checked += 1
            assert figure(amount.number) in (None, gained) or gained == 0, effects[number]
            game.play("no")
    assert checked


def test_quick_code_plays_as_plain_code_does(round):
    ruleset, _ = invented_game(round)
    quick, plain = edition_of(generate(ruleset)).new_game(3, round), plainly(ruleset).new_game(3, round)
    for one, other in zip(positions(quick, Random(0)), positions(plain, Random(0)), strict=True):
        assert (one.choices(), one.view(0)) == (other.choices(), other.view(0))


_WEALTH = "(my coin + my gem)"
_DEALS = [
    "may { let X = " + _WEALTH + "; pay 2 coin; D; pay 1 coin, 1 gem; set is_broken to is_broken or "
    + _WEALTH + " > Y - 4 }",
    "may { pay (my coin) coin; pay (my credit) credit; pay 1 gem }",
    "may { pay (my coin) coin, 1 credit }",
    "may { pay (my coin) coin; haggle() }",
    "may { choose X from fruit by taste; pay (my coin + my gem) coin }",
    "may { D; D; choose X from S; pay Y.weight coin; either { D; E } or { D; D } }",
]  # fmt: skip


def test_every_offered_choice_completes_and_pays_in_full(round):
    """A payment that falls short, or a choice with no options, raises a fault."""
    rng = Random(round)
    for _ in range(4):
        effects = [filled(deal, 1, rng) for deal in _DEALS * 2]
        start = "for each spell do { lose 99 coin, 99 gem; gain 3 coin, 2 gem, 1 credit; resolve it.does }"
        game = edition_of(generate(invented(rng, effects, start)[0])).new_game(2, round)
        for _ in positions(game, rng):
            for choice in game.choices():
                tried = game.clone()
                tried.play(choice)
                assert not tried.view(0)["variables"]["is_broken"]


@contextmanager
def each_recollection_checked(rules):
    """Whenever a function that remembers is called, it is asked again with everything forgotten."""
    functions = (each for each in vars(rules.code).values() if isfunction(each))
    remembering = {each.__code__: each for each in functions if "memory" in each.__code__.co_names}
    checked, wrong = [], []

    def check(frame, event, _):
        if event == "call" and (function := remembering.get(frame.f_code)):
            g, *arguments = (
                frame.f_locals[name] for name in frame.f_code.co_varnames[: frame.f_code.co_argcount]
            )
            forgetful = g.copy()
            forgetful.forget()
            checked.append(function)
            if function(g.copy(), *arguments) != function(forgetful, *arguments):
                wrong.append(function.__name__)

    sys.setprofile(check)
    try:
        yield wrong
    finally:
        sys.setprofile(None)
    assert checked


def stale_reads(edition, players, seed, most):
    with each_recollection_checked(edition.rules) as wrong:
        for _ in positions(edition.new_game(players, seed), Random(seed), most):
            if wrong:
                break
    return wrong


def test_each_remembered_read_of_an_invented_game_is_fresh(round):
    assert not stale_reads(edition_of(generate(invented_game(round)[0])), 3, round, 300)


def test_each_remembered_read_of_the_shipped_game_is_fresh(round):
    assert not stale_reads(edition(*EVERYTHING), 2 - round % 2, round, 120)


def test_a_change_that_tells_no_reader_is_caught():
    broken = edition_of(generated(*EVERYTHING))
    broken.rules.code.READERS_OF_COMPLETE = 0
    assert stale_reads(broken, 1, 0, 250)


_SECRETS = [
    "{ draw X from fruit in cellar; may gain 1 gem; gain Y.weight coin }",
    "{ draw X from fruit in cellar; let w = Y.weight * 2; either gain w coin or gain 6 coin }",
    "{ draw X from fruit in cellar; set secret to Y; may gain 1 gem; gain secret.weight coin; forget() }",
    "{ draw X from fruit in cellar; let rest = fruit except Y; may gain sum(rest, it.weight) coin }",
    "{ draw X from fruit in cellar; add 2 to Y.bruises; may gain apple.bruises coin; forget() }",
    "{ draw X from fruit in cellar; let both = [Y, Y]; may gain sum(both, it.weight) coin }",
    "{ draw X from fruit in cellar; wager(Y.weight) }",
    "{ draw X from fruit in cellar; let w = Y.weight + my gem; may gain 1 gem; raise_wager(w * 2) }",
    "{ draw X from fruit in cellar; set secret to Y; wager(max(2, secret.weight)); forget() }",
    "{ draw X from fruit in cellar; let ripe = Y.sweet and true; may gain 1 gem; if ripe then gain 2 coin }",
    "{ draw X from fruit in cellar; let b = fruit where it.weight is Y.weight; may gain count(b) coin }",
    "{ draw X from fruit in cellar; gain 1 favour, Y.weight coin }",
    "{ draw X from fruit in cellar; gain Y.weight favour }",
    "{ draw X from fruit in cellar; let w = Y.weight; let v = w + 1; may gain v coin }",
    "as bob do { draw X from fruit in cellar; move Y to pocket; announce pick(Y) }",
    "for each X from fruit in cellar do may gain Y.weight coin",
]


def test_games_that_look_the_same_give_the_same_log_and_the_same_reshuffled_games(round):
    rng = Random(round)
    effects = [filled(form, 0, rng) for form in _SECRETS]
    start = "move fruit to cellar; repeat 2 do try { choose cast from spell; resolve cast.does }; may pass"
    games = edition_of(generate(invented(rng, effects, start)[0]))
    for number, effect in enumerate(effects):
        seen, compared = {}, 0
        for seed in range(8):
            looks, started = [], games.new_game(2, seed)
            started.play(f"s{number}")
            for game in positions(started, Random(round)):
                looks.append(repr((game.view(0), game.choices())))
                reshuffled = game.clone(reshuffle=5)
                ending = [each.view(1) for each in positions(reshuffled, Random(0))]
                known = game.log("en", seat=0), game.prompt("en"), ending
                compared += (key := "".join(looks)) in seen
                assert seen.setdefault(key, known) == known, effect
        assert compared, effect


_TELLINGS = [
    "announce tell(N, C, T)",
    "as bob do announce tell(N, C, T)",
    "boast(N + secret.weight)",
    "{ let X = N; boast(Y) }",
    "{ let X = S; boast(sum(Y, it.weight)) }",
    "{ let X = T; announce tell(Y.weight, Y.sweet, Y) }",
    "{ draw X from fruit in cellar; boast(Y.weight + N) }",
    "for each X from [N] do boast(Y)",
    "try fail_at(C, N)",
    "as bob do try fail_at(C, N)",
    "if C then labour() else gain 1 gem",
    "try { require C; gain 1 gem } else labour()",
    "if C then try fail_at(true, 0)",
]
_HIDING = (
    "move fruit to cellar; as bob do { draw kept from sweet fruit; move kept to pocket };"
    " draw marked from fruit in cellar except sweet fruit; set secret to marked;"
    " add 2 to marked.bruises; set marked.peeled to true; set marked.owner to bob; "
)


def test_nothing_that_is_worked_out_from_a_secret_reaches_the_log(round):
    rng = Random(round)
    effects = [filled(form, depth, rng) for form in _TELLINGS for depth in (0, 1, 2, 3)]
    start = _HIDING + "for each spell do resolve it.does; may pass"
    games = edition_of(generate(invented(rng, effects, start)[0]))
    alike = [games.new_game(2, seed) for seed in range(16)]
    assert len({repr(game.view(0)) for game in alike}) == 1 < len({repr(game.view(1)) for game in alike})
    for game in alike:
        assert game.log("en", seat=0) == alike[0].log("en", seat=0)


def test_where_nothing_is_hidden_every_figure_is_told(round):
    rng = Random(round)
    effects = [filled(form, 2, rng) for form in _TELLINGS]
    game = edition_of(generate(invented(rng, effects)[0])).new_game(2, round)
    *_, ended = positions(game, rng)
    told = [line for line in ended.log("en", seat=1) if "Tell" in line]
    assert len(told) == 8
    assert not [line for line in told if "?" in line]


def test_a_value_read_again_off_the_same_things_is_the_same_and_every_demand_still_holds(round):
    rng = Random(round)
    forms = [
        "{ draw X from fruit; let w = Y.weight + N; E; may gain 1 gem; raise_wager(w + N); E }",
        "{ let X = N; E; wager(N); gain Y coin }",
        "{ let X = S; may gain 1 gem; gain count(Y) coin }",
        "may { D; choose X from S; pay Y.weight coin; either { D; E } or { D; D } }",
    ]
    games = edition_of(generate(invented(rng, [filled(form, 2, rng) for form in forms * 5])[0]))
    for game in positions(games.new_game(2, round), rng):
        again = game._position.copy()
        waiting.rename(games.rules, again, {})
        assert again.stack == game._position.stack
        assert waiting.can_go_on(games.rules, again)


def test_a_number_passed_to_a_verb_is_read_again_off_the_reshuffled_thing():
    """Apple and quince weigh 3, the lemon 1 and the melon 9."""
    start = "move fruit to cellar; draw f from fruit; raise_wager(f.weight * 2); move f to tree"
    game = edition_of(generate(invented(Random(0), ["pass"], start)[0])).new_game(1, 0)
    found = set()
    for seed in range(30):
        dealt = game.clone(reshuffle=seed)
        dealt.play("no")
        dealt.play("gain stake coin")
        things = dealt.view(0)["things"]
        [fruit] = (path for path in things if path.startswith("fruits."))
        found.add((fruit, things["players.ann"]["coin"]))
    assert found == {("fruits.apple", 7), ("fruits.quince", 7), ("fruits.lemon", 3), ("fruits.melon", 19)}
