# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  cs:
    grammar.clitics.subjects: [tento hráč, každý hráč, každý lidský hráč, Baron]

    adjectives:
      automated: automatick{-ý}

    variables:
      current_logic.says: aktuáln{-í} {noun}
      final_turns.says: probíhají poslední tahy
      tiles_taken.says: počet destiček získaných v tomto Rozvoji
      lucky_area.says: vylosovan{-ý} {noun}

    functions:
      is_baron.says: hráč je Baron
      is_baron.denies: hráč není Baron
      is_solo.says: jde o sólovou hru
      is_solo.denies: nejde o sólovou hru
      by_the_card.says: "{number} (obráceně, ukazuje-li karta logiky nejnižší číslo)"
      costs_thaler.says: akce {end:gen} stojí tolary
      completes_a_pair.says: "{piece} doplňuje dvojici dolu a turbíny"
      row.says: "{noun} v Baronově řadě"
      row_tile.says: "{noun} na pozici {place} v Baronově řadě"
      stack_tops.says: vrchn{-í} {noun} z Baronových hromádek
      spaces_beside.says: voln{-ý} {noun} vedle {city:gen}
      baron_sites.says: voln{-ý} {noun} pro {building:acc} v Baronových sítích
      wants_turbine.says: karta logiky ukazuje turbínu
      game_is_ending.says: byl spuštěn konec hry
      game_is_ending.denies: nebyl spuštěn konec hry
      baron_can_fuel.says: do {plant:gen} se může dostat uhlí nebo palivo z vašeho dolu
      baron_tile_for.says: "{noun}, kter{-ý:acc} Baron postaví, když je na řadě {top},"
      bearing.says: směr od {centre:gen} do {other:gen} (od severu po směru hodinových ručiček)
      can_match.says: "{end} odpovídá barvě vedle {space:gen}"
      depth.says: pořadí {tile:gen} v plné Baronově hromádce (shora)
      favoured_end.says: "{noun} na tom konci {line:gen}, který určuje karta logiky,"
      main_actions_on.says: "{noun} na {tile:loc}"
      matches.says: počet barevných shod na {space:loc} ({~s} {rear:ins} na začátku)
      most_matches.says: největší počet barevných shod {tile:gen} na {space:loc}
      partner.says: "{noun} hned za {space:ins}"
      partner.with.behind: místo toho hned před ním
      place_on_card.says: pořadí typu {building:gen} v seznamu na kartě logiky
      plain_sites.says: voln{-ý} {noun} bez červeného okraje pro {building:acc}
      railway_condition.says: číslo první Baronovy podmínky pro železnici, kterou {tile} splňuje na {space:loc} (0, pokud žádnou)
      starters_for.says: vrchn{-í} {noun} z Baronových hromádek s volnou plochou bez červeného okraje {~v} {city:loc}
      stopblock.says: "{noun} sloužíc{-í} jako Baronova blokace"
      tiles_above.says: "{noun} nad {tile:ins} v Baronově hromádce"
      tiles_showing.says: počet {tiles:gen} {~s} {wanted:ins}

    values:
      actions_shown.says: "{noun} na {end:loc}"
      actions_shown.modified: konec destičky ukazuje také {amount:acc}

    events:
      stopblock_first.after: když blokovací destička vynutí Posílení
      out_of_supplies.after: když nedostatek tolarů a dělníků vynutí Posílení
      no_action_possible.after: když nelze provést žádnou akci destičky
      roll_die.does: "hoďte kostkou pro výběr destičky"

    verbs:
      baron_actions.says: proveďte akce {ends:gen} v obvyklém pořadí
      baron_signs.says: vezměte si {contract:acc} a jeho VB
      baron_takes.says: vezměte si do řady tu {~z} {tiles:gen}, která leží nejvíce vpravo,
      baron_use.says: použijte {tile:acc} jako železnici, a pokud to nelze, pro běžný tah
      discard_logic_card.says: odhoďte kartu logiky
      need_logic_card.says: doberte si kartu logiky, pokud v tomto tahu ještě nebyla dobrána
      drop_silver_contract.says: odhoďte z nabídky stříbrný kontrakt s nejmenším počtem VB
      join_row.says: "umístěte {tile:acc} do řady na pozici {place}"
      leave_row.says: odstraňte {tile:acc} z řady
      to_end_of_row.says: přesuňte {tile:acc} na konec řady
      baron_imports.says: vezměte si 1 uhlí pro {plant:acc} z propojené oblasti těžby uhlí, je-li tam nějaké
      equip_baron.says: vezměte si Baronovy počáteční suroviny
      lay_starting_railway.says: položte náhodnou nepoužitou destičku jako železnici vedle města z další karty pro přípravu hry
      place_nucleum_by_card.says: umístěte nukleum bez odměny do elektrárny určené kartou logiky
