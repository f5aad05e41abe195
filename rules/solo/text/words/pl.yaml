# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  pl:
    adjectives:
      automated: automatyczn{-y}

    variables:
      current_logic.says: bieżąc{-y} {noun}
      final_turns.says: trwają ostatnie tury
      tiles_taken.says: liczba płytek wziętych w tej akcji rozwoju
      lucky_area.says: wylosowan{-y} {noun}

    functions:
      is_baron.says: gracz jest Baronem
      is_baron.denies: gracz nie jest Baronem
      is_solo.says: trwa gra solo
      is_solo.denies: nie trwa gra solo
      by_the_card.says: "{number} (odwrotnie, jeśli karta logiki wskazuje najniższy numer)"
      costs_thaler.says: akcja {end:gen} kosztuje talary
      completes_a_pair.says: "{piece} dopełnia parę kopalni i turbiny"
      row.says: "{noun} w rzędzie Barona"
      row_tile.says: "{noun} w rzędzie Barona (miejsce: {place})"
      stack_tops.says: wierzchn{-y} {noun} ze stosów Barona
      spaces_beside.says: woln{-y} {noun} obok {city:gen}
      baron_sites.says: woln{-y} {noun} dla {building:gen} w sieciach Barona
      wants_turbine.says: karta logiki wskazuje turbinę

    values:
      actions_shown.says: "{noun} na {end:loc}"
      actions_shown.modified: koniec płytki pokazuje także {amount:acc}

    events:
      stopblock_first.after: gdy blokada wymusza doładowanie
      out_of_supplies.after: gdy brak talarów i robotników wymusza doładowanie
      no_action_possible.after: gdy żadna akcja płytki nie jest możliwa

    verbs:
      baron_actions.says: wykonaj akcje {ends:gen} w zwykłej kolejności
      baron_signs.says: weź {contract:acc} i jego PZ
      baron_takes.says: weź do rzędu skrajną prawą spośród {tiles:gen}
      baron_use.says: użyj {tile:gen} jako torów, a jeśli to niemożliwe, do zwykłej tury
      discard_logic_card.says: odrzuć kartę logiki
      need_logic_card.says: dobierz kartę logiki, o ile nie dobrano jej w tej turze
      drop_silver_contract.says: odrzuć z rynku srebrny kontrakt z najmniejszą liczbą PZ
      join_row.says: "umieść {tile:acc} w rzędzie (miejsce: {place})"
      leave_row.says: usuń {tile:acc} z rzędu
      to_end_of_row.says: przesuń {tile:acc} na koniec rzędu
