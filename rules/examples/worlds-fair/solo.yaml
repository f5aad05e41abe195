# The Baron takes Inventions for their medals alone.

with:
  solo:
    action_types:
      exhibiting:

    baron_rules:
      baron_at_the_fair:
        modifies:
          actions_shown: exhibiting where shows(end.do, exhibit)
        instead:
          exhibit: baron_exhibit()

    patch:
      kinds.inventions.active: my invention where not is_baron

    add:
      priorities.baron_action_order.prefer.exhibit: {before: develop, is: "shows(it.do, exhibit)"}
      procedures.score_baron.steps.fair: award_medals()
      aids.baron_sheet.shows.19: procedures.baron_exhibit
      aids.baron_sheet.shows.20: priorities.baron_invention

    procedures:
      baron_exhibit:
        steps:
          draft: gain drafted_blueprints blueprint
          show: >
            try {
              choose invention from invention in pavilion by baron_invention;
              pay invention.cost blueprint; take_invention(invention)
            }

    priorities:
      baron_invention:
        of: invention
        prefer:
          dearest: highest(it.cost)
          logic_card: by_the_card(it.pavilion.position)
        before:
          logic_card: need_logic_card()

    chapters:
      solo_fair:
        rank: 767
        shows: [procedures.baron_exhibit, priorities.baron_invention]

    symbols:
      procedures.baron_exhibit: exhibit

    scenarios:
      the_baron_takes_the_dearest_that_he_can_pay_for_and_no_reward:
        players: 1
        given: move I1 to pavilion_1; move I3 to pavilion_2; move I9 to pavilion_3
        steps:
          - do: as player_2 do exhibit()
          - expect: I3.owner is player_2 and player_2.blueprint is 0 and player_2.worker is 3
          - expect: none(for_player(player_2, ability) and invention)
          - do: as player_2 do score_player()
          - expect: for_player(player_2, fair_score.total) is 1
