format: 1
id: apprentices
name: Apprentices
requires: [base]

resources:
  insight: {converts_from: achievement}
add:
  kinds.players.state.has_studied: flag
  decisions.next_action.options.study: >
    require not me.has_studied; pay 3 insight; set me.has_studied to true; unlock(2); next_action(ends)
variables:
  strike: flag
rules:
  schools:
    after:
      energize: if building is laboratory then gain building.level insight
      kings_day: if strike then set strike to false else { set strike to true; gain 1 insight }
      unlock: while my insight > 5 do { lose 2 insight; gain 1 vp }
    modifies:
      red_surcharge: if strike then 1 else 0
    scores: my insight / 2
