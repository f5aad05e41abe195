text:
  pl:
    nouns.network.ruling: >-
      Pierwszy fragment torów przylegający do miasta daje ci sieć, nawet jeśli nie masz jeszcze nic zbudowanego.
    nouns.piece.ruling: >-
      Do kontraktu początkowego liczą się zarówno budynki miejskie, jak i kopalnie oraz turbiny. Miasta
      czterokolorowego nie zalicza się przy tym do żadnego koloru.
    procedures.inaugurate.ruling: >-
      Nasze źródła różnią się co do tego, czy na linii dwupolowej nagroda przysługuje za obie płytki, więc zależy to
      od strony mapy.
    procedures.score_player.ruling: Budynek neutralny nie daje punktów nikomu, nawet graczowi, który go zasilił.
