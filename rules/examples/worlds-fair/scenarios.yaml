scenarios:
  setup_fills_the_pavilions:
    full_setup: true
    steps:
      - expect: count(invention in pavilion) is 3 and count(invention in invention_pile) is 6
  without_blueprints_you_can_only_draft:
    given: move I1 to pavilion_1
    steps:
      - do: exhibit()
      - expect: my blueprint is 2 and none(my invention)
  an_invention_brings_its_pavilions_bonus_and_its_own:
    given: gain 3 blueprint; move I1 to pavilion_2; move I9 to pavilion_1; move I6 to pavilion_3
    steps:
      - do: exhibit()
      - choose: show
      - offered: [I1, I6]
      - choose: I1
      - expect: my blueprint is 2 and my worker is 3 and my thaler is 7 and any(invention in pavilion_2)
  an_invention_works_for_its_owner_alone:
    given: take_invention(I6)
    steps:
      - expect: electricity is 1 and for_player(player_2, electricity) is 0
  a_recharge_brings_a_blueprint:
    steps:
      - do: recharge()
      - expect: my blueprint is 1
  three_inventions_score_six:
    given: take_invention(I1); take_invention(I2); take_invention(I3)
    steps:
      - do: award_medals()
      - expect: fair_score.total is 6
