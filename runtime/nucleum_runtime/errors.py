"""What can go wrong while playing."""


class IllegalChoice(ValueError):
    """The choice is not one of `game.choices()`. The game is unchanged."""


class BadSetup(ValueError):
    """The rule set has no such player count, option or language."""


class BadSave(ValueError):
    """The text is no saved game of this rule set."""


class RuleFault(RuntimeError):
    """The rules ask for something that cannot be. The message names their YAML line."""
