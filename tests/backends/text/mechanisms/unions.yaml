format: 1
id: unions
name: Unions
requires: [base]

resources:
  unrest:
add:
  kinds.cities.state.on_strike: flag
  kinds.players.state.wage: number
  procedures.recharge.steps.wages: {after: income, do: "choose offer from 0 to 3; set me.wage to offer; lose (offer * count(my factory)) thaler; if offer < 2 then gain (2 - offer) unrest"}
  procedures.energize.steps.no_strike: {after: plant, do: require not plant.on_strike}
events:
  walkout: {takes: {city: city}}
rules:
  walkouts:
    after:
      turn: >
        if my unrest >= 4 then try { choose town from power_plant holding my turbine where not it.on_strike;
        set town.on_strike to true; lose 4 unrest; announce walkout(town) } else lose 3 vp
      kings_day: for each on_strike city do set it.on_strike to false
    after_anyone:
      walkout: if actor is not me then gain 1 thaler per my mine in city
  good_name:
    modifies:
      urbanize_discount: if me.wage is highest(player, it.wage) and me.wage > 0 then 1 else 0
      electricity: -(my unrest / 2)
    scores: 5 - 2 * my unrest
verbs:
  negotiate: >
    choose town from on_strike city; either { pay 2 worker } or { pay (1 + my unrest) thaler };
    set town.on_strike to false; for each rival turbine in town do as it.owner do lose 1 thaler; gain 2 vp
action_tiles:
  UN1: {set: advanced, ends: [{color: green, do: negotiate()}, {color: white, do: develop(discount = 1)}]}
with:
  solo:
    baron_rules:
      scabs:
        after:
          walkout: if my thaler >= 2 then { lose 2 thaler; set city.on_strike to false; baron_supplies() } else baron_last_turn()
