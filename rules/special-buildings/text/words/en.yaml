# Phrases for this pack's words, from which other packs' rules are composed.
text:
  en:
    nouns:
      special_building.short: building

    fields:
      extra_turns: number of extra turns due

    functions:
      tiles_to_swap_for.says: "{noun} that you could give up for {special}"

    values:
      coal_mines_count.says: Coal Mines count as Mines

    verbs:
      refill_urbanize_offer.says: refill the Urbanize Offer
      take_extra_turns.says: take any extra turns that are due
