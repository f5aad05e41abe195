with:
  solo:
    text:
      pl:
        baron_rules.baron_chaining.companion:
          unless.baron_use.if: >-
            To była płytka akcji wiązanej, a na prawo od niej nie leżała blokada. Używa teraz tamtej płytki.
        procedures.baron_railway.companion:
          unless.conditions.require: To płytka akcji wiązanej, której nigdy nie układa się jako torów.
