with:
  solo:
    text:
      en:
        baron_rules.baron_chaining.companion:
          unless.baron_use.if: >-
            It was a Chaining tile, and the tile that lay to its right is not the stopblock. He now uses
            that one.
        procedures.baron_railway.companion:
          unless.conditions.require: It is a Chaining tile, which is never a railway.
