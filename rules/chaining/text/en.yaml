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
        says: play a tile that is no Chaining tile from your hand on top, and {+take} its actions
with:
  solo:

    text:
      en:
        baron_rules:
          baron_chaining:
            name: The Baron and Chaining tiles
            about: >-
              A Chaining tile always gives the Baron a regular turn. He then uses the tile to its right as
              if the die had picked it, unless that is the stopblock. Each goes to the end of the row in turn,
              unless it is laid as a railway.
