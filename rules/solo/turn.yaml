settings:
  baron_die: [1, 1, 2, 2, 3, 4]
  baron_recharge_thaler: 4
  baron_recharge_workers: 3
  baron_marker_step: 6
  baron_turbine_vp: 1

add:
  kinds.players.state.has_acted: flag

events:
  roll_die: {takes: {roll: number, tile: action_tile}}
  stopblock_first: {}
  out_of_supplies: {}
  no_action_possible: {}

baron_rules:
  baron_turns:
    instead:
      choose_turn: if final_turns then baron_last_turn() else baron_turn()
      use_tile: baron_actions(ends)
      advance: if income is vp_income then gain steps vp
      collect_turbine_fee: gain baron_turbine_vp vp

procedures:
  baron_turn:
    ruling: Taking a Thaler in place of a Contract counts as an action.
    steps:
      recharge: >
        let blocked = stopblock.row_place is 1;
        let broke = my thaler is 0 and my worker is 0;
        if blocked then announce stopblock_first() else if broke then announce out_of_supplies();
        set me.has_acted to blocked or broke;
        if me.has_acted then baron_recharge()
      roll: >
        if not (blocked or broke) then {
          draw roll from baron_die;
          let tile = row_tile(min(roll, stopblock.row_place - 1));
          announce roll_die(roll, tile); baron_use(tile)
        }
      again: if not me.has_acted then { announce no_action_possible(); baron_turn() }

  baron_recharge:
    ruling: A fourth Recharge gives resources, and no marker.
    steps:
      supplies: gain baron_recharge_thaler thaler; baron_recruits(baron_recharge_workers); add 1 to me.recharges
      marker: if me.recharges <= kings_days then put_marker(_space_above(standing(me), baron_marker_step))
      contracts: move contract in player_board to discards
      stopblock: to_end_of_row(stopblock); announce recharge()
      kings_day: kings_day_if_due()

verbs:
  baron_use:
    takes: {tile: action_tile}
    do: try baron_railway(tile) else baron_regular_turn(tile)
  baron_regular_turn:
    takes: {tile: action_tile}
    do: baron_actions(end in tile); to_end_of_row(tile)
  baron_actions:
    takes: {ends: set of end}
    do: >
      try {
        choose next from ends by baron_action_order;
        try { resolve next.do; set me.has_acted to true };
        baron_actions(ends except next)
      }

functions:
  costs_thaler:
    takes: {end: end}
    is: any(actions_shown(end) and [urbanizing, industrializing, energizing])
  # The track skips numbers, so its spaces are counted.
  _space_above:
    takes: {space: number, spaces: number}
    is: item(track_spaces, min(count(track_spaces where it <= space) + spaces, count(track_spaces)))

priorities:
  baron_action_order:
    of: end
    takes: {facing: condition = false}    # he is picking the end to match, and not yet acting
    one_for_each: {main_action: it.do}
    prefer:
      affordable: not facing or my thaler > 0 or not costs_thaler(it)
      urbanize: shows(it.do, urbanize)
      industrialize: shows(it.do, industrialize)
      develop: shows(it.do, develop)
      contract: shows(it.do, contract_action)
      energize: shows(it.do, energize)
