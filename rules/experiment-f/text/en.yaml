text:
  en:
    action_tiles:
      F_chaining_1:
        name: F, Chaining 1
      F_chaining_2:
        name: F, Chaining 2
      F_chaining_3:
        name: F, Chaining 3

    verbs:
      advance_lowest_income:
        says: advance your lowest income by 1 step, choosing if there is a tie
        asks: {track: 'Advance which of your lowest incomes?'}
      take_cheapest_tile: {says: take the rightmost tile from the market for free}
    procedures:
      fulfill_contract:
        steps:
          lowest_income: ""
    technologies:
      F6:
        about: >-
          After fulfilling a Contract, advance your lowest income by 1 step, choosing if there is a tie. The
          Contract that unlocks this Technology does not count.
