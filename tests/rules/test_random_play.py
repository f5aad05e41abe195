"""Seeded random games under every shipped rule set."""

import re
from collections import Counter
from functools import cache
from itertools import cycle, islice
from random import Random

import pytest
from support import (
    COMBINATIONS,
    SHIPPED,
    SHOWCASE,
    SOLO,
    attempt,
    compiled,
    edition,
    pack,
    slow_but_for,
)

from nucleum.backends.editions import edition_of
from nucleum.backends.python import generate
from nucleum.diagnostics import Problems
from nucleum.front.load.packs import load
from nucleum.model import words
from nucleum.tools.study.observing import signs_of_use
from nucleum_runtime.probe import Probe

RULE_SETS = list(dict.fromkeys([*((id,) for id in SHIPPED), COMBINATIONS[-1], SOLO[-1], *SHOWCASE]))
MOST_CHOICES = 20_000
KEEN = {"done": 0.05, "no": 0.3, "recharge": 0.15, "railway": 0.5, "points": 0.05, "fulfill": 10, "0": 0.1}
"""Weights under which games get further than under pure chance."""
BOUNTY = """
    rules:
      bounty:
        after: {turn: "gain 2 thaler, 1 uranium, 3 achievement", recharge: unlock(3)}
    patch:
      settings.recharges_to_end: 6
      values.vp_flag: 120
"""


def play(game, seed, weights):
    """Yields the game before each choice."""
    rng = Random(seed)
    for _ in range(MOST_CHOICES):
        if game.over:
            return
        assert game.player < game.players
        yield game
        choices = game.choices()
        assert len(choices) > 1
        game.play(rng.choices(choices, [weights.get(choice, 1) for choice in choices])[0])
    pytest.fail(f"seed {seed}: the game does not end")


def workers_by_seat(things):
    """Wherever a Worker can be."""
    counts = Counter()
    for name, thing in things.items():
        if name.startswith("players."):
            counts[int(name[-1]) - 1] += thing["worker"] + thing["reserve"]
        elif re.match(r"(action_tiles|politicians)\S* (maps|parties)", f"{name} {thing['place']}"):
            counts[thing["owner"]] += 1
    return counts


def workers_in_the_box(things):
    """Of each colour. Court of Progress brings two more."""
    return 20 if "parties.royalists" in things else 18


def check_position(game, first_view):
    view = game.view(0)
    things = view["things"]
    for name, thing in things.items():
        assert all(value >= 0 for value in thing.values() if isinstance(value, int)), name
    assert set(workers_by_seat(things).values()) == {workers_in_the_box(things)}
    assert census(view) == census(first_view)
    on_sites = Counter(t["place"] for t in things.values() if "taken" in things.get(t["place"], ()))
    assert all(
        count == 1 and things[site]["taken"] and not things[site].get("rubble")
        for site, count in on_sites.items()
    )


def census(view):
    """How many whole components are somewhere, hidden or not."""
    placed = [name for name, thing in view["things"].items() if name.count(".") == 1 and thing["place"]]
    return len(placed) + sum(sum(backs.values()) for backs in view["hidden"].values())


def setups(packs):
    """Each player count with every option off and on; solo, also each option alone."""
    rules = edition(*packs).rules
    everything_on = {name: option.most for name, option in rules.options.items()}
    if "barons" not in everything_on:
        return [(players, options) for players in rules.player_counts for options in ({}, everything_on)]
    alone = [{"barons": 1 + n % 2, name: most} for n, (name, most) in enumerate(everything_on.items())]
    return [
        (3, everything_on),
        *((1, each) for each in [{}, *alone, everything_on | {"barons": 1}, everything_on]),
    ]


@pytest.mark.parametrize("packs", slow_but_for([("base",), SHOWCASE[-1]], RULE_SETS), ids="+".join)
def test_games_end_and_stay_sound(packs):
    for seed, (players, options) in enumerate(setups(packs)):
        assert_sound(
            edition(*packs).new_game(players, seed, options), edition(*packs).rules, seed, checked_every=40
        )


@cache
def mixes():
    """Every distinct set of packs, in a seeded order."""
    found = {frozenset(["base"])}
    for id in (*SHIPPED, "worlds-fair"):
        needed = {each.id for each in load([id], Problems())} - {"core"}
        found |= {mix | needed for mix in found}
    return Random(0).sample(sorted(map(sorted, found)), len(found))


