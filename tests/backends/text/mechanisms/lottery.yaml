format: 1
id: lottery
name: Lottery
requires: [base]

kinds:
  tickets:
    noun: ticket
    starts_in: side_board
tickets:
  lottery_ticket: {copies: 6}
values:
  shine: {is: 0, sees: {city: city, piece: piece}}
procedures:
  bribe:
    option_of: main_action
    name: Bribe
    steps:
      whom: choose official from player except me
      price: pay fee thaler; as official do gain fee thaler
      favour: try { choose won from ticket in side_board; take won to hand }
    terms:
      fee: 1 + official.recharges
rules:
  draw_day:
    after:
      kings_day: in reverse turn order each player do may { choose used from my ticket; return used; gain 3 vp }
      recharge: try { choose track from my income where lowest(it.space); advance(track, 1) }
      fulfill: for each (city where most(my mine in it)) do gain 1 thaler
  lamps:
    after: {urbanize: gain shine vp}
    now: as player_in_seat(2) do gain 1 worker
    modifies: {shine: if city is glashuette and piece is factory then 1 else 0}
