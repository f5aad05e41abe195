from support import ORCHARD, on_orchard, pack

VARIANT = pack("""
    contracts:
      X1: {tier: gold, needs: any(my mine), reward: gain 2 worker}
    patch:
      contracts.C33.reward: gain 9 vp
      settings.starting_thaler: 7
    remove: [contracts.C08]
""")


def test_it_tells_what_is_added_changed_and_removed_and_nothing_else(nucleum):
    title, added, changed, removed = nucleum("diff", "mine.yaml", mine=VARIANT).stdout.split("\n\n")
    assert title == "Variant"
    assert added.startswith("Added:\n- Contract X1: Kind: Gold.")
    assert changed.splitlines() == [
        "Changed:",
        "- Contract C33",
        "  Before: Reward: gain 6 VP and 4 Thaler.",
        "  After: Reward: gain 9 VP.",
        "- Starting thaler",
        "  Before: 4",
        "  After: 7",
    ]
    assert removed.startswith("Removed:\n- Contract C08:")


def test_it_speaks_any_language(nucleum):
    assert "Jest: Nagroda: zdobądź 9 PZ." in nucleum("diff", "mine.yaml", "--lang", "pl", mine=VARIANT).stdout


def test_the_options_of_a_decision_stand_apart_where_they_have_no_labels(nucleum):
    mine = on_orchard("decisions:\n  tip:\n    options: {small: gain 1 gem, large: gain 2 gem}")
    told = nucleum("diff", "mine.yaml", ORCHARD, mine=mine).stdout
    assert "• Gain 1 gem. • Gain 2 gem" in told


def test_a_new_step_is_told_alone(nucleum):
    mine = on_orchard("add:\n  procedures.harvest.steps.tip: gain 1 gem")
    assert nucleum("diff", "mine.yaml", ORCHARD, mine=mine).stdout.endswith(
        "- Harvest\n  Added: Gain 1 gem.\n"
    )
