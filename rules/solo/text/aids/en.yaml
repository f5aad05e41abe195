text:
  en:
    packs.solo:
      setup: >-
        Shuffle the Logic cards into a face-down deck, and put his die beside it.

        Count each Baron as a player for all that follows. You go first.
