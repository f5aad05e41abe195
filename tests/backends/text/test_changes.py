"""What a fan has changed is stated, and prose that it has made false is gone."""

from functools import cache

from support import compilation, compiled, composer, on_orchard, pack

from nucleum.backends.print.books.aids import aid_documents
from nucleum.backends.print.books.reference import reference
from nucleum.backends.text import Writer
from nucleum.tools.diff import differences

REVISED = pack("""
    patch:
      game.most_players: 3
      game.wins: my thaler >= 20
      places.tile_piles.hidden: false
      functions.neutral_site: first(sites)
      values.red_surcharge.floor: 1
      kinds.contracts.fields.group: number = 2
      markers.milestone_marker.copies: 4
      settings.starting_thaler: 9
      verbs.refill_offer.do: pass
    remove: [procedures.take_turn.steps.end_conditions]
""")
STATED = [
    "The game is for 2 to 3 players.",
    "At the end of the game, you win if you have at least 20 Thaler.",
    "What lies here is face up, for all to see.",
    "It is never less than: 1.",
    "Group, unless stated: 2.",
    "Number for each player: 4.",
    "“end conditions” is left out.",
    "This matters in: Setup.",
]
FALSE = [
    "most victory points",
    "highest total wins",
    "Tied players share",
    "Pile them face down",
    "on a red site if there is one",
    "refilled from the other",
]


@cache
def book(*packs):
    return repr(reference(composer(*packs)))


def test_diff_and_the_reference_state_each_change():
    changes = differences(compilation("base"), compilation(REVISED), "variant", "en")
    assert [each for each in STATED if each not in changes] == []
    assert [each for each in STATED if each not in book(REVISED)] == []


def test_the_packs_aid_states_who_wins():
    assert STATED[1] in repr(aid_documents(composer(REVISED)))


def test_only_the_prose_that_has_become_false_is_dropped():
    assert [each for each in FALSE if each not in book("base") or each in book(REVISED)] == []
    for kept in ("You are industrialists", "They start with 9", "Pick the first player at random"):
        assert kept in book(REVISED)


DESCRIBED = on_orchard(
    """
    verbs: {tip: gain 1 coin}
    add: {procedures.harvest.steps.thanks: tip()}
    text:
      en: {procedures.harvest.steps.thanks: Pocket one coin.}
      pl: {procedures.harvest.steps.thanks: Weź monetę.}
    """,
    id="tips",
)


def test_prose_lapses_with_its_helper_in_every_language_unless_it_is_written_anew():
    def harvest(body, language):
        ruleset = compiled(DESCRIBED, on_orchard(body, requires="tips"))
        return Writer(ruleset, language).entries()["procedures.harvest"]

    patch = "patch: {verbs.tip: gain 5 coin}"
    assert "Pocket one" not in harvest(patch, "en")
    assert "Gain 5" in harvest(patch, "en")
    assert "Weź monetę" not in harvest(patch, "pl")
    anew = patch + "\ntext: {en: {procedures.harvest.steps.thanks: Pocket five.}}"
    assert "Pocket five." in harvest(anew, "pl")


UNWORDED = """
    patch:
      procedures.develop.steps.second: >
        may { choose other from market_tile; if not free then pay price thaler; buy_tile(other) }
      procedures.kings_day.steps.ranking: each player do if standing(me) is second then gain 3 vp
    add:
      procedures.kings_day.steps.gift: gain 1 thaler
    events: {strike: {}}
    rules:
      pickets: {after: {strike: gain 1 vp}}
      scabs: {after_anyone: {strike: gain 1 vp}}
    text:
      cs: {events.strike.after: když vypukne stávka}
"""


def test_a_step_that_has_lost_its_prose_explains_the_names_that_it_uses():
    texts = Writer(compiled(pack(UNWORDED)), "en").entries()
    develop, kings_day = texts["procedures.develop"], texts["procedures.kings_day"]
    assert "no effect says “for free”, pay Thaler equal to the price of the first tile" in develop
    assert "Milestone track position equals the second-highest position, they gain 3 VP. 2." in kings_day
    assert "Gain 1 Thaler. Where no player is named, this is for the one who brought on" in kings_day


def test_a_terms_phrase_lapses_with_the_terms_that_it_rests_on():
    ruleset = compiled(pack("patch: {procedures.kings_day.terms.best: 10}"))
    text = Writer(ruleset, "en").entries()["procedures.kings_day"]
    assert "10" in text and "second-highest" not in text and "highest position of any" not in text


def test_a_czech_trigger_that_is_a_clause_gets_its_comma():
    texts = Writer(compiled(pack(UNWORDED)), "cs").entries()
    assert "Když vypukne stávka, získejte 1 VB." in texts["rules.pickets"]
    assert "Když vypukne stávka (ať jde o kteréhokoli hráče), získejte 1 VB." in texts["rules.scabs"]


def test_a_components_prose_lapses_with_the_helpers_and_fields_that_its_rules_read():
    first = """
        functions: {works: count(my mine) + count(my turbine)}
        kinds: {patrons: {noun: patron, active: my patron, fields: {gift: number}}}
        patrons: {banker: {gift: 2, after: {recharge: gain this.gift thaler}}}
        contracts: {X1: {tier: gold, needs: works >= 3, reward: gain 1 vp}}
        text:
          en:
            contracts.X1.needs: Own three Mines or Turbines.
            patrons.banker.about: Two Thaler at each Recharge.
    """
    second = "patch: {functions.works: count(my mine), patrons.banker.gift: 5}"
    before = Writer(compiled(pack(first)), "en").entries()
    assert "Own three" in before["contracts.X1"] and "Two Thaler" in before["patrons.banker"]
    after = Writer(compiled(pack(first), pack(second, id="later", requires="variant")), "en").entries()
    assert "you have at least 3 Mines" in after["contracts.X1"]
    assert "Two Thaler" not in after["patrons.banker"]


SPA = pack("""
    resources:
      water: {gain: "set me.water to min(6, me.water + amount)"}
    variables: {inspected: city}
    add:
      kinds.players.state.suspicion: number
      kinds.players.state._scratch: number
      kinds.cities.state.unrest: number
      procedures.lay_railway.steps.spring: {after: place, do: gain 1 water}
    patch:
      procedures.lay_railway.steps.neighbours: gain 1 vp
    rules:
      inspection:
        after:
          urbanize: set inspected to building.city; add 1 to me.suspicion; add 1 to building.city.unrest
""")


def test_a_limit_and_what_must_be_kept_track_of_are_printed():
    diff = differences(compilation("base"), compilation(SPA), compiled(SPA).packs[-1].id, "en")
    for text in (diff, book(SPA), repr(aid_documents(composer(SPA)))):
        assert "water is 6; any excess is lost" in text
        assert "Each player keeps count of “suspicion” with any spare tokens, from 0" in text
        assert "Show “unrest” on each city with any spare tokens." in text
        assert "Mark the inspected city with any spare token" in text
        assert "scratch" not in text


def test_diff_does_not_pass_a_new_step_off_as_the_change_of_another():
    diff = differences(compilation("base"), compilation(SPA), compiled(SPA).packs[-1].id, "en")
    assert "  Added: Gain 1 water.\n  Before: " in diff
    assert "  After: Gain 1 VP." in diff
