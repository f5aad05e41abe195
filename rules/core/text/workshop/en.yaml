text:
  en:
    phrases:
      workshop:
        components: Components
        my_pack: My pack
        stand_ins: Stand-ins †
        kind: Kind of component
        groups:
          tiles: Tiles and cards
          maps: The board
          rules: Rules and effects
          others: Everything else
        back: Back
        edit: Change
        copy: New one like this
        as_written: As it is written in the files
        working: Working…
        mend: The packs have errors. Mend them or choose other packs, and this page will follow.
        gone: That is no longer in these packs. It may have been renamed or removed.
        scenario_faults: A scenario no longer fits the pack. New games keep the earlier rules until it is mended.
        new: "New: {name}"
        patching: Your changes are saved in your pack, {name}. The original stays as it is.
        fields:
          id: Id, as printed on it
          name: Name (optional)
          copies: Copies in the box
          ruling: House ruling
          now: At once, when it is gained
          after: Each time you do something
          after_anyone: Each time anyone does something
          modifies: Changes a value from now on
          instead: Replaces a rule
          offers: Offers one more option
          scores: Points at the end
        hints:
          number: A number
          numbers: Numbers, with commas between
          condition: "A condition: count(…) >= 2, any(…)"
          effect: "An effect: gain 2 …"
          action: "An action: gain 2 …, pay 1 …"
        words: Words that can come next
        pick: Choose…
        add: Add
        remove: Remove
        more: More
        blank: Fill this in.
        missing: "Still to fill in: {names}."
        save: Save
        save_to: "Save to:"
        saved: Saved in {name}.
        not_saved: Not saved yet. See what is marked.
        cancel: Cancel
        close: Close
        will_write: What will be written
        not_in_play: This is sound, but it is not in the game until something lists it, as a map lists its places.
        displaces: "With this, these leave the game: {names}."
        take_out: Take out of the game
        remove_sure: Take this out of the game? You can put it back under My pack.
        delete_sure: Delete this from your pack? That cannot be undone.
        restore: Undo my changes
        restore_sure: Delete all that your pack changes in this?
        needed: Nothing was changed, since the packs would have errors.
        clash: "This was changed in the file while you were typing. There it is now:"
        take_theirs: Use the file's
        keep_mine: Keep mine
        refused:
          not_yours: "{name} is not yours to change here. Nothing was saved."
          outdated: "{name} has just been changed elsewhere. Nothing was saved; try again."
          intricate: In {name}, this value is shared through an anchor, or written in a way that only an editor can change safely. Nothing was saved.
          unwritable: "{name} cannot be written. It may be read-only, or open in another program."
          taken: “{name}” is there already. Choose another.
          bad_id: “{name}” will not do as an id. Use letters and digits, with no spaces or dots.
        stand_ins_title: Correct the stand-ins
        stand_ins_about: Where we could not find out what a component says, we made something up and marked it †. If you own the game, pick a kind, compare each with yours, and confirm or correct it.
        none_left: No stand-in is left in these packs.
        left: "{count} left"
        left_of: "{count} of {total} left"
        compare: Compare all of it with yours. What we made up is marked †.
        is_done: This is no stand-in, but you can still correct it.
        parts_first: Some of its parts are still stand-ins, so it cannot be confirmed as a whole yet. Go through those first.
        confirm: It matches mine
        correct: Save correction
        skip: Skip
        previous: Previous
        start: Start a pack
        go_on: "Or go on with:"
        start_another: Start another
        start_about: A pack holds your own components and your changes to the game. You can play with it, print it and share it.
        start_owner: Your corrections are kept in a pack of their own, which goes with any variant.
        start_from: Begin with
        start_where: It will be a new folder in {name}.
        pack_name: Name of the pack
        my_box: My box
        starters:
          none: "Nothing: an empty pack"
          contracts: Two new Contracts
          experiment: A new Experiment
          map: A small map
          house-rule: A house rule
          baron: Changes to the Baron
        author: Add or change components
        run: Run the scenarios
        passed: "Scenarios passed: {count} of {total}"
        no_scenarios: This pack has no scenarios.
        zip: Download as a zip
        diff: What it does to the game
        put_back: Put back {name}
        header: Name and required packs
        requires: It builds on
        only_mine: Only my tiles
        no_warnings: Made, with no warnings.
        documents:
          reference_pdf: Rules reference
          reference_html: Rules reference, to search on a screen
          aids_pdf: Player aids
          tiles_pdf: Tiles and cards to cut out
          board_pdf: The board
          companion_html: Companion for a phone at the table
          text_json: All the text, for programs
          everything_zip: All of these
