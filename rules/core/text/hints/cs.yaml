# Model-translated.
text:
  cs:
    phrases.play.word.hint: rada
    phrases.play.help.hint: poradí, co by zvolil bot expert a proč
    phrases.progress: pokrok v procentech
    phrases.hint.ask: Rada
    phrases.hint.advice: "Expert by zvolil „{choice}“. Na konci tohoto tahu tuto možnost odhaduje o {points} bodu výš než „{other}“."
    phrases.hint.close: "Expert by zvolil „{choice}“, ale za stejně dobré považuje i „{other}“."
    phrases.hint.final: "S ohledem na konečný výsledek hry by expert zvolil „{choice}“."
    phrases.hint.reason: "{term}: {points} b."
    phrases.hint.decimal_mark: ","
    phrases.hint.none: "Tyto balíčky nemají bota experta. Vytvoří ho příkaz „nucleum train“."
