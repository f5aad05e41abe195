text:
  en:
    adjectives:
      chaining: Chaining

    fields:
      chaining: Chaining

    procedures:
      play_tile:
        steps:
          chain: >-
            If it is a Chaining tile, finish its action. You may then play a tile that is not Chaining on
            top of it, even the Special Directive, and take that one's actions. This allows no further Contract.
            A Chaining tile is never laid as a railway, and counts as an Action tile in every other way.
        labels: {'yes': Play another tile on top}

    verbs:
      play_on_top:
        asks: {top: 'Play which tile on top?'}
