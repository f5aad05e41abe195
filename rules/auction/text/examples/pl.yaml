text:
  pl:
    scenarios:
      the_four_player_example.about: >-
        Licytuje czterech graczy. Żółty pasuje pierwszy, więc wybiera ostatni i nic nie traci. Na koniec gry
        Niebieski straci 15 PZ, Turkusowy 12, a Czerwony 7.
