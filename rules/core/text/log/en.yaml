# The log: how any change is told, where a pack has no line of its own.
text:
  en:
    phrases.log:
      and: and
      as_well_as: "{first}, and {last}"  # where a member of the list is a list itself
      because: "{deed} ({cause})."
      detailed: "{name}, {detail}"
      itemized: "{deed}: {shares}."
      sole_share: "{deed} for {thing}."
      sole_item: "{deed}, all for {thing}."  # the same, after an event's line
      share: "{amount} for {thing}"
      turn: Turn {number} · {player}
      turn_with: "{turn}: {actions}"
      summed_up: "{heading} ({amounts})"
      to: to {name}
      from: from {name}
      to_nothing: out of the game
      marks: "[{summary}]"
      face_down: a face-down {noun}
      several: ""  # "the {noun}", before a list of their codes
      moves: "{player} moves {things} {from} {to}."
      fetches: ""  # in place of `moves`, to a place of the player's own
      moves_several: ""  # each of those for a list of things, which may read better last
      fetches_several: ""
      goes: "{things} goes {from} {to}."
      go: "{things} go {from} {to}."
      owns: "{player} takes {things}."
      disowns: Nobody owns {things} any more.
      chooses: "{player} chooses {chosen}."
      chosen: "{thing}"
      lone_candidate: "{priority}. Only {kept} is possible."
      announces: "{player} sets off “{event}”."
      announces_with: "{player} sets off “{event}” for {particulars}."
      particular: "{it}"
      named_action: “{name}”
      an_action: an action

    phrases.log.skips:
      choose: "{player} skips {action}, since there is no {things} to choose."
      pay: "{player} skips {action}, being unable to pay {amounts}."
      amount: "{amount resource}"
      require: "{player} skips {action}, since the condition “{condition}” is not met."

    phrases.log.of_thing:
      number.up: "{player} raises the {field} of {thing} from {before} to {after}."
      number.down: "{player} lowers the {field} of {thing} from {before} to {after}."
      condition.up: "{player} marks {thing} as “{field}”."
      condition.down: "{player} takes the mark “{field}” off {thing}."
      thing.up: "{player} makes {after} the {field} of {thing}."
      thing.down: "{before} is no longer the {field} of {thing}."

    phrases.log.of_player:
      number.up: "{player} raises their {field} from {before} to {after}."
      number.down: "{player} lowers their {field} from {before} to {after}."
      condition.up: "{player} gets the mark “{field}”."
      condition.down: "{player} loses the mark “{field}”."
      thing.up: "{player} makes {after} their {field}."
      thing.down: "{player} no longer has {before} as their {field}."

    phrases.log.of_game:
      number.up: The count “{field}” rises from {before} to {after}.
      number.down: The count “{field}” falls from {before} to {after}.
      condition.up: From now on, “{field}” holds.
      condition.down: “{field}” holds no longer.
      thing.up: The mark “{field}” passes to {after}.
      thing.down: "{before} loses the mark “{field}”."

    kinds:
      areas.log.unnamed: the {name}

    phrases.play:
      word.turns: turns
      help.turns: sums up each turn in a line; with a turn's number after it, unfolds that turn with its reasons
      no_such_turn: There is no turn {number}.
