format: 1
id: head-start
name: Head start
requires: [base]

options:
  lagging_seat: {default: 0, least: 0, most: 4, name: Lagging seat}
  head_start: {default: 1, least: 1, most: 5}
  rich_start: {default: false}
rules:
  head_start:
    now: if me.position is lagging_seat then gain (2 * head_start) thaler
  catching_up:
    after:
      recharge: >
        let best = highest(player, it.vp);
        if my vp + 10 <= best then gain 2 worker
        else if my vp is lowest(player, it.vp) then gain 1 worker
add:
  procedures.setup.steps.riches: >
    if rich_start then for each player do as it do if me is not first_player then gain 2 thaler
