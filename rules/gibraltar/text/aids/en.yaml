text:
  en:
    packs:
      gibraltar:
        setup: >-
          Lay the two overlays on the side board: one on the end conditions, and one on the second Nucleum
          space, in place of its Nucleum.

          Once the map is laid out, stand the coal-only Power Plant in Melilla.

    procedures:
      place_boat:
        brief: >-
          On any lane where you have none; {price_per_boat thaler} more for each Boat there. Never by the
          Special Directive.
