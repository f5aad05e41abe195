text:
  en:
    nouns:
      special_building: {one: Special Urban Building, many: Special Urban Buildings}

    adjectives:
      high_level: "{noun} of level 3 or 4"
      compound: Compound

    fields:
      compound: Compound
      special_only: special

    tile_sets:
      reward: {name: set aside}

    places:
      special_stacks: {one: the stacks of Special Urban Buildings}
      urbanize_offer: {one: the Urbanize Offer}

    milestones:
      M_special: {name: Special buildings}

    rules:
      special_building_rules: {name: Special Urban Buildings, about: ""}

    chapters:
      special_buildings: {name: Special Urban Buildings}

    kinds:
      special_buildings:
        name: The sixteen tiles
        units: {price: thaler, capacity: uranium, points: vp}
        about: >-
          A tile's reward, effect and score all wait until it is energized. One that counts buildings in its
          network counts those of any owner, itself included.

    special_buildings:
      SB11:
        about: >-
          Whenever you Energize at a plant that fuel can reach from this building, 1 Coal is free. Only with
          Court of Progress, it also counts as a Mine for Contracts and Agendas; it never does for
          Milestones or Uranium.
      SB13:
        about: >-
          From then on it is a Uranium Mine: it holds Uranium, adds 1 to the Uranium that each new Mine
          brings you, and counts for Contracts, Agendas and Milestones.

    verbs:
      swap_for:
        about: >-
          When you Urbanize, you may build a tile from the Urbanize Offer in place of one of your own
          buildings of the same level and type. You pay the special tile's price, and your own tile leaves
          the game. Discounts and red borders apply as usual.

          Mark the building with one of your Urbanize markers; you have {urbanize_markers}, and with none
          left you can build no more. It is yours alone, and you energize it as any other. A special site
          takes nothing but special tiles.

          A Compound tile replaces a building of any type, and fits a site of any type. It is an Urban
          Building, but counts as a given type only if it shows that type.
        asks: {given: 'Which of your buildings leaves the game?'}
        name: Building a special tile
      earn_extra_turn:
        says: >-
          take an extra turn, in which you play a tile to your player board and may fulfill another Contract
      take_extra_turns:
        asks: {option: 'Will you take the extra turn that you have earned?'}
        labels: {'yes': Take your extra turn}
      take_reward_tiles: {says: take the Action tiles that were set aside}
      open_as_mine:
        says: >-
          count energizing {building} as building a Mine, so gain 1 Uranium for each of your Uranium Mines
          and use any ability that follows building one

    procedures:
      setup:
        steps:
          urbanize_offer: >-
            Shuffle the Special Urban Buildings of each level into a stack; the top tiles are the Urbanize
            Offer. Set aside the two Action tiles that one of them gives.
      urbanize:
        steps:
          swap: >-
            If you chose a Special Urban Building from the offer instead, give up one of your own for it.
          refill: ""
      take_turn:
        steps: {extra_turns: ""}
      energize:
        steps:
          special_turn: ""

    panels:
      urbanize_offer: {name: Urbanize Offer}
with:
  solo:

    text:
      en:
        procedures:
          baron_urbanize:
            steps:
              type: >-
                He needs {baron_action_price thaler}. He picks the top tile of one of his stacks, among those
                with a site in his network. If the Urbanize Offer has a tile that can replace his, he builds
                that instead for {baron_special_price thaler} more, and his own leaves the game. Without the
                Thaler or a free Urbanize marker, he builds his own.
              swap: ""
              refill: ""
          baron_energize:
            steps:
              special: For a Special Urban Building, he gains VP equal to the electricity that it needs.
        priorities:
          baron_urbanize_site:
            prefer:
              special_site: A special site, for a special tile.
          baron_energize_building:
            prefer: {special: A Special Urban Building of his own.}
