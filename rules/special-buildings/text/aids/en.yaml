text:
  en:
    packs:
      special-buildings:
        setup: >-
          Lay the Urbanize Offer board by the map, and give each player their Urbanize markers
          ({urbanize_markers}).
