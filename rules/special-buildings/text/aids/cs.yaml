text:
  cs:
    packs:
      special-buildings:
        setup: >-
          Položte desku nabídky urbanizace vedle mapy a dejte každému hráči jeho žetony urbanizace
          ({urbanize_markers}).
