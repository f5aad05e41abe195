text:
  en:
    phrases:
      example: Example
      examples: Further examples
      example_setup: set it up as {player}
