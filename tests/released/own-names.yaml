# It passes its scenarios with release 0.1.0. Each of its names has since been taken by a shipped pack, or by
# the format or the language.
format: 1
id: early
name: Own Names
requires: [base]

kinds:
  companion: {noun: friend, fields: {gift: effect}}
  describes: {noun: label, fields: {size: number}}
  after_setup: {noun: chore, state: {done: flag}}
companion:
  baron: {gift: gain 2 vp}
  setup: {gift: gain 3 vp}
describes:
  short: {size: 4}
after_setup:
  map_is_laid: {}

add:
  kinds.cities.fields.nucleum_built_in: number = 5
  kinds.rules.fields.every_seat: number = 7
  kinds.contracts.fields.earns_step: number = 2
  kinds.players.state.last_step_due: number
  procedures.recharge.steps.military_reward: {after: income, do: add 3 to me.last_step_due}
  procedures.fulfill_contract.steps.lowest_income: gain contract.earns_step vp
  procedures.energize.steps.special_turn: gain (most_burnt + discount_left) vp
  nouns.network.ruling: Only my own railways count.
  panels.incomes.columns.pays: {after: space, is: 2 * it.space}
  panels.played.details: false
  verbs.wake_neighbours.takes.prize: number = 0

patch:
  verbs.wake_neighbours.do: gain (prize + rivals_only) vp
  procedures.energize.steps.building: >
    choose building from (my urban_building or neutral_building) where not it.energized; let need = 0
  panels.markers.track.2: 50

remove:
  - kinds.cities.unprinted.3

settings:
  most_burnt: 10
  discount_left: 20
  rivals_only: 100
  initial_contract_space: 1
functions:
  most: {takes: {n: number}, is: n + 1}
  progress: {takes: {n: number}, is: n + 2}
  shown: {takes: {a: number, b: number}, is: a + b}
  player_in_seat: {takes: {n: number}, is: 2 * n}
  visible_ends: 6
verbs:
  take: {takes: {n: number}, do: gain n vp}
  return: gain 1 vp
  uncover: gain 1 vp
rules:
  idle: {}

aids:
  glance_card: {rank: 260, size: half, shows: [procedures.recharge]}
panels:
  _reserve: {rank: 99, rows: friend}

scenarios:
  fields:
    steps:
      - expect: plauen.nucleum_built_in is 5 and idle.every_seat is 7 and none(nuclear city)
  sections:
    steps:
      - do: for each friend do resolve it.gift; set map_is_laid.done to true
      - expect: my vp is 5 and short.size is 4 and any(done chore)
  words:
    steps:
      - do: take(most(1) + progress(1) + shown(1, 2) + player_in_seat(2) + visible_ends); return(); uncover()
      - expect: my vp is 2 + 3 + 3 + 4 + 6 + 1 + 1 and initial_contract_space is 1
  parameters:
    steps:
      - do: wake_neighbours(first(rail_space), 5)
      - expect: my vp is 105
  names_within_a_procedure:
    given: put(factory_1, plauen)
    steps:
      - do: energize()
      - expect: my thaler is 1 and my vp is 30

with:
  gibraltar:
    scenarios:
      both_steps_of_a_recharge:
        given: put_unlocked(T2A); put(mine_1, braga)
        steps:
          - do: recharge()
          - choose: gain 2 uranium
          - expect: my uranium is 2 and me.last_step_due is 3
  experiment-f:
    scenarios:
      both_steps_of_a_contract:
        given: put_unlocked(F6); advance(thaler_income, 2); advance(vp_income, 2); put_contract(plain)
        steps:
          - do: fulfill_contract()
          - expect: my vp is 2 and worker_income.space is 2
    contracts:
      plain: {tier: silver, needs: true, reward: pass}
  solo:
    add:
      procedures.baron_contract.steps.count_contracts: {after: take, do: let below_limit = 4; gain below_limit thaler}
      priorities.baron_action_order.takes: {keen: condition = false}
    scenarios:
      names_of_both_steps:
        players: 1
        options: {challenge_2: true}
        given: move C06 to offer_1; move C09 to offer_2; move C33 to offer_3; move C20 to offer_4
        steps:
          - do: as player_2 do try contract_action()
          - expect: C06.place is discards and player_2.thaler is 3 + 4
