# With one player, the Baron is player_2.
scenarios:
  he_builds_beside_you:
    players: 1
    given: put(residence_1, dresden); as player_2 do put_line(riesa, dresden)
    steps:
      - do: as player_2 do try urbanize()
      - expect: any(rival urban_building in dresden) and player_2.vp is 1
