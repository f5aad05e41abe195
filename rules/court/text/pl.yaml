# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  pl:
    packs:
      court: {name: Rada postępu}

    nouns:
      party:
        gender: feminine
        one: [partia, partii, partię, partii, partią]
        many: [partie, partii, partie, partiach, partiami]
      politician:
        gender: personal
        one: [polityk, polityka, polityka, polityku, politykiem]
        many: [politycy, polityków, polityków, politykach, politykami]
      neutral_politician:
        gender: personal
        one: [neutralny polityk, neutralnego polityka, neutralnego polityka, neutralnym polityku, neutralnym
            politykiem]
        many: [neutralni politycy, neutralnych polityków, neutralnych polityków, neutralnych politykach, neutralnymi
            politykami]
      agenda:
        gender: masculine
        one: [program partii, programu partii, program partii, programie partii, programem partii]
        many: [programy partii, programów partii, programy partii, programach partii, programami partii]

    fields:
      benefit: bonus
      party: partia
      leader: lider

    kinds:
      parties:
        name: Partie, od góry do dołu
        about: >-
          Jeśli masz polityka w partii, jesteś jej członkiem, a jeśli stoi on na polu lidera – jej liderem.
          Możesz należeć do dowolnej liczby partii. Partia ze znacznikiem króla jest partią dominującą.
      agendas:
        units: {scores: vp}
        fields: {scores: punktacja}
      politicians: {called: Polityk}

    parties:
      capitalists:
        one: [Kapitaliści, Kapitalistów, Kapitalistów, Kapitalistach, Kapitalistami]
      free_thinkers:
        one: [Wolnomyśliciele, Wolnomyślicieli, Wolnomyślicieli, Wolnomyślicielach, Wolnomyślicielami]
      communists:
        one: [Komuniści, Komunistów, Komunistów, Komunistach, Komunistami]
      royalists:
        one: [Rojaliści, Rojalistów, Rojalistów, Rojalistach, Rojalistami]

    neutral_politicians:
      arrow_neutral: {name: neutralny polityk ze strzałką}
      neutral_2: {name: neutralny polityk 2}
      neutral_3: {name: neutralny polityk 3}
      neutral_4: {name: neutralny polityk 4}

    places:
      court_board:
        tab: Dwór
        one: [plansza dworu, planszy dworu, planszę dworu, planszy dworu, planszą dworu]
        in: na {other:loc}

    action_tiles:
      E_directive: {name: Dyrektywa specjalna}

    score_categories:
      agenda_score: {name: programy partii}

    rules:
      court_flag: {name: Rada postępu, about: ""}

    chapters:
      court:
        name: Dwór
        about: >-
          Wysyłaj robotników na dwór jako polityków. Za każdego od razu dostajesz bonus partii, a programy
          partii dają PZ podczas każdego królewskiego punktowania i na koniec gry.

    variables:
      dominant_party:
        says: "{noun} dominując{-y}"

    functions:
      leads_dominant_party: {says: jesteś liderem partii dominującej}
      top_milestone:
        says: wartość najwyżej położonego żetonu sukcesu z twoim znacznikiem
      greatest_need:
        says: >-
          najwyższe zapotrzebowanie na energię twojego zasilonego budynku miejskiego (rządowe się nie liczą)

    events:
      join_party:
        after: po umieszczeniu polityka
      leave_party:
        after: po wycofaniu polityka
      court_action: {after: przy każdej akcji dworu, log: ""}
      lead_party:
        after: po objęciu przywództwa w partii
      move_king:
        after: po przesunięciu znacznika króla

    verbs:
      party_benefit:
        says: weź ponownie bonus {party:gen}
      reseat:
        ruling: >-
          Neutralnego polityka ze strzałką nigdy się nie usuwa. Może być liderem partii nawet w pojedynkę; gdy
          przechodzi do następnej, pole lidera zostaje puste.
      recall_from:
        ruling: >-
          Gdy podczas królewskiego punktowania odkłada się polityków z partii dominującej, ten z pola lidera
          odchodzi jako ostatni.

    decisions:
      main_action:
        options:
          court: "Akcja dworu: umieść polityka."

    procedures:
      setup:
        steps: {court: Przygotuj dwór.}
      kings_day:
        steps:
          court: "Następnie zbiera się dwór: punktują programy partii, a część polityków odchodzi."
      score_player:
        steps:
          agendas: >-
            Jeszcze raz podlicz programy partii, jak podczas królewskiego punktowania, ale nie usuwaj polityków.
            Nie liczą się oni do pozostałych zasobów.
      set_up_court:
        name: Przygotowanie dworu
        steps:
          agendas: Każdej partii przydziel losowo jeden z jej programów.
          king: >-
            Dobierz nieużytą kartę przygotowania gry. Jej numer wskazuje partię: na każdą, licząc od góry i od
            numeru 1, przypadają {cards_per_party setup_card}. Jeśli karta nie wskazuje żadnej partii, dobierz inną.
            Wskazana partia dostaje znacznik króla, neutralnego polityka ze strzałką oraz neutralnego polityka 2
            jako lidera.
          others: >-
            W ten sam sposób dobierz karty dla neutralnych polityków 3 i 4, którzy zostają liderami. Jeśli
            wskazana partia ma już lidera, wybierz najbliższą partię poniżej, która go nie ma (po ostatniej
            następuje pierwsza).
      court_action:
        name: Akcja dworu
        says: wykonaj akcję dworu
        steps:
          worker: >-
            Weź jednego ze swoich dostępnych robotników. Bez robotnika i bez uranu do wymiany nie możesz wykonać
            tej akcji.
          party: Umieść go jako polityka w dowolnej partii.
          benefit: Weź bonus tej partii.
          leadership: >-
            Jeśli pole lidera jest puste albo masz teraz w tej partii więcej polityków niż lider, zostajesz
            liderem. Poprzedni lider pozostaje w partii.
          dominance: >-
            Jeśli partia ma teraz więcej polityków (wraz z neutralnymi) niż partia dominująca, przejmuje
            znacznik króla.
        asks: {party: 'Do której partii dołączyć?'}
        ruling: Neutralni politycy liczą się razem, jak politycy jednego gracza.
      hold_court:
        name: Dwór podczas królewskiego punktowania
        steps:
          agendas: >-
            Każdy gracz będący liderem partii zdobywa PZ za jej program. Następnie każdy członek partii
            dominującej zdobywa PZ za jej program jeden raz, bez względu na liczbę swoich polityków. Jej lider
            zdobywa je więc dwukrotnie.
          leaders: >-
            Z każdej partii, której jest liderem, gracz odkłada jednego polityka do rezerwy. Polityk z pola
            lidera odchodzi jako ostatni.
          members: >-
            Każdy gracz odkłada jednego polityka z partii dominującej, jeśli jeszcze go tam ma. Jej lider
            może więc odłożyć dwóch.
          neutrals: >-
            Neutralny polityk o najwyższym numerze opuszcza grę. Ten ze strzałką przechodzi o jedną partię
            w dół, a z ostatniej do pierwszej.
          seats: >-
            W każdej partii liderem zostaje ten, kto ma w niej więcej polityków niż ktokolwiek inny: gracz
            albo neutralni.
          king: >-
            Znacznik króla trafia do partii, która ma najwięcej polityków. Przy remisie zostaje na miejscu.
        ruling: >-
          Remis niczego nie zmienia, więc lider zachowuje stanowisko nawet wtedy, gdy każdy z dwóch
          remisujących rywali ma więcej polityków niż on.

    panels:
      court:
        name: Dwór
        columns: {dominant: dominująca, politicians: politycy, agenda: program}
      agendas: {name: Programy partii}

    technologies:
      E7:
        ruling: >-
          Ten efekt rozpatruje się razem z bonusem partii, zanim sprawdzi się, kto jest liderem i która partia
          dominuje.
      E6:
        ruling: >-
          Kontraktów, które wypełnia się tam, gdzie leżą (na przykład fioletowych), nigdy się nie bierze, więc
          ten efekt ich nie dotyczy.

    agendas:
      AG3:
        ruling: >-
          Punktuje tylko ten żeton i tylko raz. Jeśli nie masz znacznika w żadnym segmencie, ten program partii nie
          daje ci PZ.
      AG5:
        ruling: >-
          Największa sieć to ta z największą liczbą miast. Pojedyncze miasto z twoim elementem liczy się jako
          1.
      AG2:
        ruling: >-
          Nasz egzemplarz instrukcji nie podaje, do których partii należą poszczególne programy;
          wywnioskowaliśmy to z kolejności programów i z przykładu.

    aids:
      court_card.name: Dwór
