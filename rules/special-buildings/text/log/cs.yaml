# The log. Model-translated.
text:
  cs:
    places:
      special_stacks.log.to: do hromádek
      special_stacks.log.from: z hromádky

    kinds:
      special_buildings.log.state.stock.up: "{player} pokládá {amount uranium:acc} na {thing:acc}."
      special_buildings.log.state.stock.down: "{player} odebírá {amount uranium:acc} {~z} {thing:gen}."
      players.log.state.extra_turns.up: "{player} získává tah navíc."
      special_buildings.log.reward: odměna za {thing:acc}

    verbs:
      swap_for.log.name: výměna budov
      refill_urbanize_offer.log.name: doplňování

    milestones.M_special.log.one:
      - destička cíle „Speciální budovy“
      - destičky cíle „Speciální budovy“
      - destičku cíle „Speciální budovy“
      - destičce cíle „Speciální budovy“
      - destičkou cíle „Speciální budovy“

with:
  solo:
    text:
      cs:
        settings:
          baron_special_price.log: speciální destička
          baron_special_price.log.for: "{deed} za speciální budovu."

        procedures:
          baron_energize.log.steps.special: speciální destička
          baron_energize.log.steps.special.for: "{deed} za speciální budovu."
