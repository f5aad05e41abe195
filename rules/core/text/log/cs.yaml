# The log. Model-translated.
text:
  cs:
    phrases.log:
      and: a
      as_well_as: "{first} a také {last}"
      because: "{deed} ({cause})."
      detailed: "{name}: {detail}"
      itemized: "{deed}: {shares}."
      sole_share: "{deed} za {thing:acc}."
      sole_item: "{deed}, a to za {thing:acc}."
      share: "{amount} za {thing:acc}"
      turn: Tah {number} · {player}
      turn_with: "{turn}: {actions}"
      summed_up: "{heading} ({amounts})"
      to: do {name:gen}
      from: "{~z} {name:gen}"
      to_nothing: mimo hru
      marks: ({summary})
      face_down: skryt{-ý} {noun}
      moves: "{player} přesouvá {things:acc} {from} {to}."
      fetches: "{player} si bere {things:acc} {from} {to}."
      moves_several: "{player} přesouvá {from} {to} {things:acc}."
      fetches_several: "{player} si bere {from} {to} {things:acc}."
      goes: "{things} se přesouvá {from} {to}."
      go: "{things} se přesouvají {from} {to}."
      owns: "{player} si bere {things:acc}."
      disowns: "{things:acc} už nikdo nevlastní."
      chooses: "{player} vybírá {chosen}."
      chosen: "{thing:acc}"
      lone_candidate: "{priority}: v úvahu připadá jen {kept:nom}."
      announces: "{player} vyvolává událost „{event}“."
      announces_with: "{player} vyvolává událost „{event}“ pro {particulars}."
      particular: "{it:acc}"
      named_action: akci „{name}“
      an_action: akci

    phrases.log.skips:
      choose: "{player} vynechává {action}, protože nelze vybrat {things:acc}."
      pay: "{player} vynechává {action}, protože nemůže zaplatit {amounts}."
      amount: "{amount resource:acc}"
      require: "{player} vynechává {action}, protože podmínka „{condition}“ není splněna."

    phrases.log.of_thing:
      number.up: "{player} zvyšuje hodnotu „{field}“ {thing:gen} z {before} na {after}."
      number.down: "{player} snižuje hodnotu „{field}“ {thing:gen} z {before} na {after}."
      condition.up: "{player} označuje {thing:acc} jako „{field}“."
      condition.down: "{player} odstraňuje označení „{field}“ {~z} {thing:gen}."
      thing.up: "{player} určuje {after:acc} jako „{field}“ pro {thing:acc}."
      thing.down: "{before} ztrácí označení „{field}“ pro {thing:acc}."

    phrases.log.of_player:
      number.up: "{player} zvyšuje svou hodnotu „{field}“ z {before} na {after}."
      number.down: "{player} snižuje svou hodnotu „{field}“ z {before} na {after}."
      condition.up: "{player} dostává označení „{field}“."
      condition.down: "{player} ztrácí označení „{field}“."
      thing.up: "{player} určuje {after:acc} jako „{field}“."
      thing.down: "{player} už nemá {before:acc} jako „{field}“."

    phrases.log.of_game:
      number.up: Hodnota „{field}“ stoupá z {before} na {after}.
      number.down: Hodnota „{field}“ klesá z {before} na {after}.
      condition.up: Od této chvíle platí stav „{field}“.
      condition.down: Stav „{field}“ přestává platit.
      thing.up: Označení „{field}“ přechází na {after:acc}.
      thing.down: "{before} ztrácí označení „{field}“."

    kinds:
      areas.log.unnamed: "{noun} {name}"

    phrases.play:
      word.turns: tahy
      help.turns: shrne každý tah do jednoho řádku; s číslem tahu ho rozbalí i se zdůvodněním
      no_such_turn: Tah {number} neexistuje.
