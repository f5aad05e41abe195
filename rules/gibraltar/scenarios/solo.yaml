# L1 favours high numbers and Factories; L2 low numbers and Factories.

with:
  solo:
    scenarios:
      the_shipping_tile_is_shuffled_into_his_row:
        players: 1
        full_setup: true
        steps:
          - choose: A
          - expect: for_player(player_2, count(row)) is 8 and for_player(player_2, stopblock.row_place) is 8
          - expect: for_player(player_2, special_shipping.row_place) > 0 and for_player(player_2, count(my spare boat)) is 4
          - expect: for_player(player_2, none(starters_for(malaga))) and solo_conditions_to_end is 2
      gibraltar_is_wild_for_him_and_he_takes_its_thaler:
        players: 1
        given: >
          for each rail_space except space_between(malaga, gibraltar) do block(it);
          as player_2 do { put_row([T04, T02]); put_logic(L1) }
        steps:
          - do: as player_2 do baron_use(T04)
          - expect: T04 is railway and player_2.thaler is 3 + 2 + 1 and player_2.vp >= 1
      uranium_deals_give_him_workers_and_income_deals_nothing:
        players: 1
        steps:
          - do: as player_2 do { uranium_deal(); income_deal(vp_income) }
          - expect: player_2.worker is 5 and player_2.vp is 0
      military_contracts_need_gibraltar_and_rise_with_his_recharges:
        players: 1
        given: >
          put_mission(MC1, T1A, military_1); put_mission(MC2, T2C, military_2); put_mission(MC3, T3B, military_3);
          put_logic(L1)
        steps:
          - do: as player_2 do baron_recharge()
          - expect: count(contract in military_slot) is 3
          - do: as player_2 do { put_boat(2); lose 7 thaler; set me.recharges to 1; baron_recharge() }
          - expect: MC2.place is discards and for_player(player_2, factory_1.energized) and player_2.thaler is 4
          - do: as player_2 do baron_recharge()
          - expect: player_2.vp is 12 and none(rival unlocked technology)
          - do: as player_2 do baron_recharge()
          - expect: player_2.thaler is 4 + 4 + 4 + 2
      he_swaps_for_a_special_tile_on_a_special_site:
        players: 1
        given: move SB1 to urbanize_offer; as player_2 do { put_tile(T01, space_between(lisboa, madrid, 1)); put_logic(L1) }
        steps:
          - do: as player_2 do try urbanize()
          - expect: SB1.owner is player_2 and SB1.urban_site.special_only
          - expect: player_2.thaler is 1 and for_player(player_2, factory_1.place) is discards
      short_of_money_he_builds_his_own:
        players: 1
        given: move SB1 to urbanize_offer; as player_2 do { put_boat(5); put_logic(L1); lose 2 thaler }
        steps:
          - do: as player_2 do try urbanize()
          - expect: for_player(player_2, factory_1.city) is lisboa
      with_no_marker_left_he_builds_his_own:
        players: 1
        given: >
          move SB1 to urbanize_offer;
          as player_2 do { for each [SB2, SB3, SB4, SB5] do put_special(it, madrid); put_boat(5); put_logic(L2) }
        steps:
          - do: as player_2 do try urbanize()
          - expect: SB1.place is urbanize_offer and count(rival urban_building) is 5
      imperial_cities_take_the_place_of_praha:
        players: 1
        given: as player_2 do { put_line(fez, meknes); put_line(lisboa, madrid); put_logic(L2) }
        steps:
          - do: as player_2 do try urbanize()
          - expect: for_player(player_2, factory_1.city) is fez
      a_special_building_is_energized_early_and_pays_its_need:
        players: 1
        given: put_line(melilla, fez); as player_2 do { put(residence_1, fez); put_special(SB12, fez) }
        steps:
          - do: as player_2 do try energize()
          - expect: SB12.energized and player_2.vp is SB12.need
          - do: as player_2 do score_player()
          - expect: for_player(player_2, building_score.total) is 2 + 4
      the_shipping_tile_places_a_boat_and_uses_the_next_tile:
        players: 1
        given: as player_2 do { put_row([special_shipping, T04, T21]); put_logic(L2) }
        steps:
          - do: as player_2 do baron_use(special_shipping)
          - expect: first(rival boat).shipping_lane.number is 1
          - expect: player_2.vp is 1 and T21.row_place is 1 and T04.row_place is 4
          - expect: for_player(player_2, special_shipping.row_place) is 3
      before_the_stopblock_it_acts_alone:
        players: 1
        given: as player_2 do { put_row([special_shipping]); join_row(T04, 3); put_logic(L1) }
        steps:
          - do: as player_2 do baron_use(special_shipping)
          - expect: first(rival boat).shipping_lane.number is 10
          - expect: player_2.vp is 0 and for_player(player_2, special_shipping.row_place) is 3
      with_no_boat_left_the_next_tile_still_acts:
        players: 1
        given: as player_2 do { put_row([special_shipping, T04]); for each 1 to 4 do put_boat(it) }
        steps:
          - do: as player_2 do baron_use(special_shipping)
          - expect: player_2.vp is 1
      a_boat_comes_before_other_actions:
        players: 1
        given: as player_2 do { put_row([GT1]); put_logic(L2) }
        steps:
          - do: as player_2 do baron_regular_turn(GT1)
          - expect: any(rival urban_building in rabat)
      he_pays_only_beside_your_boat_and_avoids_it_when_broke:
        players: 1
        given: >
          for each 1 to 3 do put_boat(it); put_logic(L2);
          move first(spare neutral_boat) to lane_numbered(4); move shipping_lane where it.number > 4 to box
        steps:
          - do: as player_2 do try place_boat()
          - expect: any(rival boat in lane_numbered(1)) and player_2.thaler is 2
          - do: as player_2 do { lose 2 thaler; try place_boat() }
          - expect: any(rival boat in lane_numbered(4))
          - expect: not for_player(player_2, can { place_boat() })
