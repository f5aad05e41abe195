# The log. Model-translated.
text:
  pl:
    places:
      special_stacks.log.to: do stosów
      special_stacks.log.from: ze stosu

    kinds:
      special_buildings.log.state.stock.up: "{player} kładzie {amount uranium:acc} na {thing:loc}."
      special_buildings.log.state.stock.down: "{player} zdejmuje {amount uranium:acc} {~z} {thing:gen}."
      players.log.state.extra_turns.up: "{player} otrzymuje dodatkową turę."
      special_buildings.log.reward: nagroda za {thing:acc}

    verbs:
      swap_for.log.name: wymiana budynków
      refill_urbanize_offer.log.name: uzupełnianie

    milestones.M_special.log.one:
      - żeton sukcesu „Budynki specjalne”
      - żetonu sukcesu „Budynki specjalne”
      - żeton sukcesu „Budynki specjalne”
      - żetonie sukcesu „Budynki specjalne”
      - żetonem sukcesu „Budynki specjalne”

with:
  solo:
    text:
      pl:
        settings:
          baron_special_price.log: budynek specjalny
          baron_special_price.log.for: "{deed} za budynek specjalny."

        procedures:
          baron_energize.log.steps.special: budynek specjalny
          baron_energize.log.steps.special.for: "{deed} za budynek specjalny."
