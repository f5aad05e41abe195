"""A limit gives one error, at the author's text."""

import pytest
from support import assert_one_error, attempt, compiled, on_orchard, pack


def test_too_many_copies_are_blamed_where_the_most_are_asked_for():
    rows = [f"  A{n}: {{copies: 900}}" for n in range(9)] + ["  B: {copies: «999»}", "  C: {copies: 800}"]
    body = "\n".join(["kinds:\n  beads: {noun: bead}\nbeads:", *rows])
    assert_one_error(pack(body), "E0206", "10,000", "variant")


def test_too_many_entries_are_refused_before_each_is_validated(monkeypatch):
    monkeypatch.setattr("nucleum.limits.THINGS", 200)
    monkeypatch.delattr("nucleum.pipeline.validate_entries")
    (problem,) = attempt(on_orchard("fruits:\n" + "".join(f"  f{n}: {{}}\n" for n in range(300))))[1]
    assert (problem.code, problem.span.file.label) == ("E0206", "variant/pack.yaml")


@pytest.mark.parametrize("number", ["1000000000", "1000000000000", "00000000000000007"])
def test_a_number_up_to_the_stated_limit_is_read(number):
    ruleset = compiled(on_orchard(f"fruits:\n  plum: {{weight: {number}}}"))
    assert ruleset.kinds["fruits"].components[-1].values["weight"].value == int(number)


@pytest.mark.parametrize("number", ["1000000000001", "9" * 5000], ids=["by one", "by far"])
def test_a_number_past_it_is_told_the_limit(number):
    assert_one_error(on_orchard(f"fruits:\n  plum: {{weight: «{number}»}}"), "E0301", "1,000,000,000,000")
