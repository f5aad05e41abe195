# Model-translated.
text:
  pl:
    phrases.play.word.hint: podpowiedź
    phrases.play.help.hint: pokazuje, co i dlaczego wybrałby bot ekspert
    phrases.progress: postęp w procentach
    phrases.hint.ask: Podpowiedź
    phrases.hint.advice: "Ekspert wybrałby opcję „{choice}”. Szacuje, że na koniec tej tury da ona o {points} pkt więcej niż „{other}”."
    phrases.hint.close: "Ekspert wybrałby opcję „{choice}”, ale za równie dobrą uważa opcję „{other}”."
    phrases.hint.final: "Ekspert wybrałby opcję „{choice}”, kierując się końcowym wynikiem gry."
    phrases.hint.reason: "{term}: {points} pkt"
    phrases.hint.decimal_mark: ","
    phrases.hint.none: "Te pakiety nie mają bota eksperta. Tworzy go polecenie „nucleum train”."
