import pytest
from support import assert_one_error, attempt, compiled, edition, on_orchard, told


def steps(*packs):
    harvest = next(word for word in compiled(*packs).words if word.path == "procedures.harvest")
    return [step.name for step in harvest.steps]


def wage(*packs):
    return edition(*packs).new_game(1, 0).scores()[0]


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ("patch:\n  fruits.apple.«weihgt»: 1", "E0502", ['did you mean "weight"']),
        ("patch:\n  fruits.«aple».weight: 1", "E0502", ['did you mean "apple"']),
        ("patch:\n  «fruit».apple.weight: 1", "E0502", ['did you mean "fruits"']),
        ("patch:\n  fruits.lemon.«sweet»: true", "E0502", ['"add"']),
        ("patch:\n  fruits.apple.weight: «true»", "E0301", ["a number is needed"]),
        ("remove:\n  - fruits.«pear»", "E0502", ["no entry"]),
        ("fruits:\n  «apple»: {weight: 1}", "E0501", ["orchard already has", "patch", "orchard.yaml"]),
        ("add:\n  procedures.harvest.steps.x: {after: «wage», do: pass}", "E0504", ['"wages"']),
        ("add:\n  procedures.harvest.steps.«wages»: pass", "E0501", ["patch"]),
        ("add:\n  fruits.lemon.«colour»: yellow", "E0111", ["colour"]),
    ],
)
def test_a_mistake_gets_one_error_at_its_place(body, code, words):
    assert_one_error(on_orchard(body), code, *words)


@pytest.mark.parametrize("patch", ["settings.wage: 7", "settings: {wage: 7}", "settings.wage.is: 7"])
def test_a_patch_may_be_dotted_or_nested(patch):
    assert wage(on_orchard(f"patch:\n  {patch}")) == 7


@pytest.mark.parametrize("step", ["pass", "{do: pass}"])
def test_a_step_with_no_neighbour_goes_last(step):
    assert steps(on_orchard(f"add:\n  procedures.harvest.steps.nap: {step}"))[-1] == "nap"


def test_a_pack_overrides_those_that_it_requires():
    first = on_orchard("patch: {settings.wage: 5}", "zebra")
    assert wage(on_orchard("patch: {settings.wage: 6}", "aardvark", "zebra"), first) == 6


@pytest.mark.parametrize(
    "bodies",
    [
        ("patch: {fruits.quince.weight: 5}", "patch: {fruits.quince.weight: 6}"),
        ("patch: {fruits.quince.weight: 5}", "remove: [fruits.quince]"),
        ("remove: [fruits.quince]", "patch: {fruits.quince.weight: 5}"),
    ],
)
def test_unrelated_packs_may_not_disagree(bodies):
    _, problems = attempt(on_orchard(bodies[0], "one"), on_orchard(bodies[1], "two"))
    (problem,) = problems
    assert problem.code == "E0503"
    assert "one" in problem.message and "two" in problem.message and problem.also


def test_unrelated_packs_may_agree():
    body = "patch: {settings.wage: 5}\nremove: [fruits.quince]"
    assert wage(on_orchard(body, "one"), on_orchard(body, "two")) == 5


def test_removing_what_is_still_needed_names_both_places():
    _, problems = attempt(on_orchard("remove: [fruits.melon]"))
    assert "removed here" in told(problems) and "far: {joins" in told(problems)


def test_an_entry_can_be_removed_and_declared_anew():
    game = edition(on_orchard("remove: [fruits.quince]\nfruits: {quince: {weight: 20}}")).new_game(1, 0)
    game.play("quince")
    assert game.scores() == [22]


@pytest.mark.parametrize(
    ("side", "order"), [("after", ["wages", "a", "b", "picking"]), ("before", ["a", "b", "wages", "picking"])]
)
def test_inserts_at_one_place_go_by_pack_id_whatever_the_command_line(side, order):
    a, b = (
        on_orchard(f"add:\n  procedures.harvest.steps.{id}: {{{side}: wages, do: pass}}", id) for id in "ab"
    )
    assert steps(a, b) == steps(b, a) == order


def test_add_without_a_value_moves_a_step():
    assert steps(on_orchard("add:\n  procedures.harvest.steps.wages: {after: picking}")) == [
        "picking",
        "wages",
    ]


def test_a_with_block_applies_only_in_that_company():
    guest = on_orchard("settings: {tip: 9}", "guest")
    host = on_orchard("with:\n  guest:\n    patch: {settings.wage: tip}", "host")
    assert (wage(host), wage(host, guest)) == (2, 9)


def test_a_patched_field_takes_its_patchers_source():
    ruleset = compiled(on_orchard("source: owner\npatch: {fruits.apple.weight: 4}"))
    apple = ruleset.kinds["fruits"].components[0]
    assert (apple.written["weight"].origin.source, apple.written["sweet"].origin.source) == ("owner", "fan")


def test_a_packs_own_word_hides_an_imported_one():
    body = "settings: {wage: 10}\nadd:\n  procedures.harvest.steps.more: {after: wages, do: gain wage coin}"
    assert wage(on_orchard(body)) == 2 + 10


def test_a_private_word_stays_private():
    owner = on_orchard("settings: {_secret: 1}", "owner")
    user = on_orchard("settings: {copy: «_secret»}", "user", "owner, orchard")
    assert_one_error(user, "E0204", "private", company=[owner])


def test_text_and_sources_are_no_part_of_the_fingerprint():
    plain = compiled(on_orchard("fruits: {fig: {weight: 1}}")).fingerprint
    named = compiled(on_orchard("fruits: {fig: {name: Fig, source: owner, weight: 1}}")).fingerprint
    assert plain == named != compiled(on_orchard("fruits: {fig: {weight: 2}}")).fingerprint
