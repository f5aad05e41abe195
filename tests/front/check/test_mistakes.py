import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import LANGUAGES, assert_one_error, attempt, on_orchard, pack

from nucleum.backends.python import generate
from nucleum.backends.text import Writer


def tasting(effect):
    return on_orchard(f"fruits:\n  kiwi:\n    weight: 1\n    taste: {effect}")


@pytest.mark.parametrize(
    ("effect", "code", "words"),
    [
        ("gain 1 «con»", "E0203", ['did you mean "coin"']),
        (">\n      gain 1 coin;\n      «pik»()", "E0202", ['did you mean "pick"']),
        ("|\n      gain 1 coin;\n      gain 1 «gme»", "E0203", ["gem"]),
        ('"gain 1 coin,\n      2 «gme»"', "E0203", ["gem"]),
        ("«maygain» 1 coin", "E0201", ['"may gain"']),
        ("«rest»", "E0201", ["rest()"]),
        ("«Gain» 1 coin", "E0201", ['"gain"']),
        ("gain «2coin»", "E0201", ['"2 coin"']),
        ("gain 1 coin «gain» 1 gem", "E0201", ['";"']),
        ("gain 1 coin «and» 1 gem", "E0201", ['","']),
        ("gain «1»", "E0201", ["stops too early"]),
        ("if my coin «≥» 2 then pass", "E0201", ['">="']),
        ("if my coin «=» 2 then pass", "E0201", ['"is"']),
        ("if «count(fruit)» then pass", "E0301", ["a condition is needed", "a number"]),
        ("if «sweet fruit» then pass", "E0301", ["any("]),
        ("if «apple is me» then pass", "E0301", ["can never be"]),
        ("if «coin» > 1 then pass", "E0301", ['"my coin"']),
        ("gain «fruit» coin", "E0301", ["count("]),
        ("gain apple«.wieght» coin", "E0202", ['"weight"']),
        ("gain 1 coin per «swete» fruit", "E0202", ['"sweet"']),
        ("gain 1 coin per «sweet» player", "E0301", ["cannot describe"]),
        ("gain 1 coin per my «turbine»", "E0204", ["pack base", "requires"]),
        ("gain 1 coin per my «politician»", "E0204", ["pack court"]),
        ("gain «it».weight coin", "E0202", ["where"]),
        ("gain «tiers(1, [1, 2])» coin", "E0302", ["tiers takes"]),
        ("gain tiers(1, [1, 2], «[5]») coin", "E0301", ["2 thresholds and 1 prizes"]),
        ("«announce pick()»", "E0302", ['needs "fruit"']),
        ("announce pick(«fruti» = apple)", "E0302", ['"fruit"']),
        ("announce pick(apple, «lemon»)", "E0302", ["one too many"]),
        ("«wage»()", "E0202", ["no verb", "settings"]),
        ("set «apple.weight» to 2", "E0303", ["cannot change"]),
        ("if true then let x = 1; gain «x» coin", "E0202", ['"x"']),
        ("«pay 1 coin»", "E0401", ["may"]),
        ("«pick()»", "E0401", ["may"]),
        ("«choose n from 3 to 1»; gain n coin", "E0401", ["may"]),
        ("«choose n from 1 to my coin»; gain n coin", "E0401", ["may"]),
        ("may { gain 1 coin; «pay 1 gem» }", "E0402", ["the game changes here"]),
        ("may { pick(); «pick()» }", "E0402", []),
        ("repeat 2 do «pay 1 coin»", "E0401", []),
        ("as bob do «pick()»", "E0401", []),
        ("may { pay 1 coin; «require my gem > 0» }", "E0403", ["paid here"]),
    ],
)
def test_a_mistake_gets_one_error_at_its_place(effect, code, words):
    assert_one_error(tasting(effect), code, *words)


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ("functions:\n  a: b + 1\n  b: «a» + 1", "E0304", ["a → b → a"]),
        ("verbs:\n  «gain»: pass", "E0205", ["part of the language"]),
        ("settings: {x: 1}\nverbs:\n  «x»: pass", "E0104", ["twice"]),
        ("charms:\n  c: {after: {«pcik»: pass}}", "E0202", ['no event is called "pcik"']),
        ("charms:\n  c: {modifies: {«wage»: 1}}", "E0202", ["no value"]),
        ("charms:\n  c: {instead: {rest: «pay 1 coin»}}", "E0401", []),
        ("paths:\n  p: {joins: [apple, «no»]}", "E0202", ['"no"', "apple, lemon, melon, quince"]),
        ("kinds:\n  pies: {noun: pie, fields: {size: «nubmer»}}", "E0202", ["number"]),
        ("kinds:\n  pies: {noun: pie, fields: {«owner»: number}}", "E0205", []),
        ("resources:\n  a: {converts_from: b}\n  b: {converts_from: «a»}", "E0304", []),
        ("priorities:\n  p: {of: fruit, prefer: {a: true}, before: {a: «may pass»}}", "E0404", []),
        ("kinds:\n  pies: {noun: pie, kind_of: «fruit»}", "E0202", ['"fruits"']),
        ("functions:\n  f: «shows(apple.weight, pick)»", "E0302", ["a field with an effect"]),
        ("chapters:\n  c: {rank: 1, shows: [«verbs.pik»]}", "E0801", ["verbs.pick"]),
        ("text:\n  en:\n    verbs.pick.about: Gain «{wages}».", "E0605", ['"wage"']),
        ("text:\n  pl:\n    verbs.pick.about: Zyskaj «{wage:dat}».", "E0605", ["nom, gen"]),
        ("text:\n  pl:\n    verbs.pick.sais: «zerwij»", "E0604", ['"says"']),
        ("text:\n  klingon!: «{a: b}»", "E0602", []),
    ],
)
def test_a_faulty_declaration(body, code, words):
    assert_one_error(on_orchard(body), code, *words)


