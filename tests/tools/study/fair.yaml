# A small fair game, for planting faults in. Each round, each player buys a ware and tries an errand.
format: 1
id: fair
name: Fair
supporting: true

game:
  fewest_players: 2
  most_players: 2
  seats: players
  start: hold_fair()
  scenario_start: pass
  score: my coin
  wins: my coin >= highest(player, it.coin)
  categories: nothing
  points: 0

players: {ann: {}, bob: {}}
places: {cart: {}, stall: {}}
areas: {basket: {}}

kinds:
  sizes: {noun: size}
  wares:
    noun: ware
    starts_in: cart
    active: my ware
    fields: {size: size, price: number = 1, gift: effect}
  errands:
    noun: errand
    fields: {needs: condition, wage: number = 3}
  omens:
    noun: omen
    starts_in: cart
    fields: {counts: number}
  guilds: {noun: guild}

sizes: {small: {}, large: {}}

wares:
  S1: {size: small, gift: gain 3 coin}
  S2: {size: small, gift: gain 4 coin}
  S3: {size: small, gift: gain 2 gem}
  S4: {size: small, gift: "gain 1 coin, 1 gem"}
  S5: {size: small, gift: gain 3 coin}
  S6: {size: small, gift: gain 4 coin}
  L1: {size: large, gift: gain 12 coin}
  L2: {size: large, gift: gain 13 coin}
  L3: {size: large, gift: gain 6 gem}
  L4: {size: large, gift: gain 11 coin}
  L5: {size: large, gift: gain 12 coin}

errands:
  E1: {needs: count(my ware) >= 2}
  E2: {needs: my coin >= 14}
  E3: {needs: my gem >= 1}
  E4: {needs: count(my ware) >= 3}
  E5: {needs: my coin >= 18}

omens:
  O1: {counts: count(my ware)}
  O2: {counts: 1 + count(my small ware)}
  O3: {counts: 2 + count(my large ware)}
  O4: {counts: count(my ware)}

guilds: {bakers: {}, brewers: {}, smiths: {}, weavers: {}}

resources: {coin: {}, gem: {}}
values: {rebate: 0}
events: {turn: {}, join: {takes: {guild: guild}}}

procedures:
  hold_fair:
    steps:
      purses: each player do gain 5 coin
      guilds: each player do join_guild()
      omen: draw shown from omen; move shown to stall
      rounds: repeat 3 do each player do { announce turn(); shop(); gain rebate coin; run_errand() }
      scoring: each player do gain (sum(omen in stall, it.counts)) coin
      gems: each player do { let held = my gem; lose held gem; gain (2 * held) coin }

verbs:
  join_guild: draw joined from guild where it.owner is nothing; set joined.owner to me; announce join(joined)
  shop: >
    repeat 2 do { draw shown from ware in cart; move shown to stall };
    try { choose bought from ware in stall; pay bought.price coin; take bought to basket; resolve bought.gift };
    move ware in stall to cart
  run_errand: may { try { choose run from errand where it.needs; gain run.wage coin } }

bots: {greedy: {effort: 12, until: turn}}
evaluation: {coins: 10 * my coin, gems: 20 * my gem}
measures: {guilds: {rank: 1, name: Guild, things: my guild, per_player: true}}
