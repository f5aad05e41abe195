# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  cs:
    fields:
      extra_turns: počet nevyužitých tahů navíc

    functions:
      tiles_to_swap_for.says: "{noun} k výměně za {special:acc}"

    values:
      coal_mines_count.says: uhelné doly se počítají jako doly

    verbs:
      refill_urbanize_offer.says: doplňte nabídku urbanizace
      take_extra_turns.says: odehrajte všechny tahy navíc
