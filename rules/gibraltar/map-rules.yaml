# Imperial Cities, minor deals, the Milestone overlay and the new Setup cards' rows.

settings:
  imperial_vp: 4

adjectives:
  imperial: {is: capital city}

add:
  segments.segment_2.ruling: A Baron who gets here first neither takes this reward nor removes it.
  values.building_points.ruling: The VP for Imperial Cities go to each energized Urban Building's owner, special tiles included.
  kinds.rail_spaces.fields.minor_deal: effect = pass
  kinds.setup_cards.fields.special_rubble: list of city
  procedures.lay_railway.steps.minor_deal: {after: place, do: take_minor_deal(space)}
  procedures.setup.steps.special_rubble:
    after: rubble
    do: if count(player) < 4 then for each card.special_rubble do block(first(special_only urban_site in it))

patch:
  values.building_points: building.points + (if building.city is imperial then imperial_vp else 0)
  segments.segment_2.first_reward: either gain 1 worker or gain 2 thaler

verbs:
  take_minor_deal:
    takes: {space: rail_space}
    do: resolve space.minor_deal
  uranium_deal: gain 1 uranium
  thaler_deal: gain 2 thaler
  income_deal:
    takes: {income: income}
    do: advance(income, 1)

with:
  court:
    verbs:
      politician_deal:
        takes: {party: party}
        ruling: >
          The Politician of a minor deal comes from the reserve; if that is empty, take 1 Thaler, as for any
          Worker. It is no Court action, so it earns no benefit.
        do: >
          if me.reserve > 0 then { join_party(party); check_leadership(party); check_dominance(party) }
          else gain 1 thaler
