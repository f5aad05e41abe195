# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  pl:
    grammar:
      cases: [nom, gen, acc, loc, ins]
      genders: [masculine, animate, personal, feminine, neuter]
      counting:
        many: {nom: gen, acc: gen}
      before:
        w: [we, wł, ws, wr, fr]
        z: [ze, sw, sp, sr, st, sz, zł, zn, ws]
      endings:
        y:
          masculine:
            one: [y, ego, y, ym, ym]
            many: [e, ych, e, ych, ymi]
          animate:
            one: [y, ego, ego, ym, ym]
            many: [e, ych, e, ych, ymi]
          feminine:
            one: [a, ej, ą, ej, ą]
            many: [e, ych, e, ych, ymi]
          neuter:
            one: [e, ego, e, ym, ym]
            many: [e, ych, e, ych, ymi]
          personal:
            one: [y, ego, ego, ym, ym]
            many: [i, ych, ych, ych, ymi]
        ki:
          masculine:
            one: [ki, kiego, ki, kim, kim]
            many: [kie, kich, kie, kich, kimi]
          animate:
            one: [ki, kiego, kiego, kim, kim]
            many: [kie, kich, kie, kich, kimi]
          feminine:
            one: [ka, kiej, ką, kiej, ką]
            many: [kie, kich, kie, kich, kimi]
          neuter:
            one: [kie, kiego, kie, kim, kim]
            many: [kie, kich, kie, kich, kimi]
          personal:
            one: [ki, kiego, kiego, kim, kim]
            many: [cy, kich, kich, kich, kimi]
        ój:
          masculine:
            one: [ój, ojego, ój, oim, oim]
            many: [oje, oich, oje, oich, oimi]
          animate:
            one: [ój, ojego, ojego, oim, oim]
            many: [oje, oich, oje, oich, oimi]
          feminine:
            one: [oja, ojej, oją, ojej, oją]
            many: [oje, oich, oje, oich, oimi]
          neuter:
            one: [oje, ojego, oje, oim, oim]
            many: [oje, oich, oje, oich, oimi]
          personal:
            one: [ój, ojego, ojego, oim, oim]
            many: [oi, oich, oich, oich, oimi]
        ten:
          masculine:
            one: [ten, tego, ten, tym, tym]
            many: [te, tych, te, tych, tymi]
          animate:
            one: [ten, tego, tego, tym, tym]
            many: [te, tych, te, tych, tymi]
          feminine:
            one: [ta, tej, tę, tej, tą]
            many: [te, tych, te, tych, tymi]
          neuter:
            one: [to, tego, to, tym, tym]
            many: [te, tych, te, tych, tymi]
          personal:
            one: [ten, tego, tego, tym, tym]
            many: [ci, tych, tych, tych, tymi]
      alphabet: [a, ą, b, c, ć, d, e, ę, f, g, h, i, j, k, l, ł, m, n, ń, o, ó, p, q, r, s, ś, t, u, v, w, x, y, z, ź, ż]
      clinging: [a, i, o, u, w, z]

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
      my: tw{-ój} {noun}
      the: "{noun}"
      the_my: tw{-ój} {noun}
      a: "{noun}"
      a_my: sw{-ój} {noun}
      each: każd{-y} {noun}
      each_my: każd{-y} sw{-ój} {noun}
      'no': żadn{-y} {noun}
      no_my: żadn{-y} {noun}
      this: "{-ten} {noun}"
      that: dan{-y} {noun}
      those: dan{-y} {noun}
      rival: "{noun} innych graczy"
      every: "{noun} (w grze lub poza nią)"
      apposition: "{noun} {name}"
      called: "{noun} {name}"
      quoted: „{name}”
      argument: "{name}: {value}"
      only_if: "{what}, jeśli {condition}"
      where: "{noun} (o ile {condition})"
      in: "{noun} {~w} {other:loc}"
      holding: "{noun} {~z} {other:ins}"
      except: "{noun} oprócz {other:gen}"
      intersection: "{noun} spośród {other:gen}"
      range: "{noun} (najmniej {least}, najwięcej {most})"
      named_by: "{noun} {subject:gen} ({field})"
      owner: "{noun} (właściciel {subject:gen})"
      place: "{noun} {~z} {subject:ins}"
      things_if: "{noun} (jeśli {condition}; w przeciwnym razie: {otherwise})"
      in_order: "{noun} (rosnąco; decyduje {order})"
      count: liczba {things:gen.many}
      players: liczba graczy
      field_of: "{field} {subject:gen}"
      position: pozycja {subject:gen}
      plus: "{a} plus {b}"
      minus: "{a} minus {b}"
      times: "{a} × {b}"
      divided: "{a} ÷ {b} (w zaokrągleniu w dół)"
      number_if: "{then}, jeśli {condition}, a w przeciwnym razie {otherwise}"
      per: "{noun} za {things:acc.each}"
      amount_if: "{noun}, jeśli {condition}"
      as_many: tyle {things:gen}, ile wynosi {number}
      at_least: co najmniej {noun}
      more_than: więcej niż {noun}
      at_most: co najwyżej {noun}
      less_than: mniej niż {noun}
      exactly: dokładnie {noun}
      compared:
        at_least: "{a} ≥ {b}"
        more_than: "{a} > {b}"
        at_most: "{a} ≤ {b}"
        less_than: "{a} < {b}"
        exactly: "{a} = {b}"
      have: masz {amount:acc}
      amounts_to: "{a} wynosi {b}"
      have_any: masz co najmniej {one:acc}
      have_none: nie masz {things:gen.no}
      any: istnieje co najmniej {one}
      none: nie ma {things:gen.no}
      is: "{a} to {b}"
      not_is: "{a} to nie {b}"
      among: "{a} należy do {b:gen}"
      not_among: "{a} nie należy do {b:gen}"
      and: "{a} oraz {b}"
      or: "{a} lub {b}"
      not: nie jest tak, że {condition}
      'true': zawsze
      'false': nigdy
      holds: zachodzi {what}
      can: możliwe jest polecenie „{action}”
      condition_if: "{then}, jeśli {condition}, a w przeciwnym razie {otherwise}"
      builtin:
        all: dla {a:gen.each} {b}
        sum: suma dla {a:gen} (liczy się {b})
        highest: najwyższa wartość wśród {a:gen} (liczy się {b})
        lowest: najniższa wartość wśród {a:gen} (liczy się {b})
        gather: "{noun} (dla {a:gen.each}: {b})"
        first: pierwsz{-y} {noun} spośród {a:gen}
        last: końcow{-y} {noun} spośród {a:gen}
        item: "{noun} (pozycja: {b}) spośród {a:gen}"
        min: najniższa z wartości ({a})
        max: najwyższa z wartości ({a})
        tiers: odpowiednio {c}, gdy {a} osiąga {b}
        reach: "{noun} w zasięgu {a:gen} przez {b:acc}"
        for_player: "{b} (z perspektywy {a:gen})"
      gain: zyskaj {amounts:acc}
      pay: zapłać {amounts:acc}
      lose: odrzuć {amounts:acc}
      require: sprawdź, czy {condition}
      let: przyjmij, że {name} to {value}
      choose: wybierz {things:acc.a}
      choose_by: wybierz {things:acc.a} według priorytetów {priority}
      draw: wylosuj {things:acc.a}
      either: "{first} albo {last}"
      may: opcjonalnie {action}
      try: jeśli możesz, {action}
      if: jeśli {condition}, {action}
      otherwise: "{a}; w przeciwnym razie {b}"
      then: "{a}, a potem {b}"
      for_each: za {things:acc.each} {action}
      repeat: "{action} (zrób to {times time:acc})"
      while: dopóki {condition}, {action}
      as: "{player} wykonuje polecenie: {action}"
      move: "przenieś {things:acc} (cel: {place})"
      set: od teraz {target} to {value}
      add: "{target} zmienia się (zmiana: {value})"
      resolve: rozpatrz efekt {subject:gen} ({field})
      announce: liczy się to jako {event}
      perform: wykonaj {verb}
      pass: nic nie rób
      now: "natychmiast: {action}"
      after: "{when}: {action}"
      after_anyone: "{when} (przez dowolnego gracza): {action}"
      after_event: po zdarzeniu {event}
      instead: "zamiast procedury {verb}: {action}"
      offers: "{verb} daje ci dodatkową możliwość: {action}"
      scores: na koniec gry zyskaj {points point:acc}
      modifies:
        sum: do wartości {value} dodaje się {amount}
        product: "wartość {value} ma mnożnik: {amount}"
        max: wartość {value} wynosi co najmniej {amount}
        min: wartość {value} wynosi co najwyżej {amount}
        any: zasada {value} działa też, jeśli {amount}
        union: "{value} obejmują też {amount:acc}"
      prefer: pierwszeństwo ma {things}, o ile {test}
      prefer_most: pierwszeństwo ma {things} o najwyższej wartości (liczy się {test})
      log:
        gain: "{player} zyskuje {amount resource:acc}."
        pay: "{player} płaci {amount resource:acc}."
        lose: "{player} traci {amount resource:acc}."
        candidates: "{priority}. Do wyboru: {kept}."
        narrowed: "→ {preference} Odpada: {dropped}. Zostaje: {kept}."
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
        To nieoficjalne kompendium powstało z tych samych zasad, na których działa grywalna wersja gry. Jeśli
        różni się od instrukcji z pudełka, rację ma instrukcja.
      stand_ins: >-
        Wszystko, co oznaczono znakiem †, to dane zastępcze: nie udało się ustalić, co zawiera wydana gra,
        więc wymyśliliśmy coś, czym da się grać. Zasada domowa rozstrzyga kwestię, której nie wyjaśniają nasze
        źródła.
      translation: Tekst przetłumaczył model językowy, zachowując terminy wydawcy tam, gdzie są znane.
      footnote: † Dane zastępcze, spoza wydanej gry.
      prefer_this: "pierwszeństwo: {things}"
      play:
        commands: >-
          Wpisz numer albo: plansza · dlaczego · tekst NAZWA · historia · cofnij · pomoc · koniec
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
        nothing_to_explain: Żaden automatyczny przeciwnik jeszcze się nie ruszył.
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
        stale: Kliknięto na nieaktualnej stronie, więc nic się nie zmieniło.
        offline: Serwer nie odpowiada. Uruchom go ponownie, a nic nie przepadnie.
      automatic: "{player}"
      details: szczegóły
      unofficial: Materiał nieoficjalny, fanowski.
      withheld: >-
        To wydanie zawiera tylko to, co wiemy o wydanej grze. Czego nie udało się ustalić, to pominięto albo
        zastąpiono znakiem zapytania. Zasada domowa rozstrzyga kwestię, której nie wyjaśniają nasze źródła.
      withheld_footnote: Znak zapytania oznacza to, czego nie wiemy.
      search: Szukaj w zasadach
      no_match: Nic nie znaleziono.
      glossary: Słowniczek
      glossary_note: Obok każdego terminu podano odpowiednik (język {languages}).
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
