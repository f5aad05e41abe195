"""The phrases and declarations that stand for bookkeeping: each is played, and each misuse is told."""

import pytest
from support import assert_one_error, assert_scenarios_pass, compiled, on_orchard

GAME = on_orchard("""
    kinds:
      ladders: {noun: ladder, per_player: true, starts_in: basket}
      stools: {noun: stool, kind_of: ladders}
      gardens: {noun: garden, in_play: tree, fields: {beds: parts of bed}}
      beds: {noun: bed, in_play: tree, fields: {size: number}}
      gnomes: {noun: gnome, fields: {home: bed}}
      chores: {noun: chore, fields: {do: effect}}
      chore_types: {noun: chore_type, one_for_each: work}
    ladders: {short_ladder: {}}
    stools: {common_stool: {}}
    gardens:
      east: {beds: {herb-bed: {size: 1}, rose_bed: {size: 7}}}
      west: {beds: {herb-bed: {size: 2}}}
    gnomes: {old-tom: {home: herb-bed}}
    chores: {idling: {do: pass}, weeding: {do: weed()}}
    variables:
      leader: {is: player, starts_turn_order: true}
      trail: number
    values:
      ripeness: {sees: {fruit: fruit, days: number}, is: 0}
    events:
      squeeze: {sees: {fruit: fruit}}
    charms:
      sun:
        modifies: {ripeness: if fruit is sweet then fruit.weight + days + count(fruit) else 0}
        after: {squeeze: move the_fruit to cellar}
    decisions:
      work: {takes: {hours: number = 1}, options: {shirk: pass}}
    verbs:
      sign: set trail to trail * 10 + me.position
      weed: {option_of: work, takes: {hours: number = 0}, do: gain hours coin}
    procedures:
      sell:
        steps:
          which: choose sold from fruit in tree
          cash: gain price coin; add 1 to sold.bruises
          tip: gain price gem
        terms:
          price: gross - sold.bruises
          gross: 2 * sold.weight
    priorities:
      lightest: {of: fruit, prefer: {weight: lowest(it.weight)}}
      loneliest: {of: fruit, prefer: {paths: fewest(path where apple is it.joins), heavy: highest(it.weight)}}
      busiest: {of: chore, one_for_each: {work: it.do}, prefer: {any: "true"}}

    scenarios:
      taking_and_returning:
        steps:
          - do: take apple to basket; as bob do take (fruit in tree where it.weight < 9) to basket
          - expect: apple.owner is me and apple.place is basket
          - expect: count(for_player(bob, my fruit in basket)) is 2
          - do: return rival fruit
          - expect: lemon.place is tree and quince.place is tree and lemon.owner is nothing
          - do: return first(my fruit) to cellar
          - expect: apple.place is cellar and apple.owner is nothing
      a_players_own_piece_returns_to_that_player:
        given: move ladder to tree; take apple to basket
        steps:
          - do: return rival ladder or apple
          - expect: for_player(bob, short_ladder.place is basket and short_ladder.owner is me)
          - expect: short_ladder.place is tree and apple.place is tree and apple.owner is nothing
          - do: return ladder
          - expect: short_ladder.place is basket and common_stool.place is tree
      orders_of_play:
        players: 3
        steps:
          - do: as cat do in turn order each player do sign()
          - expect: trail is 123
          - do: set leader to bob; set trail to 0; in turn order each player do sign()
          - expect: trail is 231
          - do: set trail to 0; in reverse turn order each player do sign()
          - expect: trail is 132
          - do: set trail to 0; in turn order each player except me do sign()
          - expect: trail is 23
          - do: set trail to 0; as cat do each player do sign()
          - expect: trail is 312
          - do: set trail to 0; each player by -it.position do sign()
          - expect: trail is 321
          - expect: player_in_seat(2) is bob and player_in_seat(4) is nothing
      the_most_and_the_least:
        steps:
          - expect: (fruit where highest(it.weight)) is melon
          - expect: (fruit except lemon where lowest(it.weight)) is (apple or quince)
          - do: move apple or lemon to cellar
          - expect: (place where most(sweet fruit in it)) is (tree or cellar)
          - expect: (path where fewest(it.joins in cellar)) is far
          - do: choose found from fruit by lightest; take found to basket
          - do: choose found from fruit by loneliest; take found to basket
          - expect: my fruit is (lemon or melon)
          - expect: (player where most(my fruit)) is me and not me is (player where fewest(my fruit))
      parts_by_id:
        steps:
          - expect: rose_bed.size is 7 and beds.rose_bed is rose_bed and herb-bed is nothing
          - do: move west to tree; move apple to herb-bed
          - expect: herb-bed.size is 2 and any(fruit in beds.herb-bed) and old-tom.home is herb-bed
          - expect: wage-1 is 1
      a_hook_sees_the_names_around_it:
        given: set sun.owner to me
        steps:
          - do: let fruit = melon; let days = 20; gain ripeness coin; announce squeeze()
          - expect: my coin is 9 + 20 + 4 and melon.place is cellar
          - expect: ripeness is 0 and ripeness(fruit = apple) is 3 + 4
      a_term_is_worked_out_once:
        steps:
          - do: sell()
          - choose: apple
          - expect: my coin is 6 and my gem is 6
      a_new_option:
        steps:
          - do: work(3)
          - offered: [shirk, weed]
          - choose: weed
          - expect: my coin is 3
          - expect: shown(weeding.do, chore_type) is weed and none(shown(idling.do, chore_type))
          - do: choose next from chore by busiest; take next to basket
          - expect: my chore is weeding
""")


