settings:
  baron_step_vp: 3              # for a step of VP income, or of any income
  baron_missing_worker_vp: 3

baron_rules:
  baron_subsidies:
    instead:
      subsidize_supplies: baron_supplies()
      subsidize_thaler_income: gain steps thaler, steps vp
      subsidize_worker_income: baron_hires(steps)
      subsidize_vp_income: gain (steps * baron_step_vp) vp
      subsidize_achievements: gain tokens vp
      subsidize_any_income: gain baron_step_vp vp
      subsidize_paid_income: gain baron_step_vp vp

verbs:
  baron_supplies:
    ruling: The rulebook's table has lost its icons in our copy, so which row is which action is inferred.
    do: if my thaler < my worker or me.reserve is 0 then gain 1 thaler else gain 1 worker
  baron_recruits:
    takes: {number: number}
    do: gain min(number, me.reserve) worker
  baron_hires:
    takes: {number: number, vp_each: number = baron_missing_worker_vp}
    do: gain min(number, me.reserve) worker, ((number - me.reserve) * vp_each) vp
