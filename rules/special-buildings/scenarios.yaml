scenarios:
  the_module_on_saxony:
    full_setup: true
    players: 3
    steps:
      - expect: vp_flag is 75 and conditions_to_end is 2 and count(milestone) is 9
      - expect: count(every special_building in urbanize_offer) is 4 and count(every special_building) is 16
      - expect: sum(every special_building in urbanize_offer, it.level) is 1 + 2 + 3 + 4
      - expect: count(reward action_tile in box) is 2 and count(reward chaining action_tile) is 1
  the_laboratory_example:
    example_of: verbs.swap_for
    given: lose 2 thaler, 1 worker; take_tile(C_4); move SB8 to urbanize_offer
    steps:
      - do: play_tile()
      - choose: [C_4, action, C_4.2, gain 2 thaler, action, SB8, grimma.urban_site.2]
      - expect: my thaler is 0 and my worker is 0 and SB8.city is grimma and SB8.owner is me
      - expect: laboratory_3.place is discards and count(my spare urban_building) is 11
      - expect: first(every special_building in urbanize_offer where it.level is 3) is not nothing
  that_laboratory_unlocks_two_level_2_technologies:
    steps:
      - do: try_special(SB8)
      - choose: [technology, A5, technology]
      - offered: [A1, A2, A3, A4, A6]
  a_swap_needs_your_own_tile_of_that_level_and_type:
    given: gain 5 thaler; move SB8 to urbanize_offer; put(laboratory_3, dresden); put_line(dresden, marienberg)
    steps:
      - do: urbanize()
      - not_offered: [SB8, SB13]
  there_are_four_markers:
    given: for each [SB1, SB2, SB3, SB4] do put_special(it, leipzig); put_line(leipzig, grimma); move SB12 to urbanize_offer
    steps:
      - do: urbanize()
      - not_offered: SB12
      - expect: M_special.counts is 4
  a_rivals_special_building_cannot_be_energized:
    given: as player_2 do put_special(SB3, plauen)
    steps:
      - cannot: energize()
  a_compound_tile_replaces_any_type_and_counts_as_none:
    given: move SB9 to urbanize_offer
    steps:
      - do: urbanize()
      - choose: [SB9, praha.urban_site.2]
      - offered: [factory_1, laboratory_1, residence_1]
      - choose: factory_1
      - expect: count(my urban_building) is 1 and none(my factory or my residence or my laboratory)
      - expect: none(my government_building)
  a_compound_tile_with_an_icon_counts_as_that_type:
    given: put_special(SB16, dresden)
    steps:
      - expect: count(my government_building) is 1
  sb1:
    steps:
      - do: try_special(SB1)
      - choose: [yes, turbine_2, plauen.turbine_site.1]
      - expect: my worker is 1 and SB1.points is 2
  sb2_gives_a_turn_on_the_board_with_its_own_contract:
    given: put_special(SB2, plauen); gain 30 thaler; put_contract(C09); put_contract(C41); gain 17 achievement
    steps:
      - do: take_turn()
      - choose: [play_tile, A_4, fulfill, C09, points, action, A_4.1]
      - expect: thaler_income.space is 5 and SB2.points is 9
      - choose: [yes, A_3, fulfill]
      - expect: C41.fulfilled and me.slots_used is 2
  sb2_interrupts_the_turn_which_keeps_its_other_action_and_its_contract:
    given: put_special(SB2, plauen); gain 30 thaler; put_contract(C09); gain 6 achievement
    steps:
      - do: take_turn()
      - choose: [play_tile, A_4, action, A_4.1, yes, A_3, done]
      - expect: me.slots_used is 2
      - offered: [action, fulfill, done]
      - choose: done
      - offered: []
  sb3:
    steps:
      - do: try_special(SB3)
      - expect: my worker is 6 and SB3.points is 3
  sb4:
    given: move T01 to market_1; move T02 to market_2
    steps:
      - do: try_special(SB4)
      - choose: [yes, T01, yes]
      - expect: my thaler is 4 and T02.place is hand and SB4.points is 4
  sb5:
    steps:
      - do: try_special(SB5)
      - choose: [technology, A1, slot_1]
      - expect: my thaler is 6 and SB5.points is 5
  sb6:
    steps:
      - do: try_special(SB6)
      - expect: count(reward action_tile in hand) is 2 and SB6.points is 4
  sb7:
    steps:
      - do: try_special(SB7)
      - choose: slot_1
      - expect: worker_income.space is 4 and my thaler is 10 and SB7.points is 9
  sb8:
    steps:
      - do: try_special(SB8)
      - choose: [points, points]
      - expect: my vp is 4 and SB8.points is 5
  sb9:
    steps:
      - do: try_special(SB9)
      - expect: my thaler is 8 and SB9.points is 4
  sb10:
    given: put_line(plauen, zwickau); as player_2 do put_energized(factory_1, zwickau); put_energized(factory_2, praha)
    steps:
      - do: try_special(SB10)
      - expect: vp_income.space is 5 and SB10.points is 2
  sb11_gives_one_connected_coal_and_is_no_mine:
    given: put_line(plauen, zwickau)
    steps:
      - do: put_special(SB11, dresden)
      - expect: none(my mine)
      - do: move SB11 to box; try_special(SB11)
      - expect: thaler_income.space is 2 and SB11.points is 4
      - expect: none(my mine) and M8.counts is 0 and mine_yield is 0
      - do: put(factory_1, zwickau)
      - do: energize()
      - expect: my thaler is 2 and first(coal_area).full_wagons is 2
      - expect: coal_supply(riesa, 0) is 0
  sb12:
    steps:
      - do: try_special(SB12)
      - expect: my achievement is SB12.need + 4 and SB12.points is 2
  sb13_becomes_a_uranium_mine:
    given: put(mine_2, bruex); gain 2 uranium
    steps:
      - do: try_special(SB13)
      - choose: [vp_income, thaler_income]
      - expect: SB13.stock is 2 and count(my mine) is 2 and M8.counts is 2 and SB13.points is 4
      - do: gain 2 uranium
      - expect: SB13.stock is 3 and my worker is 3
      - expect: mine_yield is 2 and count(my urban_building) is 1
  flipping_sb13_is_building_a_mine:
    given: put_unlocked(A1)
    steps:
      - do: try_special(SB13)
      - choose: [vp_income, vp_income]
      - expect: SB13.stock is 1 + 1
  sb14:
    given: put_line(plauen, zwickau); as player_2 do put_special(SB1, zwickau); as player_2 do put_special(SB2, praha)
    steps:
      - do: try_special(SB14)
      - choose: [vp_income, vp_income]
      - expect: SB14.points is 2
  sb15:
    given: put(factory_3, dresden); put(factory_2, dresden); put(residence_4, bautzen)
    steps:
      - do: try_special(SB15)
      - choose: [vp_income, vp_income]
      - expect: SB15.points is 6
  sb16_scores_only_once_energized:
    given: put_line(plauen, zwickau); as player_2 do put(factory_4, zwickau); put_special(SB7, dresden)
    steps:
      - do: try_special(SB16)
      - choose: [vp_income, vp_income, vp_income]
      - do: score_player()
      - choose: done
      - expect: building_score.total is 8

with:
  court:
    scenarios:
      at_court_sb11_is_a_mine_for_contracts_and_agendas:
        given: put(mine_1, bruex); put(mine_2, bruex); put_special(SB11, dresden)
        steps:
          - expect: not C33.needs
          - do: set SB11.energized to true
          - expect: C33.needs and AG2.scores is 3 and M8.counts is 2 and mine_yield is 2
  solo:
    scenarios:
      sb13_is_no_mine_of_the_barons:
        players: 1
        given: as player_2 do put_special(SB13, plauen)
        steps:
          - do: as player_2 do try energize()
          - expect: SB13.energized and for_player(player_2, M8.counts) is 0
