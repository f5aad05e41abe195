# The log. Model-translated.
text:
  pl:
    phrases.log:
      and: i
      as_well_as: "{first} oraz {last}"
      because: "{deed} ({cause})."
      detailed: "{name}: {detail}"
      itemized: "{deed}: {shares}."
      sole_share: "{deed} za {thing:acc}."
      sole_item: "{deed} – za {thing:acc}."
      share: "{amount} za {thing:acc}"
      turn: Tura {number} · {player}
      turn_with: "{turn}: {actions}"
      summed_up: "{heading} ({amounts})"
      to: do {name:gen}
      from: "{~z} {name:gen}"
      to_nothing: poza grę
      marks: "({summary})"
      face_down: zakryt{-y} {noun}
      moves: "{player} przenosi {things:acc} {from} {to}."
      fetches: "{player} bierze {things:acc} {from} {to}."
      moves_several: "{player} przenosi {from} {to} {things:acc}."
      fetches_several: "{player} bierze {from} {to} {things:acc}."
      goes: "{things} trafia {from} {to}."
      go: "{things} trafiają {from} {to}."
      owns: "{player} bierze {things:acc}."
      disowns: Nikt nie ma już {things:gen}.
      chooses: "{player} wybiera {chosen}."
      chosen: "{thing:acc}"
      lone_candidate: "{priority}: w grę wchodzi tylko {kept:nom}."
      announces: "{player} wywołuje zdarzenie „{event}”."
      announces_with: "{player} wywołuje zdarzenie „{event}” dla {particulars}."
      particular: "{it:gen}"
      named_action: akcję „{name}”
      an_action: akcję

    phrases.log.skips:
      choose: "{player} pomija {action}, bo nie ma {things:gen} do wyboru."
      pay: "{player} pomija {action}, bo nie może zapłacić {amounts}."
      amount: "{amount resource:gen}"
      require: "{player} pomija {action}, bo warunek „{condition}” nie jest spełniony."

    phrases.log.of_thing:
      number.up: "{player} zwiększa licznik „{field}” {thing:gen} z {before} do {after}."
      number.down: "{player} zmniejsza licznik „{field}” {thing:gen} z {before} do {after}."
      condition.up: "{player} oznacza {thing:acc} jako „{field}”."
      condition.down: "{player} zdejmuje oznaczenie „{field}” {~z} {thing:gen}."
      thing.up: "{player} wskazuje {after:acc} jako „{field}” dla {thing:gen}."
      thing.down: "{before} traci oznaczenie „{field}” dla {thing:gen}."

    phrases.log.of_player:
      number.up: "{player} zwiększa swój licznik „{field}” z {before} do {after}."
      number.down: "{player} zmniejsza swój licznik „{field}” z {before} do {after}."
      condition.up: "{player} otrzymuje oznaczenie „{field}”."
      condition.down: "{player} traci oznaczenie „{field}”."
      thing.up: "{player} wskazuje {after:acc} jako „{field}”."
      thing.down: "{player} nie ma już {before:gen} jako „{field}”."

    phrases.log.of_game:
      number.up: Licznik „{field}” rośnie z {before} do {after}.
      number.down: Licznik „{field}” spada z {before} do {after}.
      condition.up: Od teraz obowiązuje stan „{field}”.
      condition.down: Stan „{field}” przestaje obowiązywać.
      thing.up: Oznaczenie „{field}” przechodzi na {after:acc}.
      thing.down: "{before} traci oznaczenie „{field}”."

    kinds:
      areas.log.unnamed: "{noun} {name}"

    phrases.play:
      word.turns: tury
      help.turns: streszcza każdą turę w jednym wierszu; z numerem tury rozwija ją wraz z uzasadnieniami
      no_such_turn: Nie ma tury {number}.
