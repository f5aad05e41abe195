scenarios:
  the_four_player_example:
    example_of: options.auction
    players: 4
    options: {auction: true}
    given: >
      for each experiment do set it.owner to nothing;
      each player do for each my starting action_tile do return it to box
    steps:
      - do: hold_auction()
      - choose: [bid, done, bid, raise, done, bid, done, bid, raise, done]    # 1, 3, 4, 6
      - choose: [bid, done, pass, bid, done, bid, raise, done]                # 7, pass, 8, 10
      - choose: [pass, bid, done, bid, done]                                  # pass, 11, 12
      - choose: [bid, raise, raise, done, pass]                               # 15, pass
      - expect: player_3.bid is 15 and player_4.bid is 12 and player_1.bid is 7 and player_2.bid is 0
      - expect: for_player(player_3, my vp) is 0 and first_player is player_1
      - do: pick_experiments()
      - asks: player_3
      - choose: A
      - asks: player_4
      - choose: B
      - asks: player_1
      - choose: C
  a_bid_is_paid_at_the_end:
    given: set me.bid to 15
    steps:
      - do: score_player()
      - choose: done
      - expect: bid_score.total is -15
  if_all_others_pass_the_last_picks_first_for_free:
    players: 3
    options: {auction: true}
    steps:
      - do: hold_auction()
      - choose: [pass, pass]
      - offered: []
      - expect: all(player, it.bid is 0) and pick_order(player_3) < pick_order(player_2)
  the_option_brings_the_auction_into_setup:
    full_setup: true
    options: {auction: true}
    steps:
      - offered: [bid, pass]
  without_the_option_there_is_none:
    full_setup: true
    steps:
      - offered: [A, B, C, D]
