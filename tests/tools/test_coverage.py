from support import ORCHARD, on_orchard

MINE = on_orchard("""
    verbs:
      sell: if my coin > 5 then gain 1 gem else gain 2 coin
      hoard: gain 3 gem
    scenarios:
      selling:
        steps: [do: sell(), expect: my coin is 2]
""")


def test_it_lists_the_entries_and_branches_that_never_ran(nucleum):
    assert nucleum("test", "mine.yaml", ORCHARD, "--coverage", mine=MINE).stdout.splitlines()[-4:-2] == [
        'mine.yaml:6: no scenario ran a branch of verbs.sell: "gain 1 gem"',
        "mine.yaml:7: no scenario ran verbs.hoard",
    ]


def test_a_failure_shows_the_values_the_log_and_the_choices(nucleum):
    mine = on_orchard(
        "scenarios:\n  s:\n    steps: [do: pick(); may pick(), choose: melon, expect: my coin is 1 + 1]"
    )
    told = nucleum("test", "mine.yaml", ORCHARD, mine=mine).stderr
    for words in ("2 was expected", "it is 9", "elon", "yes, no"):
        assert words in told
