# The grammar, and the phrases that rules are composed of.
text:
  en:
    grammar:
      before:
        a: [an, a, e, i, o, un, urb]
      # The plural of a noun that lists none, by its longest ending. A verb's third person goes the same way.
      plurals: {otherwise: s, s: ses, x: xes, z: zes, ch: ches, sh: shes, y: ies, ay: ays, ey: eys, oy: oys, man: men}
      prepositions: [of, for, in, on, at, to, with, under, out, off]
      conjunctions: [when, after, before, if]
      uncounted: [
        thaler, uranium, coal, electricity, steel, iron, copper, gold, silver, oil, gas, wood, stone, water, steam,
        fuel, waste, food, grain, cargo, freight, money, cash, influence, prestige, fame, knowledge, research,
        science, pollution, radiation, energy, power, heat, progress, reputation, unrest, morale,
        soot, smog, smoke, ash, slag, stability, loyalty, corruption, goodwill, luck, support,
      ]
      contractions: {an other: another}
      determiners: [the, a, an, your]
      participles: [ed, ing, en, able, ible, ful, less, ive]
      pronouns: anywhere
      endings:
        it: {one: it, many: them}
        is: {one: is, many: are}
      moods: [infinitive, you, third]
      regular_verbs: [same, same, plural]
      verbs:
        do: [do, do, does]
        go: [go, go, goes]
        have: [have, have, has]
      not_verbs: [the, a, an, each, every, all, this, that, it, you, your, he, his, if, when, whenever, whatever, there]
      exchange: infinitive
      commas.between_subjects: never
      voices:
        they:
          subject: they
          mood: you
          swaps:
            you: they
            your: their
            yours: theirs
            costs you: costs them
            for you: for them
            "{things} than you": "{things} than them"
            "{things} as you": "{things} as them"
        he:
          subject: he
          swaps:
            you: he
            your: his
            yours: his
            you have: he has
            you are: he is
            you do: he does
            you own: he owns
            you meet: he meets
            you become: he becomes
            costs you: costs him
            for you: for him
            "{things} than you": "{things} than him"
            "{things} as you": "{things} as him"
            scores you: scores him
            you use: he uses
            you pay: he pays
            you lose: he loses
            you also produce: he also produces
            you Energize: he Energizes
            you Urbanize: he Urbanizes
        who:
          swaps: {you have: has}
        who_many:
          swaps: {you have: have}

    phrases:
      # Articles and pointers
      my: your {noun}
      the: the {noun}
      the_my: your {noun}
      own_my: your {noun}
      a: "{~a} {noun}"
      a_my: one of your {noun:many}
      a_my_subject: ""
      each: each {noun}
      each_my: each of your {noun:many}
      each_my_subject: ""
      'no': no {noun}
      no_my: no {noun}
      all: all {noun}
      all_my: all your {noun}
      of_yours: "{noun} of yours"
      this: this {noun}
      that: that {noun}
      those: those {noun}
      first_one: the first {noun}
      second_one: the second {noun}
      third_one: the third {noun}
      candidate: the {noun} in question
      picked.chosen: "{noun} chosen"
      picked.drawn: "{noun} drawn"
      others: other {noun}
      other_players: other {noun}
      of_your_choice: any one {noun}
      rival: "{noun} of other players"
      every: "{noun} (in play or not)"

      # Names, and words that have only an id
      apposition: "{noun} {name}"
      called: "{name}"
      places_called: the {name}
      areas_called: your {name}
      quoted: “{name}”
      term: the {name}
      variable: "{name}"
      normally: "{noun} (normally {usual})"
      option_value: the number chosen for {name}
      unlisted_noun: "{name}"
      unlisted_adjective: "{name} {noun}"
      unlisted_state: "{noun} {name}"
      unlisted_field: "{name}"
      unlisted_count: number of {name}
      unlisted_effect: “{name}” effect
      argument: "{name}: {value}"
      labelled: ""  # "{label}: {text}", for a language that wants more than a colon
      marked_part: ""  # for a language that wants more than "[{marks}] {rule}"
      copies: "{count} copies"
      only_if: "{what}, if {condition}"
      if_given: "{what}, if an effect says so"

      # Describing things
      in: "{noun} in {other}"
      in_it: "{noun} there"
      within: in {other}
      from: "{noun} from {other}"
      from_it: "{noun} from there"
      outside: "{noun} outside {other}"
      holding: "{noun} with {other}"
      holding_mine: "{noun} with any of {other:many}"
      without: "{noun} with no {other}"
      except: "{noun} other than {other:the}"
      one_of: "one of {other}"
      each_of: "each of {other}"
      intersection: "{noun} among {other:the}"
      gathered: different {noun} among {other:the}
      office: {whose: "", vacant: "", held: "", take: ""}
      range_of_figures: ""
      without_unlisted: ""
      range: "{noun} from {least} to {most}"
      range_limited: "{noun} from {least} to {most} (but no more than {limit})"
      named_by: "{field} of {subject}"
      named_by_it: its {field}
      named_by_you: your {field}
      belonging: "{noun} of {subject}"
      belonging_it: its {noun}
      belonging_you: your {noun}
      owner: owner of {subject}
      owner_it: its owner
      place: "{noun} that holds {subject}"
      place_it: its {noun}
      things_if: "{noun} (if {condition}; otherwise {otherwise})"
      in_order: "{noun} (in rising order of {order})"
      in_falling_order: "{noun} (in falling order of {order})"
      starting_with: "{noun} (in order, starting with {first:the})"
      where: "{noun} (provided that {condition})"
      where_there: "{noun} where {condition}"
      whose: "{noun} whose {condition}"
      lacking: "{noun} with no {field}"
      whose_is_yours: "{noun} whose {field} is yours"
      showing: "{noun} whose {field} shows {what}"
      whose_met: "{noun} whose {field} you meet"
      who: "{noun} who {condition}"
      who_many: "{noun} who {condition}"
      that_is_not: "{noun} that {-is} not {adjective}"
      and_also: "{noun} and"
      unowned: "{noun} that nobody owns"
      not_unowned: "{noun} that somebody owns"
      not_owned_by_you: "{noun} that you do not own"
      owned_by: "{noun} owned by {owner}"
      not_owned_by: "{noun} not owned by {owner}"
      with_most: "{noun} with the most {things}"
      with_fewest: "{noun} with the fewest {things}"
      with_most_mine: "{noun} where you have the most {things}"
      with_fewest_mine: "{noun} where you have the fewest {things}"
      with_highest: "{noun} with the highest {field}"
      with_lowest: "{noun} with the lowest {field}"
      with_highest_of: "{noun} with the highest result (counting {measure})"
      with_lowest_of: "{noun} with the lowest result (counting {measure})"
      beside_you.at_least: "{noun} with at least as many {things} as you"
      beside_you.more_than: "{noun} with more {things} than you"
      beside_you.at_most: "{noun} with no more {things} than you"
      beside_you.less_than: "{noun} with fewer {things} than you"
      beside_you.exactly: "{noun} with as many {things} as you"
      like_yours.more_than: "{noun} whose {measure} is higher than yours"
      like_yours.at_least: "{noun} whose {measure} is no lower than yours"
      like_yours.less_than: "{noun} whose {measure} is lower than yours"
      like_yours.at_most: "{noun} whose {measure} is no higher than yours"
      like_yours.exactly: "{noun} whose {measure} equals yours"

      # Numbers
      count: the number of {things:many}
      count_uncounted: "{things}"
      players: the number of players
      field_of: the {field} of {subject}
      field_of_it: its {field}
      field_of_you: your {field}
      field_of_its: "{part} {field}"
      resource_of: the number of {things} held by {subject}
      printed: "figure for {what} in the {field}"
      position: the position of {subject}
      position_it: its position
      seat: the seat number of {subject}
      seat_you: your seat number
      plus: "{a} plus {b}"
      minus: "{a} minus {b}"
      times: "{a} × {b}"
      divided: "{a} divided by {b} (rounded down)"
      figure: ""
      half_count: ""
      as_many_twice: ""
      twice: twice {a}
      half: half {a} (rounded down)
      up_to: "{noun} (up to {limit})"
      no_less_than: "{noun} (at least {limit})"
      number_if: "{then} if {condition}, and otherwise {otherwise}"
      fields.sum: the total {field} of {things:the}
      fields.highest: the highest {field} among {things:the}
      fields.lowest: the lowest {field} among {things:the}
      owned.sum: the number of {things} that {players:the} have in all
      owned.highest: the most {things} that any {players:one} has
      owned.lowest: the fewest {things} that any {players:one} has
      over.sum: "{each}, added up"
      over.highest: "{each} (only the highest counts)"
      over.lowest: "{each} (only the lowest counts)"

      # Amounts
      per: "{noun} for {things:each}"
      per_owned: "{noun} for {things:each} that you have"
      amounts_for_each: ""  # "for {things:each} {amounts}", where that can follow the verb
      per_every: "{noun} for every {things}"
      per_every_mine: "{noun} for every {things} that you have"
      amount_if: "{noun} if {condition}"
      and_more: "{a}, plus {b}"
      and_less: "{a}, less {b}"
      or_instead: "{a}, or instead {b}"
      as_many: "{things} equal to {number}"
      summed: "{things} for {members:each}, equal to {number}"
      that_many: that many {noun}
      times_as_many: "{factor} times {noun}"
      twice_as_many: twice {noun}
      all_of: all your {noun}
      half_of: half your {noun} (rounded down)
      at_least: at least {noun}
      more_than: more than {noun}
      at_most: at most {noun}
      less_than: less than {noun}
      fewer_than: fewer than {noun}
      exactly: exactly {noun}

      # Conditions
      compared.at_least: "{a} is at least {b}"
      compared.more_than: "{a} is more than {b}"
      compared.at_most: "{a} is at most {b}"
      compared.less_than: "{a} is less than {b}"
      compared.exactly: "{a} equals {b}"
      than_theirs.at_least: "{a} equals or exceeds that of {player}"
      than_theirs.more_than: "{a} is higher than that of {player}"
      than_theirs.at_most: "{a} equals or falls below that of {player}"
      than_theirs.less_than: "{a} is lower than that of {player}"
      have: you have {amount}
      have_any: you have at least {one}
      have_none: you have {things:no}
      have_in: you have {things} {where}
      have_in_all: "you have {amount} in all"
      have_most: you have the most {things} (alone or tied)
      untied.highest: "one player alone has the most {things}"
      untied.lowest: "one player alone has the fewest {things}"
      have_fewest: you have the fewest {things} (alone or tied)
      have_more.at_least: you have at least as many {things} as {other}
      have_more.more_than: you have more {things} than {other}
      have_more.at_most: you have no more {things} than {other}
      have_more.less_than: you have fewer {things} than {other}
      have_more.exactly: you have as many {things} as {other}
      have_more_than.at_least: you have at least as many {things} as {player}
      have_more_than.more_than: you have more {things} than {player}
      have_more_than.at_most: you have no more {things} than {player}
      have_more_than.less_than: you have fewer {things} than {player}
      have_more_than.exactly: you have as many {things} as {player}
      player_who: "{player} {condition}"
      amounts_to: "{a} is {b}"
      there_are: there are {amount}
      any: there is at least {one}
      none: there are {things:no}
      absent: there is no such {things}
      not_absent: there is such {things:a}
      lacks: "{subject} has no {field}"
      not_lacks: "{subject} has {~a} {field}"
      is: "{a:the} is {b:the}"
      not_is: "{a:the} is not {b:the}"
      is_you: you are {b:the}
      not_is_you: you are not {b:the}
      among: "{a:the} is {b:a}"
      not_among: "{a:the} is not {b:a}"
      among_you: you are {b:a}
      not_among_you: you are not {b:a}
      is_so: "{a} is {adjective}"
      not_is_so: "{a} is not {adjective}"
      marked_you: you have the mark {name}
      not_marked_you: you do not have the mark {name}
      marked: ""
      not_marked: ""
      marked_in_play: "{a} is marked as {name}"
      not_marked_in_play: "{a} is not marked as {name}"
      lies_in: "{a} is {where}"
      not_lies_in: "{a} is not {where}"
      you_own: you own {a}
      not_you_own: you do not own {a}
      nobody_owns: nobody owns {a}
      not_nobody_owns: somebody owns {a}
      met: you meet {what}
      not_met: you do not meet {what}
      in_effect: "{name} is in effect"
      not_in_effect: "{name} is not in effect"
      option_on: the game is played with {name}
      not_option_on: the game is played without {name}
      and: "{a} and {b}"
      or: "{a} or {b}"
      not: it is not so that {condition}
      'true': always
      'false': never
      holds: "{what} holds"
      given: an effect says {name}
      not_given: no effect says {name}
      can: you are able to {action}
      able: you can {action}
      not_able: you cannot {action}
      condition_if: "{then} if {condition}, and otherwise {otherwise}"
      builtin.all: for {a:each}, {b}
      builtin.sum: the sum, for {a:each}, of {b}
      builtin.highest: the highest value, among {a:the}, of {b}
      builtin.lowest: the lowest value, among {a:the}, of {b}
      builtin.gather: "{noun} (for {a:each}: {b})"
      builtin.first: first {noun} among {a:the}
      builtin.last: last {noun} among {a:the}
      builtin.item: "{noun} at position {b} among {a:the}"
      builtin.min: the lowest of {a}
      builtin.max: the highest of {a}
      builtin.tiers: "{c}, as {a} reaches {b}"
      builtin.reach: "{noun} that {b:the} join to {a:the}"
      builtin.for_player: "{b} (from the view of {a})"

      # Commands. Each starts with its verb, which `grammar.verbs` puts in other moods.
      gain: gain {amounts}
      pay: pay {amounts}
      pay_to: pay {amounts} to {recipient}
      lose: lose {amounts}
      lose_above: lose all your {things} above {kept}
      lose_all_but: "lose all your {things}, except for a number equal to {kept}"
      choose: choose {things:a}
      choose_by: choose {things:a}, going by {priority}
      draw: draw {things:a.from} at random
      note: note {things:the}
      note_whether: note whether {condition}, as {name}
      move: move {things:the} to {place:the}
      put_into: move {things:the} to {place}
      put_onto: put {things:the} on {place}
      take: take {things:the} as your own
      take_into: take {things:the} into {place}
      take_onto: take {things:the} onto {place}
      give: give {things:the} to {recipient}
      give_up: leave {things:the} without an owner
      give_up_into: return {things:the} to {place}
      give_up_onto: return {things:the} to {place}
      mark: mark {subject} as {name}
      unmark: remove the mark {name} from {subject}
      mark_as: mark {subject} as {adjective}
      unmark_as: mark {subject} as no longer {adjective}
      mark_you: take the mark {name}
      unmark_you: lose the mark {name}
      set: set {target} to {value:the}
      add: "{target} changes by {value}"
      increase: increase {target} by {value}
      to_at_most: "{action} (to no more than {limit})"
      to_at_least: "{action} (to no less than {limit})"
      to_at_most_named: ""
      to_at_least_named: ""
      decrease: reduce {target} by {value}
      increase_by: ""
      decrease_by: ""
      resolve: resolve the {field} of {subject}
      resolve_it: resolve its {field}
      perform: carry out {verb}
      again: do all this again
      do_so: "do so"
      pass: do nothing
      repeat_this: do this
      one_of_these: "do one of these: {options}"
      scores_points: score {points point}
      loses_points: lose {points point}
      prefer: prefer {things:a} such that {test}
      prefer_this: prefer {things:a}
      prefer_most: prefer {things:the} for which {test} is highest
      prefer_least: prefer {things:the} for which {test} is lowest

      # What happens, whoever acts
      require: this is possible only if {condition}
      let: "{name} is {value:the}"
      become: "{value:the} becomes {target}"
      become_you: you become {target}
      clear: "{target} is cleared"
      begin: "{name} comes into effect"
      cease: "{name} ends"
      announce: this counts as {event}
      also_triggers: whatever works {when} works now too
      limited: this works only {limit}
      once_per_game: once per game
      not_for: this does not apply to {subject}
      narrow_down: "Narrow the choice by each of these in turn, skipping any that nothing meets"
      option_usual: this option is used unless you agree otherwise
      option_unusual: agree before the game whether to play with this option
      option_number: before the game, agree on a number from {least} to {most} (normally {usual})

      # Joining clauses
      then: "{a}, then {b}"
      next: then {action}
      next_anyway: "then, either way, {action}"
      do_this: "do this: {steps}"
      do_this_fork: "do this: {steps}"
      either: either {first} or {last}
      either_amount: ""  # "{first} or {last}", for a language that says their verb only once
      may: you may {action}
      may_do: you may {action}
      may_do_this: "you may do this: {action}"
      if_you_do: if you do, {action}
      in_exchange: "{price} to {reward}"
      try: if you can, {action}
      if_and_able: "if {condition} and you can, {action}"
      if_able: "{action} if you can"
      if: if {condition}, {action}
      otherwise: "{a}; otherwise, {b}"
      for_each: for {things:each}, {action}
      each_time: "{action} for {things:each}"
      repeat: "{action} {times time}"
      repeat_so_often: "{action} that many times"
      repeat_twice: "{action} twice"
      repeat_as_often: "{action} as many times as {number}"
      while: as long as {condition}, {action}

      # Other people
      in_turn.forwards: "in turn order, {action}"
      in_turn.backwards: "in reverse turn order, {action}"
      as: "{player:the} does this: {action}"
      third: "{subject} {action}"
      third_may: "{subject} may {action}"
      for_each_player: for {players}, {action}
      but_instead: "{action} instead"
      any_player: any player
      another_player: another player

      # Abilities
      supply.shared: "the game has {pieces}"
      supply.each: "each player has {pieces}"
      supply.placed: "the game starts with {pieces} {where}"
      supply.yours: "you start with {pieces} {where}"
      supply.active: "you have the abilities of {things:the}"
      supply.state: "show {fields} on {things:each} with any spare tokens"
      supply.lifetime: "all of this holds only as long as {condition}"
      supply.active_for_all: "the abilities of {things:the} work for every player"
      supply.effects: unless it names other players, the text of {things:a} is only for the player who resolves it
      supply.counter: "each player keeps count of their {things} with any spare tokens, from 0 unless setup gives some"
      supply.tally: "each player keeps count of {fields} with any spare tokens, from 0 unless setup changes it"
      supply.marked: "mark {name} with any spare token, once setup or a rule has picked one"
      supply.variable: "{name} is shared by all players, and starts at 0 unless setup changes it; keep count with any spare tokens"
      now: at once, {action}
      after: "{when}, {action}"
      after_clause: "{when}, {action}"
      after_anyone: "{when} (yours or another player's), {action}"
      after_anyone_clause: ""
      after_rivals: "{when} (only another player's), {action}"
      after_rivals_clause: ""
      after_event: after {event}
      after_verb: after {verb}
      when_over: once {verb} is over
      before_verb: before {verb}
      whenever: whenever {subject} {action}
      after_subject: "after {subject} {action}"
      whenever_you: whenever you {action}
      instead: in place of {verb}, {action}
      would: when you would {usual}, instead {action}
      offers: "{verb} gives you one more option: {action}"
      scores: at the end of the game, score {points point}
      at_the_end: at the end of the game, {action}
      rule_if: "{rule} if {condition}"
      rule_unless: "{rule} ({amount} instead if {condition})"
      rule_at: "{where}, {rule}"
      rule_where: "{rule}, where {name} is {number}"
      modifies.sum: "{value} is {amount} higher"
      modifies.lower: "{value} is {amount} lower"
      modifies.product: "{value} is multiplied by {amount}"
      modifies.max: "{value} is at least {amount}"
      modifies.min: "{value} is at most {amount}"
      modifies.any: "{value} also applies if {amount}"
      modifies.union: "{value} also include {amount:the}"
