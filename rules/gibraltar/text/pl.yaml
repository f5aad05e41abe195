# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  pl:
    packs:
      gibraltar: {name: Gibraltar}

    nouns:
      boat:
        gender: masculine
        one: [statek, statku, statek, statku, statkiem]
        many: [statki, statków, statki, statkach, statkami]
      neutral_boat:
        gender: masculine
        one: [neutralny statek, neutralnego statku, neutralny statek, neutralnym statku, neutralnym statkiem]
        many: [neutralne statki, neutralnych statków, neutralne statki, neutralnych statkach, neutralnymi
            statkami]
      shipping_lane:
        gender: masculine
        one: [szlak morski, szlaku morskiego, szlak morski, szlaku morskim, szlakiem morskim]
        many: [szlaki morskie, szlaków morskich, szlaki morskie, szlakach morskich, szlakami morskimi]
        in: na {other:loc}
      my_sea_lane:
        name: Szlaki morskie
        about: >-
          Szlak między dwoma miastami, na którym masz statek, powiększa twoją sieć tak jak ukończona linia i
          pozwala ci przewozić węgiel oraz uran. Szlakiem nigdy nie płynie energia. Nie możesz korzystać ze
          statków innych graczy. Statki nie są fragmentami torów.
      shipping_tile:
        gender: feminine
        one: [płytka morskiej dostawy, płytki morskiej dostawy, płytkę morskiej dostawy, płytce morskiej dostawy,
          płytką morskiej dostawy]
        many: [płytki morskiej dostawy, płytek morskiej dostawy, płytki morskiej dostawy, płytkach morskiej
            dostawy, płytkami morskiej dostawy]
      coal_country:
        gender: masculine
        one: [kraj węglowy, kraju węglowego, kraj węglowy, kraju węglowym, krajem węglowym]
        many: [kraje węglowe, krajów węglowych, kraje węglowe, krajach węglowych, krajami węglowymi]
      military_slot:
        gender: neuter
        one: [pole wojskowe, pola wojskowego, pole wojskowe, polu wojskowym, polem wojskowym]
        many: [pola wojskowe, pól wojskowych, pola wojskowe, polach wojskowych, polami wojskowymi]
        in: na {other:loc}
      military_technology:
        gender: feminine
        one: [technologia wojskowa, technologii wojskowej, technologię wojskową, technologii wojskowej, technologią
            wojskową]
        many: [technologie wojskowe, technologii wojskowych, technologie wojskowe, technologiach wojskowych,
          technologiami wojskowymi]

    adjectives:
      imperial: "{noun} cesars{-ki}"
      military: "{noun} wojskow{-y}"
      scoring: "{noun} ze znacznikiem na jednym z trzech ostatnich pól"

    fields:
      capital: miasto cesarskie
      lanes: szlaki morskie
      coal_from: węgiel z kraju
      permanent: stały
      minor_deal: drobny bonus
      special_rubble: gruz na działce specjalnej
      uranium: koszt

    kinds:
      shipping_lanes:
        called: "{coal_from} – {joins}"
        fields: {number: szlak}
      boats: {called: Statek}
      neutral_boats: {called: Neutralny statek}
      military_slots:
        called: Pole wojskowe {position}
        units: {uranium: uranium}

    tiers:
      military: {name: wojskowy}

    coal_countries:
      england:
        one: [Anglia, Anglii, Anglię, Anglii, Anglią]
      tuerkiye:
        one: [Turcja, Turcji, Turcję, Turcji, Turcją]

    places:
      contract_draft: {name: odkryte początkowe kontrakty}

    shipping_tiles:
      special_shipping: {name: Specjalna płytka morskiej dostawy}

    cities:
      bilbao: {one: Bilbao}
      braga:
        one: [Braga, Bragi, Bragę, Bradze, Bragą]
      casablanca:
        one: [Casablanca, Casablanki, Casablancę, Casablance, Casablancą]
      cordoba:
        one: [Kordoba, Kordoby, Kordobę, Kordobie, Kordobą]
      fez:
        one: [Fez, Fezu, Fez, Fezie, Fezem]
      gibraltar:
        one: [Gibraltar, Gibraltaru, Gibraltar, Gibraltarze, Gibraltarem]
      lisboa:
        one: [Lizbona, Lizbony, Lizbonę, Lizbonie, Lizboną]
      madrid:
        one: [Madryt, Madrytu, Madryt, Madrycie, Madrytem]
      malaga:
        one: [Malaga, Malagi, Malagę, Maladze, Malagą]
      marrakesh:
        one: [Marrakesz, Marrakeszu, Marrakesz, Marrakeszu, Marrakeszem]
      meknes:
        one: [Meknes, Meknesu, Meknes, Meknesie, Meknesem]
      melilla:
        one: [Melilla, Melilli, Melillę, Melilli, Melillą]
      porto: {one: Porto}
      rabat:
        one: [Rabat, Rabatu, Rabat, Rabacie, Rabatem]
      salamanca:
        one: [Salamanka, Salamanki, Salamankę, Salamance, Salamanką]
      sevilla:
        one: [Sewilla, Sewilli, Sewillę, Sewilli, Sewillą]
      tanger:
        one: [Tanger, Tangeru, Tanger, Tangerze, Tangerem]
      valencia:
        one: [Walencja, Walencji, Walencję, Walencji, Walencją]
      zaragoza:
        one: [Saragossa, Saragossy, Saragossę, Saragossie, Saragossą]

    maps:
      gibraltar_small:
        name: Gibraltar (1–2 graczy)
        coal_areas:
          tuerkiye: {name: Turcja}
      gibraltar_large:
        name: Gibraltar (3–4 graczy)
        coal_areas:
          tuerkiye: {name: Turcja}

    rules:
      shipping: {name: Żegluga, about: ""}
      military_contracts: {name: Kontrakty wojskowe, about: ""}
      expert_draft: {name: Wybór początkowych kontraktów, about: ""}

    contracts:
      MC8:
        ruling: >-
          W tym kontrakcie nie liczą się statki na szlakach węglowych, choć uwzględniają je technologie T1A i
          T1B.
      C73:
        ruling: >-
          Biorąc w ten sposób nagrodę z gniazda, nie bierzesz kontraktu, więc nie działają efekty rozpatrywane
          po wzięciu kontraktu.
      MC3:
        ruling: >-
          Do kontraktów wojskowych liczą się tylko twoje elementy. Muszą być zasilone tylko wtedy, gdy
          kontrakt tego wymaga.

    military_technologies:
      T1A:
        about: >-
          Natychmiast zwiększ dowolny dochód o 1 pole za każdy swój statek. Po umieszczeniu statku zwiększ dowolny
          dochód o 1 pole.
      T1C:
        ruling: >-
          Ta technologia działa także w elektrowni węglowej i pozwala używać turbin w elektrowni bez nucleum.
      T3A:
        about: >-
          Na koniec gry zwiększ o 1 mnożniki wszystkich swoich znaczników sukcesu albo o 2 mnożniki tych, które leżą
          na polu {high_marker_space} lub wyżej.
        ruling: >-
          Liczy się korzystniejsza z tych możliwości. Technologia nie wpływa na program partii, który daje PZ
          za żeton sukcesu.
      T2A:
        about: >-
          W ostatnim kroku każdego doładowania otrzymaj 2 kostki uranu albo odblokuj technologię poziomu 2.
          Ewentualne królewskie punktowanie odbywa się wcześniej.

    chapters:
      gibraltar:
        name: Gibraltar
        about: >-
          Ta mapa obejmuje Portugalię, Hiszpanię i Maroko. Cieśninę można pokonać tylko statkiem. Rolę stolic
          pełnią cztery miasta cesarskie.

          Miasto Gibraltar jest bezbarwne. Nie pasuje do niego żadna płytka, nawet z dżokerem.

    options:
      even_more_expert:
        name: Wariant jeszcze bardziej ekspercki
        about: >-
          Przeprowadźcie licytację i nie rozdawajcie początkowych kontraktów. Zamiast tego odkryjcie ich tyle,
          ilu jest graczy. Po wybraniu eksperymentów każdy w odwrotnej kolejności tur bierze jeden z nich i
          kładzie w dowolnym gnieździe, nie biorąc nagrody.

    functions:
      gibraltar_network:
        noun: network
        says: jedn{-y} {noun} z Gibraltarem
      lanes_to_gibraltar:
        says: "{noun} w jednej sieci z Gibraltarem"
      english_coal:
        name: Węgiel zza morza
        about: >-
          Węgiel pochodzi z Anglii i Turcji. Twój statek na szlaku węglowym pozwala importować węgiel do
          miasta, do którego ten szlak prowadzi. Szlaki Anglia – Bilbao i Turcja – Melilla są stałe: każdy
          może z nich korzystać bez statku. Szlaki węglowe nie należą do żadnej sieci i nie można przez nie
          prowadzić połączeń.

          Węgiel z Turcji kupuje się z wagonów, na zwykłych zasadach. Węgiel z Anglii kosztuje zawsze
          {english_coal_price thaler:acc}, a limit zakupu w jednej akcji wynosi {english_coal_limit}. Możesz
          kupić ten węgiel, nawet gdy turecki jest tańszy.
        ruling: >-
          W jednej akcji można łączyć węgiel z Anglii i z Turcji. Darmowy węgiel nie wlicza się do limitu
          węgla z Anglii.

    events:
      place_boat:
        after: po umieszczeniu statku

    verbs:
      _take_last_step:
        asks: {option: "Którą nagrodę bierzesz na koniec doładowania?"}
      import_coal:
        asks: {english: "Ile węgla kupić z Anglii? Jeśli wyjdzie drożej, dopłacasz różnicę."}
      take_minor_deal:
        name: Drobne bonusy
        about: >-
          Niektóre pola torów mają bonus podany w tabeli mapy. Dostaje go jednorazowo gracz, który położy tam
          płytkę.
      gain_military_technology:
        name: Kontrakty wojskowe
        says: zdobądź technologię wojskową przypisaną do {contract:gen}
        about: >-
          Kontrakt wojskowy wypełnia się tam, gdzie leży, tak jak fioletowy; nie można go wziąć i nie
          zastępuje się go nowym. Jeśli na jego polu podano koszt w uranie, płacisz go z dowolnych swoich
          kopalni. Nagrodą jest technologia wojskowa leżąca przy kontrakcie. Od razu ją odblokowujesz; nie
          zastępuje ona żadnej z twoich technologii i nie liczy się do warunku końca gry dotyczącego
          technologii.
        ruling: >-
          Kontrakt wojskowy liczy się jako wypełniony kontrakt, a jego technologia liczy się do kontraktów i
          programów partii wymagających odblokowanych technologii.
      draft_contracts:
        asks:
          drafted: Który początkowy kontrakt wziąć?
          slot: W którym gnieździe położyć {drafted:acc}?

    procedures:
      setup:
        steps:
          special_rubble: Zakryj też działki specjalne, jeśli karta je wymienia.
          neutral_boats: Umieść neutralne statki na szlakach z tej samej karty ({neutral_boat_count}).
          military: >-
            Na każdym polu wojskowym połóż losowy kontrakt wojskowy i losową technologię wojskową poziomu
            tego pola. Daj każdemu graczowi jego statki i specjalną płytkę morskiej dostawy.
          draft: ""
      lay_railway:
        steps:
          minor_deal: Jeśli pole ma drobny bonus, weź go teraz.
      fulfill_contract:
        steps: {uranium: "Za kontrakt wojskowy wydaj uran wskazany na jego polu.", contract: "Wybierz kontrakt, którego wymaganie spełniasz: własny, fioletowy z planszy bocznej albo wojskowy z mapy."}
      score_player:
        steps:
          buildings: >-
            Dolicz PZ za każdy swój zasilony budynek miejski, a za każdy w mieście cesarskim dodatkowo {imperial_vp
            vp:acc}.
      place_boat:
        name: Umieszczenie statku
        says: umieść statek
        about: Dyrektywa specjalna nie pozwala wykonać tej akcji.
        steps:
          lane: Wybierz szlak morski, na którym nie masz statku. Nie musi stykać się z twoją siecią.
          price: >-
            Zapłać {boat_price thaler:acc} oraz {price_per_boat thaler:acc} za każdy statek, który już tam
            jest.
          place: Umieść tam jeden ze swoich statków.
        asks: {lane: 'Na którym szlaku umieścić statek?'}
        ruling: >-
          Neutralne statki też podnoszą koszt. Statków nigdy się nie przesuwa ani nie umieszcza na szlakach
          stałych.
      recharge:
        steps:
          military_reward: ""

    panels:
      lanes:
        name: Szlaki morskie
        columns: {boats: statki}
      military:
        name: Wojsko
        columns: {uranium: uran}

    segments:
      segment_2:
        ruling: Baron, który dotrze tu pierwszy, nie bierze tej nagrody ani jej nie usuwa.

    values:
      building_points:
        ruling: >-
          PZ za miasta cesarskie dostaje właściciel każdego zasilonego budynku miejskiego, także specjalnego.

    settings:
      neutral_boat_count.name: Neutralne statki

    aids:
      gibraltar_card.name: Gibraltar
