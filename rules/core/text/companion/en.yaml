text:
  en:
    phrases.companion:
      title: Companion
      needs_script: This page needs JavaScript. Open it in a browser, rather than in a preview.
      back: Back
      menu: Menu
      rule: Rule
      person: Player
      automatic: Opponent
      players: Players
      variants: Variants
      box: Before you start
      'yes': "Yes"
      'no': "No"
      next: Next
      how_many: How many are there to choose from?
      none: None
      just_one: One
      several: Several
      none_at_all: There is none
      one_left: One is left
      still_tied: Still several
      how_to_prefer: Keep those that fit. If none does, keep them all.
      no_more: That is all
      something_else: Something else
      which_one: Which one is it?
      which_several: What do they show? Tap each.
      impossible: Not possible this time.
      choose_again: That one will not do. Leave it out, and choose again.
      exceptions: Tick only if it is so
      rolled: "Die:"
      other_buttons: Something else happens
      correct: Correct the counters
      unkept: "tap the counters on that page, and correct this one:"
      finished: Nothing more to do.
      over: The game is over.
      read_on: Read on
      whether: Is it so that {it}?
      candidates: How many are there to choose from? Look for {it}.
      addressed: "{player}: {it}"
      extra: "{it}: extra from your abilities"
      total: Total
      winners: "Won by:"
      score_again: Score again
      stored: >-
        This browser keeps the game after every tap. To go on with another device, save it to a file and
        open that there.
      export: Save the game to a file
      import: Open a saved game
      new_game: New game
      not_stored: This browser cannot keep the game. Save it to a file before you close the page.
      bad_file: That is not a game saved by this page. Nothing has changed.
      other_packs: "Nothing has changed, since that game uses other packs:"
      fault: The page cannot go on from here. Back returns to the last step.
      endless: These rules set one another off without end.
