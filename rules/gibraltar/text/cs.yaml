# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  cs:
    packs:
      gibraltar: {name: Gibraltar}

    nouns:
      boat:
        gender: feminine
        one: [loď, lodě, loď, lodi, lodí]
        many: [lodě, lodí, lodě, lodích, loděmi]
      neutral_boat:
        gender: feminine
        one: [neutrální loď, neutrální lodě, neutrální loď, neutrální lodi, neutrální lodí]
        many: [neutrální lodě, neutrálních lodí, neutrální lodě, neutrálních lodích, neutrálními loděmi]
      shipping_lane:
        gender: feminine
        one: [přepravní trasa, přepravní trasy, přepravní trasu, přepravní trase, přepravní trasou]
        many: [přepravní trasy, přepravních tras, přepravní trasy, přepravních trasách, přepravními trasami]
        in: na {other:loc}
      my_sea_lane:
        name: Přepravní trasy
        about: >-
          Trasa mezi dvěma městy, na které máte loď, rozšiřuje vaši síť stejně jako dokončená trať a můžete po
          ní přepravovat své uhlí a uran. Elektřinu po ní vést nelze. Lodě ostatních hráčů využívat nemůžete.
          Lodě nejsou železniční destičky.
      shipping_tile:
        gender: feminine
        one: [destička přepravy, destičky přepravy, destičku přepravy, destičce přepravy, destičkou přepravy]
        many: [destičky přepravy, destiček přepravy, destičky přepravy, destičkách přepravy, destičkami přepravy]
      coal_country:
        gender: feminine
        one: [uhelná země, uhelné země, uhelnou zemi, uhelné zemi, uhelnou zemí]
        many: [uhelné země, uhelných zemí, uhelné země, uhelných zemích, uhelnými zeměmi]
      military_slot:
        gender: neuter
        one: [vojenské pole, vojenského pole, vojenské pole, vojenském poli, vojenským polem]
        many: [vojenská pole, vojenských polí, vojenská pole, vojenských polích, vojenskými poli]
        in: na {other:loc}
      military_technology:
        gender: feminine
        one: [vojenská technologie, vojenské technologie, vojenskou technologii, vojenské technologii, vojenskou
            technologií]
        many: [vojenské technologie, vojenských technologií, vojenské technologie, vojenských technologiích,
          vojenskými technologiemi]

    adjectives:
      imperial: královsk{-ý}
      military: vojensk{-ý}
      scoring: "{noun} s ukazatelem na jednom z posledních tří polí"

    fields:
      capital: královské město
      lanes: přepravní trasy
      coal_from: uhlí ze země
      permanent: trvalá
      minor_deal: drobný bonus
      special_rubble: trosky na speciální ploše
      uranium: cena

    kinds:
      shipping_lanes:
        called: "{coal_from} – {joins}"
        fields: {number: trasa}
      boats: {called: Loď}
      neutral_boats: {called: Neutrální loď}
      military_slots:
        called: Vojenské pole {position}
        units: {uranium: uranium}

    tiers:
      military: {name: vojenský}

    coal_countries:
      england:
        one: [Anglie, Anglie, Anglii, Anglii, Anglií]
      tuerkiye:
        one: [Turecko, Turecka, Turecko, Turecku, Tureckem]

    places:
      contract_draft: {name: vyložené počáteční kontrakty}

    shipping_tiles:
      special_shipping: {name: Speciální destička přepravy}

    cities:
      bilbao:
        one: [Bilbao, Bilbaa, Bilbao, Bilbau, Bilbaem]
      braga:
        one: [Braga, Bragy, Bragu, Braze, Bragou]
      casablanca:
        one: [Casablanca, Casablanky, Casablanku, Casablance, Casablankou]
      cordoba:
        one: [Córdoba, Córdoby, Córdobu, Córdobě, Córdobou]
      fez:
        one: [Fez, Fezu, Fez, Fezu, Fezem]
      gibraltar:
        one: [Gibraltar, Gibraltaru, Gibraltar, Gibraltaru, Gibraltarem]
      lisboa:
        one: [Lisabon, Lisabonu, Lisabon, Lisabonu, Lisabonem]
      madrid:
        one: [Madrid, Madridu, Madrid, Madridu, Madridem]
      malaga:
        one: [Malaga, Malagy, Malagu, Malaze, Malagou]
      marrakesh:
        one: [Marrákeš, Marrákeše, Marrákeš, Marrákeši, Marrákešem]
      meknes:
        one: [Meknes, Meknesu, Meknes, Meknesu, Meknesem]
      melilla:
        one: [Melilla, Melilly, Melillu, Melille, Melillou]
      porto:
        one: [Porto, Porta, Porto, Portu, Portem]
      rabat:
        one: [Rabat, Rabatu, Rabat, Rabatu, Rabatem]
      salamanca:
        one: [Salamanca, Salamanky, Salamanku, Salamance, Salamankou]
      sevilla:
        one: [Sevilla, Sevilly, Sevillu, Seville, Sevillou]
      tanger:
        one: [Tanger, Tangeru, Tanger, Tangeru, Tangerem]
      valencia:
        one: [Valencie, Valencie, Valencii, Valencii, Valencií]
      zaragoza:
        one: [Zaragoza, Zaragozy, Zaragozu, Zaragoze, Zaragozou]

    maps:
      gibraltar_small:
        name: Gibraltar (1–2 hráči)
        coal_areas:
          tuerkiye: {name: Turecko}
      gibraltar_large:
        name: Gibraltar (3–4 hráči)
        coal_areas:
          tuerkiye: {name: Turecko}

    rules:
      shipping: {name: Lodní přeprava, about: ""}
      military_contracts: {name: Vojenské kontrakty, about: ""}
      expert_draft: {name: Výběr počátečních kontraktů, about: ""}

    contracts:
      MC8:
        ruling: Lodě na uhelných trasách se zde nepočítají, pro T1A a T1B však ano.
      C73:
        ruling: >-
          Když takto získáte odměnu z pole, žádný kontrakt si neberete. Neuplatní se proto efekty, které
          následují po převzetí kontraktu.
      MC3:
        ruling: >-
          Pro vojenské kontrakty se počítají jen vaše vlastní stavby. Elektrifikované musí být, jen pokud to
          kontrakt uvádí.

    military_technologies:
      T1A:
        about: >-
          Ihned zvyšte za každou svou loď libovolný příjem o 1 pole. Po umístění lodě zvyšte libovolný příjem o 1 pole.
      T1C:
        ruling: Efekt platí i v uhelné elektrárně a umožňuje využít turbíny v elektrárně bez nuklea.
      T3A:
        about: >-
          Na konci hry zvyšte buď o 1 multiplikátory všech svých žetonů cíle, nebo o 2 multiplikátory těch, které
          leží na poli {high_marker_space} a výše.
        ruling: Platí výhodnější z obou možností. Na agendu, která dává VB za destičku cíle, to nemá vliv.
      T2A:
        about: >-
          V posledním kroku každého Posílení získejte 2 urany, nebo odemkněte technologii 2. úrovně.
          Případný den krále proběhne dříve.

    chapters:
      gibraltar:
        name: Gibraltar
        about: >-
          Tato mapa zahrnuje Portugalsko, Španělsko a Maroko. Průliv lze překonat jen lodí. Za hlavní města se
          zde považují čtyři královská města.

          Město Gibraltar je bezbarvé. Neshoduje se s ním žádná destička, ani ta se žolíkem.

    options:
      even_more_expert:
        name: Pokročilá expertní varianta
        about: >-
          Uspořádejte dražbu a počáteční kontrakty nerozdávejte. Místo toho vyložte jeden za každého hráče. Po
          výběru experimentů si každý v obráceném pořadí tahů jeden vezme a položí ho na libovolné pole
          kontraktu, aniž by získal jeho odměnu.

    functions:
      gibraltar_network:
        noun: network
        says: stejn{-ý} {noun} jako Gibraltar
      lanes_to_gibraltar:
        says: "{noun} ve stejné síti jako Gibraltar"
      english_coal:
        name: Uhlí ze zámoří
        about: >-
          Uhlí pochází z Anglie a Turecka. Vaše loď na uhelné trase vám umožní importovat uhlí do města, kam
          tato trasa vede. Trasy Anglie – Bilbao a Turecko – Melilla jsou trvalé: slouží všem i bez lodi. Uhelné trasy
          nepatří do žádné sítě a nelze přes ně vést spojení.

          Uhlí z Turecka se kupuje z vagónů podle běžných pravidel. Uhlí z Anglie stojí vždy {english_coal_price thaler:acc} a v jedné
          akci ho smíte koupit nejvýše {english_coal_limit}. Smíte ho koupit, i když je turecké levnější.
        ruling: >-
          V jedné akci lze kombinovat uhlí z Anglie i z Turecka. Uhlí zdarma se do limitu pro uhlí z Anglie nepočítá.

    events:
      place_boat:
        after: po umístění lodě

    verbs:
      _take_last_step:
        asks: {option: "Kterou odměnu si vezmete na konci Posílení?"}
      import_coal:
        asks: {english: "Kolik uhlí koupit z Anglie? Vyjde-li to dráž, rozdíl doplatíte."}
      take_minor_deal:
        name: Drobné bonusy
        about: >-
          Na některých železničních polích je bonus (viz tabulku mapy). Získá ho jednorázově ten, kdo tam
          položí destičku.
      gain_military_technology:
        name: Vojenské kontrakty
        says: získejte vojenskou technologii ležící u {contract:gen}
        about: >-
          Vojenský kontrakt se plní tam, kde leží, stejně jako fialový; nelze ho vzít a nenahrazuje se. Je-li
          na jeho poli uvedena cena v uranu, zaplaťte ji z libovolných svých dolů. Odměnou je vojenská
          technologie ležící u kontraktu. Ihned se odemkne a nenahrazuje žádnou z vašich technologií. Do
          podmínky konce hry za technologie se nepočítá.
        ruling: >-
          Vojenský kontrakt se řadí mezi vaše splněné kontrakty. Jeho technologie se počítá pro kontrakty a
          agendy, které vyžadují odemčené technologie.
      draft_contracts:
        asks:
          drafted: Který počáteční kontrakt vzít?
          slot: Na které pole položit {drafted:acc}?

    procedures:
      setup:
        steps:
          special_rubble: Uvádí-li karta speciální plochu některého města, zakryjte i ji.
          neutral_boats: Umístěte neutrální lodě na trasy uvedené na téže kartě ({neutral_boat_count}).
          military: >-
            Na každé vojenské pole položte náhodný vojenský kontrakt a náhodnou vojenskou technologii úrovně
            tohoto pole. Každému hráči dejte jeho lodě a speciální destičku přepravy.
          draft: ""
      lay_railway:
        steps:
          minor_deal: Je-li na poli drobný bonus, vezměte si ho nyní.
      fulfill_contract:
        steps: {uranium: Za vojenský kontrakt zaplaťte uran uvedený na jeho poli., contract: "Vyberte kontrakt, jehož požadavek splňujete: vlastní, fialový z vedlejší desky, nebo vojenský z mapy."}
      score_player:
        steps:
          buildings: >-
            Přičtěte VB za každou svou elektrifikovanou městskou budovu a za každou v královském městě navíc
            {imperial_vp vp:acc}.
      place_boat:
        name: Umístění lodě
        says: umístěte loď
        about: Speciální směrnicí tuto akci provést nelze.
        steps:
          lane: Vyberte přepravní trasu, na které nemáte loď. Nemusí sousedit s vaší sítí.
          price: >-
            Zaplaťte {boat_price thaler:acc} a k tomu {price_per_boat thaler:acc} za každou loď, která tam už
            je.
          place: Umístěte tam jednu ze svých lodí.
        asks: {lane: 'Na kterou trasu umístit loď?'}
        ruling: >-
          Cenu zvyšují i neutrální lodě. Loď se nikdy nepřesouvá a na trvalou trasu se neumisťuje.
      recharge:
        steps:
          military_reward: ""

    panels:
      lanes:
        name: Přepravní trasy
        columns: {boats: lodě}
      military:
        name: Armáda
        columns: {uranium: uran}

    segments:
      segment_2:
        ruling: Baron, který sem dojde první, si tuto odměnu nevezme ani ji neodstraní.

    values:
      building_points:
        ruling: >-
          VB za královská města dostává vlastník každé elektrifikované městské budovy, včetně speciálních.

    settings:
      neutral_boat_count.name: Neutrální lodě

    aids:
      gibraltar_card.name: Gibraltar
