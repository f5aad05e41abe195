# Final scoring. Its points are kept by category, apart from the VP gained in play.

kinds:
  score_categories:
    noun: score_category
    per_player: true
    ordered_by: rank
    unprinted: [rank, total]
    fields:
      rank: number
      total: number = this.tally
    state: {tally: number}

score_categories:
  play_score: {rank: 10, total: my vp}
  milestone_score: {rank: 20}
  zero_space_score: {rank: 30, total: -this.tally}
  goal_score: {rank: 40}
  leftover_score: {rank: 50}
  building_score: {rank: 60}
  income_score: {rank: 70}

settings:
  zero_space_penalty: 3
  uranium_per_vp: 2
  workers_per_vp: 2
  thaler_per_vp: 5
  capital_multiplier: 2
  scoring_income_spaces: [13, 14, 15]
  income_space_vp: [3, 6, 10]

values:
  multiplier:
    takes: {marker: marker}
    is: item(tier_multipliers, tier_at(marker.space))
  building_points:
    takes: {building: urban_building}
    is: building.points * (if building.city.capital then capital_multiplier else 1)

functions:
  milestone_count:
    takes: {space: number}
    is: first(milestone in segment_at(space)).counts
  total_score: sum(my score_category, it.total)
  score_of:
    takes: {player: player}
    is: for_player(player, total_score)

events:
  final_scoring: {}
  score: {takes: {category: score_category, points: number}}

procedures:
  final_scoring:
    ruling: Tied players share the win.
    steps:
      begin: announce final_scoring()
      last_marker: each player do may { choose space from marker_spaces where it > 0; put_marker(space) }
      players: each player do score_player()

  score_player:
    ruling: A Neutral Building scores for nobody, not even for the player who energized it.
    steps:
      milestones: >
        score(milestone_score, sum(my marker, milestone_count(it.space) * multiplier(it)));
        score(zero_space_score, zero_space_penalty * count(my marker where it.space is 0))
      goals: score(goal_score, sum(ability, it.scores))
      leftovers: >
        convert_leftovers();
        score(leftover_score, my uranium / uranium_per_vp + my worker / workers_per_vp + my thaler / thaler_per_vp)
      buildings: score(building_score, sum(my energized urban_building, building_points(it)))
      income: score(income_score, sum(my income, tiers(it.space, scoring_income_spaces, income_space_vp)))

decisions:
  convert_leftovers:
    options:
      uranium: require my uranium > 0; lose 1 uranium; gain 1 worker; convert_leftovers()
      worker: require my worker > 0; lose 1 worker; gain 1 thaler; convert_leftovers()
      done: pass

verbs:
  score:
    takes: {category: score_category, points: number}
    do: add points to category.tally; if points is not 0 then announce score(category, category.total)
