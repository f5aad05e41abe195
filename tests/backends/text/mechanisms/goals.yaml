format: 1
id: goals
name: Goals
requires: [base]

contracts:
  G1: {tier: gold, needs: count(my mine) > count(my turbine), reward: gain (count(my railway) / 2) vp}
  G2: {tier: gold, needs: "all(player except me, for_player(it, count(my urban_building)) < count(my urban_building))", reward: repeat 2 do unlock(1)}
  G3: {tier: silver, needs: any(my urban_building where it.level >= 3) and not any(my turbine), reward: "gain sum(my mine, it.capacity) thaler"}
  G4: {tier: silver, needs: count(complete line holding my railway) >= 3, reward: "gain (if any(my factory) then 5 else 2) vp"}
  G5: {tier: gold, needs: "any(city where count(my piece in it) >= 3)", reward: "lose (my thaler) thaler; gain highest(my energized urban_building, it.need) vp"}
  G6: {tier: silver, needs: thaler_income.space >= 8 or me.recharges >= 2, reward: "may { pay 2 uranium; gain 7 vp }"}
  G7: {tier: silver, needs: "any(my mine in freiberg) and any(my turbine in riesa)", reward: "either { pay 1 worker; gain 4 vp } or gain 1 vp or advance(vp_income, 1)"}
end_conditions:
  crowded: {when: count(free urban_site) <= 3}
milestones:
  GM1: {counts: count(city holding my mine) + my uranium / 3}
