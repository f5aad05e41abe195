text:
  pl:
    scenarios:
      the_laboratory_example.about: >-
        Czerwony chce zbudować SB8, laboratorium poziomu 3 za 5 talarów, ale ma tylko 2 talary i robotnika.
        Dotacja daje mu kolejne 2, a piątego talara uzyskuje z wymiany robotnika. Jego własne laboratorium
        III wypada z gry, więc zasilenie da dwie technologie poziomu 2 z SB8 zamiast jednej poziomu 3.
    verbs:
      put_special.says: umieść {building:acc} w {city:loc}
