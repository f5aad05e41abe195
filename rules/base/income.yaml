# The three income tracks. Each list starts with what is printed left of space 1.

kinds:
  incomes:
    noun: income
    per_player: true
    unprinted: [collect]
    fields:
      amounts: list of number
      extra_vp: list of number
      collect: effect
    state: {space: number}

incomes:
  thaler_income:
    amounts:  [4, 5, 6, 7, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13]
    extra_vp: [0, 0, 0, 0, 0, 0, 1,  1,  2,  2,  3,  4,  5,  7,  9]
    collect: gain income_due(this) thaler
  worker_income:
    amounts:  [2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5,  5]
    extra_vp: [0, 0, 0, 0, 1, 1, 2, 3, 4, 4, 5, 6, 7, 8, 10]
    collect: gain income_due(this) worker
  vp_income:
    amounts: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15, 18, 21]
    collect: gain income_due(this) vp

settings:
  last_income_space: 15
  surplus_step_vp: 1
  income_reach: [1, 3, 5, 7, 9, 11, 13, 15]    # the last space under each slot of the player board

functions:
  paying_space:
    takes: {income: income}
    is: min(income.space - 1, item(income_reach, min(me.slots_used, count(income_reach))))
  income_due:
    takes: {income: income}
    is: item(income.amounts, paying_space(income) + 1)

events:
  advance: {takes: {income: income, steps: number}}

verbs:
  advance:
    takes: {income: income, steps: number}
    do: >
      let moved = min(steps, last_income_space - income.space);
      if moved > 0 then { add moved to income.space; announce advance(income, moved) };
      gain ((steps - moved) * surplus_step_vp) vp
  advance_any:
    takes: {steps: number}
    do: repeat steps do try { choose track from my income; advance(track, 1) }
  collect_income: >
    for each my income do { resolve it.collect; gain item(it.extra_vp, paying_space(it) + 1) vp }
