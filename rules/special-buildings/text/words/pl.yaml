# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  pl:
    fields:
      extra_turns: liczba należnych dodatkowych tur

    functions:
      tiles_to_swap_for.says: "{noun} do oddania za {special:acc}"
      sites_suiting.says: "{noun} dla {building:gen}"

    values:
      coal_mines_count.says: kopalnie węgla liczą się jako kopalnie

    verbs:
      refill_urbanize_offer.says: uzupełnij ofertę urbanizacji
      take_extra_turns.says: rozegraj należne dodatkowe tury
      try_special.says: umieść {building:acc} przy elektrowni z węglem i {+zasil} budynek z 12 dodatkowymi jednostkami energii

with:
  solo:
    text:
      pl:
        functions:
          baron_tile_for.says: "{noun} do zbudowania przez Barona, gdy wypada {top}"
          baron_specials.says: "{noun} z oferty urbanizacji, któr{-y:acc} Baron może zbudować zamiast {top:gen},"
