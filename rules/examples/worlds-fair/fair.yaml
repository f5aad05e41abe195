# The side board, the Exhibit action, and what Inventions score.

kinds:
  pavilions:
    noun: pavilion
    starts_in: side_board
    fields: {bonus: effect}

places:
  invention_pile: {hidden: true}

pavilions:
  pavilion_1: {bonus: gain 2 thaler}
  pavilion_2: {bonus: gain 1 worker}
  pavilion_3: {bonus: gain 2 achievement}

settings:
  drafted_blueprints: 2
  medal_counts: [1, 2, 3, 4, 5]
  medal_vp: [1, 3, 6, 10, 15]

score_categories:
  fair_score: {rank: 85}

add:
  procedures.setup.steps.fair: {after: milestones, do: refill_pavilions()}
  decisions.main_action.options.exhibit: exhibit()
  procedures.score_player.steps.fair: award_medals()

events:
  exhibit: {takes: {invention: invention}}

decisions:
  exhibit:
    takes: {discount: number = 0}
    options:
      show: >
        choose invention from invention in pavilion; pay (invention.cost - discount) blueprint;
        let pavilion = invention.pavilion;
        take_invention(invention); resolve pavilion.bonus; resolve invention.now
      draft: gain drafted_blueprints blueprint

verbs:
  take_invention:
    takes: {invention: invention}
    do: take invention to player_board; announce exhibit(invention); refill_pavilions()
  refill_pavilions: for each (pavilion where none(invention in it)) do deal(1, invention in invention_pile, it)
  award_medals: score(fair_score, tiers(count(my invention), medal_counts, medal_vp))
