text:
  en:
    scenarios:
      the_laboratory_example.about: >-
        Red wants SB8, a level 3 Laboratory that costs 5 Thaler, but has only 2 Thaler and a Worker.
        Subsidize brings 2 more, and the Worker is turned into the fifth. Red's own Laboratory III leaves
        the game, so energizing will bring SB8's two level 2 Technologies instead of one of level 3.
    verbs:
      put_special.says: put {building} in {city}
