text:
  en:
    nouns:
      party: {one: Party, many: Parties}
      politician: {one: Politician, many: Politicians}
      neutral_politician: {one: Neutral Politician, many: Neutral Politicians}
      agenda: {one: Agenda, many: Agendas}

    fields:
      benefit: benefit
      party: Party
      leader: Leader

    kinds:
      parties:
        name: The Parties, from top to bottom
        about: >-
          With a Politician in a Party you are a Member of it, and with one on its Leader space you are its
          Leader. You may be in any number of Parties. The one with the King marker is the Dominant Party.
      agendas:
        units: {scores: vp}
        fields: {scores: score}
      politicians: {called: Politician}

    parties:
      capitalists: {one: the Capitalists}
      free_thinkers: {one: the Free Thinkers}
      communists: {one: the Communists}
      royalists: {one: the Royalists}

    neutral_politicians:
      arrow_neutral: {name: the Neutral Politician with the arrow}
      neutral_2: {name: Neutral Politician 2}
      neutral_3: {name: Neutral Politician 3}
      neutral_4: {name: Neutral Politician 4}

    places:
      court_board:
        tab: Court
        one: the Court board
        in: on {other}

    score_categories:
      agenda_score: {name: Party Agendas}

    rules:
      court_flag: {name: Court of Progress, about: ""}

    chapters:
      court:
        name: The Court
        about: >-
          Send your Workers to Court as Politicians. Each earns a Party's benefit at once, and the Parties'
          Agendas pay VP on every King's Day and at the end.

    variables:
      dominant_party:
        says: Dominant {noun}

    functions:
      leads_dominant_party: {says: you are the Leader of the Dominant Party}
      top_milestone: {says: the count of the highest Milestone tile that you have reached}
      greatest_need:
        says: >-
          the most electricity needed by one of your energized Urban Buildings, Government Buildings aside

    events:
      join_party:
        after: after placing a Politician
      leave_party:
        after: after taking back a Politician
      court_action: {after: whenever you take a Court action, log: ""}
      lead_party:
        after: after becoming a Leader
      move_king:
        after: after moving the King marker

    verbs:
      party_benefit:
        says: take the benefit of {party} once more

    decisions:
      main_action:
        options:
          court: "Court: place a Politician."

    procedures:
      setup:
        steps:
          court: Set up the Court.
      kings_day:
        steps:
          court: "Then hold Court: score the Agendas, and send Politicians home."
      score_player:
        steps:
          agendas: >-
            Score the Agendas once more, as on a King's Day, but remove no Politicians. They are not leftover
            Workers.
      set_up_court:
        name: Setting up the Court
        steps:
          agendas: Give each Party one of its Agendas, at random.
          king: >-
            Draw an unused Setup card. Counting from card 1, each Party from the top has {cards_per_party
            setup_card}; draw again for a card beyond those. That Party gets the King marker, the Neutral
            Politician with the arrow, and Neutral Politician 2 as its Leader.
          others: >-
            Draw in the same way for Neutral Politicians 3 and 4, who become Leaders. If that Party has a
            Leader already, go down to the next that has none, from the bottom round to the top.
      court_action:
        name: The Court action
        says: take a Court action
        steps:
          worker: >-
            Take one of your available Workers. With none, and no Uranium to convert, you cannot take the
            action.
          party: Put it in any Party, as a Politician.
          benefit: Take that Party's benefit.
          leadership: >-
            If the Leader space is empty, or you now have more Politicians there than the Leader, you become
            the Leader. The old one stays in the Party.
          dominance: >-
            If the Party now has more Politicians than the Dominant Party, neutral ones included, it takes
            the King marker.
        asks: {party: 'Join which Party?'}
      hold_court:
        name: The Court on a King's Day
        steps:
          agendas: >-
            Each player who leads a Party scores its Agenda. Each Member of the Dominant Party then scores
            that Party's Agenda once, however many Politicians they have there. Its Leader thus scores it
            twice.
          leaders: >-
            Each player who leads a Party returns one Politician from it to their reserve. The one on the
            Leader space goes last.
          members: >-
            Each player returns one Politician from the Dominant Party, if they still have one there. Its
            Leader may thus return two.
          neutrals: >-
            The Neutral Politician with the highest number leaves the game. The one with the arrow moves down
            one Party, or from the bottom to the top.
          seats: >-
            In each Party, whoever alone has the most Politicians becomes the Leader, be it a player or the
            neutrals.
          king: >-
            The King marker goes to the Party that alone has the most Politicians. On a tie it stays where
            it is.

    panels:
      court:
        name: Court
        columns: {dominant: Dominant, politicians: Politicians, agenda: Agenda}
      agendas: {name: Agendas}

    aids:
      court_card.name: The Court
with:
  solo:

    text:
      en:
        fields: {baron_benefit: the Baron's benefit}
        action_types:
          courting: {name: Court}
        baron_rules:
          baron_at_court: {name: The Baron at Court, about: ""}
        chapters:
          solo_court:
            name: The Baron at Court
            about: >-
              The Baron ignores Agendas. He scores {baron_party_vp vp} for each Party that he leads, and as
              much again for being in the Dominant Party. His Politicians are sent home as yours are.
        options:
          baron_leads_empty_party:
            name: "Harder: an early Leader"
            about: The Baron starts as Leader of the Party with no Neutral Politician.
          baron_joins_neutrals:
            name: "Harder: friends everywhere"
            about: The Baron starts with a Politician in each Party that a neutral leads.
          baron_scores_more:
            name: "Harder: rising influence"
            about: >-
              From the second King's Day on, and at the end, the Baron scores {baron_harder_party_vp vp} in
              place of {baron_party_vp}.
          player_leads_empty_party:
            name: "Easier: your own Party"
            about: >-
              You start as Leader of the Party with no Neutral Politician, if the Baron does not. The Politician
              comes from your reserve, and earns no benefit.
        procedures:
          setup:
            steps: {court_difficulty: ""}
          final_scoring:
            steps: {note_the_end: ""}
          score_baron:
            steps: {parties: He scores the Parties once more.}
          baron_court_action:
            name: The Baron's Court action
            steps:
              party: >-
                He puts a Worker from his reserve in a Party. With an empty reserve he cannot take the action.
              benefit: He takes the Baron's benefit of that Party.
              checks: Check for the Leader and for the Dominant Party as usual.
        priorities:
          baron_action_order:
            prefer: {court: Court.}
          baron_party:
            name: Which Party
            prefer:
              only_target: The Party where he would become Leader, if there is just one.
              dominant: The Dominant Party, if he is not in it.
              targets: A Party where he would become Leader.
              fewest: The Party where he has the fewest Politicians.
              logic_card: The highest or lowest number, as the Logic card shows. The top Party is 1.
