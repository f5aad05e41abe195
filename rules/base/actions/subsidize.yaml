# The seven Subsidize actions. Each is a verb, so that a pack can replace it.

verbs:
  subsidize_supplies: either gain 1 worker or gain 2 thaler
  subsidize_thaler_income:
    takes: {steps: number}
    do: advance(thaler_income, steps)
  subsidize_worker_income:
    takes: {steps: number}
    do: advance(worker_income, steps)
  subsidize_vp_income:
    takes: {steps: number}
    do: advance(vp_income, steps)
  subsidize_achievements:
    takes: {tokens: number}
    do: gain tokens achievement
  subsidize_any_income: advance_any(1)
  subsidize_paid_income: pay 1 thaler; advance_any(1)