with:
  court:

    text:
      pl:
        verbs:
          politician_deal:
            says: umieść polityka ze swojej rezerwy w partii {party:gen}
            ruling: >-
              Polityka za drobny bonus bierzesz z rezerwy; jeśli jest ona pusta, weź 1 talara, jak za każdego
              brakującego robotnika. Nie jest to akcja dworu, więc nie dostajesz bonusu partii.
  solo:

    text:
      pl:
        fields: {baron_reward: nagroda Barona}
        action_types:
          sailing: {name: umieszczenie statku}
        baron_rules:
          baron_at_sea:
            name: Baron w Gibraltarze
            about: ""
            ruling: >-
              W naszym egzemplarzu instrukcji brakuje symbolu; przyjmujemy, że Baron dostaje robotników za
              drobny bonus z uranem.
        chapters:
          solo_gibraltar:
            name: Baron w Gibraltarze
            about: >-
              Specjalną płytkę morskiej dostawy Barona (jest to płytka akcji wiązanej) wtasowuje się do jego
              rzędu. Statki Barona powiększają jego sieć na zwykłych zasadach. Do miasta Gibraltar Baron może
              dopasować każdy kolor.
        procedures:
          baron_railway:
            steps:
              minor_deal: >-
                Za drobny bonus z talarami Baron otrzymuje 2 talary, a za bonus z uranem 2 robotników.
                Pozostałe bonusy pomija.
          baron_recharge:
            steps:
              military: Jeśli Gibraltar jest w jednej z sieci Barona, zdobywa on kontrakt wojskowy.
          baron_place_boat:
            name: Baron umieszcza statek
            steps:
              lane: >-
                Baron bierze pod uwagę najmniej zajęte spośród szlaków, na których nie ma swojego statku.
                Jeśli nie może zapłacić, wyklucza te z twoim statkiem. Gdy nie zostanie mu żaden szlak albo
                żaden statek, pomija akcję.
              place: >-
                Umieszcza tam statek, a {baron_lane_toll thaler:acc} płaci tylko wtedy, gdy ty też masz tam
                statek.
            ruling: >-
              Baron najpierw ustala, na których szlakach jest najmniej statków, a dopiero potem wyklucza te,
              za które nie może zapłacić.
        verbs:
          baron_mission:
            name: Kontrakty wojskowe Barona
            about: >-
              Baron zdobywa kontrakt poziomu nie wyższego niż numer tego doładowania. Nigdy nie używa
              technologii z kontraktu; w zamian bierze nagrodę Barona z tego pola. Kontraktu nie wlicza się do
              limitu kontraktów Barona.
            ruling: >-
              Baron nie musi spełniać wymagań kontraktu wojskowego ani za niego płacić, a przy każdym
              doładowaniu bierze najwyżej jeden.
        priorities:
          baron_action_order:
            prefer: {boat: Umieszczenie statku.}
          baron_lane:
            name: Wybór szlaku
            prefer:
              logic_card: Szlak o najwyższym albo najniższym numerze, zgodnie z kartą logiki.
          baron_military_slot:
            name: Wybór kontraktu wojskowego
            prefer:
              logic_card: Kontrakt najwyższego albo najniższego poziomu, zgodnie z kartą logiki.
          baron_urbanize_city:
            prefer:
              capital: Miasto cesarskie.
