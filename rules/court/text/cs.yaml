# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  cs:
    packs:
      court: {name: Pokrok nezastavíš}

    nouns:
      party:
        gender: feminine
        one: [strana, strany, stranu, straně, stranou]
        many: [strany, stran, strany, stranách, stranami]
      politician:
        gender: animate
        one: [politik, politika, politika, politikovi, politikem]
        many: [politici, politiků, politiky, politicích, politiky]
      neutral_politician:
        gender: animate
        one: [neutrální politik, neutrálního politika, neutrálního politika, neutrálním politikovi, neutrálním
            politikem]
        many: [neutrální politici, neutrálních politiků, neutrální politiky, neutrálních politicích, neutrálními
            politiky]
      agenda:
        gender: feminine
        one: [stranická agenda, stranické agendy, stranickou agendu, stranické agendě, stranickou agendou]
        many: [stranické agendy, stranických agend, stranické agendy, stranických agendách, stranickými agendami]

    fields:
      benefit: přínos
      party: strana
      leader: lídr

    kinds:
      parties:
        name: Strany shora dolů
        about: >-
          Máte-li ve straně politika, jste jejím členem; stojí-li na poli lídra, jste jejím lídrem. Můžete být
          v libovolném počtu stran. Strana se žetonem krále je dominantní.
      agendas:
        units: {scores: vp}
        fields: {scores: bodování}
      politicians: {called: Politik}

    parties:
      capitalists:
        one: [Kapitalisté, Kapitalistů, Kapitalisty, Kapitalistech, Kapitalisty]
      free_thinkers:
        one: [Volnomyšlenkáři, Volnomyšlenkářů, Volnomyšlenkáře, Volnomyšlenkářích, Volnomyšlenkáři]
      communists:
        one: [Komunisté, Komunistů, Komunisty, Komunistech, Komunisty]
      royalists:
        one: [Rojalisté, Rojalistů, Rojalisty, Rojalistech, Rojalisty]

    neutral_politicians:
      arrow_neutral: {name: neutrální politik se šipkou}
      neutral_2: {name: neutrální politik 2}
      neutral_3: {name: neutrální politik 3}
      neutral_4: {name: neutrální politik 4}

    places:
      court_board:
        tab: Dvůr
        one: [deska dvora, desky dvora, desku dvora, desce dvora, deskou dvora]
        in: na {other:loc}

    action_tiles:
      E_directive: {name: Speciální směrnice}

    score_categories:
      agenda_score: {name: stranické agendy}

    rules:
      court_flag: {name: Pokrok nezastavíš, about: ""}

    chapters:
      court:
        name: Dvůr
        about: >-
          Posílejte své dělníky ke dvoru jako politiky. Za každého ihned získáte přínos jeho strany. Stranické
          agendy navíc dávají VB při každém dni krále i na konci hry.

    variables:
      dominant_party:
        says: dominantn{-í} {noun}

    functions:
      leads_dominant_party: {says: jste lídrem dominantní strany}
      top_milestone:
        says: hodnota nejvýše položené destičky cíle s vaším žetonem
      greatest_need:
        says: >-
          nejvyšší energetický požadavek vaší elektrifikované městské budovy (vládní se nepočítají)

    events:
      join_party:
        after: po umístění politika
      leave_party:
        after: po stažení politika
      court_action: {after: při každé akci Dvůr, log: ""}
      lead_party:
        after: poté, co se stanete lídrem,
      move_king:
        after: po přesunutí žetonu krále

    verbs:
      party_benefit:
        says: vezměte si znovu přínos {party:gen}
      reseat:
        ruling: >-
          Neutrální politik se šipkou se nikdy neodstraňuje. Může stranu vést i sám; když se přesune jinam,
          zůstane po něm pole lídra prázdné.
      recall_from:
        ruling: >-
          Když se při dni krále vracejí politici z dominantní strany, ten z pole lídra odchází jako
          poslední.

    decisions:
      main_action:
        options:
          court: "Dvůr: umístěte politika."

    procedures:
      setup:
        steps: {court: Připravte dvůr.}
      kings_day:
        steps:
          court: "Potom zasedá dvůr: bodují se agendy a část politiků odchází."
      score_player:
        steps:
          agendas: >-
            Ještě jednou obodujte agendy jako při dni krále, ale žádné politiky neodebírejte. Nepočítají se
            mezi zbylé dělníky.
      set_up_court:
        name: Příprava dvora
        steps:
          agendas: Každé straně přidělte náhodně jednu z jejích agend.
          king: >-
            Doberte nepoužitou kartu pro přípravu hry. Stranám shora dolů přiřaďte vždy
            {cards_per_party setup_card:acc} v pořadí od karty 1; pokud karta nepatří žádné, doberte jinou.
            Určená strana dostane žeton krále, neutrálního politika se šipkou a neutrálního politika 2 jako
            lídra.
          others: >-
            Stejně určete strany, které povedou neutrální politici 3 a 4. Má-li už strana lídra, použijte
            nejbližší nižší stranu bez lídra (po spodní následuje horní).
      court_action:
        name: Akce Dvůr
        says: proveďte akci Dvůr
        steps:
          worker: >-
            Vezměte jednoho ze svých dostupných dělníků. Nemáte-li dělníka ani uran, který byste za něj
            směnili, akci provést nemůžete.
          party: Umístěte ho jako politika do libovolné strany.
          benefit: Vezměte si přínos této strany.
          leadership: >-
            Pokud je pole lídra prázdné nebo máte ve straně více politiků než lídr, stáváte se lídrem.
            Dosavadní lídr ve straně zůstává.
          dominance: >-
            Pokud je nyní v této straně více politiků (včetně neutrálních) než v dominantní straně, přesuňte k
            ní žeton krále.
        asks: {party: 'Do které strany vstoupit?'}
        ruling: Neutrální politici se počítají dohromady jako politici jednoho hráče.
      hold_court:
        name: Dvůr při dni krále
        steps:
          agendas: >-
            Každý hráč, který vede některou stranu, boduje její agendu. Potom každý člen dominantní strany
            boduje její agendu jednou, bez ohledu na počet svých politiků. Její lídr ji tedy boduje dvakrát.
          leaders: >-
            Každý hráč, který vede stranu, z ní vrátí jednoho politika do své rezervy. Politik na poli lídra
            odchází jako poslední.
          members: >-
            Každý hráč vrátí jednoho politika z dominantní strany, pokud tam ještě nějakého má. Její lídr
            tak může vrátit dva.
          neutrals: >-
            Neutrální politik s nejvyšším číslem opouští hru. Politik se šipkou přejde do sousední nižší
            strany (ze spodní do horní).
          seats: >-
            V každé straně se lídrem stane ten, kdo v ní má jako jediný nejvíce politiků, ať je to hráč, nebo
            neutrální politici.
          king: >-
            Žeton krále přejde ke straně, která má jako jediná nejvíce politiků. Při shodě zůstává na místě.
        ruling: >-
          Při shodě se nic nemění. Lídr proto zůstává lídrem, i když ho předstihnou dva soupeři se stejným
          počtem politiků.

    panels:
      court:
        name: Dvůr
        columns: {dominant: dominantní, politicians: politici, agenda: agenda}
      agendas: {name: Agendy}

    technologies:
      E7:
        ruling: Efekt vyhodnoťte spolu s přínosem strany, ještě než určíte lídra a dominantní stranu.
      E6:
        ruling: >-
          Kontrakt, který se plní tam, kde leží (například fialový), si nikdy neberete. Tento efekt se proto u
          něj neuplatní.

    agendas:
      AG3:
        ruling: >-
          Boduje se jen tato jediná destička, a to jednou. Nemáte-li žeton v žádném segmentu, nezískáte nic.
      AG5:
        ruling: Největší síť je ta, která zahrnuje nejvíce měst. Samotné město s vaší stavbou se počítá jako 1.
      AG2:
        ruling: Náš výtisk pravidel neuvádí, které straně která agenda patří; odvodili jsme to z jejich pořadí a z příkladu.

    aids:
      court_card.name: Dvůr
