text:
  pl:
    packs:
      special-buildings:
        setup: >-
          Połóż planszę oferty urbanizacji obok mapy i daj każdemu graczowi jego znaczniki urbanizacji
          ({urbanize_markers}).
