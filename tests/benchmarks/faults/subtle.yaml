# Components that are too weak, and some that are too strong without giving VP themselves.
format: 1
id: subtle
name: Subtle faults
requires: [base]

contracts:
  X1: {tier: silver, needs: count(my mine) >= 9, reward: gain 4 vp}
  # No fault, as it turns out: these bots hoard that much.
  X2: {tier: gold, needs: my thaler >= 80, reward: gain 7 vp}
  X3: {tier: silver, needs: count(my urban_building) >= 2, reward: gain 1 thaler}

action_tiles:
  X4:
    set: basic
    ends: [{color: white, do: lose 2 vp}, {color: wild, do: lose 2 thaler}]

# These offset each other, since whoever plays last picks first. They only add noise.
rules:
  favours:
    after:
      take_experiment: if experiment is experiments.C then gain 40 vp
    now: if me is first_player then gain 25 vp

patch:
  contracts.C23.reward: gain 1 vp
  contracts.C10.reward: gain 30 thaler
  contracts.C22.reward: advance(vp_income, 8); advance(thaler_income, 8)
  technologies.A5.now: gain 1 thaler
  technologies.D2.modifies.electricity: 12
  buildings.factory_2.price: 25
  milestones.M5.counts: count(my railway) / 8
