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
      game_is_ending.says: koniec gry został wywołany
      game_is_ending.denies: koniec gry nie został wywołany
      baron_can_fuel.says: do {plant:gen} może dotrzeć węgiel lub paliwo z twojej kopalni
      baron_tile_for.says: "{noun} do zbudowania przez Barona, gdy wypada {top}"
      bearing.says: kierunek od {centre:gen} do {other:gen} (od północy, zgodnie z ruchem wskazówek zegara)
      can_match.says: "{end} pasuje do koloru obok {space:gen}"
      depth.says: miejsce {tile:gen} w pełnym stosie Barona (od góry)
      favoured_end.says: "{noun} na tym końcu {line:gen}, który wskazuje karta logiki,"
      main_actions_on.says: "{noun} na {tile:loc}"
      matches.says: liczba dopasowań kolorów na {space:loc} (z {rear:ins} na początku)
      most_matches.says: największa liczba dopasowań kolorów {tile:gen} na {space:loc}
      partner.says: "{noun} tuż za {space:ins}"
      partner.with.behind: zamiast tego tuż przed nim
      place_on_card.says: miejsce typu {building:gen} na liście z karty logiki
      plain_sites.says: woln{-y} {noun} bez czerwonej obwódki dla {building:gen}
      railway_condition.says: numer pierwszego warunku torów Barona, który {tile} spełnia na {space:loc} (0, jeśli żadnego)
      starters_for.says: wierzchn{-y} {noun} ze stosów Barona z wolną działką bez czerwonej obwódki {~w} {city:loc}
      stopblock.says: "{noun} będąc{-y} blokadą Barona"
      tiles_above.says: "{noun} nad {tile:ins} w stosie Barona"
      tiles_showing.says: liczba {tiles:gen} {~z} {wanted:ins}

    values:
      actions_shown.says: "{noun} na {end:loc}"
      actions_shown.modified: koniec płytki pokazuje także {amount:acc}

    events:
      stopblock_first.after: gdy blokada wymusza doładowanie
      out_of_supplies.after: gdy brak talarów i robotników wymusza doładowanie
      no_action_possible.after: gdy żadna akcja płytki nie jest możliwa
      roll_die.does: "rzuć kością, by wybrać płytkę"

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
      baron_imports.says: weź 1 wagon węgla dla {plant:gen} z połączonego obszaru produkcji węgla, o ile jest
      equip_baron.says: weź zasoby początkowe Barona
      lay_starting_railway.says: połóż losową nieużywaną płytkę jako tory obok miasta z kolejnej karty przygotowania gry
      place_nucleum_by_card.says: umieść nucleum w elektrowni wskazanej przez kartę logiki, bez nagrody
