text:
  en:
    phrases:
      page: p.
      see_reference: >-
        § gives a section of the reference.
      flow_test: "{title}: is all of this so?"
      preferences: Preferences
      preferences_note: >-
        Read each list from the top. Keep only the options that meet a line; if none does, skip that line.
        Stop when one option is left.
      box:
        title: Before setup
        then: Setting up
        take_out: "Take out:"
        put_in: "Put in:"
        changed: "Use the new version of:"
        for_each_player: >-
          {things} for each player
