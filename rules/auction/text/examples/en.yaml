text:
  en:
    scenarios:
      the_four_player_example.about: >-
        Four players bid. Yellow passes first, so picks last and loses nothing. At the end of the game Blue
        will lose 15 VP, Teal 12 and Red 7.
