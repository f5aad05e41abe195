text:
  pl:
    packs:
      court:
        setup: >-
          Grając oryginalnymi elementami, odłóż płytki pokazane w instrukcji dodatku, a w każdym eksperymencie zamień
          płytkę startową na tę z akcją dworu.

          Połóż planszę dworu obok mapy, a nakładki na planszy bocznej. Dodaj każdemu graczowi nowych
          robotników.

    procedures:
      court_action:
        brief: Umieść robotnika w partii i weź jej bonus. Sprawdź lidera i partię dominującą.