with:
  court:

    text:
      cs:
        verbs:
          politician_deal:
            says: umístěte politika ze své rezervy do strany {party:gen}
            ruling: >-
              Politika za drobný bonus berete z rezervy. Je-li prázdná, vezměte si 1 tolar jako za každého
              chybějícího dělníka. Nejde o akci Dvůr, takže přínos strany nezískáte.
  solo:

    text:
      cs:
        fields: {baron_reward: Baronova odměna}
        action_types:
          sailing: {name: Umístění lodě}
        baron_rules:
          baron_at_sea:
            name: Baron v Gibraltaru
            about: ""
            ruling: >-
              V našem výtisku pravidel chybí symbol drobného bonusu, za který Baron získává dělníky.
              Předpokládáme, že jde o bonus, který jinak dává uran.
        chapters:
          solo_gibraltar:
            name: Baron v Gibraltaru
            about: >-
              Baronovu speciální destičku přepravy (je to destička řetězení) zamíchejte do jeho řady. Lodě mu
              rozšiřují síť stejně jako vám. K městu Gibraltar může Baron přiložit kteroukoli barvu jako shodnou.
        procedures:
          baron_railway:
            steps:
              minor_deal: >-
                Dává-li drobný bonus tolary, získá 2 tolary; dává-li uran, 2 dělníky. Ostatní ignoruje.
          baron_recharge:
            steps:
              military: Pokud je Gibraltar v některé z jeho sítí, získá vojenský kontrakt.
          baron_place_boat:
            name: Baron umisťuje loď
            steps:
              lane: >-
                Z tras, kde nemá loď, zvažuje ty s nejmenším počtem lodí. Pokud nemůže zaplatit, vynechá ty s
                vaší lodí. Když mu nezbývá trasa nebo loď, akci vynechá.
              place: Umístí tam loď a {baron_lane_toll thaler:acc} zaplatí, jen pokud tam máte loď i vy.
            ruling: >-
              Baron nejprve určí trasy s nejmenším počtem lodí a teprve potom vynechá ty, za které nemůže
              zaplatit.
        verbs:
          baron_mission:
            name: Baronovy vojenské kontrakty
            about: >-
              Baron získá kontrakt, jehož úroveň nepřevyšuje pořadové číslo tohoto Posílení. Jeho technologii
              nikdy nepoužije a místo ní si vezme Baronovu odměnu daného pole. Do Baronova limitu se tento
              kontrakt nepočítá.
            ruling: >-
              Baron nemusí splňovat požadavek vojenského kontraktu ani za něj platit. Při každém Posílení si
              bere nejvýše jeden.
        priorities:
          baron_action_order:
            prefer: {boat: Umístění lodě.}
          baron_lane:
            name: Výběr trasy
            prefer: {logic_card: Trasa s nejvyšším nebo nejnižším číslem podle karty logiky.}
          baron_military_slot:
            name: Výběr vojenského kontraktu
            prefer: {logic_card: Kontrakt nejvyšší nebo nejnižší úrovně podle karty logiky.}
          baron_urbanize_city:
            prefer:
              capital: Královské město.
