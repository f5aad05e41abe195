# Model-translated.
with:
  experiment-f:
    text:
      de:
        action_tiles.F_chaining_1.name:
          english: F, Chaining 1
          translation: F, Kette 1
        action_tiles.F_chaining_2.name:
          english: F, Chaining 2
          translation: F, Kette 2
        action_tiles.F_chaining_3.name:
          english: F, Chaining 3
          translation: F, Kette 3
        verbs.advance_lowest_income.says:
          english: advance your lowest income by 1 step, choosing if there is a tie
          translation: erhöhe dein niedrigstes Einkommen um 1 Schritt (bei Gleichstand nach Wahl)
        verbs.advance_lowest_income.asks.track:
          english: Advance which of your lowest incomes?
          translation: Welches deiner niedrigsten Einkommen erhöhst du?
        verbs.take_cheapest_tile.says:
          english: take the rightmost tile from the market for free
          translation: nimm kostenlos das Plättchen ganz rechts im Markt
        technologies.F6.about:
          english: After fulfilling a Contract, advance your lowest income by 1 step, choosing if there is a tie. The Contract that unlocks this Technology does not count.
          translation: Nachdem du einen Auftrag erfüllt hast, erhöhe dein niedrigstes Einkommen um 1 Schritt (bei Gleichstand nach Wahl). Der Auftrag, der diese Technologie freischaltet, zählt nicht.
        verbs.advance_lowest_income.log.name:
          english: lowest income
          translation: niedrigstes Einkommen
        action_tiles.F_directive.name:
          english: Special Directive
          translation: Sonderdirektive
        action_tiles.F_directive.log.one: [die Sonderdirektive, die Sonderdirektive, der Sonderdirektive, der Sonderdirektive]
        packs.experiment-f.name:
          english: Experiment F
          translation: Experiment F
        technologies.F6.ruling:
          english: The lowest income is the least advanced marker. The step comes after the Contract's own reward.
          translation: Als niedrigstes Einkommen gilt das, dessen Marker am wenigsten weit vorgerückt ist. Du erhöhst es erst, nachdem du die Belohnung des Auftrags erhalten hast.