def test_each_means_what_the_manual_says():
    assert_scenarios_pass(compiled(GAME))


def test_no_word_is_reserved():
    own_words = on_orchard("""
        settings: {take: 2, turn: 3}
        functions:
          most: {takes: {things: set of fruit}, is: count(things) > 1}
          fruit_count: count(fruit)
        verbs:
          return: {takes: {order: number}, do: gain order coin}
        values:
          juice: {sees: {fruit_count: number, turn: number}, is: fruit_count + turn}
        scenarios:
          as_before:
            steps:
              - do: if true then return (take) else return(0); gain (if true then take else turn) gem
              - expect: my coin is 2 and my gem is 2 and count(fruit where most(fruit)) is 4
              - do: let turn = 50; gain juice coin
              - expect: my coin is 2 + 4 + 3
    """)
    assert_scenarios_pass(compiled(own_words))


@pytest.mark.parametrize(
    ("change", "coins", "gems"),
    [
        ("patch: {procedures.sell.terms.gross: 10}", 10, 10),
        ("patch: {procedures.sell.steps.cash: let price = 1; gain price coin}", 1, 1),
        ("add: {procedures.sell.steps.own: {after: which, do: let price = 1; gain price gem}}", 6, 7),
        ("add: {procedures.sell.steps.own: {after: cash, do: gain gross coin}}", 12, 6),
    ],
)
def test_another_pack_changes_a_procedure_that_has_terms(change, coins, gems):
    steps = f"[{{do: sell()}}, {{choose: apple}}, {{expect: my coin is {coins} and my gem is {gems}}}]"
    other = on_orchard(f"{change}\nscenarios: {{sale: {{steps: {steps}}}}}", "other", "variant")
    assert_scenarios_pass(compiled(GAME, other))


TWO_BEDS = """
kinds: {gardens: {noun: garden, fields: {beds: parts of bed}}, beds: {noun: bed}}
gardens: {east: {beds: {herbs: {}}}, west: {beds: {herbs: {}}}}
"""


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ("verbs: {v: return «near»}", "E0301", ["starts nowhere", "starts_in"]),
        ("verbs: {v: return «apple.place»}", "E0301", ["could be anything"]),
        ("verbs: {v: take «3» to basket}", "E0301", ["a number"]),
        ("verbs: {v: take appl«e»}", "E0201", ['"to"']),
        ("verbs: {v: «tkae» apple to basket}", "E0201", ['"take"']),
        ("verbs: {v: each «fruit» do pass}", "E0301", ["for each"]),
        ("verbs: {v: «in seat order» each player do pass}", "E0201", ["in reverse turn order"]),
        ("verbs: {v: in turn order each player by «1» do pass}", "E0301", ["second order"]),
        ("variables: {v: {is: «fruit», starts_turn_order: true}}", "E0301", ["from a player"]),
        ("functions: {f: 1 + «most(fruit)»}", "E0302", ["where most"]),
        ("functions: {f: fruit where lowest(«fruit»)}", "E0301", ["count"]),
        ("functions: {f: «friut» where lowest(1)}", "E0202", ["fruit"]),
        (f"functions: {{f: fruit{' where most(it)' * 5} where «most(it)»}}", "E0208", ["let"]),
        ("verbs: {v: {option_of: «rset», do: pass}}", "E0202", ["rest"]),
        ("procedures: {p: {steps: {s: pass}, terms: {unused: «wgae»}}}", "E0202", ["wage"]),
        ("procedures: {p: {steps: {s: gain a coin}, terms: {a: b, b: «a»}}}", "E0202", ['"a"']),
        (TWO_BEDS + "functions: {f: «herbs»}", "E0207", ["in_play"]),
        (TWO_BEDS + "functions: {f: «hrebs»}", "E0202", ["herbs"]),
    ],
)
def test_a_misuse_is_told(body, code, words):
    assert_one_error(on_orchard(body), code, *words)
