# The solo rulebook's examples that name Saxony's cities or Contracts, carried over to this map.

with:
  solo:
    scenarios:
      the_bilbao_to_salamanca_example:
        example_of: procedures.baron_railway
        players: 1
        given: >
          move T05 to tile_piles; move C05 to contract_stacks;
          set T24.owner to me; put_railway(space_between(bilbao, salamanca, 1), last(end in T24));
          as player_2 do { put_row([T11, T07, T08]); put_logic(L1) }
        steps:
          - do: as player_2 do baron_use(T11)
          - expect: T11.line is line_between(bilbao, salamanca) and player_2.worker is 2 and count(rival mine) is 1
          - choose: action
          - expect: my achievement is 1 and vp_income.space is 1 + 2 and player_2.vp is 2
      the_zaragoza_factory_example:
        example_of: procedures.baron_urbanize
        players: 1
        given: as player_2 do { put_line(porto, salamanca); put(turbine_1, zaragoza); put_logic(L1) }
        steps:
          - do: as player_2 do try urbanize()
          - expect: for_player(player_2, factory_1.city) is zaragoza and player_2.thaler is 3 - 1
      the_salamanca_mine_example:
        example_of: procedures.baron_industrialize
        players: 1
        given: as player_2 do { put_line(porto, salamanca); put_logic(L1) }
        steps:
          - do: as player_2 do try industrialize()
          - expect: first(rival mine).city is salamanca and player_2.thaler is 3 - 1
      the_imperial_contract_example:
        example_of: procedures.baron_contract
        players: 1
        given: move C71 to offer_1; move C09 to offer_2; move C33 to offer_3
        steps:
          - do: as player_2 do try contract_action()
          - expect: C09.owner is player_2 and player_2.vp is 4
      the_rabat_energize_example:
        example_of: procedures.baron_energize
        players: 1
        given: >
          put(N1, rabat); put_nucleum(casablanca);
          as player_2 do { put_line(rabat, casablanca); put_line(meknes, rabat); put(mine_1, meknes) }
        steps:
          - do: as player_2 do try energize()
          - expect: N1.energized and player_2.thaler is 3 - 1 and player_2.vp is 1
      the_176_points_in_morocco_example:
        example_of: procedures.score_baron
        players: 1
        given: >
          move M3 to segment_1; move M4 to segment_2; move M2 to segment_3; move M1 to segment_4;
          as player_2 do {
            gain 85 vp, 5 thaler; for each [laboratory_1, factory_1, factory_3] do put_energized(it, fez);
            put_energized(residence_1, rabat); put_energized(factory_4, madrid); put_energized(residence_2, lisboa)
          }
        steps:
          - do: as player_2 do score_player()
          - expect: for_player(player_2, building_score.total) is 32 and for_player(player_2, leftover_score.total) is 11
          - expect: for_player(player_2, milestone_score.total) is 2 + 12 + 18 + 16 and score_of(player_2) is 176
