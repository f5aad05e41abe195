text:
  pl:
    phrases:
      page: s.
      see_reference: >-
        § wskazuje podrozdział kompendium zasad.
      flow_test: "{title}: czy spełnione są wszystkie te warunki?"
      preferences: Preferencje
      preferences_note: >-
        Każdą listę czytaj od góry. Zostaw tylko możliwości, które spełniają dany punkt; jeśli żadna go nie
        spełnia, pomiń go. Przerwij, gdy zostanie tylko jedna możliwość.
      box:
        title: Przed przygotowaniem gry
        then: Przygotowanie
        take_out: "Elementy do odłożenia:"
        put_in: "Nowe elementy:"
        changed: "Elementy w nowej wersji:"
        for_each_player: >-
          {things} dla każdego gracza
