with:
  solo:
    options:
      baron_leads_empty_party: {default: false, most_players: 1}
      baron_joins_neutrals: {default: false, most_players: 1}
      baron_scores_more: {default: false, most_players: 1}
      player_leads_empty_party: {default: false, most_players: 1}

    settings:
      baron_party_vp: 4
      baron_harder_party_vp: 6

    variables:
      scoring_has_begun: flag

    action_types:
      courting:

    baron_rules:
      baron_at_court:
        modifies:
          actions_shown: courting where shows(end.do, court_action)
        instead:
          court_action: baron_court_action()

    patch:
      functions.agenda_points.is: if is_baron then baron_agenda else first(agenda in party).scores

    add:
      kinds.parties.fields.baron_benefit: effect = pass
      parties.capitalists.baron_benefit: gain 1 thaler
      parties.free_thinkers.baron_benefit: drop_cheapest_tile()
      parties.communists.baron_benefit: baron_hires(1)
      parties.royalists.baron_benefit: gain 2 vp
      priorities.baron_action_order.prefer.court: {before: urbanize, is: "shows(it.do, court_action)"}
      procedures.setup.steps.court_difficulty: {after: barons, do: if is_solo then adjust_court()}
      procedures.final_scoring.steps.note_the_end: {after: begin, do: set scoring_has_begun to true}
      procedures.score_baron.steps.parties: score(agenda_score, court_points)

    procedures:
      baron_court_action:
        ruling: For the Logic card, the Parties are numbered from the top.
        steps:
          party: require me.reserve > 0; choose party from party by baron_party; join_party(party)
          benefit: resolve party.baron_benefit
          checks: check_leadership(party); check_dominance(party)

    verbs:
      adjust_court: >
        as first(baron) do {
          if baron_joins_neutrals then for each (party where it.leader is neutral_politician) do join_party(it);
          if baron_leads_empty_party then lead_empty_party()
        };
        if player_leads_empty_party then as first(human) do lead_empty_party()
      lead_empty_party: for each (party where it.leader is nothing) do { join_party(it); check_leadership(it) }

    functions:
      baron_agenda: >
        if baron_scores_more and (kings_days_held >= 2 or scoring_has_begun) then baron_harder_party_vp
        else baron_party_vp
      parties_to_lead: >
        party where it.leader is nothing
        or it.leader.owner is not me and count(my politician in it) >= count(bloc_of(it.leader))

    priorities:
      baron_party:
        of: party
        prefer:
          only_target: count(parties_to_lead) is 1 and it is parties_to_lead
          dominant: it is dominant_party and none(my politician in it)
          targets: it is parties_to_lead
          fewest: fewest(my politician in it)
          logic_card: by_the_card(it.position)
        before:
          logic_card: need_logic_card()

    chapters:
      solo_court:
        rank: 765
        part_of: solo
        shows:
          - procedures.baron_court_action
          - priorities.baron_party
          - kinds.parties.fields.baron_benefit
          - options.baron_leads_empty_party
          - options.baron_joins_neutrals
          - options.baron_scores_more
          - options.player_leads_empty_party
