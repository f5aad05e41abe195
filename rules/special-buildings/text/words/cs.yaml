# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  cs:
    fields:
      extra_turns: počet nevyužitých tahů navíc

    functions:
      tiles_to_swap_for.says: "{noun} k výměně za {special:acc}"
      sites_suiting.says: "{noun} vhodn{-ý} pro {building:acc}"

    values:
      coal_mines_count.says: uhelné doly se počítají jako doly

    verbs:
      refill_urbanize_offer.says: doplňte nabídku urbanizace
      take_extra_turns.says: odehrajte všechny tahy navíc
      try_special.says: umístěte {building:acc} k elektrárně s uhlím a {+elektrifikujte} budovu s 12 elektřinami navíc

with:
  solo:
    text:
      cs:
        functions:
          baron_tile_for.says: "{noun}, kter{-ý:acc} Baron postaví, když je na řadě {top},"
          baron_specials.says: "{noun} z nabídky urbanizace, kter{-ý:acc} může Baron postavit místo {top:gen},"
