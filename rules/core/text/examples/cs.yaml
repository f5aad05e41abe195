text:
  cs:
    phrases:
      example: Příklad
      examples: Další příklady
      example_setup: připravte situaci jako {player}
