text:
  en:
    aids:
      glance_card.name: At a glance

    procedures:
      play_tile:
        brief: Put it in your leftmost free slot, and take its actions in any order.
      lay_railway:
        brief: >-
          Next to a city or a railway. Each end that matches in colour acts, for you and for the
          neighbouring tile's owner. Red border: {red_site_price thaler}.
      recharge:
        brief: >-
          Collect income, place a Milestone marker, discard your Achievements, and take back your tiles.
      fulfill_contract:
        brief: >-
          Only while playing a tile, {contracts_per_turn} a turn: meet its requirement and take its reward.
      urbanize:
        brief: >-
          Put an Urban Building on a site of its type in your network. Red border: {red_site_price thaler}
          more.
      industrialize:
        brief: >-
          Build a Mine, which brings Uranium, or a Turbine in your network. Red border:
          {red_site_price thaler}.
      develop:
        brief: >-
          Buy an Action tile from the market. A second costs its price plus {second_tile_price thaler}.
      contract_action:
        brief: Put a Silver or Gold Contract on an empty space of yours, and take the space's reward.
      energize:
        brief: >-
          Link fuel, a plant and a building. Coal gives 1; Uranium gives {uranium_power}, and needs a
          Nucleum. Flip the building for its reward and Achievements.
