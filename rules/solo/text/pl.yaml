# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  pl:
    packs:
      solo: {name: Baron von Automat}

    nouns:
      baron:
        gender: personal
        one: [Baron, Barona, Barona, Baronie, Baronem]
        many: [Baronowie, Baronów, Baronów, Baronach, Baronami]
      human:
        gender: personal
        one: [żywy gracz, żywego gracza, żywego gracza, żywym graczu, żywym graczem]
        many: [żywi gracze, żywych graczy, żywych graczy, żywych graczach, żywymi graczami]
      baron_rule:
        gender: feminine
        one: [zasada Barona, zasady Barona, zasadę Barona, zasadzie Barona, zasadą Barona]
        many: [zasady Barona, zasad Barona, zasady Barona, zasadach Barona, zasadami Barona]
      logic_card:
        gender: feminine
        one: [karta logiki, karty logiki, kartę logiki, karcie logiki, kartą logiki]
        many: [karty logiki, kart logiki, karty logiki, kartach logiki, kartami logiki]
      action_type:
        gender: feminine
        one: [akcja główna, akcji głównej, akcję główną, akcji głównej, akcją główną]
        many: [akcje główne, akcji głównych, akcje główne, akcjach głównych, akcjami głównymi]
      industry_symbol:
        gender: masculine
        one: [symbol, symbolu, symbol, symbolu, symbolem]
        many: [symbole, symboli, symbole, symbolach, symbolami]
      number_symbol:
        gender: neuter
        one: kryterium wyboru
        many: [kryteria wyboru, kryteriów wyboru, kryteria wyboru, kryteriach wyboru, kryteriami wyboru]

    fields:
      baron: także dla Barona
      numbers: kryterium wyboru
      building_order: budynki
      industry: przemysł
      row_place: miejsce

    number_symbols:
      highest_number: {name: najwyższy numer}
      lowest_number: {name: najniższy numer}

    industry_symbols:
      mine_symbol: {name: kopalnia}
      turbine_symbol: {name: turbina}
      fewer_symbol: {name: rzadziej budowany element}

    action_types:
      urbanizing: {name: urbanizacja}
      industrializing: {name: industrializacja}
      developing: {name: rozwój}
      contracting: {name: podpisanie umowy}
      energizing: {name: zasilanie}

    places:
      logic_deck:
        one: [stos logiki, stosu logiki, stos logiki, stosie logiki, stosem logiki]
        in: na {other:loc}
      logic_discards: {name: odrzucone karty logiki}

    kinds:
      rules:
        about: Barona obowiązują tylko te zasady, które wprost dotyczą jego lub graczy automatycznych.

    rules:
      solo_ending: {name: Koniec gry solo, about: ""}
      solo_nucleum: {name: Umieszczanie nucleum w grze z Baronem, about: ""}

    baron_rules:
      baron_setup: {name: Przygotowanie Barona, about: ""}
      baron_turns: {name: Tury Barona, about: ""}
      baron_building: {name: Budowanie przez Barona, about: ""}
      baron_market: {name: Płytki i kontrakty Barona, about: ""}
      baron_energizing: {name: Zasilanie przez Barona, about: ""}
      baron_subsidies: {name: Dotacje Barona, about: ""}
      baron_ending: {name: Koniec gry Barona, about: ""}

    panels:
      row:
        name: Rząd Barona
        columns: {row_place: miejsce, stopblock: blokada}

    chapters:
      solo:
        name: "Tryb solo: Baron von Automat"
        about: >-
          Grasz według zwykłych zasad i jesteś pierwszym graczem.

          Baron pomija zniżki i bonusy wydrukowane przy akcjach głównych, nigdy nie płaci za czerwoną
          obwódkę i nie wymienia zasobów. Gdy dopasujesz swoją płytkę do jego fragmentu torów, Baron
          wykonuje akcję z dopasowanego końca tego fragmentu, o ile może. Za każde pole dochodu PZ spoza
          dotacji, np. za otwarcie linii, zdobywa 1 PZ. Gdy używasz jego turbiny, płacisz do puli ogólnej, a
          on zdobywa {baron_turbine_vp vp:acc}.
      challenges:
        name: Wyzwania króla Fryderyka
        about: Każde wyzwanie utrudnia grę solo. Wybierz ich tyle, na ile starczy ci odwagi.

    options:
      barons:
        name: Jeden Baron albo dwóch
        about: >-
          Grę z jednym Baronem przygotuj jak dla dwóch graczy, a z dwoma Baronami jak dla trzech. Dwaj
          Baronowie mają wspólny stos logiki.
      challenge_1:
        about: Gdy Baron wykona akcję rozwoju, odrzuć z oferty skrajną prawą płytkę i uzupełnij ofertę.
        name: Wyzwanie 1
      challenge_2:
        about: >-
          Gdy Baron podpisze umowę, odrzuć z rynku srebrny kontrakt wart najmniej PZ i uzupełnij rynek. Jeśli
          zamiast kontraktu Baron wziął talara, niczego nie odrzucaj.
        name: Wyzwanie 2
      challenge_3:
        about: Kładąc tory, Baron wykonuje obie akcje z płytki, bez względu na dopasowanie.
        name: Wyzwanie 3
      challenge_4:
        about: Baron zaczyna grę z dodatkowym budynkiem, umieszczonym tak samo jak pierwszy.
        name: Wyzwanie 4
      challenge_5:
        about: >-
          Gdy Baron zasila budynek, zdobywa PZ za swoje turbiny i kopalnie połączone z elektrownią liniami
          dowolnych graczy.
        name: Wyzwanie 5
      challenge_6:
        about: Po doładowaniu Baron od razu wykonuje kolejną turę.
        name: Wyzwanie 6
      challenge_7:
        about: >-
          Gdy masz umieścić nucleum, elektrownię wskazuje karta logiki, a ty nie dostajesz nagrody.
        name: Wyzwanie 7
      challenge_8:
        about: >-
          Baron zdobywa {baron_pair_vp vp:acc} za każdą zbudowaną przez siebie parę: kopalnię i turbinę.
        name: Wyzwanie 8
      challenge_9:
        about: Zasilając budynek, Baron zdobywa dodatkowo tyle PZ, ile energii ten budynek potrzebuje.
        name: Wyzwanie 9
      challenge_10:
        about: >-
          Baron zaczyna z fragmentem torów. Połóż losową nieużywaną płytkę obok miasta z kolejnej karty
          przygotowania gry, w miarę możliwości na linii jednopolowej, i postaw na niej robotnika z rezerwy
          Barona. Płytka nie daje żadnych akcji ani nagród.
        name: Wyzwanie 10

    events:
      draw_logic_card:
        after: po dobraniu karty logiki
      roll_die:
        after: po rzucie kością
      stopblock_first:
        log: "{player} musi wykonać doładowanie, bo na początku jego rzędu leży blokada."
      out_of_supplies:
        log: "{player} musi wykonać doładowanie, bo nie ma talarów ani robotników."
      no_action_possible:
        log: "{player} nie może wykonać żadnej z akcji i próbuje ponownie."

    verbs:
      place_starting_building:
        name: Jego pierwszy budynek
        about: >-
          Dobierz kartę przygotowania gry i odszukaj miasto wskazane na niej dla budynku neutralnego. Spośród
          wierzchnich żetonów ze stosów Barona, które pasują tam na działkę bez czerwonej obwódki, umieść ten
          o najmniejszym zapotrzebowaniu na energię; remis rozstrzygnij losowo. Jeśli karta nie wskazuje
          miasta z mapy albo żaden żeton nie pasuje, dobierz kolejną.
        ruling: >-
          Jeśli żadna z nieużytych kart przygotowania gry się nie nadaje, dobieraj spośród już użytych.
      need_logic_card:
        name: Stos logiki
        about: >-
          Baron dobiera kartę logiki, gdy po raz pierwszy jej potrzebuje. Karta obowiązuje przez całą turę,
          a potem zostaje odrzucona. Gdy stos się skończy, potasuj go od nowa.

          Jeśli preferencje nie rozstrzygną remisu, wybierz za Barona. Program wybiera pierwszą możliwość z
          listy.
        ruling: >-
          Gdy Baron wykonuje akcję w twojej turze dzięki dopasowaniu kolorów, w razie potrzeby dobiera nową kartę.
      baron_regular_turn:
        name: Tura standardowa
        about: >-
          Baron wykonuje obie akcje z płytki w poniższej kolejności, pomijając te, których nie może wykonać.
          Następnie płytka trafia na prawy koniec jego rzędu. Jeśli Baron nie ma talara, gdy przychodzi kolej
          na urbanizację, industrializację lub zasilanie, pomija tę akcję. Nigdy nie zmienia kolejności akcji,
          by móc za którąś zapłacić.
      baron_supplies:
        name: Dotacje Barona
        about: >-
          Dotacją jest każdy koniec płytki dający robotników, talary, dochód lub osiągnięcia.

          Za zwykłą dotację (robotnik albo talary) Baron bierze 1 robotnika albo 1 talara – to, czego ma
          mniej. Przy remisie bierze robotnika, a przy pustej rezerwie talara.

          Za każde pole dochodu talarów otrzymuje 1 talara i 1 PZ.

          Za każde pole dochodu robotników otrzymuje 1 robotnika, a przy pustej rezerwie
          {baron_missing_worker_vp vp:acc}.

          Za każde pole dochodu PZ lub dowolnego dochodu zdobywa {baron_step_vp vp:acc} i nic nie płaci.

          Za każdy żeton osiągnięć zdobywa 1 PZ.
        ruling: >-
          W naszym egzemplarzu instrukcji w tabeli brakuje symboli, więc sami wywnioskowaliśmy, których akcji
          dotyczą poszczególne wiersze.
      baron_recruits:
        says: weź {number worker:acc} z rezerwy (w miarę dostępności)
      baron_hires:
        says: otrzymaj {number worker:acc} (gdy rezerwa się wyczerpie – {vp_each vp:acc} za każdego brakującego robotnika)
      drop_cheapest_tile: {says: odrzuć skrajną prawą płytkę z oferty}
      baron_last_turn:
        name: Koniec gry solo
        about: >-
          Gra dobiega końca po spełnieniu {solo_conditions_to_end} warunków końca gry innych niż doładowania
          albo gdy liczba doładowań każdego Barona osiągnie {recharges_to_end}. Baron może spełnić tylko
          warunki dotyczące płytek akcji i kontraktów; zdobywa wtedy {end_condition_vp vp:acc}. Dokończ rundę
          i rozegraj jeszcze jedną, jak zwykle. W ostatniej turze Baron wykonuje wyłącznie darmowe zasilanie
          ({baron_last_energizes time:acc}).

          Wygrywasz tylko wtedy, gdy masz więcej PZ niż Baron.
        ruling: >-
          Trzecie doładowanie Barona nie należy do warunków końca gry, więc nie przesuwa się wtedy znacznika
          warunku ani nie przyznaje PZ za spełnienie warunku. Grając przeciwko dwóm Baronom, musisz pokonać
          obu.

    procedures:
      setup:
        steps:
          human_first: ""
          barons: W grze solo przygotuj każdego Barona.
      take_turn:
        steps: {logic_card: ""}
      play_out:
        steps: {final_turns: ""}
      set_up_baron:
        name: Przygotowanie Barona
        about: >-
          Na początek Baron dostaje {baron_starting_thaler thaler:acc} i {baron_starting_workers worker:acc}.
          Nie ma początkowego kontraktu, technologii ani dochodu. Ułóż jego budynki w stosy według typu;
          kolejność poziomów od góry to {baron_stack_order:and}.
        steps:
          experiment: Po wybraniu swojego eksperymentu daj Baronowi startowe płytki akcji losowego eksperymentu.
          row: >-
            Dodaj {baron_extra_tiles action_tile:acc} z nieużywanych płytek zaawansowanych, potasuj całość i
            ułóż w odkrytym rzędzie. Na prawym końcu połóż dyrektywę specjalną Barona jako blokadę.
          marker: >-
            Połóż jeden z jego znaczników sukcesu na polu {baron_first_marker}. Nie umieszczaj za to nucleum.
          building: Umieść jego pierwszy budynek.
          challenge_4: ""
          challenge_10: ""
      baron_turn:
        name: Tura Barona
        steps:
          recharge: >-
            Baron wykonuje doładowanie, jeśli jego rząd zaczyna się od blokady albo jeśli nie ma ani talarów,
            ani robotników.
          roll: >-
            W przeciwnym razie rzuć jego kością ({baron_die}) i odlicz tyle płytek od lewej. Jeśli dojdziesz
            do blokady, użyj płytki tuż przed nią. Baron kładzie tę płytkę jako tory, a jeśli nie może,
            rozgrywa nią turę standardową.
          again: >-
            Jeśli w turze standardowej nie mógł wykonać żadnej akcji, płytka i tak trafia na koniec rzędu.
            Zacznij od początku, z nowym rzutem i tą samą kartą logiki.
        ruling: Wzięcie talara zamiast kontraktu liczy się jako akcja.
      baron_recharge:
        name: Doładowanie Barona
        steps:
          supplies: >-
            Baron otrzymuje {baron_recharge_thaler thaler:acc} i {baron_recharge_workers worker:acc}; za robotników, których brakuje w rezerwie, nic nie dostaje.
          marker: >-
            Jego następny znacznik sukcesu trafia o {baron_marker_step step:acc} wyżej niż poprzedni. Odliczaj pola,
            a nie ich numery, bo niektórych liczb na torze brakuje. Znacznik ma znaczenie tylko w królewskim
            punktowaniu.
          contracts: Baron odrzuca swoje kontrakty.
          stopblock: Blokada trafia na prawy koniec jego rzędu.
          kings_day: >-
            Jeśli każdy inny gracz ma już co najmniej tyle samo doładowań, przeprowadź królewskie punktowanie
            (najwyżej {kings_days} w grze).
          challenge_6: ""
        ruling: Przy czwartym doładowaniu Baron otrzymuje zasoby, ale nie kładzie znacznika.
      baron_railway:
        name: Baron kładzie tory
        steps:
          conditions: >-
            Baron musi mieć {railway_workers worker:acc}, a każda akcja główna z płytki (czyli inna niż
            dotacja) musi widnieć też na innej płytce w jego rzędzie, po dowolnej stronie blokady. Sama
            blokada się nie liczy.
          space: >-
            Baron potrzebuje pola, na którym dopasuje któryś koniec, a zarazem:

            (I) ukończy linię co najmniej dwupolową;

            (II) ukończy linię jednopolową, dopasowując oba końce;

            (III) przedłuży linię trzypolową, na której ma już płytkę; albo

            (IV) rozbuduje sieć, w której ma swój element, wzdłuż pustej linii do miasta spoza tej sieci
            (choćby z innej jego sieci).
          facing: Wybiera ułożenie płytki.
          place: >-
            Kładzie płytkę i wydaje {railway_workers worker:acc}, stawiając go na niej. Miasto, którego
            płytka dotyka, od razu należy do jego sieci, choć linia jeszcze niczego nie łączy.
          matches: >-
            W ustalonej kolejności wykonuje akcje z dopasowanych końców nowej płytki oraz swoich płytek
            położonych wcześniej. Niewykonalne pomija; tura liczy się nawet bez żadnej akcji.
          neighbours: Pozostali właściciele dopasowanych płytek wykonują swoje akcje.
          completion: Zapełnioną linię uznaje się za ukończoną i otwiera dopiero teraz.
        ruling: >-
          Inna płytka z tą akcją może leżeć po dowolnej stronie blokady, która sama nie ma żadnej akcji. Jeśli
          Baron dopasuje nową płytkę do własnych płytek położonych wcześniej, akcje z ich dopasowanych końców
          wykonuje razem z pozostałymi, w tej samej ustalonej kolejności.
      baron_urbanize:
        name: Urbanizacja Barona
        says: wykonaj urbanizację
        with: {free: za darmo}
        steps:
          type: >-
            Baron musi mieć {baron_action_price thaler:acc}. Z wierzchu jednego ze stosów wybiera budynek, dla
            którego ma działkę w swojej sieci.
          city: Wybiera w swojej sieci miasto z taką działką.
          site: Wybiera działkę.
          price: ""
          place: Umieszcza tam budynek i płaci {baron_action_price thaler:acc}.
      baron_industrialize:
        name: Industrializacja Barona
        steps:
          type: >-
            Baron musi mieć {baron_action_price thaler:acc}. Wybiera kopalnię albo turbinę o najniższym
            numerze; jeśli nie może zbudować jednej, buduje drugą.
          site: Wybiera działkę w swojej sieci.
          place: >-
            Umieszcza tam żeton i płaci {baron_action_price thaler:acc}. Na jego kopalnie nie trafia uran.
          challenge_8: ""
      baron_develop:
        name: Rozwój Barona
        steps:
          begin: ""
          rare_in_row: >-
            Jeśli może, Baron bierze z oferty płytkę z akcją główną, która występuje na dokładnie jednej
            płytce w jego rzędzie. Wlicza też używaną płytkę, o ile nie położył jej jako torów.
          rare_in_market: >-
            Jeśli może, bierze płytkę z akcją główną, która występuje na dokładnie jednej z płytek
            pozostałych w ofercie.
          cheapest: Jeśli nie wziął jeszcze dwóch płytek, bierze jedną dowolną.
          refill: >-
            Baron nie płaci za płytki. Kładzie je na lewym końcu rzędu tak, aby wzięta jako pierwsza leżała na
            skraju. Uzupełnij ofertę.
          challenge_1: ""
        ruling: Płytka, którą Baron wziął jako pierwszą, trafia na sam lewy koniec rzędu.
      baron_contract:
        name: Podpisanie umowy przez Barona
        steps:
          take: >-
            Jeśli Baron ma już {baron_contract_limit contract:acc}, otrzymuje tylko
            {baron_contract_thaler thaler:acc}. W przeciwnym razie bierze kontrakt z rynku i zdobywa podane na
            nim PZ plus poziom technologii, jeśli kontrakt ją pokazuje. Kontrakt zachowuje rewersem do góry. Uzupełnij
            rynek.
          challenge_2: ""
          count_contracts: ""
        ruling: >-
          Jeśli na rynku nie ma kontraktu właściwego koloru, Baron bierze kontrakt drugiego koloru, a jeśli rynek jest pusty,
          bierze talara.
      baron_energize:
        name: Zasilanie Barona
        says: wykonaj zasilanie
        with: {free: za darmo}
        steps:
          building: >-
            Baron musi mieć {baron_action_price thaler:acc}. Wybiera budynek własny albo neutralny, stojący
            w mieście z elektrownią lub połączony z nią ukończonymi liniami dowolnych graczy. Elektrownia
            musi mieć paliwo, jak opisano w następnym kroku.
          plant: >-
            Wybiera elektrownię połączoną z jedną ze swoich kopalni albo ze źródłem węgla. Kopalnia wystarczy,
            nawet jeśli w elektrowni nie ma nucleum.
          coal: >-
            Płaci {baron_action_price thaler:acc}. Jeśli elektrownia ma dostęp do wagonów, Baron importuje
            za darmo tyle węgla, ile wynosi poziom budynku (1 dla budynku neutralnego). Wagony odwracaj i
            usuwaj jak zwykle.
          points: >-
            Zdobywa 1 PZ za każdą swoją turbinę połączoną z elektrownią jego siecią, a jeśli w elektrowni
            jest nucleum, także za każdą swoją kopalnię w tej sieci. Nigdy nie używa twoich turbin.
          flip: Odwraca budynek, ale nie bierze nagrody.
          challenge_9: ""
        ruling: >-
          Baron może korzystać także z linii drugiego Barona. Spośród kilku elektrowni wybiera tę z nucleum, a
          w dalszej kolejności decyduje karta logiki.
      score_baron:
        name: Końcowe punktowanie Barona
        steps:
          buildings: Jego zasilone budynki punktują tak samo jak twoje.
          milestones: >-
            Baron zdobywa PZ za każdy żeton sukcesu, bez względu na położenie swoich znaczników. Kolejne żetony, licząc od dołu, mają mnożniki
            {baron_multipliers:and}.
          leftovers: Każdy talar i robotnik, który mu został, daje 1 PZ.
        ruling: Budynki neutralne zasilone przez Barona nie dają PZ.

    priorities:
      baron_action_order:
        name: Wybór następnej akcji
        about: Koniec płytki bez akcji głównej, na przykład z dotacją, jest zawsze ostatni.
        log.prefer.affordable: Akcja, za którą może zapłacić.
        prefer:
          affordable: ""
          urbanize: Urbanizacja.
          industrialize: Industrializacja.
          develop: Rozwój.
          contract: Podpisanie umowy.
          energize: Zasilanie.
      baron_railway_space:
        name: Wybór pola torów
        prefer:
          completes_long_line: "Warunek I: ukończenie linii co najmniej dwupolowej."
          completes_short_line: "Warunek II: ukończenie linii jednopolowej z dwoma dopasowaniami."
          continues_line: >-
            Warunek III: przedłużenie linii trzypolowej. W ostateczności warunek IV.
          double_match: Oba końce są dopasowane.
          logic_card: >-
            Linia do miasta o najwyższym albo najniższym numerze, zgodnie z kartą logiki. Liczą się oba
            miasta każdej linii, także spoza jego sieci.
          clockwise: >-
            Pierwsza z linii tego miasta, licząc od godziny 12 zgodnie z ruchem wskazówek zegara.
          nearest: Pole obok tego miasta.
        ruling: >-
          Na pustej linii Baron wybiera spośród pól dających dopasowanie to, które leży najbliżej miasta
          wskazanego przez kartę.
      baron_railway_facing:
        name: Wybór akcji zwróconej ku pierwszemu miastu linii
        prefer:
          both_ends: Oba końce są dopasowane.
          first_action: >-
            Pasuje ten koniec, którego akcję Baron wykonuje wcześniej. Akcja, na którą go nie stać, jest
            ostatnia.
          own_tile: Dopasowanie do własnej płytki.
          city: Dopasowanie do miasta.
          other_baron: Dopasowanie do płytki drugiego Barona, a nie do twojej.
      baron_urbanize_type:
        name: Wybór budynku
        prefer:
          logic_card: Typ wymieniony na karcie logiki jako pierwszy.
      baron_urbanize_city:
        name: Wybór miasta
        prefer:
          power_plant: Miasto z elektrownią albo połączone z nią ukończonymi liniami dowolnych graczy.
          nucleum: Miasto z nucleum albo połączone z takim miastem.
          capital: Stolica (w Saksonii jest nią Praga).
          new_city: Miasto, w którym Baron nie ma swojego budynku miejskiego.
          logic_card: Miasto o najwyższym albo najniższym numerze, zgodnie z kartą logiki.
      baron_urbanize_site:
        name: Wybór działki miejskiej
        prefer:
          not_red: Działka bez czerwonej obwódki.
          one_icon: Działka z jednym symbolem.
      baron_industrialize_type:
        name: Wybór kopalni albo turbiny
        prefer:
          logic_card: Element wskazany na karcie logiki. Jeśli ma to być rzadziej budowany, a Baron ma tyle samo kopalni co turbin, wybiera turbinę.
      baron_industrialize_site:
        name: Wybór działki
        prefer:
          your_network: Miasto, które należy także do twojej sieci.
          nucleum: "Dla turbiny: elektrownia z nucleum."
          uranium: "Dla kopalni: działka z najwyższym bonusem uranu."
          logic_card: Miasto o najwyższym albo najniższym numerze, zgodnie z kartą logiki.
          not_red: Działka bez czerwonej obwódki.
      baron_develop_tile:
        name: Wybór płytki
        prefer:
          rightmost: Najtańsza, czyli leżąca najdalej na prawo.
      baron_contract_choice:
        name: Wybór kontraktu
        prefer:
          color: Przed pierwszym doładowaniem Barona kontrakt srebrny, a później złoty.
          vp: Kontrakt wart najwięcej PZ.
          technology: Kontrakt z technologią najwyższego poziomu.
          topmost: Leżący najwyżej na rynku (na polu o najniższym numerze).
      baron_energize_building:
        name: Wybór budynku do zasilenia
        prefer:
          own_government: Własny budynek rządowy.
          own: Budynek własny, a nie neutralny.
          lowest_need: Własny budynek o najmniejszym zapotrzebowaniu na energię.
          logic_card: Miasto o najwyższym albo najniższym numerze, zgodnie z kartą logiki.
      baron_energize_plant:
        name: Wybór elektrowni
        prefer:
          own_network: Elektrownia w jego sieci.
          nucleum: Elektrownia z nucleum.
          logic_card: Miasto o najwyższym albo najniższym numerze, zgodnie z kartą logiki.
      baron_coal_area:
        name: Wybór źródła węgla
        prefer:
          cheapest: Obszar z najtańszym węglem.
          most_wagons: Obszar z większą liczbą wagonów w tej cenie.
          chance: Losowy obszar.
      baron_dropped_contract:
        name: Wybór kontraktu do odrzucenia
        prefer:
          fewest_vp: Kontrakt wart najmniej PZ.
          lowest_technology: Kontrakt z technologią najniższego poziomu.
      nucleum_by_card:
        name: Wybór elektrowni dla nucleum
        prefer:
          logic_card: Miasto o najwyższym albo najniższym numerze, zgodnie z kartą logiki.
      baron_starting_railway:
        name: Wybór pola na pierwszy fragment torów
        prefer: {short_line: "Linia jednopolowa."}

    grammar.contractions:
      zamiast tego Baron: Baron zamiast tego

    phrases:
      automatic: "{player} Baron"

    aids:
      baron_sheet.name: Tura Barona
