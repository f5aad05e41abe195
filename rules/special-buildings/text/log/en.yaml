# The log. A blank line says that there is nothing to tell, in any language.
text:
  en:
    places:
      special_stacks.log.to: to {name}

    kinds:
      special_buildings.log.state.stock.up: "{player} puts {amount uranium} on {thing}."
      special_buildings.log.state.stock.down: "{player} takes {amount uranium} off {thing}."
      players.log.state.extra_turns.up: "{player} earns an extra turn."
      players.log.state.extra_turns.down: ""

    verbs:
      swap_for.log.name: swapping for a special tile
      refill_urbanize_offer.log.name: refilling the Urbanize Offer

    milestones.M_special.log.one: the Milestone tile “Special buildings”

with:
  solo:
    text:
      en:
        settings:
          baron_special_price.log: a special tile

        procedures:
          baron_energize.log.steps.special: a special tile
