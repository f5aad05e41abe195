text:
  cs:
    aids:
      glance_card.name: Ve zkratce

    procedures:
      play_tile:
        brief: Položte ji na první volné místo zleva a proveďte její akce v libovolném pořadí.
      lay_railway:
        brief: >-
          Položte destičku k městu nebo železnici. Shoda barev dává akci vám i vlastníkovi sousední destičky.
          Červený okraj: {red_site_price thaler}.
      recharge:
        brief: Získejte příjem, položte žeton cíle, odhoďte žetony úspěchu a vezměte si zpět destičky.
      fulfill_contract:
        brief: >-
          Při zahrání destičky smíte splnit {contracts_per_turn contract:acc} a vzít si odměnu.
      urbanize:
        brief: >-
          Postavte městskou budovu na vhodnou plochu ve své síti. Červený okraj: navíc
          {red_site_price thaler}.
      industrialize:
        brief: >-
          Postavte ve své síti důl, který dává uran, nebo turbínu. Červený okraj: {red_site_price thaler}.
      develop:
        brief: >-
          Kupte akční destičku z nabídky. Za druhou zaplaťte její cenu a {second_tile_price thaler:acc}.
      contract_action:
        brief: Položte stříbrný nebo zlatý kontrakt na své prázdné pole a vezměte si odměnu pole.
      energize:
        brief: >-
          Propojte palivo, elektrárnu a budovu. Uhlí dá 1 elektřinu, uran {uranium_power} (jen s nukleem).
          Otočte budovu, vezměte si odměnu a žetony úspěchu.
