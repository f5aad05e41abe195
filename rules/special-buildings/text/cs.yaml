# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  cs:
    packs:
      special-buildings: {name: Speciální městské budovy}

    nouns:
      special_building:
        gender: feminine
        one: [speciální městská budova, speciální městské budovy, speciální městskou budovu, speciální městské
            budově, speciální městskou budovou]
        many: [speciální městské budovy, speciálních městských budov, speciální městské budovy, speciálních
            městských budovách, speciálními městskými budovami]

    adjectives:
      high_level: "{noun} úrovně 3 nebo 4"
      compound: kombinovan{-ý}

    fields:
      compound: kombinovaná budova
      special_only: jen speciální budova

    tile_sets:
      reward: {name: odložená}

    places:
      special_stacks:
        one: [hromádky speciálních budov, hromádek speciálních budov, hromádky speciálních budov, hromádkách
            speciálních budov, hromádkami speciálních budov]
      urbanize_offer:
        one: [nabídka urbanizace, nabídky urbanizace, nabídku urbanizace, nabídce urbanizace, nabídkou urbanizace]

    milestones:
      M_special: {name: Speciální budovy}

    rules:
      special_building_rules: {name: Speciální městské budovy, about: ""}

    chapters:
      special_buildings: {name: Speciální městské budovy}

    kinds:
      special_buildings:
        name: Šestnáct destiček
        units: {price: thaler, capacity: uranium, points: vp}
        about: >-
          Odměna, efekt i body destičky platí až po její elektrifikaci. Boduje-li destička za budovy ve své
          síti, počítají se budovy všech vlastníků včetně jí samé.

    special_buildings:
      SB2:
        ruling: >-
          Další tah následuje hned po skončení Elektrifikace, před druhou akcí vaší destičky. Vyžaduje
          volnou pozici na desce hráče.
      SB11:
        about: >-
          Při každé Elektrifikaci v elektrárně, kam se z této budovy dostane palivo, máte 1 uhlí zdarma. Jen s
          rozšířením Pokrok nezastavíš se budova počítá také jako důl pro kontrakty a stranické agendy; pro
          cíle ani pro zisk uranu se jako důl nepočítá nikdy.
        ruling: Uhlí zdarma se přepravuje z města, kde tato budova stojí, a nelze si ho schovat na později.
      SB13:
        about: >-
          Od té chvíle je uranovým dolem: pojme uran a počítá se pro kontrakty, stranické agendy i cíle. Každý
          nový důl vám dá o 1 uran více.
        ruling: Když tento uran získáváte, počítá se mezi vaše uranové doly i tato budova. Městskou budovou přitom zůstává.
      SB4: {ruling: I při Rozvoji zdarma si smíte vzít nejvýše dvě destičky.}
      SB10:
        ruling: SB10, SB14 a SB16 počítají budovy všech vlastníků, stejně jako vládní budovy.

    verbs:
      swap_for:
        about: >-
          Při Urbanizaci můžete místo vlastní budovy postavit destičku stejné úrovně a typu z nabídky
          urbanizace. Zaplatíte cenu speciální destičky a svou budovu vyřadíte ze hry. Slevy a příplatky za
          červený okraj platí jako obvykle.

          Novou budovu označte svým žetonem urbanizace. Patří jen vám a elektrifikujete ji jako každou jinou.
          Žetony máte {urbanize_markers}; když dojdou, další speciální budovu nepostavíte. Na speciální ploše
          smějí stát pouze speciální destičky.

          Kombinovaná destička nahradí budovu libovolného typu a hodí se na plochu libovolného typu. Je
          městskou budovou, ale jako určitý typ se počítá, jen pokud nese jeho symbol.
        ruling: >-
          V nabídce je vrchní destička každé hromádky. Na speciální plochu lze postavit speciální
          budovu libovolného typu.
        asks: {given: 'Která z vašich budov opustí hru?'}
        name: Stavba speciální budovy
      earn_extra_turn:
        says: >-
          odehrajte další tah, ve kterém zahrajete destičku na desku hráče a smíte splnit další kontrakt
      take_extra_turns:
        asks: {option: 'Odehrajete tah navíc, na který máte nárok?'}
        labels: {'yes': Odehrát další tah}
      take_reward_tiles: {says: vezměte si odložené akční destičky}
      open_as_mine:
        says: >-
          berte {building:acc} jako právě postavený důl, získejte tedy 1 uran za každý svůj uranový důl a
          použijte schopnosti, které po postavení dolu následují

    procedures:
      setup:
        steps:
          urbanize_offer: >-
            Speciální městské budovy každé úrovně zamíchejte do samostatné hromádky; vrchní destičky tvoří
            nabídku urbanizace. Odložte stranou dvě akční destičky, které jsou odměnou za jednu z těchto budov.
      urbanize:
        steps:
          swap: >-
            Pokud místo toho stavíte speciální městskou budovu z nabídky, vzdejte se za ni jedné vlastní.
          refill: ""
      take_turn:
        steps: {extra_turns: ""}
      energize:
        steps:
          special_turn: ""

    panels:
      urbanize_offer: {name: Nabídka urbanizace}
with:
  solo:

    text:
      cs:
        procedures:
          baron_urbanize:
            steps:
              type: >-
                Potřebuje {baron_action_price thaler:acc}. Z vrchních destiček svých hromádek vybere jednu,
                pro kterou má ve své síti plochu. Pokud je v nabídce urbanizace destička, která může nahradit
                jeho budovu, připlatí si {baron_special_price thaler:acc} a postaví ji; jeho vlastní budova
                opustí hru. Bez tolaru nebo volného žetonu urbanizace postaví vlastní.
              swap: ""
              refill: ""
          baron_energize:
            steps:
              special: Za speciální městskou budovu získá tolik VB, kolik činí její energetický požadavek.
        priorities:
          baron_urbanize_site:
            prefer: {special_site: "Speciální plocha, staví-li Baron speciální budovu."}
          baron_energize_building:
            prefer: {special: Vlastní speciální městská budova.}
        functions:
          baron_specials:
            ruling: >-
              Kombinovaná destička odpovídá u Barona každému typu. Při Urbanizaci zdarma Baron neplatí ani
              příplatek. Trvalé efekty speciálních destiček nevyužívá, takže SB11 ani SB13 není jeho dolem.
