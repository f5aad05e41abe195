text:
  pl:
    phrases.companion:
      title: Pomocnik
      needs_script: Ta strona wymaga JavaScriptu. Otwórz ją w przeglądarce, a nie w podglądzie.
      back: Cofnij
      menu: Menu
      rule: Zasada
      person: Gracz
      automatic: Przeciwnik
      players: Liczba graczy
      variants: Warianty
      box: Zanim zaczniesz
      'yes': Tak
      'no': Nie
      next: Dalej
      how_many: Ile jest możliwości?
      none: Brak
      just_one: Jedna
      several: Kilka
      none_at_all: Nie ma żadnej
      one_left: Została jedna
      still_tied: Nadal kilka
      how_to_prefer: Zostaw możliwości, które pasują. Jeśli żadna nie pasuje, zostaw wszystkie.
      no_more: To wszystko
      something_else: Coś innego
      which_one: Co zostało wybrane?
      which_several: Co na nich widać? Dotknij każdego symbolu.
      impossible: Tym razem niemożliwe.
      choose_again: Ta możliwość odpada. Pomiń ją i wybierz od nowa.
      exceptions: Zaznacz tylko, jeśli tak jest
      rolled: "Kość:"
      other_buttons: Dzieje się coś innego
      correct: Popraw liczniki
      unkept: "dotknij liczników na jego stronie i popraw ten:"
      finished: To już wszystko.
      over: Gra się zakończyła.
      read_on: Czytaj dalej
      whether: Czy to prawda, że {it}?
      candidates: Ile jest możliwości? W grę wchodzą {it}.
      addressed: "{player}: {it}"
      extra: "{it}: premia z twoich zdolności"
      total: Razem
      winners: "Wygrywa:"
      score_again: Policz od nowa
      stored: >-
        Ta przeglądarka zapisuje grę po każdym dotknięciu. Aby grać dalej na innym urządzeniu, zapisz ją do
        pliku i tam go otwórz.
      export: Zapisz grę do pliku
      import: Otwórz zapisaną grę
      new_game: Nowa gra
      not_stored: Ta przeglądarka nie może zachować gry. Zapisz ją do pliku, zanim zamkniesz stronę.
      bad_file: To nie jest gra zapisana przez tę stronę. Nic się nie zmieniło.
      other_packs: "Nic się nie zmieniło, bo tamta gra używa innych pakietów:"
      fault: Strona nie może stąd przejść dalej. „Cofnij” wraca do poprzedniego kroku.
      endless: Te zasady wywołują się nawzajem bez końca.
