text:
  cs:
    scenarios:
      the_four_player_example.about: >-
        Draží čtyři hráči. Žlutý odstoupí první, takže vybírá poslední a nic neztrácí. Na konci hry ztratí
        Modrý 15 VB, Tyrkysový 12 a Červený 7.
