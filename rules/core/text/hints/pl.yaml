# Model-translated.
text:
  pl:
    phrases.play.word.hint: podpowiedź
    phrases.play.help.hint: podaje wybór bota eksperta i to, co o nim przesądziło
    phrases.progress: postęp w procentach
    phrases.hint.ask: Podpowiedź
    phrases.hint.advice: "Ekspert wybrałby „{choice}”. Na koniec tej tury szacuje tę opcję o {points} pkt wyżej niż „{other}”."
    phrases.hint.close: "Ekspert wybrałby „{choice}”, ale równie dobrze ocenia „{other}”."
    phrases.hint.final: "Ekspert wybrałby „{choice}”, kierując się końcowym wynikiem gry."
    phrases.hint.reason: "{term}: {points}"
    phrases.hint.decimal_mark: ","
    phrases.hint.none: "Te pakiety nie mają bota eksperta. Tworzy go polecenie „nucleum train”."
