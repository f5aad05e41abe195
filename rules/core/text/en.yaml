text:
  en:
    grammar:
      before:
        a: [an, a, e, i, o, un, urb]

    nouns:
      player: {one: player, many: players}
      place: {one: place, many: places}
      area: {one: area, many: areas}
      thing: {one: thing, many: things}
      number: {one: number, many: numbers}
      point: {one: point, many: points}
      time: {one: time, many: times}
      me: {one: you}
      nothing: {one: nothing}
      ability: {one: your abilities}

    fields:
      abilities: effect
      now: immediate effect
      scores: final score
      hidden: hidden
      private: private

    phrases:
      my: your {noun}
      the: the {noun}
      the_my: your {noun}
      a: "{~a} {noun}"
      a_my: one of your {noun:many}
      each: each {noun}
      each_my: each of your {noun:many}
      'no': no {noun}
      no_my: no {noun}
      this: this {noun}
      that: that {noun}
      those: those {noun}
      rival: "{noun} of other players"
      every: "{noun} (in play or not)"
      apposition: "{noun} {name}"
      called: "{name}"
      quoted: “{name}”
      argument: "{name}: {value}"
      only_if: "{what}, if {condition}"
      where: "{noun} (provided that {condition})"
      in: "{noun} in {other}"
      holding: "{noun} with {other}"
      except: "{noun} other than {other}"
      intersection: "{noun} among {other:the}"
      range: "{noun} from {least} to {most}"
      named_by: "{noun} of {subject} ({field})"
      owner: "{noun} who owns {subject}"
      place: "{noun} with {subject}"
      things_if: "{noun} (if {condition}; otherwise {otherwise})"
      in_order: "{noun} (in rising order of {order})"
      count: the number of {things:many}
      players: the number of players
      field_of: the {field} of {subject}
      position: the position of {subject}
      plus: "{a} plus {b}"
      minus: "{a} minus {b}"
      times: "{a} × {b}"
      divided: "{a} divided by {b} (rounded down)"
      number_if: "{then} if {condition}, and otherwise {otherwise}"
      per: "{noun} for {things:each}"
      amount_if: "{noun} if {condition}"
      as_many: "{things} equal to {number}"
      at_least: at least {noun}
      more_than: more than {noun}
      at_most: at most {noun}
      less_than: less than {noun}
      exactly: exactly {noun}
      compared:
        at_least: "{a} is at least {b}"
        more_than: "{a} is more than {b}"
        at_most: "{a} is at most {b}"
        less_than: "{a} is less than {b}"
        exactly: "{a} equals {b}"
      have: you have {amount}
      amounts_to: "{a} is {b}"
      have_any: you have at least {one}
      have_none: you have {things:no}
      any: there is at least {one}
      none: there are {things:no}
      is: "{a:the} is {b:the}"
      not_is: "{a:the} is not {b:the}"
      among: "{a:the} is {b:a}"
      not_among: "{a:the} is not {b:a}"
      and: "{a} and {b}"
      or: "{a} or {b}"
      not: it is not so that {condition}
      'true': always
      'false': never
      holds: "{what} holds"
      can: you are able to {action}
      condition_if: "{then} if {condition}, and otherwise {otherwise}"
      builtin:
        all: for {a:each}, {b}
        sum: the total, over {a:the}, of {b}
        highest: the highest value, among {a:the}, of {b}
        lowest: the lowest value, among {a:the}, of {b}
        gather: "{noun} (for {a:each}: {b})"
        first: first {noun} among {a:the}
        last: last {noun} among {a:the}
        item: "{noun} at position {b} among {a:the}"
        min: the lowest of {a}
        max: the highest of {a}
        tiers: "{c}, as {a} reaches {b}"
        reach: "{noun} that {b:the} join to {a:the}"
        for_player: "{b} (from the view of {a})"
      gain: gain {amounts}
      pay: pay {amounts}
      lose: lose {amounts}
      require: check that {condition}
      let: let {name} be {value:the}
      choose: choose {things:a}
      choose_by: choose {things:a}, going by {priority}
      draw: pick {things:a} at random
      either: either {first} or {last}
      may: you may {action}
      try: if you can, {action}
      if: if {condition}, {action}
      otherwise: "{a}; otherwise {b}"
      then: "{a}, then {b}"
      for_each: for {things:each}, {action}
      repeat: "{action} (do this {times time})"
      while: as long as {condition}, {action}
      as: "{player:the} does this: {action}"
      move: move {things:the} to {place:the}
      set: "{target} becomes {value:the}"
      add: "{target} changes by {value}"
      resolve: carry out the {field} of {subject}
      announce: this counts as {event}
      perform: carry out {verb}
      pass: do nothing
      now: at once, {action}
      after: "{when}, {action}"
      after_anyone: "{when} (yours or another player's), {action}"
      after_event: after {event}
      instead: in place of {verb}, {action}
      offers: "{verb} gives you one more option: {action}"
      scores: at the end of the game, score {points point}
      modifies:
        sum: add {amount} to {value}
        product: multiply {value} by {amount}
        max: "{value} is at least {amount}"
        min: "{value} is at most {amount}"
        any: "{value} also applies if {amount}"
        union: "{value} include {amount:the}"
      prefer: prefer {things:a} such that {test}
      prefer_most: prefer {things:the} for which {test} is highest
      log:
        gain: "{player} gains {amount resource}."
        pay: "{player} pays {amount resource}."
        lose: "{player} loses {amount resource}."
        candidates: "{priority}. The candidates: {kept}."
        narrowed: "→ {preference} Ruled out: {dropped}. Left: {kept}."
      choose_option: Choose one
      decline: Decline
      yes_answer: 'yes'
      no_answer: 'no'
      plain: plain
      house_ruling: House ruling
      reference: Rule reference
      contents: Contents
      further_components: Further rules and components
      changes: Options and changes
      rulings: Further house rulings
      preface: >-
        This is an unofficial reference, generated from the same rules that the playable game runs on. Where
        it differs from the rulebook in your box, trust the rulebook.
      stand_ins: >-
        Whatever is marked † is a stand-in: we could not find out what the published game says, so we made
        something up that plays well. A house ruling settles a question that our sources leave open.
      translation: ""
      footnote: † A stand-in, not taken from the published game.
      prefer_this: prefer {things:a}
      play:
        commands: "Type a number, or: board · why · text NAME · log · undo · help · quit"
        word:
          board: board
          why: why
          text: text
          log: log
          undo: undo
          help: help
          quit: quit
        help:
          board: "shows the whole table, or the part that you name after it: {panels}"
          why: explains the last turn of an automatic opponent
          text: gives the text of a component or rule, by its id or name
          log: shows all that has happened
          undo: takes back the last choice
          help: shows this; a command's first letters are enough
          quit: stops; the game is saved after every move
        unknown: That is neither a choice from 1 to {most} nor a command.
        not_found: Nothing here is called {name}.
        nothing_to_explain: No automatic opponent has moved yet.
        nothing_to_undo: There is nothing to take back.
        undo_warning: >-
          Something was drawn or rolled since that choice, and you have seen it. Take it back anyway? ({yes}/{no})
        undone: Taken back.
        saved: "The game is saved. To go on: {command}"
        followed: The game has gone on in another window, and those moves are kept.
        ask_again: What you typed was not used. This is how the game stands now.
        kept_beside: >-
          Another program has changed {file}, which is left as it is. This game is saved to {other} from now
          on.
        kept_meanwhile: >-
          {file} cannot be written; another program may have it open. Until it can be, the game is saved to
          {other}.
        not_saved: >-
          The game cannot be saved, to {file} or beside it. You may play on, and saving is tried again at
          every move.
        saved_again: The game is saved to {file} again.
        final_scores: Final scores
        total: Total
        winners: "Won by: {players}"
      serve:
        workshop: Workshop
        table: Table
        packs: Packs
        language: Language
        apply: Apply
        search: Search components
        own: From your packs
        found: "Shown: {shown} of {found}"
        last_good: The packs have errors. What you see is the last version that had none.
        warnings: "Warnings: {count}"
        origins: Where its values come from
        scratch: Scratch box
        scratch_hint: Type YAML as in a pack, without the header. Nothing here is saved.
        to_scratch: Copy to the scratch box
        downloads: Print
        new_game: New game
        players: Players, bots included
        bots: Bots
        seed: Seed (optional)
        start: Start
        saved_games: Saved games
        log: Log
        whole_log: Show the whole log
        why: Why?
        undo: Undo
        undo_warning: Something was drawn or rolled since that choice, and you have seen it. Take it back anyway?
        zoom: Zoom
        cost: "Cost: {amounts}"
        least_cost: "Cost: {amounts} or more"
        stale: That click was made on an outdated page, and has changed nothing.
        offline: The server does not answer. Start it again, and nothing will be lost.
      automatic: "{player}"
      details: details
      unofficial: Unofficial; made by fans.
      withheld: >-
        This edition holds only what we know of the published game. Whatever we could not find out is left
        out, or shown as a question mark. A house ruling settles a question that our sources leave open.
      withheld_footnote: A question mark stands for what we do not know.
      search: Search the rules
      no_match: Nothing matches that.
      glossary: Glossary
      glossary_note: 'Beside each term: {languages}.'
      index: Index
      player_counts: By number of players
      aids: Player aids
      tiles: Tiles to print
      no_tiles: There are no tiles to print.
      board: Board
      board_printing: >-
        Print at 100%, on one side. Cut each sheet along the top and the left edge of its picture, and paste
        it over its neighbours there, so that the targets are whole again.
      printing_fronts: Print at 100%. The sizes are ours, and may differ from those in your box.
      printing: >-
        Print at 100%, on both sides, flipping on the long edge. The sizes are ours, and may differ from
        those in your box.
      diff:
        added: Added
        changed: Changed
        removed: Removed
        before: Before
        after: After
        nothing: It changes no rule.
