# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  pl:
    packs:
      base: {name: Nucleum}

    nouns:
      thaler:
        gender: animate
        one: [talar, talara, talara, talarze, talarem]
        many: [talary, talarów, talary, talarach, talarami]
      worker:
        gender: personal
        one: [robotnik, robotnika, robotnika, robotniku, robotnikiem]
        many: [robotnicy, robotników, robotników, robotnikach, robotnikami]
      uranium:
        gender: feminine
        one: [kostka uranu, kostki uranu, kostkę uranu, kostce uranu, kostką uranu]
        many: [kostki uranu, kostek uranu, kostki uranu, kostkach uranu, kostkami uranu]
      achievement:
        gender: masculine
        one: [żeton osiągnięć, żetonu osiągnięć, żeton osiągnięć, żetonie osiągnięć, żetonem osiągnięć]
        many: [żetony osiągnięć, żetonów osiągnięć, żetony osiągnięć, żetonach osiągnięć, żetonami osiągnięć]
      vp: {gender: masculine, one: PZ, many: PZ}
      point: {gender: masculine, one: PZ, many: PZ}
      coal:
        gender: masculine
        one: [wagon węgla, wagonu węgla, wagon węgla, wagonie węgla, wagonem węgla]
        many: [wagony węgla, wagonów węgla, wagony węgla, wagonach węgla, wagonami węgla]
      electricity:
        gender: feminine
        one: [jednostka energii, jednostki energii, jednostkę energii, jednostce energii, jednostką energii]
        many: [jednostki energii, jednostek energii, jednostki energii, jednostkach energii, jednostkami energii]
      step:
        gender: neuter
        one: [pole, pola, pole, polu, polem]
        many: [pola, pól, pola, polach, polami]
      nucleum:
        gender: neuter
        one: nucleum
        many: [nuclea, nucleów, nuclea, nucleach, nucleami]
      rule:
        gender: feminine
        one: [zasada, zasady, zasadę, zasadzie, zasadą]
        many: [zasady, zasad, zasady, zasadach, zasadami]
      color:
        gender: masculine
        one: [kolor, koloru, kolor, kolorze, kolorem]
        many: [kolory, kolorów, kolory, kolorach, kolorami]
      city:
        gender: neuter
        one: [miasto, miasta, miasto, mieście, miastem]
        many: [miasta, miast, miasta, miastach, miastami]
      listing:
        gender: neuter
        one: [miasto, miasta, miasto, mieście, miastem]
        many: [miasta, miast, miasta, miastach, miastami]
      map:
        gender: feminine
        one: [mapa, mapy, mapę, mapie, mapą]
        many: [mapy, map, mapy, mapach, mapami]
        in: na {other:loc}
      site:
        gender: feminine
        one: [działka, działki, działkę, działce, działką]
        many: [działki, działek, działki, działkach, działkami]
        in: na {other:loc}
      urban_site:
        gender: feminine
        one: [działka miejska, działki miejskiej, działkę miejską, działce miejskiej, działką miejską]
        many: [działki miejskie, działek miejskich, działki miejskie, działkach miejskich, działkami miejskimi]
        in: na {other:loc}
      mine_site:
        gender: feminine
        one: [działka kopalni, działki kopalni, działkę kopalni, działce kopalni, działką kopalni]
        many: [działki kopalni, działek kopalni, działki kopalni, działkach kopalni, działkami kopalni]
        in: na {other:loc}
      turbine_site:
        gender: neuter
        one: [pole turbiny, pola turbiny, pole turbiny, polu turbiny, polem turbiny]
        many: [pola turbiny, pól turbiny, pola turbiny, polach turbiny, polami turbiny]
        in: na {other:loc}
      line:
        gender: feminine
        one: [linia kolejowa, linii kolejowej, linię kolejową, linii kolejowej, linią kolejową]
        many: [linie kolejowe, linii kolejowych, linie kolejowe, liniach kolejowych, liniami kolejowymi]
        in: na {other:loc}
      rail_space:
        gender: neuter
        one: [pole torów, pola torów, pole torów, polu torów, polem torów]
        many: [pola torów, pól torów, pola torów, polach torów, polami torów]
        in: na {other:loc}
      railway:
        gender: masculine
        one: [fragment torów, fragmentu torów, fragment torów, fragmencie torów, fragmentem torów]
        many: [fragmenty torów, fragmentów torów, fragmenty torów, fragmentach torów, fragmentami torów]
      network:
        gender: feminine
        one: [sieć, sieci, sieć, sieci, siecią]
        many: [sieci, sieci, sieci, sieciach, sieciami]
        name: Sieci
        about: >-
          Miasto należy do twojej sieci, jeśli stoi w nim twój element, jeśli przylega do niego twój fragment
          torów albo jeśli leży na końcu ukończonej linii, na której masz fragment torów. Możesz mieć kilka
          sieci; ukończona linia z twoim fragmentem torów łączy sieci leżące na obu jej końcach.

          Budujesz tylko w swoich sieciach. Dopóki nie masz żadnej, możesz budować wszędzie.

          Paliwo i energia podlegają innej zasadzie: płyną bezpłatnie po wszystkich ukończonych liniach, bez
          względu na to, kto je zbudował.
      coal_area:
        gender: masculine
        one: [obszar produkcji węgla, obszaru produkcji węgla, obszar produkcji węgla, obszarze produkcji
            węgla, obszarem produkcji węgla]
        many: [obszary produkcji węgla, obszarów produkcji węgla, obszary produkcji węgla, obszarach produkcji
            węgla, obszarami produkcji węgla]
      tile_set:
        gender: masculine
        one: [zestaw, zestawu, zestaw, zestawie, zestawem]
        many: [zestawy, zestawów, zestawy, zestawach, zestawami]
      action_tile:
        gender: feminine
        one: [płytka akcji, płytki akcji, płytkę akcji, płytce akcji, płytką akcji]
        many: [płytki akcji, płytek akcji, płytki akcji, płytkach akcji, płytkami akcji]
        in: na {other:loc}
      kept_tile:
        gender: feminine
        one: [płytka akcji w puli lub na planszy gracza, płytki akcji w puli lub na planszy gracza, płytkę
            akcji w puli lub na planszy gracza, płytce akcji w puli lub na planszy gracza, płytką akcji w
            puli lub na planszy gracza]
        many: [płytki akcji w puli lub na planszy gracza, płytek akcji w puli lub na planszy gracza, płytki
            akcji w puli lub na planszy gracza, płytkach akcji w puli lub na planszy gracza, płytkami akcji
            w puli lub na planszy gracza]
      market_tile:
        gender: feminine
        one: [płytka z oferty, płytki z oferty, płytkę z oferty, płytce z oferty, płytką z oferty]
        many: [płytki z oferty, płytek z oferty, płytki z oferty, płytkach z oferty, płytkami z oferty]
      market_slot:
        gender: neuter
        one: [pole oferty, pola oferty, pole oferty, polu oferty, polem oferty]
        many: [pola oferty, pól oferty, pola oferty, polach oferty, polami oferty]
        in: na {other:loc}
      end:
        gender: masculine
        one: [koniec płytki, końca płytki, koniec płytki, końcu płytki, końcem płytki]
        many: [końce płytek, końców płytek, końce płytek, końcach płytek, końcami płytek]
      income:
        gender: masculine
        one: [tor dochodu, toru dochodu, tor dochodu, torze dochodu, torem dochodu]
        many: [tory dochodu, torów dochodu, tory dochodu, torach dochodu, torami dochodu]
        in: na {other:loc}
      milestone:
        gender: masculine
        one: [żeton sukcesu, żetonu sukcesu, żeton sukcesu, żetonie sukcesu, żetonem sukcesu]
        many: [żetony sukcesu, żetonów sukcesu, żetony sukcesu, żetonach sukcesu, żetonami sukcesu]
      segment:
        gender: masculine
        one: [segment, segmentu, segment, segmencie, segmentem]
        many: [segmenty, segmentów, segmenty, segmentach, segmentami]
      marker:
        gender: masculine
        one: [znacznik sukcesu, znacznika sukcesu, znacznik sukcesu, znaczniku sukcesu, znacznikiem sukcesu]
        many: [znaczniki sukcesu, znaczników sukcesu, znaczniki sukcesu, znacznikach sukcesu, znacznikami
            sukcesu]
      experiment:
        gender: masculine
        one: [eksperyment, eksperymentu, eksperyment, eksperymencie, eksperymentem]
        many: [eksperymenty, eksperymentów, eksperymenty, eksperymentach, eksperymentami]
      technology:
        gender: feminine
        one: [technologia, technologii, technologię, technologii, technologią]
        many: [technologie, technologii, technologie, technologiach, technologiami]
      turbine_effect:
        gender: masculine
        one: [efekt turbiny, efektu turbiny, efekt turbiny, efekcie turbiny, efektem turbiny]
        many: [efekty turbiny, efektów turbiny, efekty turbiny, efektach turbiny, efektami turbiny]
      setup_card:
        gender: feminine
        one: [karta przygotowania gry, karty przygotowania gry, kartę przygotowania gry, karcie przygotowania
            gry, kartą przygotowania gry]
        many: [karty przygotowania gry, kart przygotowania gry, karty przygotowania gry, kartach przygotowania
            gry, kartami przygotowania gry]
      end_condition:
        gender: masculine
        one: [warunek końca gry, warunku końca gry, warunek końca gry, warunku końca gry, warunkiem końca
            gry]
        many: [warunki końca gry, warunków końca gry, warunki końca gry, warunkach końca gry, warunkami końca
            gry]
      score_category:
        gender: feminine
        one: [kategoria punktacji, kategorii punktacji, kategorię punktacji, kategorii punktacji, kategorią
            punktacji]
        many: [kategorie punktacji, kategorii punktacji, kategorie punktacji, kategoriach punktacji, kategoriami
            punktacji]
      tier:
        gender: masculine
        one: [kolor, koloru, kolor, kolorze, kolorem]
        many: [kolory, kolorów, kolory, kolorach, kolorami]
      contract:
        gender: masculine
        one: [kontrakt, kontraktu, kontrakt, kontrakcie, kontraktem]
        many: [kontrakty, kontraktów, kontrakty, kontraktach, kontraktami]
      available_contract:
        gender: masculine
        one: [dostępny dla ciebie kontrakt, dostępnego dla ciebie kontraktu, dostępny dla ciebie kontrakt,
          dostępnym dla ciebie kontrakcie, dostępnym dla ciebie kontraktem]
        many: [dostępne dla ciebie kontrakty, dostępnych dla ciebie kontraktów, dostępne dla ciebie kontrakty,
          dostępnych dla ciebie kontraktach, dostępnymi dla ciebie kontraktami]
      offer_slot:
        gender: neuter
        one: [pole rynku kontraktów, pola rynku kontraktów, pole rynku kontraktów, polu rynku kontraktów,
          polem rynku kontraktów]
        many: [pola rynku kontraktów, pól rynku kontraktów, pola rynku kontraktów, polach rynku kontraktów,
          polami rynku kontraktów]
        in: na {other:loc}
      contract_slot:
        gender: neuter
        one: [gniazdo, gniazda, gniazdo, gnieździe, gniazdem]
        many: [gniazda, gniazd, gniazda, gniazdach, gniazdami]
      building_type:
        gender: masculine
        one: [typ budynku, typu budynku, typ budynku, typie budynku, typem budynku]
        many: [typy budynku, typów budynku, typy budynku, typach budynku, typami budynku]
      building:
        gender: masculine
        one: [budynek, budynku, budynek, budynku, budynkiem]
        many: [budynki, budynków, budynki, budynkach, budynkami]
      urban_building:
        gender: masculine
        one: [budynek miejski, budynku miejskiego, budynek miejski, budynku miejskim, budynkiem miejskim]
        many: [budynki miejskie, budynków miejskich, budynki miejskie, budynkach miejskich, budynkami miejskimi]
      neutral_building:
        gender: masculine
        one: [budynek neutralny, budynku neutralnego, budynek neutralny, budynku neutralnym, budynkiem neutralnym]
        many: [budynki neutralne, budynków neutralnych, budynki neutralne, budynkach neutralnych, budynkami
            neutralnymi]
      residence:
        gender: masculine
        one: [budynek mieszkalny, budynku mieszkalnego, budynek mieszkalny, budynku mieszkalnym, budynkiem
            mieszkalnym]
        many: [budynki mieszkalne, budynków mieszkalnych, budynki mieszkalne, budynkach mieszkalnych, budynkami
            mieszkalnymi]
      factory:
        gender: feminine
        one: [fabryka, fabryki, fabrykę, fabryce, fabryką]
        many: [fabryki, fabryk, fabryki, fabrykach, fabrykami]
      laboratory:
        gender: neuter
        one: laboratorium
        many: [laboratoria, laboratoriów, laboratoria, laboratoriach, laboratoriami]
      government_building:
        gender: masculine
        one: [budynek rządowy, budynku rządowego, budynek rządowy, budynku rządowym, budynkiem rządowym]
        many: [budynki rządowe, budynków rządowych, budynki rządowe, budynkach rządowych, budynkami rządowymi]
      mine:
        gender: feminine
        one: [kopalnia, kopalni, kopalnię, kopalni, kopalnią]
        many: [kopalnie, kopalni, kopalnie, kopalniach, kopalniami]
      mine_piece:
        gender: feminine
        one: [kopalnia, kopalni, kopalnię, kopalni, kopalnią]
        many: [kopalnie, kopalni, kopalnie, kopalniach, kopalniami]
      uranium_mine:
        gender: feminine
        one: [kopalnia uranu, kopalni uranu, kopalnię uranu, kopalni uranu, kopalnią uranu]
        many: [kopalnie uranu, kopalni uranu, kopalnie uranu, kopalniach uranu, kopalniami uranu]
      turbine:
        gender: feminine
        one: [turbina, turbiny, turbinę, turbinie, turbiną]
        many: [turbiny, turbin, turbiny, turbinach, turbinami]
      piece:
        gender: masculine
        one: [element, elementu, element, elemencie, elementem]
        many: [elementy, elementów, elementy, elementach, elementami]
      built_mine:
        gender: feminine
        one: [kopalnia, kopalni, kopalnię, kopalni, kopalnią]
        many: [kopalnie, kopalni, kopalnie, kopalniach, kopalniami]
      experiment_technology:
        gender: feminine
        one: [technologia swojego eksperymentu, technologii swojego eksperymentu, technologię swojego eksperymentu,
          technologii swojego eksperymentu, technologią swojego eksperymentu]
        many: [technologie swojego eksperymentu, technologii swojego eksperymentu, technologie swojego eksperymentu,
          technologiach swojego eksperymentu, technologiami swojego eksperymentu]
      power_plant:
        gender: feminine
        one: [elektrownia, elektrowni, elektrownię, elektrowni, elektrownią]
        many: [elektrownie, elektrowni, elektrownie, elektrowniach, elektrowniami]

    adjectives:
      energized: zasilon{-y}
      unlocked: odblokowan{-y}
      fulfilled: wypełnion{-y}
      complete: ukończon{-y}
      met: spełnion{-y}
      reached: osiągnięt{-y}
      spare: niewykorzystan{-y}
      free: woln{-y}
      taken: zajęt{-y}
      open: dostępn{-y}
      empty: pust{-y}
      red: "{noun} z czerwoną obwódką"
      rubble: "{noun} z gruzem"
      capital: "{noun} stołeczn{-y}"
      nuclear: "{noun} z nucleum"
      has_plant: "{noun} z elektrownią"
      white: biał{-y}
      green: zielon{-y}
      orange: pomarańczow{-y}
      purple: fioletow{-y}
      wild: czterokolorow{-y}
      initial: początkow{-y}
      silver: srebrn{-y}
      gold: złot{-y}
      starting: startow{-y}
      basic: podstawow{-y}
      advanced: zaawansowan{-y}
      special: specjaln{-y}
      government: "{noun} rządow{-y}"

    fields:
      energized: zasilony
      rubble: gruz
      complete: ukończona
      full_wagons: liczba nowych wagonów
      flipped_wagons: liczba odwróconych wagonów
      rear: pierwszy koniec
      front: drugi koniec
      color: kolor
      number: numer
      capital: stolica
      has_plant: elektrownia
      coal_only: tylko węgiel
      nucleum_bonus: nagroda za nucleum
      flat_inauguration: za linię z dwóch pól każdy gracz dostaje nagrodę tylko za jeden fragment torów
      cities: miasta
      city: miasto
      lines: linie kolejowe
      coal_areas: obszary produkcji węgla
      urban_sites: działki miejskie
      mine_sites: działki kopalni
      turbine_sites: pola turbin
      types: typ
      red: czerwona obwódka
      extra_uranium: bonus uranu
      extra_uranium_brief: +{value uranium}
      four_players_only: tylko dla 4 graczy
      joins: łączy
      spaces: pola
      feeds: zaopatruje
      wagons: liczba wagonów
      wagons_brief: "{value wagon}"
      set: zestaw
      experiment: eksperyment
      never_railway: nie trafia na mapę
      ends: końce
      ends_one: akcja
      do: akcja
      amounts: dochód na kolejnych polach
      extra_vp: dodatkowe PZ
      space: pole
      counts: wartość
      lowest: najniższe pole
      highest: najwyższe pole
      first_reward: tylko za pierwszy znacznik
      reward: nagroda
      level: poziom
      neutral: budynek neutralny
      nucleum: nucleum
      urban_rubble: gruz na działkach miejskich
      mine_rubble: gruz na działkach kopalni
      urban_rubble_for_three: dodatkowy gruz na działkach miejskich (3 graczy)
      mine_rubble_for_three: dodatkowy gruz na działkach kopalni (3 graczy)
      when: warunek
      tier: rodzaj
      group: grupa
      needs: wymaganie
      price: koszt
      need: zapotrzebowanie na energię
      points: na koniec gry
      row: rząd
      workers: koszt
      capacity: pojemność
      stock: zapas uranu
      pair_reward: nagroda za parę
      reserve: rezerwa robotników
      recharges: liczba doładowań
      slots_used: liczba zagranych płytek

    players:
      player_1: {name: Czerwony, one: [Czerwony, Czerwonego, Czerwonego, Czerwonym, Czerwonym]}
      player_2: {name: Żółty, one: [Żółty, Żółtego, Żółtego, Żółtym, Żółtym]}
      player_3: {name: Niebieski, one: [Niebieski, Niebieskiego, Niebieskiego, Niebieskim, Niebieskim]}
      player_4: {name: Turkusowy, one: [Turkusowy, Turkusowego, Turkusowego, Turkusowym, Turkusowym]}

    colors:
      white: {name: biały}
      green: {name: zielony}
      orange: {name: pomarańczowy}
      purple: {name: fioletowy}
      wild: {name: dżoker}

    building_types:
      residence: {name: budynek mieszkalny}
      factory: {name: fabryka}
      laboratory: {name: laboratorium}
      government: {name: budynek rządowy}

    tiers:
      initial: {name: początkowy}
      silver: {name: srebrny}
      gold: {name: złoty}
      purple: {name: fioletowy}

    tile_sets:
      starting: {name: startowy}
      basic: {name: podstawowy}
      advanced: {name: zaawansowany}
      special: {name: specjalny}

    places:
      box:
        one: [pudełko, pudełka, pudełko, pudełku, pudełkiem]
      board:
        one: [plansza główna, planszy głównej, planszę główną, planszy głównej, planszą główną]
        in: na {other:loc}
      side_board:
        tab: Oferta
        one: [plansza boczna, planszy bocznej, planszę boczną, planszy bocznej, planszą boczną]
        in: na {other:loc}
      milestone_track:
        tab: Sukcesy
        one: [tor osiągnięć, toru osiągnięć, tor osiągnięć, torze osiągnięć, torem osiągnięć]
        in: na {other:loc}
      tile_piles:
        one: [stosy płytek akcji, stosów płytek akcji, stosy płytek akcji, stosach płytek akcji, stosami płytek
            akcji]
      contract_stacks:
        one: [stosy kontraktów, stosów kontraktów, stosy kontraktów, stosach kontraktów, stosami kontraktów]
      discards:
        one: [stos odrzuconych, stosu odrzuconych, stos odrzuconych, stosie odrzuconych, stosem odrzuconych]

    areas:
      hand:
        one: [twoja pula, twojej puli, twoją pulę, twojej puli, twoją pulą]
      player_board:
        one: [twoja plansza gracza, twojej planszy gracza, twoją planszę gracza, twojej planszy gracza, twoją
            planszą gracza]
        in: na {other:loc}

    incomes:
      thaler_income:
        one: [dochód talarów, dochodu talarów, dochód talarów, dochodzie talarów, dochodem talarów]
      worker_income:
        one: [dochód robotników, dochodu robotników, dochód robotników, dochodzie robotników, dochodem robotników]
      vp_income:
        one: [dochód PZ, dochodu PZ, dochód PZ, dochodzie PZ, dochodem PZ]

    score_categories:
      play_score: {name: PZ zdobyte w trakcie gry}
      milestone_score: {name: sukcesy}
      zero_space_score: {name: znaczniki na polu 0}
      goal_score: {name: zdolności na koniec gry}
      leftover_score: {name: pozostałe zasoby}
      building_score: {name: zasilone budynki}
      income_score: {name: tory dochodu}

    end_conditions:
      tiles_exhausted: {name: płytki akcji, when: stosy płytek akcji są puste}
      contracts_exhausted: {name: kontrakty, when: stosy kontraktów są puste}
      all_recharged:
        name: doładowania
        when: każdy gracz wykonał doładowanie co najmniej {recharges_to_end time:acc}
      all_technologies: {name: technologie}
      flag_reached: {name: flaga PZ}

    technologies.A7.about: >-
      Budynki miejskie możesz wznosić także poza swoimi sieciami. Za każdą urbanizację płacisz o 2 talary mniej.

    cities:
      aussig:
        one: [Uście nad Łabą, Uścia nad Łabą, Uście nad Łabą, Uściu nad Łabą, Uściem nad Łabą]
      bautzen:
        one: [Budziszyn, Budziszyna, Budziszyn, Budziszynie, Budziszynem]
      bruex:
        one: [Most, Mostu, Most, Moście, Mostem]
      chemnitz: {one: Chemnitz}
      dresden:
        one: [Drezno, Drezna, Drezno, Dreźnie, Dreznem]
      freiberg:
        one: [Freiberg, Freibergu, Freiberg, Freibergu, Freibergiem]
      glashuette: {one: Glashütte}
      goerlitz: {one: Görlitz}
      grimma:
        one: [Grimma, Grimmy, Grimmę, Grimmie, Grimmą]
      joachimsthal:
        one: [Jachymów, Jachymowa, Jachymów, Jachymowie, Jachymowem]
      karlsbad:
        one: [Karlowe Wary, Karlowych Warów, Karlowe Wary, Karlowych Warach, Karlowymi Warami]
      leipzig:
        one: [Lipsk, Lipska, Lipsk, Lipsku, Lipskiem]
      marienberg:
        one: [Marienberg, Marienbergu, Marienberg, Marienbergu, Marienbergiem]
      plauen: {one: Plauen}
      praha:
        one: [Praga, Pragi, Pragę, Pradze, Pragą]
      pressnitz: {one: Preßnitz}
      riesa:
        one: [Riesa, Riesy, Riesę, Riesie, Riesą]
      zittau:
        one: [Żytawa, Żytawy, Żytawę, Żytawie, Żytawą]
      zwickau: {one: Zwickau}

    maps:
      saxony_small:
        name: Saksonia (1–2 graczy)
        coal_areas:
          west: {name: zachód}
          north_east: {name: północny wschód}
      saxony_large:
        name: Saksonia (3–4 graczy)
        coal_areas:
          west: {name: zachód}
          north_east: {name: północny wschód}

    buildings:
      residence_1: {name: Budynek mieszkalny I}
      residence_2: {name: Budynek mieszkalny II}
      residence_3: {name: Budynek mieszkalny III}
      residence_4: {name: Budynek mieszkalny IV}
      factory_1: {name: Fabryka I}
      factory_2: {name: Fabryka II}
      factory_3: {name: Fabryka III}
      factory_4: {name: Fabryka IV}
      laboratory_1: {name: Laboratorium I}
      laboratory_2: {name: Laboratorium II}
      laboratory_3: {name: Laboratorium III}
      laboratory_4: {name: Laboratorium IV}

    action_tiles:
      A_directive: {name: Dyrektywa specjalna}
      B_directive: {name: Dyrektywa specjalna}
      C_directive: {name: Dyrektywa specjalna}
      D_directive: {name: Dyrektywa specjalna}
      B_special_1:
        name: Płytka specjalna B1
      B_special_2:
        name: Płytka specjalna B2

    segments:
      segment_4:
        ruling: Nagroda z najwyższego segmentu przysługuje za każdy znacznik, nie tylko za pierwszy.

    setup_cards:
      S6:
        ruling: >-
          W grze trzyosobowej nie dokłada się według tej karty dodatkowego gruzu, bo znana nam lista działek
          wymagałaby więcej żetonów, niż jest w pudełku.

    kinds:
      listings:
        called: "{city}"
      lines:
        called: "{joins}"
      rail_spaces:
        called: "{parent}, pole {position} ({summary})"
      urban_sites:
        called: "{parent}, działka miejska {position} ({summary})"
      mine_sites:
        called: "{parent}, działka kopalni {position} ({summary})"
      turbine_sites:
        called: "{parent}, pole turbiny {position} ({summary})"
      ends:
        called: "{summary}"
      mines:
        called: Kopalnia {position}
        units: {workers: worker, capacity: uranium}
      turbines:
        called: Turbina {position}
        units: {workers: worker}
        about: Efekt turbiny działa od chwili jej zbudowania, niezależnie od miejsca budowy.
      turbine_effects:
        called: Efekt turbiny {experiment}
      markers: {called: Znacznik sukcesu}
      nucleums: {called: Nucleum}
      segments:
        called: Segment {position}
        name: Tor osiągnięć
        about: >-
          Tor składa się z pól {track_spaces:and}. Jego przedziały zaczynają się od pól {tier_starts:and} i mają
          mnożniki {tier_multipliers:and}. Przy każdym segmencie leży jeden żeton sukcesu.
      market_slots:
        called: Pole oferty {position}
        name: Oferta, od lewej do prawej
        units: {price: thaler}
      offer_slots:
        called: Pole rynku kontraktów {position}
      contract_slots:
        called: Gniazdo {position}
        name: Gniazda kontraktów, od góry do dołu
      buildings:
        units: {price: thaler, points: vp}
        about: >-
          Każdy gracz ma taki zestaw dwunastu budynków. Budynek punktuje tylko wtedy, gdy jest zasilony.
          Budynek poziomu IV jest zarazem budynkiem rządowym; punktuje za budynki wszystkich graczy, także
          niezasilone.
      neutral_buildings:
        about: >-
          Budynek neutralny może zasilić każdy gracz, aby dostać nagrodę. Taki budynek nie należy do nikogo i nie punktuje.
      contracts:
        about: Element to zbudowany przez ciebie budynek miejski, kopalnia lub turbina.
      cities: {name: Elektrownie}
      rules: {name: Zasady dla wszystkich graczy}
      incomes:
        about: >-
          Każda lista zaczyna się od wartości wydrukowanej na lewo od pola 1. Zamiast każdego przesunięcia
          poza pole {last_income_space} zdobywasz {surplus_step_vp vp:acc}. Kolejne miejsca na płytki, licząc
          od lewej, obejmują tory dochodu odpowiednio do pól {income_reach:and}.
      end_conditions:
        about: >-
          Kto pierwszy spełni jeden z tych warunków, zdobywa {end_condition_vp vp:acc}. Każdy warunek liczy
          się tylko raz.

    options:
      beginners:
        name: Start dla początkujących
        about: Każdy gracz dostaje na początku dodatkowo {beginners_extra_workers worker:acc}.

    resources:
      vp.phrases:
        gain: zdobądź {amounts:acc}
        lose: strać {amounts:acc}
        log.gain: "{player} zdobywa {amount resource:acc}."
      worker.phrases:
        pay: wydaj {amounts:acc}
        log.pay: "{player} wydaje {amount resource:acc}."
      uranium.phrases:
        pay: wydaj {amounts:acc}
        log.pay: "{player} wydaje {amount resource:acc}."
      achievement.phrases.log.lose: "{player} odrzuca {amount resource:acc}."
      thaler:
        name: Zasoby
        phrases.lose: oddaj {amounts:acc}
        about: >-
          Płacisz talarami, robotnikami i uranem. Możesz wymienić 1 kostkę uranu na 1 robotnika, a 1 robotnika
          na 1 talara, ale nigdy odwrotnie. Żetony osiągnięć są miarą twoich postępów do następnego
          doładowania; nigdy nimi nie płacisz.
        ruling: Zasoby wymienia się dopiero przy płaceniu i tylko w niezbędnej ilości.
      worker:
        about: >-
          Robotników bierzesz ze swojej rezerwy i tam odkładasz wydanych. Za każdego robotnika, którego
          brakuje w rezerwie, weź 1 talara.
      uranium:
        about: >-
          Uran trzymasz na swoich kopalniach, w granicach ich pojemności. Za każdą kostkę uranu, która się nie
          mieści, weź 1 robotnika.

    functions:
      by_players:
        says: "{two} dla dwóch graczy, {three} dla trzech, {four} dla czterech"
      connected:
        says: jedna z twoich sieci łączy {one:acc} {~z} {other:ins}
      largest_network:
        says: liczba miast w twojej największej sieci
        reaches: twoja największa sieć obejmuje {amount city:acc}
      network_of:
        noun: network
        says: "{noun} {city:gen}"
      network_around:
        noun: network
        says: "{-ten} sam{-y} {noun} co {piece}"
      is_urban:
        says: "{piece} jest budynkiem miejskim"
      income_due:
        says: wypłata z {income:gen}
      mine_yield: {says: "liczba twoich kopalni uranu"}

    values:
      vp_flag:
        says: pozycja flagi PZ
        modified: flaga stoi o {amount vp:acc} dalej
        lowered: flaga stoi o {amount vp:acc} bliżej
      conditions_to_end:
        modified: do zakończenia gry trzeba spełnić co najmniej {amount end_condition:acc}
        name: Wymagane warunki końca gry
      electricity:
        name: dodatkowa energia
        modified: przy każdym zasilaniu wytwarzasz dodatkowo {amount electricity:acc}
        lowered: przy każdym zasilaniu tracisz {amount electricity:acc}
      coal_discount:
        name: zniżka na węgiel
        modified: przy każdym zasilaniu płacisz za węgiel łącznie o {amount thaler:acc} mniej
        ruling: Zniżkę na węgiel odlicza się od całego rachunku, a nie od każdego wagonu.
      urbanize_discount:
        name: zniżka na urbanizację
        modified: za każdą urbanizację płacisz o {amount thaler:acc} mniej
      red_surcharge:
        name: dopłata za czerwoną obwódkę
        modified: czerwona obwódka kosztuje cię o {amount thaler:acc} więcej
        lowered: czerwona obwódka kosztuje cię o {amount thaler:acc} mniej
      ignores_networks:
        name: budowa w dowolnym miejscu
        modified: możesz budować poza swoimi sieciami, jeśli {amount}
      nucleums_at:
        name: nuclea w elektrowni
        modified: >-
          każda elektrownia działa tak, jakby miała o {amount nucleum:acc} więcej, czyli spala dla ciebie o
          {amount uranium:acc} więcej, nawet jeśli nie ma nucleum
      turbine_rent:
        name: opłata za turbinę
        lowered: gdy używasz turbiny innego gracza, {amount thaler:acc} z należnej mu opłaty pokrywa pula ogólna
      rented_electricity:
        name: energia z turbiny innego gracza
        modified: >-
          turbina innego gracza wytwarza dla ciebie o {amount electricity:acc} więcej i można jej użyć przed
          nucleum i twoimi turbinami
      multiplier: {name: mnożnik sukcesu}
      building_points:
        name: PZ za budynek
        modified: każdy twój zasilony budynek miejski daje dodatkowo {amount vp:acc}

    events:
      turn:
        after: na początku swojej tury
      play_tile:
        after: po zagraniu płytki na planszę gracza
      lay_railway:
        after: po położeniu fragmentu torów
      inaugurate:
        after: po ukończeniu linii kolejowej
      advance:
        after: po zwiększeniu dochodu
      recharge:
        after: po każdym doładowaniu
      place_marker:
        after: po umieszczeniu znacznika sukcesu
      kings_day:
        headline: Królewskie punktowanie
        after: po wywołaniu królewskiego punktowania
      take_experiment:
        after: po wybraniu eksperymentu
      unlock:
        after: po odblokowaniu technologii
      meet_end_condition:
        after: po spełnieniu warunku końca gry
      last_round: {after: przed ostatnią rundą, headline: Ostatnia runda}
      final_scoring:
        after: przed końcowym punktowaniem
      score:
        after: po podliczeniu kategorii
      take_contract:
        after: po wzięciu kontraktu
      fulfill:
        after: po wypełnieniu kontraktu
      buy_tile:
        after: po wzięciu płytki z oferty
      develop: {after: po każdej akcji rozwoju}
      energize:
        after: po zasileniu budynku
      place_nucleum:
        after: po umieszczeniu nucleum
      industrialize:
        after: po zbudowaniu kopalni lub turbiny
      urbanize:
        after: po zbudowaniu budynku miejskiego

    verbs:
      deal:
        says: wylosuj {number pile:acc.from} do {place:gen}
      advance:
        says: zwiększ {income:acc} o {steps step:acc}
      advance_any:
        says: zwiększ dowolne dochody łącznie o {steps step:acc}
        asks: {track: 'Który dochód zwiększyć o jedno pole?'}
      collect_income: {says: pobierz dochód}
      store_uranium:
        asks: {store: 'Na której kopalni położyć kostkę uranu?'}
      take_uranium:
        asks: {store: 'Z której kopalni wziąć kostkę uranu?'}
      start_turbine_effect: {says: zaczyna działać efekt turbiny twojego eksperymentu}
      take_special_tiles: {says: weź specjalne płytki akcji swojego eksperymentu}
      take_tile:
        says: weź do puli {tile:acc}
      pick_experiment:
        asks: {picked: Wybierz swój eksperyment}
      slot_reward:
        says: weź nagrodę z dowolnego swojego gniazda
        with:
          times: łącznie {times time:acc}
        asks: {slot: 'Z którego gniazda wziąć nagrodę?'}
      other_slot_reward:
        says: >-
          weź nagrodę z dowolnego swojego gniazda (nie może to być {filled}, a nagrody się nie podwaja)
        asks: {slot: 'Z którego innego gniazda wziąć nagrodę?'}
      buy_one_tile:
        says: kup 1 płytkę z oferty
        with:
          discount: o {discount thaler:acc} taniej
      take_free_tile:
        says: weź za darmo 1 płytkę z oferty
        asks: {tile: 'Którą płytkę bierzesz za darmo?'}
      place_nucleum:
        says: umieść nucleum w elektrowni, która może je przyjąć, i {+weź} jej nagrodę
        asks: {plant: 'W której elektrowni umieścić nucleum?'}
      rent_turbines:
        asks: {used: 'Której turbiny innego gracza użyć?'}
      import_coal:
        name: Węgiel
        about: >-
          Węgiel kupujesz z obszaru produkcji, który zaopatruje miasto połączone z elektrownią, zawsze po
          najniższej dostępnej cenie. Ceny w talarach to {coal_prices:and}. Po zakupie 1 sztuki po pierwszej cenie
          odwróć wagon, a po zakupie kolejnej, po drugiej cenie, usuń go. Gdy wagony się skończą, kupujesz
          dowolną ilość po ostatniej cenie.
        asks: {area: 'Z którego obszaru importować węgiel?'}
      scatter_rubble:
        ruling: >-
          Gruz zakrywa ostatnią z wolnych działek wymienionych dla danego miasta. W mieście bez wolnej działki nie kładzie się gruzu.
      refill_offer:
        ruling: Gdy skończy się jeden stos kontraktów, rynek uzupełnia się z drugiego.
      subsidize_supplies:
        name: Dotacje
        about: >-
          Akcja dotacji daje to, co widnieje na płytce: robotników, talary, żetony osiągnięć albo przesunięcia
          znacznika dochodu. Na jednej z płytek za takie przesunięcie trzeba zapłacić.

    decisions:
      choose_turn:
        about: >-
          Gra toczy się zgodnie z ruchem wskazówek zegara. W swojej turze wykonaj jedną z tych czynności:
        options:
          play_tile: Zagraj płytkę akcji na swoją planszę gracza i wykonaj jej akcje.
          railway: Połóż płytkę akcji na mapie jako fragment torów.
          recharge: "Wykonaj doładowanie: pobierz dochód i odzyskaj zagrane płytki."
        asks: {option: 'Co robisz w tej turze?'}
        labels:
          play_tile: Zagraj płytkę na planszę gracza
          railway: Połóż tory
          recharge: Wykonaj doładowanie
      next_action:
        asks: {option: 'Co dalej?', end: 'Którą akcję wykonać?'}
        labels:
          action: Wykonaj akcję z płytki
          fulfill: Wypełnij kontrakt
          done: Zakończ
      main_action:
        name: Akcje główne
        says: wykonaj dowolną akcję główną
        with:
          discount: o {discount thaler:acc} taniej
        asks: {option: 'Którą akcję wykonać?'}
        about: >-
          Dyrektywa specjalna pozwala wykonać dowolną z tych akcji. Zniżka przepada, jeśli akcja nie kosztuje
          talarów.
        options:
          urbanize: "Urbanizacja: zbuduj budynek miejski."
          industrialize: "Industrializacja: zbuduj kopalnię albo turbinę."
          develop: "Rozwój: kup płytki akcji."
          contract: "Podpisanie umowy: weź kontrakt."
          energize: "Zasilanie: dostarcz energię do budynku."
      unlock:
        name: Odblokowywanie technologii
        says: odblokuj technologię poziomu {level}
        about: "Gdy nagroda pozwala odblokować technologię, wybierz jedno:"
        options:
          technology: Odblokuj w swoim eksperymencie technologię tego lub niższego poziomu.
          points: Zdobądź tyle PZ, ile wynosi ten poziom.
        asks: {option: 'Jak odbierzesz nagrodę poziomu {level}?', learnt: 'Którą technologię odblokować?'}
        labels:
          technology: Odblokuj technologię poziomu {level} lub niższego
          points: Zdobądź {level vp:acc}
        ruling: >-
          Gdy nagrodą jest technologia, można odblokować technologię niższego poziomu albo zamiast tego zdobyć
          tyle PZ, ile wynosi poziom nagrody.
      convert_leftovers:
        asks: {option: 'Czy chcesz coś wymienić przed podliczeniem zasobów?'}
        labels:
          uranium: Wymień 1 kostkę uranu na 1 robotnika
          worker: Wymień 1 robotnika na 1 talara
          done: Podlicz je bez zmian

    procedures:
      setup:
        steps:
          map: >-
            Rozłóż mapę stroną odpowiednią dla liczby graczy i umieść wagony na obszarach produkcji węgla.
            Jeśli graczy jest mniej niż 4, zakryj pola turbin dostępne tylko w grze czteroosobowej. Postaw
            elektrownie w miastach z ich symbolem, a żeton flagi połóż przy polu {vp_flag} toru punktacji.
          action_tiles: >-
            Potasuj podstawowe płytki akcji z losowymi zaawansowanymi ({advanced_tiles}). Ułóż je w zakryte
            stosy i wyłóż z nich ofertę.
          contracts: >-
            Utwórz stos losowych srebrnych kontraktów ({silver_contracts}) oraz stos złotych
            ({gold_contracts}). Z każdego wyłóż na rynek po dwa kontrakty.
          purple_contracts: >-
            Z każdej z {purple_groups} grup fioletowych kontraktów wyłóż jeden losowy na planszę boczną.
          milestones: >-
            Przy każdym segmencie toru osiągnięć połóż losowy żeton sukcesu. Tam, gdzie nagrodą za pierwszy
            znacznik jest nucleum, połóż też nucleum.
          first_card: >-
            Dobierz kartę przygotowania gry. Umieść nucleum we wskazanej elektrowni, a losowy budynek neutralny
            we wskazanym mieście: na działce z czerwoną obwódką, a gdy jej brak, na działce z jednym symbolem,
            w ostateczności z dwoma. Jeśli budynek nigdzie tam nie pasuje, wylosuj inny.
          rubble: >-
            Jeśli graczy jest mniej niż 4, zakryj gruzem działki wymienione na tej samej karcie.
          more_cards: >-
            Dobierz jeszcze {extra_setup_cards setup_card:acc} i umieść według nich tylko budynki neutralne.
          players: >-
            Każdy gracz ma łącznie {workers_per_player worker:acc}. Na początek dostaje
            {starting_thaler thaler:acc} i {starting_workers worker:acc}; pozostali robotnicy tworzą jego
            rezerwę. Znaczniki dochodu kładzie na polu 1, a budynki miejskie, kopalnie i turbiny na swojej
            planszy gracza. Po jednym znaczniku sukcesu kładzie na polach doładowania na planszy bocznej, a
            resztę zachowuje na później.
          initial_contracts: >-
            Każdy gracz kładzie losowy początkowy kontrakt w swoim dolnym gnieździe, nie biorąc za to nagrody.
          first_player: Wylosuj pierwszego gracza.
          experiments: >-
            W odwrotnej kolejności tur każdy gracz wybiera eksperyment i bierze jego technologie oraz startowe
            płytki akcji.
          rules: ""
      take_turn:
        steps: {begin: "", act: "", end_conditions: ""}
      play_tile:
        name: Zagranie płytki
        steps:
          slot: >-
            Potrzebujesz wolnego miejsca na swojej planszy gracza (jest ich łącznie {board_slots}).
          tile: Wybierz płytkę akcji ze swojej puli.
          place: Połóż ją na pierwszym wolnym miejscu od lewej.
          act: >-
            Wykonaj jej akcje w dowolnej kolejności; każdą możesz pominąć. Ich kolory nie mają tu znaczenia.
            Przed nimi, między nimi albo po nich możesz wypełnić {contracts_per_turn contract:acc}.
          finish: ""
        asks: {tile: 'Którą płytkę zagrać?'}
      lay_railway:
        name: Położenie torów
        steps:
          worker: >-
            Wydaj {railway_workers worker:acc}, aby oznaczyć płytkę jako swoją. Pionek zostaje na niej do
            końca gry.
          tile: >-
            Wybierz ze swojej puli płytkę akcji inną niż dyrektywa specjalna. Już jej nie odzyskasz.
          space: >-
            Wybierz puste pole torów obok miasta albo dowolnego fragmentu torów. Nie musi stykać się z twoją
            siecią. Czerwona obwódka kosztuje {red_site_price thaler:acc}.
          facing: Połóż tam płytkę obróconą w dowolną stronę. Nie musisz dopasowywać kolorów.
          place: ""
          matches: >-
            Możesz wykonać akcję każdego końca w kolorze przyległego miasta albo przyległego końca innej
            płytki. Dżoker pasuje do każdego koloru. W tej turze nie możesz wypełnić kontraktu.
          neighbours: >-
            Jeśli dopasujesz kolor do płytki położonej wcześniej, jej właściciel może wykonać akcję z
            dopasowanego końca. Najpierw działasz ty, potem inni, zgodnie z ruchem wskazówek zegara.
          completion: Jeśli na linii nie ma już pustych pól, następuje jej otwarcie.
        asks:
          tile: Którą płytkę położyć?
          space: Gdzie położyć {tile:acc}?
          rear: Który koniec skierować w stronę miasta {_first_city}?
      inaugurate:
        name: Otwarcie linii
        steps:
          flip: Odwróć płytki na linii. Jest ona teraz ukończona.
          reward: >-
            Za każdy swój fragment torów na tej linii gracz zwiększa dochód PZ o {inauguration_steps step:acc}.
            Linia jednopolowa nic nie daje, a na niektórych mapach nagroda za dwupolową jest ograniczona.
      recharge:
        name: Doładowanie
        says: wykonaj doładowanie
        steps:
          income: >-
            Z każdego toru dochodu pobierz wartość najdalszego pola, które leży zarazem na lewo od twojego znacznika
            i pod zagraną płytką. Jeśli nie ma takiego pola, pobierz wartość wydrukowaną na lewo od pola 1. Niektóre
            pola dają też PZ.
          milestone: >-
            Jeśli masz jeszcze znacznik sukcesu, połóż go w przedziale, w którym nie masz żadnego, na polu o
            numerze nie wyższym niż liczba twoich żetonów osiągnięć. Weź nagrodę z segmentu. Pole może
            zajmować kilku graczy. Pole 0 jest zawsze dostępne i daje {zero_space_thaler thaler:acc} oraz
            {zero_space_workers worker:acc}. Najwyższe pole daje {top_space_vp vp:acc}.
          achievements: Odrzuć wszystkie swoje żetony osiągnięć.
          tiles: Weź płytki ze swojej planszy gracza z powrotem do puli.
          abilities: ""
          kings_day: >-
            Jeśli wykonujesz pierwsze, drugie lub kolejne doładowanie jako ostatni z graczy, następuje
            królewskie punktowanie. Punktowań jest najwyżej {kings_days}.
        asks: {space: 'Na którym polu położyć znacznik sukcesu?'}
      kings_day:
        name: Królewskie punktowanie
        steps:
          begin: ""
          ranking: >-
            Gracz, który jest najwyżej na torze osiągnięć, zdobywa {kings_day_first_vp vp:acc}, a drugi {kings_day_second_vp
            vp:acc}. Przy remisie na pierwszym miejscu pełną nagrodę dostają wszyscy remisujący, a nagrodę za
            drugie miejsce i tak się przyznaje.
        ruling: >-
          O miejscu gracza decyduje jego najwyżej położony znacznik. Przy remisie na drugim miejscu PZ za to
          miejsce zdobywają wszyscy remisujący.
      urbanize:
        name: Urbanizacja
        says: wykonaj urbanizację
        with:
          discount: o {discount thaler:acc} taniej
          anywhere: także poza swoimi sieciami
        steps:
          building: Wybierz dowolny budynek miejski ze swojej planszy gracza.
          site: >-
            Wybierz w swojej sieci wolną działkę miejską z symbolem typu tego budynku albo bez symbolu. W
            obrębie miasta działkę z jednym symbolem trzeba zająć przed działką z dwoma.
          price: Zapłać koszt budynku, a za czerwoną obwódkę dodatkowo {red_site_price thaler:acc}.
          place: Połóż tam budynek. Korzyści przyniesie dopiero po zasileniu.
        asks: {building: 'Który budynek zbudować?', site: 'Gdzie zbudować {building:acc}?'}
      industrialize:
        name: Industrializacja
        says: wykonaj industrializację
        with:
          discount: o {discount thaler:acc} taniej
          worker_discount: o {worker_discount worker:acc} taniej
          extra_uranium: +{extra_uranium uranium}
          anywhere: także poza swoimi sieciami
        steps:
          piece: Wybierz dowolną kopalnię albo turbinę ze swojej planszy gracza.
          workers: Zapłać jej koszt w robotnikach.
          site: >-
            Umieść ją na wolnej działce kopalni albo wolnym polu turbiny w swojej sieci. Czerwona obwódka
            kosztuje {red_site_price thaler:acc}.
          place: ""
          uranium: >-
            Za kopalnię otrzymaj tyle kostek uranu, ile masz teraz kopalni uranu, oraz bonus z działki. Rozłóż
            je dowolnie na swoich kopalniach.
          ability: Jeśli to turbina, zaczyna działać jej efekt.
          pair: >-
            Jeśli kopalnia i turbina z tego rzędu są już obie zbudowane, weź nagrodę za rząd.
        asks:
          piece: Którą kopalnię lub turbinę zbudować?
          site: Gdzie zbudować {piece:acc}?
      develop:
        name: Rozwój
        says: wykonaj akcję rozwoju
        with:
          discount: o {discount thaler:acc} taniej
          free: za darmo
        steps:
          first: Kup płytkę z oferty po cenie jej pola i weź ją do swojej puli.
          second: >-
            Możesz kupić drugą płytkę, płacąc jej cenę i dodatkowo {second_tile_price thaler:acc}.
          refill: Przesuń pozostałe płytki w prawo i uzupełnij ofertę ze stosów.
        asks: {tile: 'Którą płytkę kupić?', other: 'Którą płytkę kupić jako drugą?'}
        labels:
          'yes': Kup drugą płytkę, dopłacając {second_tile_price thaler:acc}
      contract_action:
        name: Podpisanie umowy
        says: podpisz umowę
        with:
          slot_rewards: nagroda z gniazda liczy się {slot_rewards time}
        steps:
          contract: Weź z rynku za darmo srebrny albo złoty kontrakt.
          slot: Połóż go w jednym ze swoich pustych gniazd.
          take: ""
          reward: Weź nagrodę z tego gniazda.
          refill: Uzupełnij rynek ze stosu tego samego koloru.
        asks:
          contract: Który kontrakt wziąć?
          slot: W którym gnieździe położyć {contract:acc}?
      fulfill_contract:
        name: Wypełnienie kontraktu
        says: wypełnij kontrakt
        steps:
          contract: >-
            Wybierz kontrakt, którego wymaganie spełniasz: własny albo fioletowy z planszy bocznej.
          aside: Odłóż go na bok, zwalniając jego miejsce.
          reward: Weź jego nagrodę.
        asks: {contract: 'Który kontrakt wypełnić?'}
        ruling: >-
          Nie oddajesz tego, czego wymaga kontrakt, na przykład żetonów osiągnięć. Fioletowego kontraktu nie
          zastępuje się nowym.
      energize:
        name: Zasilanie
        says: wykonaj zasilanie
        with:
          discount: o {discount thaler:acc} taniej
          extra_electricity: +{extra_electricity electricity}
        steps:
          building: "Wybierz niezasilony budynek: własny albo neutralny."
          plant: >-
            Wybierz elektrownię stojącą w tym samym mieście albo połączoną z nim ukończonymi liniami. Musi ona
            mieć też połączenie z obszarem produkcji węgla albo z twoją kopalnią, na której leży uran.
          fuel: >-
            Wytwórz tyle energii, ile potrzebuje budynek. W każdej elektrowni wagon węgla daje 1 jednostkę.
            Każda kostka uranu daje {uranium_power}, ale tylko w elektrowni z nucleum: może ona spalić 1
            kostkę oraz po 1 za każdą stojącą tam turbinę. Dolicz dodatkową energię z płytki i swoich
            zdolności.
          bill: >-
            Zdejmij uran ze swoich kopalni połączonych z elektrownią i zapłać za węgiel. Za każdą użytą
            turbinę innego gracza zapłać jej właścicielowi {turbine_fee thaler:acc}.
          reward: >-
            Odwróć budynek. Weź tyle żetonów osiągnięć, ile energii potrzebował, oraz podaną na nim nagrodę.
            PZ za budynek zdobędziesz dopiero na koniec gry.
          abilities: ""
        asks:
          building: Który budynek zasilić?
          plant: Z której elektrowni zasilić {building:acc}?
          burnt: "Ile kostek uranu spalić w elektrowni {plant}? Potrzebna energia: {need}. Resztę uzupełni węgiel."
          rented: Ilu turbin innych graczy użyć w elektrowni {plant}?
        ruling: Jedna akcja zasila jeden budynek z jednej elektrowni, a nadwyżka energii przepada.
      play_out:
        name: Jak kończy się gra
        steps:
          rounds: >-
            Gdy zostanie spełniona wymagana liczba warunków końca gry ({conditions_to_end}), dokończcie rundę,
            aby każdy rozegrał tyle samo tur.
          last_round: Następnie każdy gracz wykonuje jeszcze jedną turę.
          scoring: Przejdźcie do końcowego punktowania.
      final_scoring:
        name: Końcowe punktowanie
        steps:
          begin: ""
          last_marker: >-
            Za pozostałe żetony osiągnięć każdy gracz może umieścić jeszcze jeden znacznik sukcesu. Nie dostaje
            wtedy nagrody ani dochodu.
          players: >-
            Każdy gracz dodaje poniższe punkty do PZ zdobytych w trakcie gry. Wygrywa gracz z najwyższym wynikiem.
        asks: {space: 'Na którym polu położyć ostatni znacznik sukcesu?'}
        labels: {'yes': Umieść jeszcze jeden znacznik sukcesu}
        ruling: Remisujący gracze dzielą się zwycięstwem.
      score_player:
        name: Co punktuje
        steps:
          milestones: >-
            Każdy twój znacznik sukcesu daje tyle PZ, ile wynosi wartość żetonu sukcesu z tego segmentu razy
            mnożnik przedziału. Za każdy znacznik na polu 0 tracisz {zero_space_penalty vp:acc}.
          goals: Podlicz odblokowane technologie i inne zdolności, które punktują na koniec gry.
          leftovers: >-
            Jeśli chcesz, wymień zasoby. Następnie zdobądź po 1 PZ za {uranium_per_vp uranium:acc}, za {workers_per_vp
            worker:acc} spoza rezerwy oraz za {thaler_per_vp thaler:acc}.
          buildings: >-
            Dolicz PZ za każdy swój zasilony budynek miejski; PZ za budynki w stolicy pomnóż przez
            {capital_multiplier}. Stolice podaje tabela mapy (w Saksonii: Praga).
          income: >-
            Znacznik dochodu na polu {scoring_income_spaces:or} daje odpowiednio {income_space_vp:or} PZ.

    chapters:
      overview:
        name: Gra w skrócie
        about: >-
          Jest XIX wiek, a ludzkość nauczyła się już rozszczepiać atom. Jako przemysłowcy wznosicie budynki,
          wydobywacie uran, kładziecie tory i dostarczacie energię z elektrowni do miast.

          Wygrywa ten, kto na koniec ma najwięcej punktów zwycięstwa (PZ).

          Rozgrywka opiera się na płytkach akcji. Płytka zagrana na planszę gracza wraca do ciebie przy
          doładowaniu. Płytka położona jako tory już nie wraca, ale powiększa twoją sieć i może dać ci
          ostatnią okazję do wykonania jej akcji.
      setup: {name: Przygotowanie gry}
      turn: {name: Twoja tura}
      actions: {name: Akcje}
      ending: {name: Koniec gry}
      components: {name: Elementy gry}
      map: {name: Mapa}

    panels:
      players:
        name: Gracze
        columns:
          vp: PZ
          thaler: talary
          workers: robotnicy
          uranium: uran
          achievements: osiąg.
          income: pola dochodu
          played: zagrane płytki
          recharges: doład.
      waiting:
        name: Pozostałe akcje
        columns: {possible: możliwa teraz}
      hand: {name: Pula płytek}
      map:
        name: Mapa
        columns:
          pieces: zbudowane
          energized: zasilone
          plant: elektr.
          free_sites: "wolne: miejskie, kopalni, turbin"
          mine: twoja sieć
      lines:
        columns:
          colors: kolory do dopasowania
          free_spaces: wolne pola
          builders: tory graczy
        name: Linie kolejowe
      contracts: {name: Kontrakty, columns: {where: gdzie}}
      experiments:
        name: Eksperymenty do wyboru
        columns: {tiles: płytki akcji, technologies: technologie}
      their_technologies: {name: Ich technologie}
      own_contracts: {name: Gniazda kontraktów}
      supply: {name: Zapas}
      _reserve:
        name: Rezerwa
        columns: {reserve: robotnicy}
      _buildings: {name: Budynki}
      _industry: {name: Kopalnie i turbiny}
      played: {name: Zagrane płytki}
      _fulfilled: {name: Wypełnione kontrakty}
      incomes:
        name: Dochód
        columns: {pays: dochód, extra_vp: dodatkowe PZ, tiles_needed: ile płytek trzeba zagrać}
      piles:
        name: Zakryte
        columns: {left: zostało}
      coal:
        name: Węgiel
        columns: {full: nowe wagony, flipped: odwrócone wagony}
      market: {name: Oferta}
      technologies:
        name: Technologie
        columns: {unlocked: odblokowana}
      milestones: {name: Sukcesy}
      markers:
        name: Znaczniki
        columns: {milestone: sukces, multiplier: mnożnik przedziału}
      _segments:
        name: Nagrody segmentów
        columns: {reached: osiągnięty}
      _setup_cards: {name: Dobrane karty przygotowania}
      ending:
        name: Warunki końca gry
        columns: {met: spełniony}

    settings:
      advanced_tiles.name: Zaawansowane płytki akcji
      silver_contracts.name: Srebrne kontrakty
      gold_contracts.name: Złote kontrakty

    aids:
      turn_summary.name: Przebieg tury
      setup_checklist.name: Przygotowanie krok po kroku
      score_sheet.name: Arkusz punktacji
