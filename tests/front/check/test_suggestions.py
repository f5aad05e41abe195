import pytest
from support import attempt, on_orchard, told

from nucleum.diagnostics import one_of


def test_a_name_that_is_like_none_gets_those_that_share_a_part_with_it():
    known = [*(f"setting_{letter}" for letter in "abcdefghijklmn"), "starting_thaler"]
    assert one_of("thaler_when_we_begin", known).startswith("the nearest of 15 are: starting_thaler, ")


@pytest.mark.parametrize(
    ("body", "listed"),
    [
        ("verbs: {mine: gain 1 zzz}", "coin"),
        ("verbs: {mine: zzz()}", "harvest"),
        ("verbs: {mine: announce zzz()}", "pick"),
        ("functions: {mine: me.zzz}", "position"),
        ("functions: {mine: count(my zzz)}", ": "),
        ("patch: {procedures.zzz.steps.a: pass}", "harvest"),
        ("patch: {zzz.a.b: 1}", ": "),
        ("zzz: {a: {}}", ": "),
        ("kinds: {mine: {noun: mine, kind_of: zzz}}", ": "),
    ],
)
def test_a_name_that_is_not_found_comes_with_those_that_are(body, listed):
    _, problems = attempt(on_orchard(body))
    (error,) = (problem for problem in problems if problem.severity == "error")
    assert listed in error.hint, told(problems)
