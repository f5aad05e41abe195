# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  pl:
    fields:
      extra_turns: liczba należnych dodatkowych tur

    functions:
      tiles_to_swap_for.says: "{noun} do oddania za {special:acc}"

    values:
      coal_mines_count.says: kopalnie węgla liczą się jako kopalnie

    verbs:
      refill_urbanize_offer.says: uzupełnij ofertę urbanizacji
      take_extra_turns.says: rozegraj należne dodatkowe tury