with:
  solo:

    text:
      pl:
        fields: {baron_benefit: bonus Barona}
        action_types:
          courting: {name: akcja dworu}
        baron_rules:
          baron_at_court: {name: Baron na dworze, about: ""}
        chapters:
          solo_court:
            name: Baron na dworze
            about: >-
              Baron pomija programy partii. Zdobywa {baron_party_vp vp:acc} za każdą partię, której jest liderem,
              i tyle samo za członkostwo w partii dominującej. Jego politycy opuszczają dwór tak jak twoi.
        options:
          baron_leads_empty_party:
            name: "Trudniej: lider od początku"
            about: Baron zaczyna jako lider partii, w której nie ma neutralnego polityka.
          baron_joins_neutrals:
            name: "Trudniej: znajomi wszędzie"
            about: Baron zaczyna z politykiem w każdej partii, której liderem jest neutralny polityk.
          baron_scores_more:
            name: "Trudniej: rosnące wpływy"
            about: >-
              Począwszy od drugiego królewskiego punktowania, a także na koniec gry Baron zdobywa
              {baron_harder_party_vp vp:acc} zamiast {baron_party_vp}.
          player_leads_empty_party:
            name: "Łatwiej: własna partia"
            about: >-
              Zaczynasz jako lider partii bez neutralnego polityka, o ile nie zajął jej Baron. Polityk pochodzi
              z twojej rezerwy i nie daje bonusu.
        procedures:
          setup:
            steps: {court_difficulty: ""}
          final_scoring:
            steps: {note_the_end: ""}
          score_baron:
            steps: {parties: Jeszcze raz zdobywa PZ za partie.}
          baron_court_action:
            name: Akcja dworu Barona
            steps:
              party: >-
                Baron umieszcza w partii robotnika ze swojej rezerwy. Przy pustej rezerwie nie może wykonać tej
                akcji.
              benefit: Otrzymuje bonus tej partii przeznaczony dla Barona.
              checks: Jak zwykle ustal lidera i partię dominującą.
            ruling: Na potrzeby karty logiki partie numeruje się od góry.
        priorities:
          baron_action_order:
            prefer: {court: Akcja dworu.}
          baron_party:
            name: Wybór partii
            prefer:
              only_target: Partia, w której zostałby liderem, jeśli jest tylko jedna taka.
              dominant: Partia dominująca, jeśli Baron do niej nie należy.
              targets: Partia, w której zostałby liderem.
              fewest: Partia, w której ma najmniej polityków.
              logic_card: >-
                Partia o najwyższym albo najniższym numerze, zgodnie z kartą logiki. Górna partia ma numer 1.
