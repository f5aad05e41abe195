# L1 favours high numbers. CT1 shows Court and Urbanize.

with:
  solo:
    scenarios:
      the_baron_gets_a_court_tile_and_there_is_no_auction:
        players: 1
        options: {auction: true}
        full_setup: true
        steps:
          - offered: [A, B, C, D, E, F]
          - choose: A
          - expect: any(rival starting action_tile where courting is for_player(player_2, main_actions_on(it)))
          - expect: player_2.reserve is 17 and not game_is_ending
      court_comes_before_urbanize:
        players: 1
        given: >
          set dominant_party to capitalists;
          as player_2 do { put_row([CT1]); put(factory_1, dresden); lose 3 thaler; put_logic(L1) }
        steps:
          - do: as player_2 do baron_regular_turn(CT1)
          - expect: count(rival urban_building) is 2 and player_2.worker is 3 and player_2.reserve is 16
      he_keeps_his_last_court_tile:
        players: 1
        given: as player_2 do { put_row([CT4, T07]); put(factory_1, leipzig) }
        steps:
          - do: as player_2 do baron_use(CT4)
          - expect: none(railway)
      with_an_empty_reserve_court_is_unavailable:
        players: 1
        given: set player_2.reserve to 0
        steps:
          - expect: not for_player(player_2, can { court_action() })
      a_single_party_to_lead_comes_first:
        players: 1
        given: >
          settle(neutral_2, capitalists); settle(neutral_3, free_thinkers); settle(neutral_4, royalists);
          set dominant_party to capitalists
        steps:
          - do: as player_2 do try court_action()
          - expect: communists.leader.owner is player_2 and player_2.worker is 4
          - do: as player_2 do try court_action()
          - expect: any(rival politician in capitalists) and player_2.thaler is 4
          - do: as player_2 do try court_action()
          - expect: capitalists.leader.owner is player_2
      among_several_targets_the_fewest_then_the_card:
        players: 1
        given: >
          set dominant_party to capitalists; put_leader(1, royalists); move T01 to market_4; move T02 to market_5;
          as player_2 do { put_leader(1, capitalists); put_politicians(1, royalists); put_logic(L2) }
        steps:
          - do: as player_2 do try court_action()
          - expect: free_thinkers.leader.owner is player_2 and T02.place is discards and T01.place is market_5
      the_royalists_pay_two_and_the_communists_three_from_an_empty_reserve:
        players: 1
        given: set dominant_party to royalists; set player_2.reserve to 2; put_logic(L1)
        steps:
          - do: as player_2 do try court_action()
          - expect: player_2.vp is 2
          - do: as player_2 do try court_action()
          - expect: player_2.vp is 2 + 3
      he_scores_four_a_seat_and_four_for_the_dominant_party:
        players: 1
        given: >
          move AG7 to royalists; set dominant_party to royalists;
          as player_2 do { put_leader(3, royalists); put_leader(1, communists) }
        steps:
          - do: hold_court()
          - expect: player_2.vp is 12 and count(rival politician) is 1
          - do: as player_2 do score_player()
          - expect: for_player(player_2, agenda_score.total) is 8
      harder_scoring_starts_with_the_second_kings_day:
        players: 1
        options: {baron_scores_more: true}
        given: as player_2 do put_leader(5, royalists); put_marker(9)
        steps:
          - do: kings_day()
          - expect: player_2.vp is 2 + 4
          - do: kings_day()
          - expect: player_2.vp is 6 + 2 + 6 + 6
      harder_starts:
        players: 1
        options: {baron_leads_empty_party: true, baron_joins_neutrals: true}
        full_setup: true
        steps:
          - choose: A
          - expect: all(party, count(rival politician in it) is 1) and count(party where it.leader.owner is baron) is 1
          - expect: player_2.vp is 0 and player_2.thaler is 3 and dominant_party.leader is neutral_2
      an_easier_start:
        players: 1
        options: {player_leads_empty_party: true}
        full_setup: true
        steps:
          - choose: A
          - expect: count(party where it.leader.owner is me) is 1 and my worker is 2 and me.reserve is 17
          - expect: my thaler is 4 and my vp is 0 and my achievement is 0
