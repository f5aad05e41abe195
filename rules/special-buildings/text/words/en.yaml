# Phrases for this pack's words, from which other packs' rules are composed.
text:
  en:
    nouns:
      special_building.short: building

    fields:
      extra_turns: number of extra turns due

    functions:
      tiles_to_swap_for.says: "{noun} that you could give up for {special}"
      sites_suiting.says: "{noun} suitable for {building}"

    values:
      coal_mines_count.says: Coal Mines count as Mines

    verbs:
      refill_urbanize_offer.says: refill the Urbanize Offer
      take_extra_turns.says: take any extra turns that are due
      try_special.says: put {building} at a Power Plant that has Coal, and {+energize} a building with 12 extra electricity

with:
  solo:
    text:
      en:
        functions:
          baron_tile_for.says: "{noun} that the Baron builds when {top} is next"
          baron_specials.says: "{noun} in the Urbanize Offer that the Baron can build in place of {top}"
