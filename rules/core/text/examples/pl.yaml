text:
  pl:
    phrases:
      example: Przykład
      examples: Pozostałe przykłady
      example_setup: przygotuj sytuację jako {player}