def test_a_new_map_drops_what_names_a_city_off_it():
    body = """
        maps:
          tiny: {fewest_players: 1, most_players: 4, cities: {dresden: {number: 1, urban_sites: 2}}}
        setup_cards:
          X1: {nucleum: dresden}
    """
    ruleset, problems = attempt(pack(body))
    assert [city.id for city in ruleset.kinds["cities"].components] == ["dresden"]
    assert [p.message[:3] for p in problems if p.code == "E0506"] == ["C06", "C26"]
    assert "C06" not in [contract.id for contract in ruleset.kinds["contracts"].components]


THINGS = ["apple", "fruit", "me", "this", "nothing", "my sweet fruit", "[apple, lemon]", "basket", "player"]
ATOMS = st.sampled_from([*THINGS, "it", "0", "2", "wage", "bonus", "my coin", "true", "[1, 2]", "peeled"])
FORMS = [
    *(f"({{}} {operator} {{}})" for operator in "+ / < is and or in holding except to where".split()),  # noqa: SIM905
    *(f"{name}({{}})" for name in ("count", "any", "first", "last")),
    *(f"{name}({{}}, {{}})" for name in ("sum", "all", "gather", "item", "max", "for_player", "reach")),
    *("({}).weight", "({}).owner", "({}).peeled", "({}).fruit", "(not {})", "(if true then {} else {})"),
]
EXPRESSIONS = st.recursive(ATOMS, lambda e: st.builds(str.format, st.sampled_from(FORMS), e, e), max_leaves=4)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(EXPRESSIONS)
@pytest.mark.slow
def test_any_expression_is_refused_or_else_runs_and_prints(expression):
    ruleset, problems = attempt(
        tasting(f"let x = {expression}") + "patch: {game.start: resolve kiwi.taste}\n"
    )
    assert bool(ruleset) != bool(problems.errors)
    if ruleset:
        rules = generate(ruleset).load()
        rules.code.start(rules.unpack(2, 0, {}), 1)
        assert all(Writer(ruleset, lang).entries()["fruits.kiwi"] for lang in LANGUAGES)
