text:
  pl:
    phrases:
      workshop:
        components: Elementy
        my_pack: Mój pakiet
        stand_ins: Zastępcze †
        kind: Rodzaj elementu
        groups:
          tiles: Płytki i karty
          maps: Plansza
          rules: Zasady i efekty
          others: Pozostałe
        back: Wróć
        edit: Zmień
        copy: Nowy na ten wzór
        as_written: Zapis w plikach
        working: Chwileczkę…
        mend: W pakietach są błędy. Popraw je albo wybierz inne pakiety, a strona się odświeży.
        gone: Tego nie ma już w tych pakietach. Może zostało usunięte albo ma inny identyfikator.
        scenario_faults: Jeden ze scenariuszy nie pasuje już do pakietu. Dopóki go nie poprawisz, nowe gry używają wcześniejszych zasad.
        new: "Nowy element: {name}"
        patching: Zmiany zostaną zapisane w twoim pakiecie {name}. Oryginał pozostanie nietknięty.
        fields:
          id: Identyfikator (drukowany na elemencie)
          name: Nazwa (opcjonalna)
          copies: Liczba egzemplarzy
          ruling: Zasada domowa
          now: Natychmiast po zdobyciu
          after: Za każdym razem, gdy coś robisz
          after_anyone: Za każdym razem, gdy ktokolwiek coś robi
          modifies: Na stałe zmienia wartość
          instead: Zastępuje zasadę
          offers: Daje dodatkową możliwość
          scores: Punkty na koniec gry
        hints:
          number: Liczba
          numbers: Liczby oddzielone przecinkami
          condition: "Warunek: count(…) >= 2, any(…)"
          effect: "Efekt: gain 2 …"
          action: "Akcja: gain 2 …, pay 1 …"
        words: Słowa, które mogą paść dalej
        pick: Wybierz…
        add: Dodaj
        remove: Usuń
        more: Więcej
        blank: Uzupełnij to pole.
        missing: "Do uzupełnienia: {names}."
        save: Zapisz
        save_to: "Zapisz w:"
        saved: Zapisano w pakiecie {name}.
        not_saved: Jeszcze nie zapisano. Sprawdź zaznaczone miejsca.
        cancel: Anuluj
        close: Zamknij
        will_write: Co zostanie zapisane
        not_in_play: Wszystko się zgadza, ale element wejdzie do gry dopiero wtedy, gdy coś go wymieni, tak jak mapa wymienia swoje miejsca.
        displaces: "Przez to z gry wypadną: {names}."
        take_out: Usuń z gry
        remove_sure: Usunąć ten element z gry? Możesz go przywrócić w zakładce Mój pakiet.
        delete_sure: Skasować ten element z pakietu? Tego nie da się cofnąć.
        restore: Cofnij moje zmiany
        restore_sure: Skasować wszystkie zmiany, które twój pakiet wprowadza w tym elemencie?
        needed: Niczego nie zmieniono, bo w pakietach pojawiłyby się błędy.
        clash: "To pole zmieniło się w pliku podczas twojej edycji. Teraz jest tam:"
        take_theirs: Użyj wersji z pliku
        keep_mine: Zostaw moją
        refused:
          not_yours: "Nie możesz tu zmieniać: {name}. Niczego nie zapisano."
          outdated: Plik {name} został właśnie zmieniony gdzie indziej. Niczego nie zapisano; spróbuj ponownie.
          intricate: W pliku {name} ta wartość jest współdzielona przez kotwicę albo zapisana tak, że bezpiecznie zmieni ją tylko edytor. Niczego nie zapisano.
          unwritable: "Nie można zapisać: {name}. Plik może być tylko do odczytu albo otwarty w innym programie."
          taken: „{name}” już istnieje. Wybierz coś innego.
          bad_id: „{name}” nie nadaje się na identyfikator. Użyj liter i cyfr, bez spacji i kropek.
        stand_ins_title: Popraw elementy zastępcze
        stand_ins_about: Gdy nie udało się ustalić, co jest na danym elemencie, wymyśliliśmy jego treść i oznaczyliśmy ją znakiem †. Jeśli masz grę, wybierz rodzaj, porównaj każdy element ze swoim, a potem potwierdź go lub popraw.
        none_left: W tych pakietach nie ma już elementów zastępczych.
        left: zostało {count}
        left_of: zostało {count} z {total}
        compare: Porównaj całość ze swoim egzemplarzem. To, co wymyśliliśmy, ma znak †.
        is_done: To nie jest element zastępczy, ale nadal możesz go poprawić.
        parts_first: Niektóre jego części są wciąż zastępcze, więc nie można jeszcze potwierdzić całości. Najpierw przejrzyj te części.
        confirm: Zgadza się
        correct: Zapisz poprawkę
        skip: Pomiń
        previous: Poprzedni
        start: Załóż pakiet
        go_on: "Albo pracuj dalej nad:"
        start_another: Załóż kolejny
        start_about: Pakiet zawiera twoje własne elementy i zmiany w grze. Możesz z nim grać, wydrukować go i udostępnić.
        start_owner: Twoje poprawki trafią do osobnego pakietu, który pasuje do każdego wariantu.
        start_from: Na początek
        start_where: "Powstanie nowy folder w: {name}."
        pack_name: Nazwa pakietu
        my_box: Moje pudełko
        starters:
          none: "Nic: pusty pakiet"
          contracts: Dwa nowe kontrakty
          experiment: Nowy eksperyment
          map: Mała mapa
          house-rule: Zasada domowa
          baron: Zmiany w zasadach Barona
        author: Dodaj lub zmień elementy
        run: Uruchom scenariusze
        passed: "Zaliczone scenariusze: {count} z {total}"
        no_scenarios: Ten pakiet nie ma scenariuszy.
        zip: Pobierz jako zip
        diff: Co zmienia w grze
        put_back: Przywróć {name}
        header: Nazwa i wymagane pakiety
        requires: Opiera się na
        only_mine: Tylko moje płytki
        no_warnings: Gotowe, bez ostrzeżeń.
        documents:
          reference_pdf: Kompendium zasad
          reference_html: Kompendium zasad do przeszukiwania na ekranie
          aids_pdf: Pomoce gracza
          tiles_pdf: Płytki i karty do wycięcia
          board_pdf: Plansza
          companion_html: Pomocnik na telefon do gry przy stole
          text_json: Cały tekst, dla programów
          everything_zip: Wszystkie naraz
