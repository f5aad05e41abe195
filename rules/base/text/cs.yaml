# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  cs:
    packs:
      base: {name: Nukleum}

    nouns:
      thaler:
        gender: masculine
        one: [tolar, tolaru, tolar, tolaru, tolarem]
        many: [tolary, tolarů, tolary, tolarech, tolary]
      worker:
        gender: animate
        one: [dělník, dělníka, dělníka, dělníkovi, dělníkem]
        many: [dělníci, dělníků, dělníky, dělnících, dělníky]
      uranium:
        gender: masculine
        one: [uran, uranu, uran, uranu, uranem]
        many: [urany, uranů, urany, uranech, urany]
      achievement:
        gender: masculine
        one: [žeton úspěchu, žetonu úspěchu, žeton úspěchu, žetonu úspěchu, žetonem úspěchu]
        many: [žetony úspěchu, žetonů úspěchu, žetony úspěchu, žetonech úspěchu, žetony úspěchu]
      vp: {gender: masculine, one: VB, many: VB}
      point: {gender: masculine, one: VB, many: VB}
      coal:
        gender: neuter
        one: [uhlí, uhlí, uhlí, uhlí, uhlím]
        many: [uhlí, uhlí, uhlí, uhlích, uhlími]
      electricity:
        gender: feminine
        one: [elektřina, elektřiny, elektřinu, elektřině, elektřinou]
        many: [elektřiny, elektřiny, elektřiny, elektřinách, elektřinami]
      step:
        gender: neuter
        one: [pole, pole, pole, poli, polem]
        many: [pole, polí, pole, polích, poli]
      nucleum:
        gender: neuter
        one: [nukleum, nuklea, nukleum, nukleu, nukleem]
        many: [nuklea, nukleí, nuklea, nukleích, nuklei]
      rule:
        gender: neuter
        one: [pravidlo, pravidla, pravidlo, pravidle, pravidlem]
        many: [pravidla, pravidel, pravidla, pravidlech, pravidly]
      color:
        gender: feminine
        one: [barva, barvy, barvu, barvě, barvou]
        many: [barvy, barev, barvy, barvách, barvami]
      city:
        gender: neuter
        one: [město, města, město, městě, městem]
        many: [města, měst, města, městech, městy]
      listing:
        gender: neuter
        one: [město, města, město, městě, městem]
        many: [města, měst, města, městech, městy]
      map:
        gender: feminine
        one: [mapa, mapy, mapu, mapě, mapou]
        many: [mapy, map, mapy, mapách, mapami]
        in: na {other:loc}
      site:
        gender: feminine
        one: [plocha, plochy, plochu, ploše, plochou]
        many: [plochy, ploch, plochy, plochách, plochami]
        in: na {other:loc}
      urban_site:
        gender: feminine
        one: [městská plocha, městské plochy, městskou plochu, městské ploše, městskou plochou]
        many: [městské plochy, městských ploch, městské plochy, městských plochách, městskými plochami]
        in: na {other:loc}
      mine_site:
        gender: feminine
        one: [plocha pro důl, plochy pro důl, plochu pro důl, ploše pro důl, plochou pro důl]
        many: [plochy pro důl, ploch pro důl, plochy pro důl, plochách pro důl, plochami pro důl]
        in: na {other:loc}
      turbine_site:
        gender: neuter
        one: [pole turbíny, pole turbíny, pole turbíny, poli turbíny, polem turbíny]
        many: [pole turbíny, polí turbíny, pole turbíny, polích turbíny, poli turbíny]
        in: na {other:loc}
      line:
        gender: feminine
        one: [železniční trať, železniční tratě, železniční trať, železniční trati, železniční tratí]
        many: [železniční tratě, železničních tratí, železniční tratě, železničních tratích, železničními
            tratěmi]
        in: na {other:loc}
      rail_space:
        gender: neuter
        one: [železniční pole, železničního pole, železniční pole, železničním poli, železničním polem]
        many: [železniční pole, železničních polí, železniční pole, železničních polích, železničními poli]
        in: na {other:loc}
      railway:
        gender: feminine
        one: [železniční destička, železniční destičky, železniční destičku, železniční destičce, železniční
            destičkou]
        many: [železniční destičky, železničních destiček, železniční destičky, železničních destičkách, železničními
            destičkami]
      network:
        gender: feminine
        one: [síť, sítě, síť, síti, sítí]
        many: [sítě, sítí, sítě, sítích, sítěmi]
        name: Sítě
        about: >-
          Město patří do vaší sítě, pokud v něm stojí vaše stavba, pokud s ním sousedí vaše železniční
          destička nebo pokud leží na konci dokončené tratě, na které máte destičku. Sítí můžete mít několik;
          dokončená trať s vaší destičkou spojí sítě na svých koncích.

          Stavíte jen ve svých sítích. Dokud žádnou nemáte, můžete stavět kdekoli.

          Pro palivo a elektřinu platí jiné pravidlo: přepravují se zdarma po všech dokončených tratích, ať je
          postavil kdokoli.
      coal_area:
        gender: feminine
        one: [oblast těžby uhlí, oblasti těžby uhlí, oblast těžby uhlí, oblasti těžby uhlí, oblastí těžby
            uhlí]
        many: [oblasti těžby uhlí, oblastí těžby uhlí, oblasti těžby uhlí, oblastech těžby uhlí, oblastmi
            těžby uhlí]
      tile_set:
        gender: feminine
        one: [sada, sady, sadu, sadě, sadou]
        many: [sady, sad, sady, sadách, sadami]
      action_tile:
        gender: feminine
        one: [akční destička, akční destičky, akční destičku, akční destičce, akční destičkou]
        many: [akční destičky, akčních destiček, akční destičky, akčních destičkách, akčními destičkami]
        in: na {other:loc}
      kept_tile:
        gender: feminine
        one: [akční destička v ruce nebo na desce hráče, akční destičky v ruce nebo na desce hráče, akční
            destičku v ruce nebo na desce hráče, akční destičce v ruce nebo na desce hráče, akční destičkou
            v ruce nebo na desce hráče]
        many: [akční destičky v ruce nebo na desce hráče, akčních destiček v ruce nebo na desce hráče, akční
            destičky v ruce nebo na desce hráče, akčních destičkách v ruce nebo na desce hráče, akčními destičkami
            v ruce nebo na desce hráče]
      market_tile:
        gender: feminine
        one: [destička z nabídky, destičky z nabídky, destičku z nabídky, destičce z nabídky, destičkou z
            nabídky]
        many: [destičky z nabídky, destiček z nabídky, destičky z nabídky, destičkách z nabídky, destičkami
            z nabídky]
      market_slot:
        gender: neuter
        one: [pole nabídky, pole nabídky, pole nabídky, poli nabídky, polem nabídky]
        many: [pole nabídky, polí nabídky, pole nabídky, polích nabídky, poli nabídky]
        in: na {other:loc}
      end:
        gender: masculine
        one: [konec destičky, konce destičky, konec destičky, konci destičky, koncem destičky]
        many: [konce destiček, konců destiček, konce destiček, koncích destiček, konci destiček]
      income:
        gender: feminine
        one: [stupnice příjmu, stupnice příjmu, stupnici příjmu, stupnici příjmu, stupnicí příjmu]
        many: [stupnice příjmu, stupnic příjmu, stupnice příjmu, stupnicích příjmu, stupnicemi příjmu]
        in: na {other:loc}
      milestone:
        gender: feminine
        one: [destička cíle, destičky cíle, destičku cíle, destičce cíle, destičkou cíle]
        many: [destičky cíle, destiček cíle, destičky cíle, destičkách cíle, destičkami cíle]
      segment:
        gender: masculine
        one: [segment, segmentu, segment, segmentu, segmentem]
        many: [segmenty, segmentů, segmenty, segmentech, segmenty]
      marker:
        gender: masculine
        one: [žeton cíle, žetonu cíle, žeton cíle, žetonu cíle, žetonem cíle]
        many: [žetony cíle, žetonů cíle, žetony cíle, žetonech cíle, žetony cíle]
      experiment:
        gender: masculine
        one: [experiment, experimentu, experiment, experimentu, experimentem]
        many: [experimenty, experimentů, experimenty, experimentech, experimenty]
      technology:
        gender: feminine
        one: [technologie, technologie, technologii, technologii, technologií]
        many: [technologie, technologií, technologie, technologiích, technologiemi]
      turbine_effect:
        gender: masculine
        one: [efekt turbíny, efektu turbíny, efekt turbíny, efektu turbíny, efektem turbíny]
        many: [efekty turbíny, efektů turbíny, efekty turbíny, efektech turbíny, efekty turbíny]
      setup_card:
        gender: feminine
        one: [karta pro přípravu hry, karty pro přípravu hry, kartu pro přípravu hry, kartě pro přípravu hry,
          kartou pro přípravu hry]
        many: [karty pro přípravu hry, karet pro přípravu hry, karty pro přípravu hry, kartách pro přípravu
            hry, kartami pro přípravu hry]
      end_condition:
        gender: feminine
        one: [podmínka konce hry, podmínky konce hry, podmínku konce hry, podmínce konce hry, podmínkou konce
            hry]
        many: [podmínky konce hry, podmínek konce hry, podmínky konce hry, podmínkách konce hry, podmínkami
            konce hry]
      score_category:
        gender: feminine
        one: [kategorie bodování, kategorie bodování, kategorii bodování, kategorii bodování, kategorií bodování]
        many: [kategorie bodování, kategorií bodování, kategorie bodování, kategoriích bodování, kategoriemi
            bodování]
      tier:
        gender: masculine
        one: [druh, druhu, druh, druhu, druhem]
        many: [druhy, druhů, druhy, druzích, druhy]
      contract:
        gender: masculine
        one: [kontrakt, kontraktu, kontrakt, kontraktu, kontraktem]
        many: [kontrakty, kontraktů, kontrakty, kontraktech, kontrakty]
      available_contract:
        gender: masculine
        one: [kontrakt dostupný pro vás, kontraktu dostupného pro vás, kontrakt dostupný pro vás, kontraktu
            dostupném pro vás, kontraktem dostupným pro vás]
        many: [kontrakty dostupné pro vás, kontraktů dostupných pro vás, kontrakty dostupné pro vás, kontraktech
            dostupných pro vás, kontrakty dostupnými pro vás]
      offer_slot:
        gender: neuter
        one: [pole nabídky kontraktů, pole nabídky kontraktů, pole nabídky kontraktů, poli nabídky kontraktů,
          polem nabídky kontraktů]
        many: [pole nabídky kontraktů, polí nabídky kontraktů, pole nabídky kontraktů, polích nabídky kontraktů,
          poli nabídky kontraktů]
        in: na {other:loc}
      contract_slot:
        gender: neuter
        one: [pole kontraktu, pole kontraktu, pole kontraktu, poli kontraktu, polem kontraktu]
        many: [pole kontraktu, polí kontraktu, pole kontraktu, polích kontraktu, poli kontraktu]
        in: na {other:loc}
      building_type:
        gender: masculine
        one: [typ budovy, typu budovy, typ budovy, typu budovy, typem budovy]
        many: [typy budovy, typů budovy, typy budovy, typech budovy, typy budovy]
      building:
        gender: feminine
        one: [budova, budovy, budovu, budově, budovou]
        many: [budovy, budov, budovy, budovách, budovami]
      urban_building:
        gender: feminine
        one: [městská budova, městské budovy, městskou budovu, městské budově, městskou budovou]
        many: [městské budovy, městských budov, městské budovy, městských budovách, městskými budovami]
      neutral_building:
        gender: feminine
        one: [neutrální budova, neutrální budovy, neutrální budovu, neutrální budově, neutrální budovou]
        many: [neutrální budovy, neutrálních budov, neutrální budovy, neutrálních budovách, neutrálními budovami]
      residence:
        gender: feminine
        one: [rezidence, rezidence, rezidenci, rezidenci, rezidencí]
        many: [rezidence, rezidencí, rezidence, rezidencích, rezidencemi]
      factory:
        gender: feminine
        one: [továrna, továrny, továrnu, továrně, továrnou]
        many: [továrny, továren, továrny, továrnách, továrnami]
      laboratory:
        gender: feminine
        one: [laboratoř, laboratoře, laboratoř, laboratoři, laboratoří]
        many: [laboratoře, laboratoří, laboratoře, laboratořích, laboratořemi]
      government_building:
        gender: feminine
        one: [vládní budova, vládní budovy, vládní budovu, vládní budově, vládní budovou]
        many: [vládní budovy, vládních budov, vládní budovy, vládních budovách, vládními budovami]
      mine:
        gender: masculine
        one: [důl, dolu, důl, dole, dolem]
        many: [doly, dolů, doly, dolech, doly]
      mine_piece:
        gender: masculine
        one: [důl, dolu, důl, dole, dolem]
        many: [doly, dolů, doly, dolech, doly]
      uranium_mine:
        gender: masculine
        one: [uranový důl, uranového dolu, uranový důl, uranovém dole, uranovým dolem]
        many: [uranové doly, uranových dolů, uranové doly, uranových dolech, uranovými doly]
      turbine:
        gender: feminine
        one: [turbína, turbíny, turbínu, turbíně, turbínou]
        many: [turbíny, turbín, turbíny, turbínách, turbínami]
      piece:
        gender: feminine
        one: [stavba, stavby, stavbu, stavbě, stavbou]
        many: [stavby, staveb, stavby, stavbách, stavbami]
      built_mine:
        gender: masculine
        one: [důl, dolu, důl, dole, dolem]
        many: [doly, dolů, doly, dolech, doly]
      experiment_technology:
        gender: feminine
        one: [technologie svého experimentu, technologie svého experimentu, technologii svého experimentu,
          technologii svého experimentu, technologií svého experimentu]
        many: [technologie svého experimentu, technologií svého experimentu, technologie svého experimentu,
          technologiích svého experimentu, technologiemi svého experimentu]
      power_plant:
        gender: feminine
        one: [elektrárna, elektrárny, elektrárnu, elektrárně, elektrárnou]
        many: [elektrárny, elektráren, elektrárny, elektrárnách, elektrárnami]

    adjectives:
      energized: elektrifikovan{-ý}
      unlocked: odemčen{-ý}
      fulfilled: splněn{-ý}
      complete: dokončen{-ý}
      met: splněn{-ý}
      reached: dosažen{-ý}
      spare: neumístěn{-ý}
      free: voln{-ý}
      taken: obsazen{-ý}
      open: dostupn{-ý}
      empty: prázdn{-ý}
      red: "{noun} s červeným okrajem"
      rubble: "{noun} s troskami"
      capital: hlavn{-í}
      nuclear: "{noun} s nukleem"
      has_plant: "{noun} s elektrárnou"
      white: bíl{-ý}
      green: zelen{-ý}
      orange: oranžov{-ý}
      purple: fialov{-ý}
      wild: čtyřbarevn{-ý}
      initial: počátečn{-í}
      silver: stříbrn{-ý}
      gold: zlat{-ý}
      starting: počátečn{-í}
      basic: základn{-í}
      advanced: pokročil{-ý}
      special: speciáln{-í}
      government: vládn{-í}

    fields:
      energized: elektrifikováno
      rubble: trosky
      complete: dokončena
      full_wagons: počet plných vagónů
      flipped_wagons: počet otočených vagónů
      rear: první konec
      front: druhý konec
      color: barva
      number: číslo
      capital: hlavní město
      has_plant: elektrárna
      coal_only: jen uhlí
      nucleum_bonus: odměna za nukleum
      flat_inauguration: na trati o dvou polích má každý hráč odměnu jen za jednu destičku
      cities: města
      city: město
      lines: železniční tratě
      coal_areas: oblasti těžby uhlí
      urban_sites: městské plochy
      mine_sites: plochy pro doly
      turbine_sites: pole turbín
      types: typ
      red: červený okraj
      extra_uranium: bonus uranu
      extra_uranium_brief: +{value uranium}
      four_players_only: jen pro 4 hráče
      joins: spojuje
      spaces: pole
      feeds: zásobuje
      wagons: počet vagónů
      wagons_brief: "{value wagon}"
      set: sada
      experiment: experiment
      never_railway: nepokládá se na mapu
      ends: konce
      ends_one: akce
      do: akce
      amounts: příjem na jednotlivých polích
      extra_vp: VB navíc
      space: pole
      counts: hodnota
      lowest: nejnižší pole
      highest: nejvyšší pole
      first_reward: odměna za první žeton
      reward: odměna
      level: úroveň
      neutral: neutrální budova
      nucleum: nukleum
      urban_rubble: trosky na městských plochách
      mine_rubble: trosky na plochách pro doly
      urban_rubble_for_three: další trosky na městských plochách (3 hráči)
      mine_rubble_for_three: další trosky na plochách pro doly (3 hráči)
      when: podmínka
      tier: druh
      group: skupina
      needs: požadavek
      price: cena
      need: energetický požadavek
      points: na konci hry
      row: řada
      workers: cena
      capacity: kapacita
      stock: zásoba uranu
      pair_reward: odměna za dvojici
      reserve: rezerva dělníků
      recharges: počet Posílení
      slots_used: počet zahraných destiček

    players:
      player_1: {name: Červený}
      player_2: {name: Žlutý}
      player_3: {name: Modrý}
      player_4: {name: Tyrkysový}

    colors:
      white: {name: bílá}
      green: {name: zelená}
      orange: {name: oranžová}
      purple: {name: fialová}
      wild: {name: žolík}

    building_types:
      residence: {name: rezidence}
      factory: {name: továrna}
      laboratory: {name: laboratoř}
      government: {name: vládní budova}

    tiers:
      initial: {name: počáteční}
      silver: {name: stříbrný}
      gold: {name: zlatý}
      purple: {name: fialový}

    tile_sets:
      starting: {name: počáteční}
      basic: {name: základní}
      advanced: {name: pokročilá}
      special: {name: speciální}

    places:
      box:
        one: [krabice, krabice, krabici, krabici, krabicí]
      board:
        one: [herní plán, herního plánu, herní plán, herním plánu, herním plánem]
        in: na {other:loc}
      side_board:
        tab: Nabídka
        one: [vedlejší deska, vedlejší desky, vedlejší desku, vedlejší desce, vedlejší deskou]
        in: na {other:loc}
      milestone_track:
        tab: Cíle
        one: [stupnice cílů, stupnice cílů, stupnici cílů, stupnici cílů, stupnicí cílů]
        in: na {other:loc}
      tile_piles:
        one: [dobírací hromádky, dobíracích hromádek, dobírací hromádky, dobíracích hromádkách,
          dobíracími hromádkami]
      contract_stacks:
        one: [hromádky kontraktů, hromádek kontraktů, hromádky kontraktů, hromádkách kontraktů, hromádkami
            kontraktů]
      discards:
        one: [odkládací hromádka, odkládací hromádky, odkládací hromádku, odkládací hromádce, odkládací hromádkou]

    areas:
      hand:
        one: [vaše ruka, vaší ruky, vaši ruku, vaší ruce, vaší rukou]
      player_board:
        one: [vaše deska hráče, vaší desky hráče, vaši desku hráče, vaší desce hráče, vaší deskou hráče]
        in: na {other:loc}

    incomes:
      thaler_income:
        one: [příjem tolarů, příjmu tolarů, příjem tolarů, příjmu tolarů, příjmem tolarů]
      worker_income:
        one: [příjem dělníků, příjmu dělníků, příjem dělníků, příjmu dělníků, příjmem dělníků]
      vp_income:
        one: [příjem VB, příjmu VB, příjem VB, příjmu VB, příjmem VB]

    score_categories:
      play_score: {name: VB získané během hry}
      milestone_score: {name: cíle}
      zero_space_score: {name: žetony na poli 0}
      goal_score: {name: schopnosti bodované na konci hry}
      leftover_score: {name: zbylé suroviny}
      building_score: {name: elektrifikované budovy}
      income_score: {name: stupnice příjmu}

    end_conditions:
      tiles_exhausted: {name: akční destičky, when: došly dobírací hromádky akčních destiček}
      contracts_exhausted: {name: kontrakty, when: došly obě hromádky kontraktů}
      all_recharged:
        name: Posílení
        when: každý hráč provedl alespoň {recharges_to_end} Posílení
      all_technologies: {name: technologie}
      flag_reached: {name: vlajka VB}

    technologies.A7.about: >-
      Městské budovy můžete stavět i mimo své sítě. Za každou Urbanizaci platíte o 2 tolary méně.

    cities:
      aussig:
        one: [Ústí nad Labem, Ústí nad Labem, Ústí nad Labem, Ústí nad Labem, Ústím nad Labem]
      bautzen:
        one: [Budyšín, Budyšína, Budyšín, Budyšíně, Budyšínem]
      bruex:
        one: [Most, Mostu, Most, Mostě, Mostem]
      chemnitz: {name: Chemnitz}
      dresden:
        one: [Drážďany, Drážďan, Drážďany, Drážďanech, Drážďany]
      freiberg:
        one: [Freiberg, Freibergu, Freiberg, Freibergu, Freibergem]
      glashuette: {name: Glashütte}
      goerlitz:
        one: [Zhořelec, Zhořelce, Zhořelec, Zhořelci, Zhořelcem]
      grimma:
        one: [Grimma, Grimmy, Grimmu, Grimmě, Grimmou]
      joachimsthal:
        one: [Jáchymov, Jáchymova, Jáchymov, Jáchymově, Jáchymovem]
      karlsbad:
        one: [Karlovy Vary, Karlových Varů, Karlovy Vary, Karlových Varech, Karlovými Vary]
      leipzig:
        one: [Lipsko, Lipska, Lipsko, Lipsku, Lipskem]
      marienberg:
        one: [Marienberg, Marienbergu, Marienberg, Marienbergu, Marienbergem]
      plauen:
        one: [Plavno, Plavna, Plavno, Plavně, Plavnem]
      praha:
        one: [Praha, Prahy, Prahu, Praze, Prahou]
      pressnitz:
        one: [Přísečnice, Přísečnice, Přísečnici, Přísečnici, Přísečnicí]
      riesa: {name: Riesa}
      zittau:
        one: [Žitava, Žitavy, Žitavu, Žitavě, Žitavou]
      zwickau: {name: Zwickau}

    maps:
      saxony_small:
        name: Sasko (1–2 hráči)
        coal_areas:
          west: {name: západ}
          north_east: {name: severovýchod}
      saxony_large:
        name: Sasko (3–4 hráči)
        coal_areas:
          west: {name: západ}
          north_east: {name: severovýchod}

    buildings:
      residence_1: {name: Rezidence I}
      residence_2: {name: Rezidence II}
      residence_3: {name: Rezidence III}
      residence_4: {name: Rezidence IV}
      factory_1: {name: Továrna I}
      factory_2: {name: Továrna II}
      factory_3: {name: Továrna III}
      factory_4: {name: Továrna IV}
      laboratory_1: {name: Laboratoř I}
      laboratory_2: {name: Laboratoř II}
      laboratory_3: {name: Laboratoř III}
      laboratory_4: {name: Laboratoř IV}

    action_tiles:
      A_directive: {name: Speciální směrnice}
      B_directive: {name: Speciální směrnice}
      C_directive: {name: Speciální směrnice}
      D_directive: {name: Speciální směrnice}
      B_special_1:
        name: Speciální destička B1
      B_special_2:
        name: Speciální destička B2

    segments:
      segment_4:
        ruling: Nejvyšší segment dává odměnu za každý umístěný žeton, nejen za první.

    setup_cards:
      S6:
        ruling: >-
          Tato karta nepřidává ve hře tří hráčů žádné trosky, protože podle seznamu, který máme k dispozici,
          by jich bylo potřeba více, než je v krabici.

    kinds:
      listings:
        called: "{city}"
      lines:
        called: "{joins}"
      rail_spaces:
        called: "{parent}, pole {position} ({summary})"
      urban_sites:
        called: "{parent}, městská plocha {position} ({summary})"
      mine_sites:
        called: "{parent}, plocha pro důl {position} ({summary})"
      turbine_sites:
        called: "{parent}, pole turbíny {position} ({summary})"
      ends:
        called: "{summary}"
      mines:
        called: Důl {position}
        units: {workers: worker, capacity: uranium}
      turbines:
        called: Turbína {position}
        units: {workers: worker}
        about: Efekt turbíny platí od chvíle, kdy ji postavíte, ať stojí kdekoli.
      turbine_effects:
        called: Efekt turbíny {experiment}
      markers: {called: Žeton cíle}
      nucleums: {called: Nukleum}
      segments:
        called: Segment {position}
        name: Stupnice cílů
        about: >-
          Stupnice má pole {track_spaces:and}. Její pásma začínají na polích {tier_starts:and} a mají multiplikátory
          {tier_multipliers:and}. U každého segmentu leží jedna destička cíle.
      market_slots:
        called: Pole nabídky {position}
        name: Nabídka zleva doprava
        units: {price: thaler}
      offer_slots:
        called: Pole nabídky kontraktů {position}
      contract_slots:
        called: Pole kontraktu {position}
        name: Pole kontraktů shora dolů
      buildings:
        units: {price: thaler, points: vp}
        about: >-
          Každý hráč má těchto dvanáct budov. Budova přináší VB, jen když je elektrifikovaná. Budova úrovně IV
          je zároveň vládní budovou; do jejího bodování se počítají budovy všech vlastníků, elektrifikované i
          neelektrifikované.
      neutral_buildings:
        about: >-
          Kdokoli může neutrální budovu elektrifikovat a získat její odměnu. Budova nikomu nepatří a na konci
          hry nepřináší VB.
      contracts:
        about: Stavbou se rozumí každá vaše postavená městská budova, důl či turbína.
      cities: {name: Elektrárny}
      rules: {name: Pravidla pro všechny hráče}
      incomes:
        about: >-
          Každý seznam začíná hodnotou vytištěnou vlevo od pole 1. Za každý posun, který by vedl za pole
          {last_income_space}, získáte {surplus_step_vp vp:acc}. Jednotlivé pozice na desce hráče sahají zleva
          postupně po pole {income_reach:and}.
      end_conditions:
        about: >-
          Kdo první splní některou z těchto podmínek, získá {end_condition_vp vp:acc}. Každá se počítá jen
          jednou.

    options:
      beginners:
        name: Začátek pro nováčky
        about: Každý hráč dostane na začátku navíc {beginners_extra_workers worker:acc}.

    resources:
      vp.phrases:
        lose: odečtěte si {amounts:acc}
      achievement.phrases.log.lose: "{player} odhazuje {amount resource:acc}."
      thaler:
        name: Suroviny
        about: >-
          Platíte tolary, dělníky a uranem. Můžete směnit 1 uran za 1 dělníka a 1 dělníka za 1 tolar, nikdy
          však naopak. Žetony úspěchu sbíráte až do příštího Posílení a nikdy jimi neplatíte.
        ruling: Suroviny se směňují, až když to vyžaduje platba, a jen v potřebném množství.
      worker:
        about: >-
          Dělníky berete ze své rezervy a utracené do ní vracíte. Za každého dělníka, který v rezervě chybí,
          si vezměte 1 tolar.
      uranium:
        about: >-
          Uran ukládáte na své doly, dokud stačí jejich kapacita. Za každý uran, který se nevejde, si vezměte
          1 dělníka.

    functions:
      by_players:
        says: "{two} pro dva hráče, {three} pro tři, {four} pro čtyři"
      connected:
        says: některá vaše síť spojuje {one:acc} {~s} {other:ins}
      largest_network: {says: počet měst ve vaší největší síti}
      network_of:
        noun: network
        says: "{noun} {city:gen}"
      network_around:
        noun: network
        says: stejn{-ý} {noun} jako {piece}
      is_urban:
        says: "{piece} ^je městskou budovou"
      income_due:
        says: výplata z {income:gen}
      mine_yield: {says: "počet vašich uranových dolů"}

    values:
      vp_flag:
        says: poloha vlajky VB
        modified: vlajka stojí o {amount vp:acc} výše
        lowered: vlajka stojí o {amount vp:acc} níže
      conditions_to_end:
        modified: k ukončení hry je třeba splnit alespoň {amount end_condition:acc}
        name: Potřebné podmínky konce hry
      electricity:
        name: elektřina navíc
        modified: při každé Elektrifikaci vyrobíte navíc {amount electricity:acc}
        lowered: při každé Elektrifikaci ztratíte {amount electricity:acc}
      coal_discount:
        name: sleva na uhlí
        modified: při každé Elektrifikaci zaplatíte za uhlí celkem o {amount thaler:acc} méně
        ruling: Sleva na uhlí se odečítá z celkové částky, nikoli z ceny každého kusu.
      urbanize_discount:
        name: sleva na Urbanizaci
        modified: za každou Urbanizaci platíte o {amount thaler:acc} méně
      red_surcharge:
        name: příplatek za červený okraj
        modified: červený okraj vás stojí o {amount thaler:acc} více
        lowered: červený okraj vás stojí o {amount thaler:acc} méně
      ignores_networks:
        name: stavba kdekoli
        modified: stavět můžete i mimo své sítě, pokud {amount:subordinate}
      nucleums_at:
        name: nuklea v elektrárně
        modified: >-
          každá elektrárna funguje, jako by měla o {amount nucleum:acc} více, takže pro vás spálí o
          {amount uranium:acc} více, i když žádné nukleum nemá
      turbine_rent:
        name: poplatek za turbínu
        lowered: >-
          když použijete turbínu jiného hráče, {amount thaler:acc} z poplatku za vás zaplatí bank
      rented_electricity:
        name: elektřina z turbíny jiného hráče
        modified: >-
          turbína jiného hráče pro vás vyrábí o {amount electricity:acc} více a lze ji použít dříve než
          nukleum a vaše turbíny
      multiplier: {name: multiplikátor cíle}
      building_points:
        name: VB za budovu
        modified: každá vaše elektrifikovaná městská budova dává navíc {amount vp:acc}

    events:
      turn:
        after: na začátku svého tahu
      play_tile:
        after: po zahrání destičky na desku hráče
      lay_railway:
        after: po položení železniční destičky
      inaugurate:
        after: po dokončení železniční tratě
      advance:
        after: po zvýšení příjmu
      recharge:
        after: po každém Posílení
      place_marker:
        after: po umístění žetonu cíle
      kings_day: {after: po vyvolání dne krále, headline: Den krále}
      take_experiment:
        after: po výběru experimentu
      unlock:
        after: po odemčení technologie
      meet_end_condition:
        after: po splnění podmínky konce hry
      last_round: {after: před posledním kolem, headline: Poslední kolo}
      final_scoring: {after: před závěrečným bodováním}
      score:
        after: po obodování kategorie
      take_contract:
        after: po převzetí kontraktu
      fulfill:
        after: po splnění kontraktu
      buy_tile:
        after: po převzetí destičky z nabídky
      develop: {after: po každém Rozvoji}
      energize:
        after: po elektrifikaci budovy
      place_nucleum:
        after: po umístění nuklea
      industrialize:
        after: po postavení dolu nebo turbíny
      urbanize:
        after: po postavení městské budovy

    verbs:
      deal:
        says: "vylosujte {number pile:acc.from} do {place:gen}"
      advance:
        says: zvyšte {income:acc} o {steps step:acc}
      advance_any:
        says: zvyšte libovolné příjmy celkem o {steps step:acc}
        asks: {track: 'Který příjem zvýšit o jedno pole?'}
      collect_income: {says: získejte svůj příjem}
      store_uranium:
        asks: {store: 'Na který důl položit uran?'}
      take_uranium:
        asks: {store: 'Z kterého dolu vzít uran?'}
      start_turbine_effect: {says: začíná platit efekt turbíny vašeho experimentu}
      take_special_tiles: {says: vezměte si speciální akční destičky svého experimentu}
      take_tile:
        says: vezměte si do ruky {tile:acc}
      pick_experiment:
        asks: {picked: Vyberte si experiment}
      slot_reward:
        says: vezměte si odměnu z libovolného svého pole kontraktu
        with:
          times: celkem {times}×
        asks: {slot: 'Z kterého pole vzít odměnu?'}
      other_slot_reward:
        says: >-
          vezměte si odměnu z libovolného svého pole (nesmí to být {filled} a odměna se nezdvojuje)
        asks: {slot: 'Z kterého jiného pole vzít odměnu?'}
      buy_one_tile:
        says: kupte 1 destičku z nabídky
        with:
          discount: o {discount thaler:acc} levněji
      take_free_tile:
        says: vezměte si zdarma 1 destičku z nabídky
        asks: {tile: 'Kterou destičku získáte zdarma?'}
      place_nucleum:
        says: umístěte nukleum do elektrárny, která ho může přijmout, a {+získejte} její odměnu
        asks: {plant: 'Do které elektrárny umístit nukleum?'}
      rent_turbines:
        asks: {used: 'Kterou turbínu jiného hráče použít?'}
      import_coal:
        name: Uhlí
        about: >-
          Uhlí kupujete z oblasti těžby, která zásobuje město spojené s elektrárnou, a to vždy za nejnižší
          dostupnou cenu. Ceny v tolarech jsou postupně {coal_prices:and}. Z plného vagónu koupíte 1 uhlí za první
          cenu a vagón otočíte. Z otočeného koupíte 1 uhlí za druhou cenu a vagón odstraníte. Když vagóny
          dojdou, lze koupit libovolné množství za poslední cenu.
        asks: {area: 'Z které oblasti importovat uhlí?'}
      scatter_rubble:
        ruling: >-
          Troskami zakryjte tu volnou plochu, která je u daného města uvedena jako poslední. Do města bez
          volné plochy se trosky neumisťují.
      refill_offer:
        ruling: Když jedna hromádka kontraktů dojde, doplňuje se nabídka z druhé.
      subsidize_supplies:
        name: Dotace
        about: >-
          Akce Dotace dává to, co ukazuje destička: dělníky, tolary, žetony úspěchu nebo posuny na stupnici
          příjmu. U jedné z Dotací se za posun platí.

    decisions:
      choose_turn:
        about: >-
          Hraje se po směru hodinových ručiček. Ve svém tahu zvolte jednu z těchto možností:
        options:
          play_tile: Zahrajte akční destičku na svou desku hráče a využijte její akce.
          railway: Položte akční destičku na mapu jako železnici.
          recharge: "Proveďte Posílení: získejte příjem a vezměte si zpět zahrané destičky."
        asks: {option: 'Co uděláte v tomto tahu?'}
        labels:
          play_tile: Zahrát destičku na desku hráče
          railway: Položit železnici
          recharge: Provést Posílení
      next_action:
        asks: {option: 'Co dál?', end: 'Kterou akci provést?'}
        labels:
          action: Provést akci z destičky
          fulfill: Splnit kontrakt
          done: Skončit
      main_action:
        name: Hlavní akce
        says: proveďte libovolnou hlavní akci
        with:
          discount: o {discount thaler:acc} levněji
        asks: {option: 'Kterou akci provést?'}
        about: >-
          Speciální směrnice vám dovolí provést libovolnou z těchto akcí. U akce, která nestojí žádné tolary,
          sleva propadá.
        options:
          urbanize: "Urbanizace: postavte městskou budovu."
          industrialize: "Industrializace: postavte důl nebo turbínu."
          develop: "Rozvoj: kupte akční destičky."
          contract: "Kontraktace: vezměte si kontrakt."
          energize: "Elektrifikace: přiveďte elektřinu do budovy."
      unlock:
        name: Odemykání technologií
        says: odemkněte technologii úrovně {level}
        about: "Když vám odměna dovolí odemknout technologii, vyberte si jednu z možností:"
        options:
          technology: Odemkněte technologii svého experimentu dané nebo nižší úrovně.
          points: Získejte tolik VB, kolik činí daná úroveň.
        asks: {option: 'Jak využít odměnu úrovně {level}?', learnt: 'Kterou technologii odemknout?'}
        labels:
          technology: Odemknout technologii úrovně {level} nebo nižší
          points: Získat {level vp:acc}
        ruling: >-
          Dostanete-li za odměnu technologii, smíte odemknout i technologii nižší úrovně, nebo si vzít tolik
          VB, kolik činí úroveň odměny.
      convert_leftovers:
        asks: {option: 'Chcete před obodováním zbylých surovin něco směnit?'}
        labels:
          uranium: Směnit 1 uran za 1 dělníka
          worker: Směnit 1 dělníka za 1 tolar
          done: Obodovat je tak, jak jsou

    procedures:
      setup:
        steps:
          map: >-
            Otočte mapu na stranu pro daný počet hráčů a umístěte vagóny do oblastí těžby uhlí. Hrají-li méně
            než čtyři hráči, zakryjte pole turbín určená jen pro hru čtyř hráčů. Do každého města se symbolem
            elektrárny postavte elektrárnu a žeton vlajky položte k poli {vp_flag} na stupnici VB.
          action_tiles: >-
            Zamíchejte základní akční destičky s náhodně vybranými pokročilými ({advanced_tiles}). Utvořte z
            nich dobírací hromádky lícem dolů a vyložte nabídku.
          contracts: >-
            Utvořte hromádku náhodných stříbrných kontraktů ({silver_contracts}) a hromádku zlatých
            ({gold_contracts}). Z každé vyložte dva do nabídky kontraktů.
          purple_contracts: >-
            Z každé skupiny fialových kontraktů (celkem {purple_groups}) vyložte jeden náhodný na vedlejší
            desku.
          milestones: >-
            Ke každému segmentu stupnice cílů položte náhodnou destičku cíle. Je-li odměnou za první žeton v
            segmentu nukleum, přidejte i to.
          first_card: >-
            Doberte kartu pro přípravu hry. Umístěte nukleum do uvedené elektrárny a náhodnou neutrální budovu
            do uvedeného města. Přednost má plocha s červeným okrajem, pak plocha s jedním symbolem a nakonec
            se dvěma. Pokud se tam budova nikam nehodí, vylosujte jinou.
          rubble: Hrají-li méně než čtyři hráči, zakryjte troskami plochy uvedené na téže kartě.
          more_cards: >-
            Doberte ještě {extra_setup_cards setup_card:acc} a umístěte podle nich jen neutrální budovy.
          players: >-
            Každý hráč má celkem {workers_per_player worker:acc}. Do začátku dostane
            {starting_thaler thaler:acc} a {starting_workers worker:acc}; ostatní dělníci tvoří jeho rezervu.
            Ukazatele příjmu položí na pole 1 a městské budovy, doly i turbíny na svou desku hráče. Na každé
            pole Posílení na vedlejší desce položí jeden svůj žeton cíle a ostatní si nechá na později.
          initial_contracts: >-
            Každý hráč položí náhodný počáteční kontrakt na své spodní pole kontraktu, aniž by si vzal jeho
            odměnu.
          first_player: Vylosujte začínajícího hráče.
          experiments: >-
            V obráceném pořadí tahů si každý hráč vybere experiment a vezme si jeho technologie a počáteční
            destičky.
          rules: ""
      take_turn:
        steps: {begin: "", act: "", end_conditions: ""}
      play_tile:
        name: Zahrání destičky
        steps:
          slot: Potřebujete volnou pozici na své desce hráče (celkem jich má {board_slots}).
          tile: Vyberte akční destičku ze své ruky.
          place: Položte ji na první volnou pozici zleva.
          act: >-
            Proveďte její akce v libovolném pořadí; kteroukoli můžete vynechat. Na jejich barvách zde
            nezáleží. Před nimi, mezi nimi nebo po nich můžete splnit {contracts_per_turn contract:acc}.
          finish: ""
        asks: {tile: 'Kterou destičku zahrát?'}
      lay_railway:
        name: Položení železnice
        steps:
          worker: Utraťte {railway_workers worker:acc}, kterým destičku natrvalo označíte jako svou.
          tile: Vyberte z ruky akční destičku jinou než speciální směrnici. Zpět ji už nedostanete.
          space: >-
            Vyberte prázdné železniční pole vedle města nebo libovolné železniční destičky. Nemusí sousedit s
            vaší sítí. Červený okraj stojí {red_site_price thaler:acc}.
          facing: Položte tam destičku libovolným směrem. Její barvy se nemusí s ničím shodovat.
          place: ""
          matches: >-
            Můžete provést akci každého konce, který má barvu sousedního města nebo sousedního konce destičky.
            Žolík se shoduje s každou barvou. V tomto tahu nemůžete splnit kontrakt.
          neighbours: >-
            Pokud shoda nastala se starší destičkou, může její vlastník provést akci jejího shodného konce.
            Začínáte vy, potom ostatní po směru hodinových ručiček.
          completion: Pokud na trati nezbývá prázdné pole, slavnostně ji otevřete.
        asks:
          tile: Kterou destičku položit?
          space: Kam položit {tile:acc}?
          rear: Který konec má směřovat do {_first_city:gen}?
      inaugurate:
        name: Otevření tratě
        steps:
          flip: Otočte její destičky. Trať je nyní dokončená.
          reward: >-
            Hráči si za každou svou destičku na trati zvýší příjem VB o {inauguration_steps step:acc}. Za trať
            o jednom poli odměna není a na některých mapách je omezena i odměna za trať o dvou polích.
      recharge:
        name: Posílení
        says: proveďte Posílení
        steps:
          income: >-
            Na každé stupnici získejte příjem z posledního pole, které leží vlevo od vašeho ukazatele a
            zároveň pod zahranou destičkou. Pokud takové není, platí hodnota vlevo od pole 1. Některá pole
            dávají i VB.
          milestone: >-
            Pokud vám zbývá žeton cíle, položte ho do pásma, kde ještě žádný nemáte, na pole, jehož číslo
            nepřevyšuje počet vašich žetonů úspěchu. Potom si vezměte odměnu segmentu. Na jednom poli mohou
            ležet žetony více hráčů. Pole 0 je dostupné vždy a dává {zero_space_thaler thaler:acc} a
            {zero_space_workers worker:acc}. Nejvyšší pole dává {top_space_vp vp:acc}.
          achievements: Odhoďte všechny své žetony úspěchu.
          tiles: Vezměte si destičky ze své desky hráče zpět do ruky.
          abilities: ""
          kings_day: >-
            Pokud provádíte své první, druhé či další Posílení jako poslední z hráčů, nastává den krále. Za
            hru nastane nejvýše {kings_days}×.
        asks: {space: 'Na které pole položit žeton cíle?'}
      kings_day:
        name: Den krále
        steps:
          begin: ""
          ranking: >-
            Hráč, který je na stupnici cílů nejvýše, získá {kings_day_first_vp vp:acc} a druhý
            {kings_day_second_vp vp:acc}. Vyšší odměnu získá každý, kdo se dělí o první místo; druhé místo se
            boduje i tehdy.
        ruling: >-
          O pořadí hráčů rozhoduje jejich nejvýše položený žeton. VB za druhé místo získají všichni, kdo se o
          ně dělí.
      urbanize:
        name: Urbanizace
        says: proveďte Urbanizaci
        with:
          discount: o {discount thaler:acc} levněji
          anywhere: i mimo své sítě
        steps:
          building: Vyberte libovolnou městskou budovu ze své desky hráče.
          site: >-
            Vyberte ve své síti volnou městskou plochu se symbolem typu této budovy nebo bez symbolu. V rámci
            města je nutné využít plochu s jedním symbolem dříve než plochu se dvěma.
          price: Zaplaťte cenu budovy a za červený okraj navíc {red_site_price thaler:acc}.
          place: Položte tam budovu. Dokud ji neelektrifikujete, nic nepřináší.
        asks: {building: 'Kterou budovu postavit?', site: 'Kde postavit {building:acc}?'}
      industrialize:
        name: Industrializace
        says: proveďte Industrializaci
        with:
          discount: o {discount thaler:acc} levněji
          worker_discount: o {worker_discount worker:acc} levněji
          extra_uranium: +{extra_uranium uranium}
          anywhere: i mimo své sítě
        steps:
          piece: Vyberte libovolný důl nebo turbínu ze své desky hráče.
          workers: Zaplaťte cenu v dělnících.
          site: >-
            Umístěte stavbu na volnou plochu pro důl nebo volné pole turbíny ve své síti. Červený okraj stojí
            {red_site_price thaler:acc}.
          place: ""
          uranium: >-
            Za důl získejte tolik uranu, kolik máte nyní uranových dolů, a k tomu bonus z plochy. Rozdělte ho
            libovolně na své doly.
          ability: Postavíte-li turbínu, začíná platit její efekt.
          pair: Pokud máte nyní z této řady postavený důl i turbínu, vezměte si odměnu za řadu.
        asks: {piece: 'Který důl nebo kterou turbínu postavit?', site: 'Kde postavit {piece:acc}?'}
      develop:
        name: Rozvoj
        says: proveďte Rozvoj
        with:
          discount: o {discount thaler:acc} levněji
          free: zdarma
        steps:
          first: Kupte destičku z nabídky za cenu jejího pole a vezměte si ji do ruky.
          second: Můžete koupit druhou destičku; zaplatíte její cenu a navíc {second_tile_price thaler:acc}.
          refill: Posuňte zbylé destičky doprava a doplňte nabídku z hromádek.
        asks:
          tile: Kterou destičku koupit?
          other: Kterou destičku koupit jako druhou?
        labels:
          'yes': Koupit druhou destičku, o {second_tile_price thaler:acc} dráž
      contract_action:
        name: Kontraktace
        says: proveďte Kontraktaci
        with:
          slot_rewards: odměna z pole platí {slot_rewards}krát
        steps:
          contract: Vyberte stříbrný nebo zlatý kontrakt z nabídky. Nic nestojí.
          slot: Položte ho na jedno ze svých prázdných polí kontraktu.
          take: ""
          reward: Vezměte si odměnu tohoto pole.
          refill: Doplňte nabídku z hromádky stejné barvy.
        asks: {contract: 'Který kontrakt vzít?', slot: 'Na které pole položit {contract:acc}?'}
      fulfill_contract:
        name: Splnění kontraktu
        says: splňte kontrakt
        steps:
          contract: "Vyberte kontrakt, jehož požadavek splňujete: vlastní, nebo fialový z vedlejší desky."
          aside: Odložte ho stranou, čímž uvolníte jeho pole.
          reward: Vezměte si jeho odměnu.
        asks: {contract: 'Který kontrakt splnit?'}
        ruling: >-
          Nic z toho, co kontrakt požaduje (například žetony úspěchu), neodevzdáváte. Fialový kontrakt se
          nenahrazuje novým.
      energize:
        name: Elektrifikace
        says: proveďte Elektrifikaci
        with:
          discount: o {discount thaler:acc} levněji
          extra_electricity: +{extra_electricity electricity}
        steps:
          building: "Vyberte dosud neelektrifikovanou budovu: vlastní, nebo neutrální."
          plant: >-
            Vyberte elektrárnu, která stojí ve stejném městě nebo je s ním spojená dokončenými tratěmi.
            Elektrárna musí být zároveň spojená s oblastí těžby uhlí nebo s vaším dolem, na kterém leží uran.
          fuel: >-
            Vyrobte tolik elektřiny, kolik budova potřebuje. Každé uhlí vyrobí v libovolné elektrárně 1
            elektřinu. Každý uran vyrobí {uranium_power electricity:acc}, ale jen v elektrárně s nukleem: ta
            může spálit 1 uran a k tomu 1 za každou tamní turbínu. Přičtěte i elektřinu z destičky a svých
            schopností.
          bill: >-
            Odeberte uran ze svých připojených dolů a zaplaťte za uhlí. Za každou použitou turbínu jiného
            hráče zaplaťte jejímu vlastníkovi {turbine_fee thaler:acc}.
          reward: >-
            Otočte budovu. Získejte tolik žetonů úspěchu, kolik činí její energetický požadavek, a vezměte si
            její odměnu. VB za ni získáte až na konci hry.
          abilities: ""
        asks:
          building: Kterou budovu elektrifikovat?
          plant: Z které elektrárny elektrifikovat {building:acc}?
          burnt: "Kolik uranu spálit v elektrárně ({plant})? Energetický požadavek je {need}, zbytek pokryje uhlí."
          rented: Kolik turbín ostatních hráčů použít v elektrárně ({plant})?
        ruling: >-
          Jednou akcí elektrifikujete jednu budovu z jedné elektrárny. Přebytečná elektřina propadá.
      play_out:
        name: Jak hra končí
        steps:
          rounds: >-
            Jakmile je splněn potřebný počet podmínek konce hry ({conditions_to_end}), dohrajte kolo, aby
            všichni měli stejný počet tahů.
          last_round: Potom každý hráč odehraje ještě jeden tah.
          scoring: Přejděte k závěrečnému bodování.
      final_scoring:
        name: Závěrečné bodování
        steps:
          begin: ""
          last_marker: >-
            Za zbylé žetony úspěchu může každý hráč umístit ještě jeden žeton cíle. Nezíská za něj odměnu ani
            příjem.
          players: Každý hráč přičte níže uvedené body k VB získaným během hry. Vyhrává hráč s nejvyšším součtem.
        asks: {space: 'Na které pole položit poslední žeton cíle?'}
        labels: {'yes': Umístit ještě jeden žeton cíle}
        ruling: Při shodě se hráči o vítězství dělí.
      score_player:
        name: Co se boduje
        steps:
          milestones: >-
            Za každý svůj žeton cíle získejte VB ve výši hodnoty destičky u daného segmentu vynásobené
            multiplikátorem pásma. Za každý žeton na poli 0 ztrácíte {zero_space_penalty vp:acc}.
          goals: Přičtěte VB za odemčené technologie a další schopnosti, které se vyhodnocují na konci hry.
          leftovers: >-
            Pokud chcete, směňte suroviny. Potom získejte po 1 VB za {uranium_per_vp uranium:acc}, za
            {workers_per_vp worker:acc} mimo rezervu a za {thaler_per_vp thaler:acc}.
          buildings: >-
            Přičtěte VB za každou svou elektrifikovanou městskou budovu; v hlavním městě se počítají
            {capital_multiplier}×. Hlavní města uvádí tabulka mapy; v Sasku je to Praha.
          income: >-
            Za každý ukazatel příjmu na poli {scoring_income_spaces:or} získejte podle jeho polohy
            {income_space_vp:or} VB.

    chapters:
      overview:
        name: Hra ve zkratce
        about: >-
          Píše se devatenácté století, lidé se naučili štěpit atom a vy jste průmyslníci. Stavíte budovy,
          těžíte uran, pokládáte železnice a přivádíte elektřinu z elektráren do měst.

          Vyhrává ten, kdo má na konci nejvíce vítězných bodů (VB).

          Vše se točí kolem akčních destiček. Destička zahraná na desku hráče se vám vrátí při Posílení.
          Destička položená jako železnice se vám už nevrátí, ale rozšíří vaši síť a může vám umožnit
          naposledy provést její akce.
      setup: {name: Příprava hry}
      turn: {name: Váš tah}
      actions: {name: Akce}
      ending: {name: Konec hry}
      components: {name: Komponenty}
      map: {name: Mapa}

    panels:
      players:
        name: Hráči
        columns:
          vp: VB
          thaler: tolary
          workers: dělníci
          uranium: uran
          achievements: úspěchy
          income: pole příjmu
          played: zahrané destičky
          recharges: Posílení
      waiting:
        name: Zbývající akce
        columns: {possible: lze nyní}
      hand: {name: Ruka}
      map:
        name: Mapa
        columns:
          pieces: postaveno
          energized: elektrifikováno
          plant: elektr.
          free_sites: "volné: městské, doly, turbíny"
          mine: vaše síť
      lines:
        columns:
          colors: barvy pro shodu
          free_spaces: volná pole
          builders: destičky hráčů
        name: Tratě
      contracts: {name: Kontrakty, columns: {where: kde}}
      experiments:
        name: Experimenty na výběr
        columns: {tiles: akční destičky, technologies: technologie}
      their_technologies: {name: Jejich technologie}
      own_contracts: {name: Pole kontraktů}
      supply: {name: Zásoba}
      _reserve:
        name: Rezerva
        columns: {reserve: dělníci}
      _buildings: {name: Budovy}
      _industry: {name: Doly a turbíny}
      played: {name: Zahrané destičky}
      _fulfilled: {name: Splněné kontrakty}
      incomes:
        name: Příjem
        columns: {pays: příjem, extra_vp: VB navíc, tiles_needed: kolik destiček je třeba zahrát}
      piles:
        name: Lícem dolů
        columns: {left: zbývá}
      coal:
        name: Uhlí
        columns: {full: plné vagóny, flipped: otočené vagóny}
      market: {name: Nabídka}
      technologies:
        name: Technologie
        columns: {unlocked: odemčená}
      milestones: {name: Cíle}
      markers:
        name: Žetony cíle
        columns: {milestone: cíl, multiplier: multiplikátor pásma}
      _segments:
        name: Odměny segmentů
        columns: {reached: dosažen}
      _setup_cards: {name: Dobrané karty pro přípravu hry}
      ending:
        name: Podmínky konce hry
        columns: {met: splněná}

    settings:
      advanced_tiles.name: Pokročilé akční destičky
      silver_contracts.name: Stříbrné kontrakty
      gold_contracts.name: Zlaté kontrakty

    aids:
      turn_summary.name: Přehled tahu
      setup_checklist.name: Příprava krok za krokem
      score_sheet.name: Bodovací arch
