text:
  pl:
    aids:
      glance_card.name: W skrócie

    procedures:
      play_tile:
        brief: Połóż ją na pierwszym wolnym miejscu od lewej i wykonaj jej akcje w dowolnej kolejności.
      lay_railway:
        brief: >-
          Przy mieście albo torach. Dopasowany kolor daje akcję tobie i właścicielowi sąsiedniej płytki.
          Czerwona obwódka: {red_site_price thaler}.
      recharge:
        brief: Pobierz dochód, połóż znacznik sukcesu, odrzuć żetony osiągnięć i odzyskaj płytki.
      fulfill_contract:
        brief: >-
          Tylko przy zagraniu płytki, {contracts_per_turn} na turę: spełnij wymaganie i weź nagrodę.
      urbanize:
        brief: >-
          Postaw budynek miejski na pasującej działce w swojej sieci. Czerwona obwódka: dodatkowo
          {red_site_price thaler}.
      industrialize:
        brief: >-
          Zbuduj w swojej sieci kopalnię, która daje uran, albo turbinę. Czerwona obwódka:
          {red_site_price thaler}.
      develop:
        brief: Kup płytkę akcji z oferty. Za drugą zapłać jej cenę i {second_tile_price thaler:acc}.
      contract_action:
        brief: Połóż srebrny albo złoty kontrakt w pustym gnieździe i weź nagrodę z gniazda.
      energize:
        brief: >-
          Połącz paliwo, elektrownię i budynek. Węgiel daje 1 jednostkę energii, a uran {uranium_power} (tylko z nucleum).
          Odwróć budynek, weź nagrodę i żetony osiągnięć.
