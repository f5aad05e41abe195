text:
  en:
    nouns:
      blueprint: {one: Blueprint, many: Blueprints}
      invention: {one: Invention, many: Inventions}
      pavilion: {one: Pavilion, many: Pavilions}

    fields: {cost: cost, bonus: bonus}

    chapters.fair:
      name: World's Fair
      about: Draw up Blueprints, and turn them into Inventions at the Fair. Put its three Pavilions beside the map.
    resources.blueprint:
      name: Blueprints
      about: Blueprints pay for Inventions. They cannot be converted, and score nothing.
    kinds.inventions.units.cost: blueprint
    places.invention_pile.name: the pile of Inventions
    pavilions:
      pavilion_1.name: Pavilion of Trade
      pavilion_2.name: Pavilion of Labour
      pavilion_3.name: Pavilion of Science
    inventions:
      I1.name: Cash register
      I2.name: Rock drill
      I3.name: Telegraph
      I4.name: Steam governor
      I5.name: Typewriter
      I6.name: Dynamo
      I7.name: Air brake
      I8.name: Spectroscope
      I9.name: X-ray tube
    rules.drawing_office.name: Drawing office
    action_tiles.W_directive.name: Special Directive
    score_categories.fair_score.name: medals
    panels:
      fair: {name: The Fair, columns: {where: where}}
      players.columns.blueprints: Blueprints

    events.exhibit:
      after: after exhibiting an Invention
      log: "{player} exhibits: {invention:full}."
    decisions:
      main_action.options.exhibit: "Exhibit: show an Invention, or draw up Blueprints."
      exhibit:
        name: Exhibit
        says: Exhibit
        with.discount: "{discount blueprint} off"
        about: Do one of these.
        options:
          show: >-
            Pay for an Invention in a Pavilion, and put it by your board. Refill the Pavilion, then take its
            bonus. The Invention works for you from now on.
          draft: Gain {drafted_blueprints blueprint}.
        labels.show: Show an Invention
        asks.invention: Which Invention?
    verbs.award_medals:
      name: Medals
      about: At the end, having {medal_counts} Inventions scores {medal_vp} VP, in that order.
    procedures:
      setup.steps.fair: Shuffle the Inventions into a face-down pile, and put one in each Pavilion.
      score_player.steps.fair: Score the medals for your Inventions.

with:
  solo:
    text:
      en:
        action_types.exhibiting.name: Exhibit
        baron_rules.baron_at_the_fair: {name: The Baron at the Fair, about: ""}
        chapters.solo_fair:
          name: The Baron at the Fair
          about: He ignores what Inventions and Pavilions do, and scores medals as you do.
        procedures:
          score_baron.steps.fair: He scores the medals for his Inventions.
          baron_exhibit:
            name: The Baron exhibits
            steps:
              draft: He gains {drafted_blueprints blueprint}.
              show: If he can pay for an Invention, he takes it. Refill its Pavilion.
        priorities:
          baron_action_order.prefer.exhibit: Exhibit.
          baron_invention:
            name: Which Invention
            prefer:
              dearest: The dearest.
              logic_card: That in the last or the first Pavilion, as the Logic card shows the highest or lowest number.