with:
  solo:

    text:
      cs:
        fields: {baron_benefit: Baronův přínos}
        action_types:
          courting: {name: Dvůr}
        baron_rules:
          baron_at_court: {name: Baron u dvora, about: ""}
        chapters:
          solo_court:
            name: Baron u dvora
            about: >-
              Baron agendy ignoruje. Získá {baron_party_vp vp:acc} za každou stranu, kterou vede, a stejně
              tolik za členství v dominantní straně. Jeho politici odcházejí stejně jako vaši.
        options:
          baron_leads_empty_party:
            name: "Těžší hra: lídr od začátku"
            about: Baron začíná jako lídr strany, ve které není neutrální politik.
          baron_joins_neutrals:
            name: "Těžší hra: známí všude"
            about: Baron začíná s politikem v každé straně, kterou vede neutrální politik.
          baron_scores_more:
            name: "Těžší hra: rostoucí vliv"
            about: >-
              Počínaje druhým dnem krále a také na konci hry získává Baron {baron_harder_party_vp vp:acc}
              místo {baron_party_vp}.
          player_leads_empty_party:
            name: "Lehčí hra: vlastní strana"
            about: >-
              Začínáte jako lídr strany bez neutrálního politika, pokud ji neobsadil Baron. Svého politika
              vezměte z rezervy; přínos strany za něj nezískáte.
        procedures:
          setup:
            steps: {court_difficulty: ""}
          final_scoring:
            steps: {note_the_end: ""}
          score_baron:
            steps: {parties: Ještě jednou získá VB za strany.}
          baron_court_action:
            name: Baronova akce Dvůr
            steps:
              party: Umístí do strany dělníka ze své rezervy. S prázdnou rezervou akci provést nemůže.
              benefit: Získá přínos, který tato strana nabízí Baronovi.
              checks: Jako obvykle určete lídra a dominantní stranu.
            ruling: Pro kartu logiky se strany číslují shora.
        priorities:
          baron_action_order:
            prefer: {court: Dvůr.}
          baron_party:
            name: Výběr strany
            prefer:
              only_target: Strana, kde by se stal lídrem, pokud je taková jen jedna.
              dominant: Dominantní strana, není-li Baron jejím členem.
              targets: Strana, kde by se stal lídrem.
              fewest: Strana, kde má nejméně politiků.
              logic_card: Strana s nejvyšším nebo nejnižším číslem podle karty logiky. Horní strana má číslo 1.
