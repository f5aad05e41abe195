text:
  en:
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
      play:
        commands: "Type a number, or: board · why · text NAME · log · turns · hint · undo · help · quit"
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
