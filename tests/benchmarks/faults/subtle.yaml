# Components that are too weak, and some that are too strong without giving VP themselves.
format: 1
id: subtle
name: Subtle faults
requires: [base]

contracts:
  X1: {tier: silver, needs: count(my mine) >= 9, reward: gain 4 vp}
  X2: {tier: gold, needs: count(my energized urban_building) >= 12, reward: gain 7 vp}
  X3: {tier: silver, needs: count(my urban_building) >= 2, reward: gain 1 thaler}
  X5: {tier: gold, needs: count(my urban_building) >= 5, reward: lose 10 vp}

action_tiles:
  X4:
    set: basic
    ends: [{color: white, do: lose 2 vp}, {color: wild, do: lose 2 thaler}]

patch:
  contracts.C23.reward: gain 1 vp
  contracts.C10.reward: gain 30 thaler
  contracts.C22.reward: advance(vp_income, 8); advance(thaler_income, 8)
  technologies.A5.now: gain 1 thaler
  technologies.B2.now: lose 8 vp
  technologies.C8.scores: 1
  technologies.D2.modifies.electricity: 12
  technologies.C3.now: repeat 4 do may urbanize(discount = 5)
  buildings.factory_2.price: 25
  buildings.residence_2.need: 40
  milestones.M5.counts: count(my railway) / 8
