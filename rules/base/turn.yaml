# The course of a game and of a turn.

kinds:
  tile_sets:
    noun: tile_set

  action_tiles:
    noun: action_tile
    starts_in: box
    back: [set, experiment]
    fields:
      set: tile_set
      experiment: experiment = nothing
      never_railway: flag
      ends: parts of end

  ends:
    noun: end
    fields:
      color: color = nothing
      do: action
    state: {waiting: flag}    # its action may still be taken

tile_sets:
  starting: {}
  basic: {}
  advanced: {}
  special: {}

settings:
  board_slots: 8
  contracts_per_turn: 1

variables:
  first_player: {is: player, starts_turn_order: true}

add:
  kinds.players.state.slots_used: number
  kinds.players.state.fulfilments_left: number

events:
  turn: {}
  play_tile: {takes: {tile: action_tile}}

procedures:
  play_game:
    steps:
      setup: setup()
      play: play_out()

  play_out:
    steps:
      rounds: while not game_is_ending do play_round()
      last_round: announce last_round(); play_round()
      scoring: final_scoring()

  take_turn:
    steps:
      begin: announce turn()
      act: choose_turn()
      end_conditions: each player do claim_end_conditions()

  play_tile:
    steps:
      slot: require me.slots_used < board_slots
      tile: choose tile from action_tile in hand
      place: move tile to player_board; add 1 to me.slots_used; announce play_tile(tile)
      act: set me.fulfilments_left to contracts_per_turn; use_tile(visible_ends(tile))
      finish: set me.fulfilments_left to 0

verbs:
  play_round: in turn order each player do take_turn()
  use_tile:
    takes: {ends: set of end}
    do: for each ends do set it.waiting to true; next_action(ends); for each ends do set it.waiting to false
  take_tile:
    takes: {tile: action_tile}
    do: take tile to hand

decisions:
  choose_turn:
    options:
      play_tile: play_tile()
      railway: lay_railway()
      recharge: recharge()

  # Each of these ends once, in any order. Only a tile on the player board allows a fulfilment.
  next_action:
    takes: {ends: set of end}
    options:
      action: >
        choose end from ends where can { resolve it.do };
        set end.waiting to false; try resolve end.do; next_action(ends except end)
      fulfill: >
        require me.fulfilments_left > 0; fulfill_contract();
        add -1 to me.fulfilments_left; next_action(ends)
      done: pass

  # What the Special Directive offers.
  main_action:
    takes: {discount: number = 0}
    options:
      urbanize: urbanize(discount = discount)
      industrialize: industrialize(discount = discount)
      develop: develop(discount = discount)
      contract: contract_action()
      energize: energize(discount = discount)