def test_games_end_and_stay_sound_under_any_mix_of_packs_and_options(round, pytestconfig):
    rng, packs = Random(round), mixes()[round % len(mixes())]
    mixed = edition_of(generate(attempt(*packs)[0]))
    for seed in range(pytestconfig.getoption("games")):
        players = rng.choice([n for n in mixed.rules.player_counts if n < 3 or "solo" not in packs])
        options = {name: rng.randint(each.least, each.most) for name, each in mixed.rules.options.items()}
        assert_sound(
            mixed.new_game(players, rng.getrandbits(48), options), mixed.rules, seed, checked_every=1000
        )


def assert_sound(game, rules, seed, checked_every):
    first_view = None
    for number, _ in enumerate(play(game, seed, KEEN if seed % 3 else {})):
        if first_view is None and "recharge" in game.choices():
            first_view = game.view(0)
        if first_view and number % checked_every == seed:
            check_position(game, first_view)
    check_position(game, first_view)
    assert game.scores() == [sum(points.values()) for points in game.breakdown()]
    assert game.winners() and all(game.scores()[seat] == max(game.scores()) for seat in game.winners())
    assert "events.final_scoring" in {rules.happenings[each.what].rule for each in Probe(game).happened()}


@pytest.mark.parametrize(
    "packs", slow_but_for([SOLO[-1]], [("base",), COMBINATIONS[-1], SOLO[-1]]), ids="+".join
)
def test_clones_and_saves_continue_identically_and_independently(packs):
    players, options = setups(packs)[-1]
    game, forks = edition(*packs).new_game(players, 99, options), []
    for number, _ in enumerate(play(game, 99, KEEN)):
        if number % 97 == 0:
            forks += [(number, game.clone()), (number, edition(*packs).load(game.save()))]
            before, stray = game.view(0), game.clone(reshuffle=number)
            assert stray.view(game.player) == game.view(game.player)
            for _ in zip(range(30), play(stray, number, {}), strict=False):
                pass
            assert game.view(0) == before
    made = game._moves()
    for number, fork in forks:
        for choice in made[number:]:
            fork.play(choice)
        assert (fork.view(0), fork.save()) == (game.view(0), game.save())
        assert Probe(fork).happened() == Probe(game).happened()


@pytest.mark.parametrize("packs", [COMBINATIONS[-1], SHOWCASE[-1]], ids="+".join)
@pytest.mark.slow
def test_what_is_remembered_is_what_would_be_worked_out(packs):
    players, options = setups(packs)[-1]
    game, forgetful = (edition(*packs).new_game(players, 5, options) for _ in range(2))
    played = game.clone()
    list(play(played, 5, KEEN))
    for choice in played._moves():
        game.play(choice)
        forgetful._position.forget()
        forgetful.play(choice)
        forgetful._position.forget()
        assert (forgetful.choices(), Probe(forgetful).worth(0)) == (game.choices(), Probe(game).worth(0))


@pytest.mark.parametrize(
    ("packs", "seen_elsewhere"), [("base", ()), ("gibraltar, court", ("base",)), ("solo", ("base",))]
)
@pytest.mark.slow
def test_every_action_trigger_and_end_condition_fires(packs, seen_elsewhere):
    bounty = pack(BOUNTY, requires=packs)
    ruleset = compiled(bounty)
    own = [
        each for each in ruleset.components() if each.entry.origin.pack not in ("variant", *seen_elsewhere)
    ]
    busy = [each for each in own if each.abilities or "now" in each.written or each.kind.section == "ends"]
    signs = [(sign, each.path) for each in busy for sign in signs_of_use(each)]
    numbers = {sign: number for number, sign in enumerate(dict(signs))}
    program = generate(ruleset, watched=list(numbers))
    games = edition_of(program)
    events = [each for each in ruleset.words_of(words.Event) if each.entry.origin.pack not in seen_elsewhere]
    awaited = {path for _, path in signs} | {event.path for event in events}
    awaited |= {each.path for each in own if each.kind.section == "end_conditions"}
    for seed, (players, options) in enumerate(islice(cycle(setups([bounty])), 100)):
        game = games.new_game(players, seed, options)
        for _ in play(game, seed, KEEN):
            pass
        awaited -= {path for sign, path in signs if numbers[sign] in games.rules.code.VISITS}
        awaited -= {name for name, thing in game.view(0)["things"].items() if thing.get("met")}
        awaited -= {getattr(program.happenings[each.what], "path", None) for each in Probe(game).happened()}
        if not awaited:
            return
    assert awaited == set()
