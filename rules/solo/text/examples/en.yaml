text:
  en:
    scenarios:
      the_recharge_example.about: >-
        The Baron's only marker is on space 1. Red has already Recharged once, to space 5, so the Baron's
        first Recharge brings on a King's Day.
      the_praha_to_aussig_example.about: >-
        The die has picked the Baron's tile with Industrialize and Energize. He has Workers and Thaler, and
        other tiles in his row show both actions, so he looks for a railway space. Red has begun the line of
        two spaces from Praha to Aussig. The tile would complete it with both ends matching, which meets
        condition I. He has no building to energize.
      the_dresden_factory_example.about: >-
        The Logic card puts Factories first. Of the cities in the Baron's networks, only Dresden has a free
        site for one.
      the_aussig_mine_example.about: >-
        The Logic card shows “fewest built”, and the Baron has no Mine and no Turbine, so he wants a
        Turbine. No Power Plant is in his network, but Aussig is, with a Mine site.
      the_develop_example.about: >-
        Only one tile in the Baron's row shows Contract, so he first takes the cheapest tile that shows it.
        Of the tiles left in the market only one shows Energize, so he takes that too.
      the_contract_example.about: >-
        The Baron has not Recharged yet, so he passes over the Gold Contract on offer. Of the Silver ones,
        C06 is worth 1 VP to him, for its Technology, and C09 is worth 4.
      the_praha_energize_example.about: >-
        The Baron's lines link a Neutral Building in Praha to the plant in Zittau, which has a Nucleum. No
        Coal reaches that plant, but his Mine in Aussig is in the same network.
      the_176_point_example.about: >-
        The Baron has 85 VP, 8 Thaler and 3 Workers. He has energized 1 Laboratory, 3 Factories and 2
        Residences. From the bottom, the Milestone tiles count Laboratories (1 × 2), pairs of Urban
        Buildings (3 × 4), Factories (3 × 6) and Residences (2 × 8). He ends with 176 VP.
    verbs:
      put_row.says: put {tiles} in the row
      put_logic.says: draw {card}
