# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  pl:
    nouns:
      plant.one: [elektrownia, elektrowni, elektrownię, elektrowni, elektrownią]
      plant.many: [elektrownie, elektrowni, elektrownie, elektrowniach, elektrowniami]
      plant.gender: feminine
      plant.at: "{~w} {other:loc}"
      city.at: "{~w} {other:loc}"
      discount.one: [zniżka, zniżki, zniżkę, zniżce, zniżką]
      discount.gender: feminine
      steps.one: [liczba pól, liczby pól, liczbę pól, liczbie pól, liczbą pól]
      steps.gender: feminine
      burnt.one: [ilość spalonego uranu, ilości spalonego uranu, ilość spalonego uranu, ilości spalonego uranu, ilością spalonego uranu]
      burnt.gender: feminine
      price.one: [cena, ceny, cenę, cenie, ceną]
      price.gender: feminine
      ends.one: [nieużyty koniec płytki, nieużytego końca płytki, nieużyty koniec płytki, nieużytym końcu płytki,
        nieużytym końcem płytki]
      ends.many: [nieużyte końce płytki, nieużytych końców płytki, nieużyte końce płytki, nieużytych końcach płytki,
        nieużytymi końcami płytki]
      ends.gender: masculine
      tokens.one: [podana liczba, podanej liczby, podaną liczbę, podanej liczbie, podaną liczbą]
      tokens.gender: feminine
      factory.anyones: "{noun} (także neutraln{-y})"
      residence.anyones: "{noun} (także neutraln{-y})"
      laboratory.anyones: "{noun} (także neutraln{-y})"

    adjectives:
      nucleum_built_in: "{noun} z wbudowanym nucleum"
      every_seat: "{noun} dla wszystkich przy stole"
      layable: "{noun} do położenia jako tory"

    predicates:
      nuclear.is: "{subject} ma nucleum"
      nuclear.is_not: "{subject} nie ma nucleum"
      has_plant.is: "{subject} ma elektrownię"
      has_plant.is_not: "{subject} nie ma elektrowni"
      joins.of: "{noun} na końcach {subject:gen}"
      latitude.highest: "{noun} najdalej na północy"
      latitude.lowest: "{noun} najdalej na południu"
      longitude.highest: "{noun} najdalej na wschodzie"
      longitude.lowest: "{noun} najdalej na zachodzie"
      red.without: "{noun} bez czerwonej obwódki"
      nuclear.without: "{noun} bez nucleum"
      has_plant.without: "{noun} bez elektrowni"
      rubble.without: "{noun} bez gruzu"
      capital.is: "{subject} jest stolicą"
      capital.is_not: "{subject} nie jest stolicą"
      need.label: zapotrzebowanie na energię
      points.label: wartość w PZ
      pair_reward.label: nagroda za parę
      neutral.of: "{noun} budynku neutralnego {~z} {subject:gen}"
      nucleum.of: "{noun} nucleum {~z} {subject:gen}"
      feeds.of: "{noun} zaopatrywan{-y} przez {subject:acc}"

    fields:
      nucleum_built_in: wbudowane nucleum
      every_seat: dla wszystkich przy stole
      fulfilments_left: liczba kontraktów do wypełnienia w tej turze
      tally: wynik
      total: wynik

    variables:
      first_player.says: "{noun} rozpoczynając{-y}"
      first_setup_card.says: pierwsz{-y} dobran{-y} {noun}
      kings_days_held.says: liczba dotychczasowych królewskich punktowań

    functions:
      building_area.says: "{noun}, gdzie możesz zbudować {piece:acc},"
      building_area.with.anywhere: także poza twoimi sieciami
      cheapest_tile.says: skrajn{-y} praw{-y} {noun} w ofercie
      cities_touching.says: "{noun} obok {space:gen}"
      city_ahead.says: "{noun} tuż za {space:ins}"
      city_behind.says: "{noun} tuż przed {space:ins}"
      color_ahead.says: "{noun} tuż za {space:ins}"
      color_behind.says: "{noun} tuż przed {space:ins}"
      coal_bill.says: cena za {coal coal:acc} {~w} {plant:loc}
      colors_match.says: "{one} pasuje do {other:gen}"
      connected.denies: żadna z twoich sieci nie łączy {one:gen} {~z} {other:ins}
      game_is_ending.says: koniec gry został wywołany
      game_is_ending.denies: koniec gry nie został wywołany
      icons_allow.says: "{site} przyjmuje typ {building:gen}"
      inauguration_shares.says: >-
        liczba twoich płytek na {line:loc} (na linii z jednego pola nie liczy się żadna, a na linii z dwóch pól na niektórych mapach tylko jedna)
      industry_sites.says: woln{-y} {noun} dla {piece:gen}
      is_urban.denies: "{piece} jest kopalnią lub turbiną"
      largest_network.counts: "{noun} w twojej największej sieci"
      marker_spaces.says: "{noun} na torze osiągnięć w zasięgu twoich osiągnięć"
      matched_ends.says: dopasowan{-y} {noun} na {space:loc}
      matched_neighbours.says: dopasowan{-y} {noun} obok {space:gen}
      milestone_count.says: wartość żetonu sukcesu przy polu ({space})
      own_capacity.says: ilość uranu, którą {plant} spala bez turbin innych graczy
      paying_space.says: pole, z którego wypłacany jest {income}
      rentable_turbines.says: czynn{-y} {noun} innych graczy {~w} {plant:loc}
      score_of.says: łączny wynik {player:gen}
      segment_at.says: "{noun} z polem ({space})"
      sites_for.says: woln{-y} {noun} dla {building:gen}
      sites_suiting.says: "{noun} dla typu {building:gen}"
      space_ahead.says: "{noun} za {space:ins}"
      space_behind.says: "{noun} przed {space:ins}"
      standing.says: najwyższe pole {player:gen} na torze osiągnięć
      stocked_coal_areas.says: "{noun} z wagonami dla {plant:gen}"
      surcharge.says: dopłata za czerwoną obwódkę {site:gen}
      tier_at.says: poziom toru osiągnięć przy polu ({space})
      total_score.says: twój łączny wynik
      turn_order.says: liczba graczy przed {seat:ins} w kolejności
      standing.label: pozycja na torze osiągnięć
      by_players.slashed: "{noun} (dla 2/3/4 graczy)"
      city_color.says: "{noun} {city:gen}"
      line_between.says: "{noun} między {one:ins} a {other:ins}"
      space_between.says: "{noun} nr {number} między {one:ins} a {other:ins}"
      neutral_site.says: pierwsz{-y} {noun} spośród {sites:gen} (w miarę możliwości z czerwoną obwódką)
      pick_order.says: miejsce {seat:gen} w kolejności wybierania eksperymentów
      tier_is_open.says: możesz jeszcze umieścić znacznik na poziomie tego pola sukcesu ({space})

    values:
      buildable.says: "{noun} do zbudowania"
      buildable.modified: możesz budować także {amount:acc}
      building_points.says: liczba PZ za {building:acc}
      building_points.lowered: każdy twój zasilony budynek miejski daje o {amount vp:acc} mniej
      building_points.modified_there: po zasileniu daje dodatkowo {amount vp:acc}
      building_points.lowered_there: po zasileniu daje o {amount vp:acc} mniej
      coal_areas_for.says: "{noun} połączon{-y} {~z} {plant:ins}"
      coal_areas_for.modified: węgiel dociera do elektrowni także {~z} {amount:gen}
      coal_discount.says: twoja zniżka na węgiel
      coal_discount.lowered: przy każdym zasilaniu płacisz za węgiel łącznie o {amount thaler:acc} więcej
      coal_supply.says: ilość węgla dostępnego dla {plant:gen} za najwyżej {price thaler:acc}
      coal_supply.modified: do elektrowni może dotrzeć o {amount coal:acc} więcej, za darmo, o ile nie podano ceny
      conditions_to_end.says: wymagana liczba warunków końca gry
      electricity.says: twoja dodatkowa energia
      electricity.which.building: "zasilan{-y} {noun}"
      fuel_links.says: "{noun} do transportu paliwa"
      fuel_links.modified: twoje paliwo może być transportowane także przez {amount:acc}
      power_links.says: "{noun} do przesyłu energii"
      power_links.modified: twoja energia może być przesyłana także przez {amount:acc}
      network_links.says: "{noun} twoich sieci"
      network_links.modified: miasta twoich sieci łączą się także przez {amount:acc}
      ignores_networks.which.piece: budowan{-y} {noun}
      ignores_networks.says: możesz zbudować {piece:acc} poza swoimi sieciami
      multiplier.says: mnożnik {marker:gen}
      multiplier.modified: mnożnik każdego twojego znacznika sukcesu rośnie o {amount}
      multiplier.lowered: mnożnik każdego twojego znacznika sukcesu maleje o {amount}
      nucleums_at.says: liczba nucleów {~w} {plant:loc}
      nucleums_at.modified_there: elektrownia działa tak, jakby miała o {amount nucleum:acc} więcej
      nucleums_at.lowered: każda elektrownia działa tak, jakby miała o {amount nucleum:acc} mniej
      nucleums_at.lowered_there: elektrownia działa tak, jakby miała o {amount nucleum:acc} mniej
      red_surcharge.says: dopłata za czerwoną obwódkę
      rented_electricity.says: dodatkowa energia z turbiny innego gracza
      turbine_rent.says: twoja opłata za turbinę innego gracza
      turbine_rent.modified: każda użyta turbina innego gracza kosztuje cię o {amount thaler:acc} więcej
      urbanize_discount.says: twoja zniżka na urbanizację
      urbanize_discount.lowered: za każdą urbanizację płacisz o {amount thaler:acc} więcej
      fuel_links.reach: "{noun} na trasie paliwa {~z} {start:gen}"
      power_links.reach: "{noun} na trasie energii {~z} {start:gen}"
      network_links.reach: "{noun} w tej samej sieci co {start}"

    events:
      turn.does: rozpocznij turę
      turn.once: raz na turę
      play_tile.does: zagraj {tile:acc} na planszę gracza
      play_tile.once: raz na zagraną płytkę
      lay_railway.does: połóż {tile:acc} jako tory
      lay_railway.with.space: na {space:loc}
      inaugurate.does: ukończ {line:acc}
      advance.does: zwiększ {income:acc}
      recharge.does: wykonaj doładowanie
      recharge.after_own: "po każdym twoim doładowaniu"
      recharge.once: raz między doładowaniami
      place_marker.does: umieść znacznik sukcesu
      kings_day.does: rozpocznij królewskie punktowanie
      kings_day.once: raz między królewskimi punktowaniami
      take_experiment.does: weź {experiment:acc}
      unlock.does: odblokuj {technology:acc}
      meet_end_condition.does: spełnij {end_condition:acc}
      take_contract.does: weź {contract:acc}
      take_contract.with.slot: na {slot:acc}
      take_contract.which.slot: właśnie zajęt{-y} {noun}
      fulfill.does: wypełnij {contract:acc}
      buy_tile.does: weź {tile:acc} z oferty
      develop.does: wykonaj akcję rozwoju
      energize.does: zasil {building:acc}
      energize.with.plant: z elektrowni {~w} {plant:loc}
      energize.which.plant: użyt{-y} {noun}
      place_nucleum.does: umieść nucleum
      place_nucleum.with.plant: "{~w} {plant:loc}"
      industrialize.does: zbuduj {piece:acc}
      industrialize.any.piece.one: [kopalnia lub turbina, kopalni lub turbiny, kopalnię lub turbinę, kopalni lub turbinie, kopalnią lub turbiną]
      industrialize.with.city: "{~w} {city:loc}"
      urbanize.does: zbuduj {building:acc}
      urbanize.with.city: "{~w} {city:loc}"

    verbs:
      advance_any.says_one: zwiększ dowolny dochód o 1 pole
      block.says: zakryj {site:acc.it} gruzem
      buy_tile.says: weź {tile:acc.it} z oferty do swojej puli
      buy_one_tile.repeated: kup z oferty kolejno {times action_tile:acc}
      take_free_tile.repeated: weź z oferty za darmo kolejno {times action_tile:acc}
      claim.says: sprawdź {goal:acc}
      claim_end_conditions.says: sprawdź warunki końca gry
      deal_initial_contract.says: weź losowy kontrakt początkowy do swojego dolnego gniazda
      equip_player.says: weź swoje zasoby początkowe
      import_coal.says: importuj {coal coal:acc} do {plant:gen}
      inaugurate_if_full.says: ukończ {line:acc.it}, jeśli nie ma na niej pustych pól
      kings_day_if_due.says: rozegraj królewskie punktowanie, jeśli na nie pora
      lay_map.says: ułóż mapę
      lay_tile.says: ułóż płytkę {~z} {rear:ins} na {space:loc}, z robotnikiem
      put_railway.says: ułóż płytkę {~z} {rear:ins} na {space:loc}
      learn.says: odblokuj {technology:acc.it}
      occupy.says: umieść {piece:acc} na {site:loc}
      pick_experiment.says: wybierz eksperyment
      place_neutral.says: umieść losowy budynek neutralny {~w} {city:loc}
      play_round.says: rozegraj rundę
      put_marker.says: umieść znacznik sukcesu na polu o numerze {space}
      refill_market.says: uzupełnij ofertę płytek
      refill_offer.says: uzupełnij rynek kontraktów
      rent_turbines.says: zapłać właścicielom za {rented} spośród {turbines:gen}
      reward_marker.says: weź nagrodę z pola toru osiągnięć ({space})
      scatter_rubble.says: zakryj gruzem działki podane na {card:loc}
      score.says: zdobądź {points vp:acc} ({category})
      store_uranium.says: umieść {amount uranium:acc} na swoich kopalniach
      take_coal.says: weź 1 wagon węgla {~z} {area:gen}
      take_experiment.says: weź {experiment:acc.it} wraz z technologiami i startowymi płytkami akcji
      take_uranium.says: usuń {amount uranium:acc} {~z} {mines:gen}
      use_tile.says: wykonaj akcje {ends:gen} w dowolnej kolejności
      wake_neighbours.says: >-
        rozpatrz dopasowane płytki obok {space:gen} (właściciel każdej może wykonać akcję jej pasującego końca; najpierw budujący, potem zgodnie z ruchem wskazówek zegara)
      collect_turbine_fee.says: pobierz opłatę za użycie swojej turbiny
      pick_experiments.says: rozegraj wybór eksperymentów
      subsidize_achievements.says: otrzymaj {tokens achievement:acc}
      subsidize_any_income.says: zwiększ dowolny dochód o 1 pole
      subsidize_paid_income.says: zapłać 1 talara, a potem {+zwiększ} dowolny dochód o 1 pole
      subsidize_thaler_income.says: zwiększ dochód talarów o {steps step:acc}
      subsidize_vp_income.says: zwiększ dochód PZ o {steps step:acc}
      subsidize_worker_income.says: zwiększ dochód robotników o {steps step:acc}

    decisions:
      choose_turn.heading: Twoja tura
      choose_turn.says: rozegraj turę
      choose_turn.offered: zamiast zwykłej tury
      next_action.heading: Podczas wykonywania akcji płytki
      next_action.says: kontynuuj akcje płytki
      next_action.with.ends: tylko akcje {ends:gen}
      next_action.offered: przed akcjami płytki, między nimi lub po nich
      next_action.options.action: Wykonaj jedną z niewykonanych jeszcze akcji płytki.
      next_action.options.fulfill: Wypełnij kontrakt, jeśli płytka leży na twojej planszy gracza i możesz jeszcze to zrobić w tej turze.
      next_action.options.done: Zakończ, rezygnując z pozostałych akcji.
      main_action.offered: gdy możesz wykonać dowolną akcję główną
      unlock.repeated: odblokuj {times technology:acc} poziomu {level}
      convert_leftovers.says: wymień dowolne zasoby

    procedures:
      setup.heading: Przygotowanie gry
      take_turn.heading: Każda tura
      take_turn.says: rozegraj turę
      take_turn.once: raz na turę
      play_tile.says: zagraj płytkę na swoją planszę gracza
      play_tile.once: raz na zagraną płytkę
      lay_railway.says: połóż tory
      inaugurate.says: ukończ {line:acc.it}
      kings_day.says: rozegraj królewskie punktowanie
      recharge.once: raz między doładowaniami
      develop.terms.price: koszt pierwszej płytki
      kings_day.terms.best: najwyższa pozycja wśród graczy
      kings_day.terms.second: druga najwyższa pozycja
      kings_day.reader: Jeśli nie wskazano gracza, dotyczy to tego, kto wywołał królewskie punktowanie.
      play_game.says: rozegraj całą grę
      setup.says: wykonaj przygotowanie gry
      energize.calls.need: ostateczne zapotrzebowanie na energię
      energize.calls.stock: ilość dostępnego uranu
      energize.calls.coal_limit: ilość dostępnego węgla
      energize.calls.burnt: ilość spalanego uranu
      energize.calls.unavoidable: najmniejsza liczba turbin do wynajęcia
      energize.calls.rented: liczba wynajętych turbin
      energize.calls.coal: ilość potrzebnego węgla
      energize.calls.bill: łączny koszt
      energize.calls.extra_electricity: dodatkowa energia z samej akcji

    priorities:
      cheapest_coal.heading: Najtańszy węgiel
