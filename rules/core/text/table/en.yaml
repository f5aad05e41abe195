text:
  en:
    phrases:
      table:
        map: Map
        more: More
        place: place
        gain: "Gain: {amounts}"
        first_cost: "Cost to begin with: {amounts}"
        actions_of: "Actions for {player}: {actions}"
        no_actions: No action can be taken
        bot: "{name} bot"
        thinking: "{player} is thinking…"
        zoom_in: Zoom in
        zoom_out: Zoom out
        replay: Replay
        earlier: Back
        later: Next
        now: Now
        show_on_map: Show on the map
        go_on: Continue
        other_packs: Choose other packs
        too_few_players: only when the number of players is at least {fewest}.
        too_many_players: only when the number of players is at most {most}.
        gone: There is no saved game called {name} here. Its file may have been moved or removed.
        no_page: There is no page at this address.
        other_site: This server answers only its own pages. Type its address into the browser.
        setting_up: Being set up
        progress: "Turn {turn}. To decide: {player}"
