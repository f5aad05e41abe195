text:
  en:
    packs:
      court:
        setup: >-
          In a real box, the tiles to take out are those that its rulebook pictures, and each Experiment
          swaps a starting tile for the one with the Court action.

          Lay the Court board by the map, and its overlays on the side board. Add the new Workers to each
          player's own.

    procedures:
      court_action:
        brief: >-
          Put the Worker in a Party, and take its benefit. Check for its Leader, and for the Dominant Party.
