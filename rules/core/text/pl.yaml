# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  pl:
    nouns:
      player:
        gender: personal
        one: [gracz, gracza, gracza, graczu, graczem]
        many: [gracze, graczy, graczy, graczach, graczami]
      place:
        gender: neuter
        one: [miejsce, miejsca, miejsce, miejscu, miejscem]
        many: [miejsca, miejsc, miejsca, miejscach, miejscami]
      area:
        gender: masculine
        one: [obszar, obszaru, obszar, obszarze, obszarem]
        many: [obszary, obszarów, obszary, obszarach, obszarami]
      thing:
        gender: masculine
        one: [element, elementu, element, elemencie, elementem]
        many: [elementy, elementów, elementy, elementach, elementami]
      number:
        gender: feminine
        one: [liczba, liczby, liczbę, liczbie, liczbą]
        many: [liczby, liczb, liczby, liczbach, liczbami]
      point:
        gender: masculine
        one: [punkt, punktu, punkt, punkcie, punktem]
        many: [punkty, punktów, punkty, punktach, punktami]
      time:
        gender: masculine
        one: [raz, razu, raz, razie, razem]
        many: [razy, razy, razy, razach, razami]
      me:
        one: [ty, ciebie, ciebie, tobie, tobą]
      nothing:
        one: [nic, niczego, nic, niczym, niczym]
      ability:
        one: [twoje zdolności, twoich zdolności, twoje zdolności, twoich zdolnościach, twoimi zdolnościami]

    fields:
      abilities: efekt
      now: efekt natychmiastowy
      scores: wynik końcowy
      hidden: ukryte
      private: prywatne

    phrases:
      log:
        gain: "{player} otrzymuje {amount resource:acc}."
        pay: "{player} płaci {amount resource:acc}."
        lose: "{player} traci {amount resource:acc}."
        candidates: "{priority}: w grę wchodzą {kept:nom}."
        narrowed: "→ {preference} To wyklucza {dropped:acc}. Wybór zawęża się do {kept:gen}."
      choose_option: Wybierz jedną z możliwości
      decline: Zrezygnuj
      yes_answer: tak
      no_answer: nie
      plain: bez oznaczeń
      house_ruling: Zasada domowa
      reference: Kompendium zasad
      contents: Spis treści
      further_components: Dodatkowe zasady i elementy
      changes: Opcje i zmiany
      rulings: Pozostałe zasady domowe
      preface: >-
        To nieoficjalne kompendium powstało z tych samych zasad, według których toczy się gra na komputerze. Jeśli
        różni się od instrukcji z pudełka, rację ma instrukcja.
      stand_ins: >-
        Wszystko, co oznaczono znakiem †, to dane zastępcze: nie udało się ustalić, co zawiera wydana gra,
        więc wymyśliliśmy coś, czym da się grać. Zasada domowa rozstrzyga kwestię, której nie wyjaśniają nasze
        źródła.
      translation: Tekst przetłumaczył model językowy, zachowując terminy wydawcy tam, gdzie są znane.
      footnote: † Dane zastępcze, spoza wydanej gry.
      play:
        commands: >-
          Wpisz numer albo: plansza · dlaczego · tekst NAZWA · historia · tury · podpowiedź · cofnij · pomoc · koniec
        word:
          board: plansza
          why: dlaczego
          text: tekst
          log: historia
          undo: cofnij
          help: pomoc
          quit: koniec
        help:
          board: "pokazuje cały stół albo podaną po nim część: {panels}"
          why: wyjaśnia ostatnią turę automatycznego przeciwnika
          text: podaje tekst elementu lub zasady według identyfikatora albo nazwy
          log: pokazuje wszystko, co się wydarzyło
          undo: cofa ostatni wybór
          help: pokazuje tę listę; wystarczą pierwsze litery polecenia
          quit: kończy; gra zapisuje się po każdym ruchu
        unknown: To nie jest ani wybór od 1 do {most}, ani polecenie.
        not_found: Nic tu nie nazywa się {name}.
        nothing_to_explain: Żaden automatyczny przeciwnik nie wykonał jeszcze ruchu.
        nothing_to_undo: Nie ma czego cofnąć.
        undo_warning: Od tego wyboru coś wylosowano i wynik jest już znany. Cofnąć mimo to? ({yes}/{no})
        undone: Cofnięto.
        saved: "Gra jest zapisana. Aby grać dalej: {command}"
        followed: Gra potoczyła się dalej w innym oknie, a tamte ruchy zostają zachowane.
        ask_again: Wpisany tekst pominięto. Oto obecny stan gry.
        kept_beside: >-
          Inny program zmienił plik {file}, który pozostaje nietknięty. Ta gra zapisuje się odtąd w pliku
          {other}.
        kept_meanwhile: >-
          Nie można zapisać pliku {file}; być może jest otwarty w innym programie. Na razie gra zapisuje się w
          pliku {other}.
        not_saved: >-
          Nie można zapisać gry ani w pliku {file}, ani obok niego. Możesz grać dalej; próba zapisu będzie
          ponawiana po każdym ruchu.
        saved_again: Gra znów zapisuje się w pliku {file}.
        final_scores: Wynik końcowy
        total: Razem
        winners: "Wygrywa: {players}"
      serve:
        workshop: Warsztat
        table: Stół
        packs: Pakiety
        language: Język
        apply: Zastosuj
        search: Szukaj elementów
        own: Z twoich pakietów
        found: "Pokazano: {shown} z {found}"
        last_good: W pakietach są błędy. Widzisz ostatnią wersję bez błędów.
        warnings: "Ostrzeżenia: {count}"
        origins: Skąd pochodzą wartości
        scratch: Brudnopis
        scratch_hint: Wpisz YAML jak w pakiecie, bez nagłówka. Nic się tu nie zapisuje.
        to_scratch: Skopiuj do brudnopisu
        downloads: Do druku
        new_game: Nowa gra
        players: Gracze, wliczając boty
        bots: Boty
        seed: Ziarno losowania (opcjonalnie)
        start: Zacznij
        saved_games: Zapisane gry
        log: Historia
        whole_log: Pokaż całą historię
        why: Dlaczego?
        undo: Cofnij
        undo_warning: Od tego wyboru coś wylosowano i znasz już wynik. Cofnąć mimo to?
        zoom: Powiększ
        cost: "Koszt: {amounts}"
        least_cost: "Koszt: {amounts} lub więcej"
        stale: Strona była nieaktualna, więc nic się nie zmieniło.
        offline: Serwer nie odpowiada. Uruchom go ponownie, a nic nie przepadnie.
      automatic: "{player}"
      details: szczegóły
      unofficial: Materiał nieoficjalny, fanowski.
      withheld: >-
        To wydanie zawiera tylko to, co wiemy o wydanej grze. To, czego nie udało się ustalić, pominięto albo
        zastąpiono znakiem zapytania. Zasada domowa rozstrzyga kwestię, której nie wyjaśniają nasze źródła.
      withheld_footnote: Znak zapytania oznacza to, czego nie wiemy.
      search: Szukaj w zasadach
      no_match: Nic nie znaleziono.
      glossary: Słowniczek
      glossary_note: Obok każdego terminu podano jego odpowiednik (język {languages}).
      index: Indeks
      player_counts: Według liczby graczy
      aids: Pomoce gracza
      tiles: Płytki do wydruku
      no_tiles: Nie ma płytek do wydruku.
      board: Plansza
      board_printing: >-
        Drukuj w skali 100%, jednostronnie. Przytnij każdy arkusz wzdłuż górnej i lewej krawędzi obrazu i
        naklej go tam na sąsiednie arkusze tak, aby celowniki znów były całe.
      printing_fronts: Drukuj w skali 100%. Wymiary są nasze i mogą różnić się od tych z pudełka.
      printing: >-
        Drukuj w skali 100%, dwustronnie, z obrotem wzdłuż długiej krawędzi. Wymiary są nasze i mogą różnić
        się od tych z pudełka.
      diff:
        added: Dodano
        changed: Zmieniono
        removed: Usunięto
        before: Było
        after: Jest
        nothing: Nie zmienia żadnej zasady.
