text:
  en:
    phrases.play.word.hint: hint
    phrases.play.help.hint: "gives the expert bot's choice, and what decided it"
    phrases.progress: progress in per cent
    phrases.hint.ask: Hint
    phrases.hint.advice: "The expert would choose “{choice}”. By the end of this turn it is an estimated {points} points better than “{other}”."
    phrases.hint.close: "The expert would choose “{choice}”, but finds “{other}” just as good."
    phrases.hint.final: "The expert would choose “{choice}”, going by how the game ends."
    phrases.hint.reason: "{term}: {points} points"
    phrases.hint.decimal_mark: "."
    phrases.hint.none: "These packs have no expert to ask. “nucleum train” makes one."
