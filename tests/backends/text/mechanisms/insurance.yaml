format: 1
id: insurance
name: Insurance
requires: [base]

kinds:
  policies:
    noun: policy
    starts_in: side_board
    active: my policy
    fields: {premium: number, payout: number, color: color}
policies:
  fire: {name: Fire policy, premium: 1, payout: 4, color: green}
  flood: {name: Flood policy, premium: 2, payout: 7, color: orange, scores: "sum(my mine, it.capacity - it.stock)"}
variables:
  fund: number
verbs:
  insure:
    name: Insure
    option_of: main_action
    takes: {discount: number = 0}
    do: >
      choose policy from policy in side_board; pay (2 * policy.premium - discount) thaler;
      add policy.premium to fund; take policy to player_board
rules:
  premiums:
    after:
      recharge: for each my policy do try { pay it.premium thaler; add it.premium to fund } else return it
  disasters:
    after:
      kings_day: >
        draw struck from city where any(urban_building in it);
        each player do if any(my policy where it.color is struck.color) then gain min(fund, 5) thaler
        else lose (2 * count(my urban_building in struck)) vp
  prudence:
    scores: if all(my urban_building, it.energized and it.level >= 2) then 6 else 0
contracts:
  IN1: {tier: gold, needs: "count(gather(my policy, it.color)) >= 2", reward: "gain sum(my urban_building, it.level * 2) thaler"}
  IN2: {tier: gold, needs: "all(my mine, it.stock >= 1 or it.city is my network)", reward: repeat (count(my mine) - 2) do gain 1 worker}
  IN3: {tier: silver, needs: "count(gather(my urban_building, it.types)) >= 3", reward: "gain 1 vp per gather(my mine, it.city)"}
  IN4: {tier: silver, needs: "sum(my urban_building, it.need + 1) >= 12", reward: "gain highest(city, count(my piece in it) * 2) vp"}
  IN5: {tier: silver, needs: "all(power_plant, any(my turbine in it) and none(rival turbine in it))", reward: "gain count(gather(complete line holding my railway, it.joins)) vp"}
