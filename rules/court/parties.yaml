# The Parties, and the Court action.

kinds:
  parties:
    noun: party
    starts_in: court_board
    ordered_by: rank
    unprinted: [rank]
    fields: {rank: number, benefit: effect}
    state: {leader: politician}    # the one on the Leader space

  # A Worker at Court. Those on the player board only stand ready; the Workers themselves are counted.
  politicians:
    noun: politician
    per_player: true
    starts_in: player_board
    in_play: court_board

  neutral_politicians:
    noun: neutral_politician
    kind_of: politicians
    in_play: court_board

places:
  court_board: {}

parties:
  capitalists: {rank: 1, benefit: "gain 2 thaler; advance(thaler_income, 1)"}
  free_thinkers: {rank: 2, benefit: take_free_tile()}
  communists: {rank: 3, benefit: "gain 2 vp; advance(worker_income, 1)"}
  royalists: {rank: 4, benefit: "gain 2 achievement; advance(vp_income, 1)"}

politicians:
  own_politician: {copies: 20}

neutral_politicians:
  arrow_neutral:
  neutral_2:
  neutral_3:
  neutral_4:

variables:
  dominant_party: party

add:
  decisions.main_action.options.court: court_action()

events:
  join_party: {takes: {party: party}}
  court_action: {takes: {party: party}}
  lead_party: {takes: {party: party}}
  move_king: {takes: {party: party}}

procedures:
  court_action:
    ruling: Neutral Politicians count together, as one player's do.
    steps:
      worker: require my worker + me.reserve > 0; pay 1 worker
      party: choose party from party; join_party(party)
      benefit: party_benefit(party); announce court_action(party)
      leadership: check_leadership(party)
      dominance: check_dominance(party)

verbs:
  # The Worker comes from the reserve, where a spent one has just gone.
  join_party:
    takes: {party: party}
    do: add -1 to me.reserve; move first(every politician in player_board) to party; announce join_party(party)
  party_benefit:
    takes: {party: party}
    do: resolve party.benefit
  check_leadership:
    takes: {party: party}
    do: if count(my politician in party) > count(bloc_of(party.leader)) then seat(first(my politician in party))
  check_dominance:
    takes: {party: party}
    do: if size_of(party) > size_of(dominant_party) then crown(party)
  seat:
    takes: {leader: politician}
    do: set leader.party.leader to leader; as leader.owner do announce lead_party(leader.party)
  crown:
    takes: {party: party}
    do: set dominant_party to party; announce move_king(party)

functions:
  bloc_of:
    takes: {member: politician}
    is: politician in member.party where it.owner is member.owner
  size_of:
    takes: {party: party}
    is: count(politician in party)
  party_below:
    takes: {above: party}
    is: if above is last(party) then first(party) else item(party, above.position + 1)
  leads_dominant_party: dominant_party.leader.owner is me
