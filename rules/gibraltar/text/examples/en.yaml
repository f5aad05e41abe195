text:
  en:
    scenarios:
      the_laboratory_example.about: >-
        Red wants SB8, a level 3 Laboratory that costs 5 Thaler, but has only 2 Thaler and a Worker.
        Subsidize brings 2 more, and the Worker is turned into the fifth. Red's own Laboratory III leaves
        the game, so energizing will bring SB8's two level 2 Technologies instead of one of level 3.
    verbs:
      put_boat.says: put a Boat on lane {lane}
      put_mission.says: pair {contract} with {prize}

with:
  solo:
    text:
      en:
        scenarios:
          the_bilbao_to_salamanca_example.about: >-
            The die has picked the Baron's tile with Industrialize and Energize. He has Workers and Thaler,
            and other tiles in his row show both actions, so he looks for a railway space. Red has begun the
            line of two spaces from Bilbao to Salamanca. The tile would complete it with both ends matching,
            which meets condition I. He has no building to energize.
          the_zaragoza_factory_example.about: >-
            The Logic card puts Factories first. Of the cities in the Baron's networks, only Zaragoza has a
            free site for one.
          the_salamanca_mine_example.about: >-
            The Logic card shows “fewest built”, and the Baron has no Mine and no Turbine, so he wants a
            Turbine. No Power Plant is in his network, but Salamanca is, with a Mine site.
          the_imperial_contract_example.about: >-
            The Baron has not Recharged yet, so he passes over the Gold Contract on offer. Of the Silver
            ones, C71 is worth 1 VP to him, for its Technology, and C09 is worth 4.
          the_rabat_energize_example.about: >-
            The Baron's lines link a Neutral Building in Rabat to the plant in Casablanca, which has a
            Nucleum. No Coal reaches that plant, but his Mine in Meknes is in the same network.
          the_176_points_in_morocco_example.about: >-
            The Baron has 85 VP, 8 Thaler and 3 Workers. He has energized 1 Laboratory, 3 Factories and 2
            Residences. From the bottom, the Milestone tiles count Laboratories (1 × 2), pairs of Urban
            Buildings (3 × 4), Factories (3 × 6) and Residences (2 × 8). He ends with 176 VP.
