scenarios:
  # Red, Yellow, Blue and Teal are players 1 to 4. The book's picture is lost, so these counts are chosen
  # to fit its text. It names no city, so that it holds on every map.
  the_four_party_example:
    example_of: procedures.hold_court
    players: 4
    given: >
      move AG1 to capitalists; move AG3 to free_thinkers; move AG5 to communists; move AG7 to royalists;
      move M1 to segment_1; set dominant_party to capitalists;
      move neutral_2 or arrow_neutral to capitalists; move neutral_3 to free_thinkers; move neutral_4 to royalists;
      for each [C05, C07, C11] do { set it.owner to me; set it.fulfilled to true };
      put_leader(4, capitalists); put_politicians(1, communists); put_politicians(1, royalists);
      as player_2 do {
        for each [C08, C09] do { set it.owner to me; set it.fulfilled to true };
        for each [residence_1, residence_2] do put(it, first(city holding free urban_site)); put_marker(2);
        put_politicians(2, capitalists); put_leader(3, free_thinkers)
      };
      as player_3 do {
        set C10.owner to me; set C10.fulfilled to true; put_line(first(first(line).joins), last(first(line).joins));
        put_politicians(2, capitalists); put_politicians(1, free_thinkers);
        put_leader(1, communists); put_leader(2, royalists)
      };
      as player_4 do { put_politicians(1, capitalists); put_politicians(1, free_thinkers) }
    steps:
      - expect: size_of(capitalists) is 11
      - do: hold_court()
      - expect: player_1.vp is 6 and player_2.vp is 6 and player_3.vp is 11 and player_4.vp is 0
      - expect: size_of(capitalists) is 5 and size_of(free_thinkers) is 6 and dominant_party is free_thinkers
      - expect: neutral_4.place is discards and arrow_neutral.party is free_thinkers
      - expect: capitalists.leader.owner is player_1 and free_thinkers.leader.owner is player_2
      - expect: communists.leader.owner is player_1 and royalists.leader.owner is player_3
      - expect: me.reserve is 18 - 6 + 2 and my worker is 2
  agendas_follow_the_usual_kings_day:
    given: move AG7 to royalists; put_leader(1, royalists); put_marker(3)
    steps:
      - do: kings_day()
      - expect: my vp is 6 + 2 and royalists.leader is nothing
  a_neutral_leader_scores_nothing_and_stays:
    given: move AG7 to royalists; settle(neutral_2, royalists); settle(neutral_3, capitalists); put_politicians(1, royalists)
    steps:
      - do: hold_court()
      - expect: my vp is 0 and count(my politician) is 1 and royalists.leader is neutral_2
  the_arrow_wraps_round_and_may_lead_alone:
    given: move arrow_neutral to royalists; set royalists.leader to arrow_neutral
    steps:
      - do: hold_court()
      - expect: capitalists.leader is arrow_neutral and royalists.leader is nothing
  on_a_tie_an_empty_seat_stays_empty_and_the_king_stays:
    given: >
      set dominant_party to capitalists; put_politicians(1, royalists); put_politicians(2, communists);
      as player_2 do put_politicians(1, royalists)
    steps:
      - do: hold_court()
      - expect: royalists.leader is nothing and dominant_party is capitalists
  agendas_score_at_the_end_without_removals:
    given: move AG7 to royalists; put_leader(4, royalists); set dominant_party to royalists
    steps:
      - do: score_player()
      - choose: done
      - expect: agenda_score.total is 2 + 2 and count(my politician) is 4 and leftover_score.total is 1
  the_agendas:
    given: >
      put(mine_1, bruex); put(turbine_1, zittau); put(turbine_2, zittau); put_unlocked(A1); put_unlocked(A7);
      put_energized(factory_2, dresden); put_energized(factory_4, dresden); put(laboratory_3, riesa);
      put_line(riesa, dresden); put_line(dresden, bautzen);
      move M7 to segment_1; move M3 to segment_2; put_marker(1); put_marker(7)
    steps:
      - expect: AG1.scores is 0 and AG2.scores is 3 and AG3.scores is 2 and AG4.scores is 2
      - expect: AG5.scores is 3 and AG6.scores is 4 and AG7.scores is 0 and AG8.scores is 5
      - expect: for_player(player_2, AG3.scores + AG8.scores) is 0
