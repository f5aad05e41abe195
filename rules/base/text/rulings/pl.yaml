text:
  pl:
    nouns.network.ruling: >-
      Pierwszy fragment torów przylegający do miasta daje ci sieć, nawet jeśli nie masz jeszcze żadnego elementu.
    nouns.piece.ruling: >-
      Do kontraktu początkowego liczą się zarówno budynki miejskie, jak i kopalnie oraz turbiny. Na jego
      potrzeby miasto czterokolorowe nie ma żadnego koloru.
    procedures.inaugurate.ruling: >-
      Nasze źródła różnią się co do tego, czy linia z dwóch pól nagradza cię za obie płytki, więc decyduje
      strona mapy.
    procedures.score_player.ruling: Budynek neutralny nie daje punktów nikomu, nawet graczowi, który go zasilił.
