# The page for a phone at a real table.

companion:
  setup:
    rank: 100
    checklist: setup()
  scoring:
    rank: 900
    scoring: final_scoring()
    remembers: [kinds.score_categories.state.tally]
