# Phrases for this pack's words, from which other packs' rules are composed.
text:
  en:
    nouns:
      plant.term: true
      plant.one: Power Plant
      plant.many: Power Plants
      plant.at: at {other}
      city.at: in {other}
      discount.term: true
      discount.one: discount
      steps.term: true
      steps.one: number of steps
      burnt.term: true
      burnt.one: amount of Uranium burnt
      network.members: city
      urban_building.short: building
      price.term: true
      price.one: price
      ends.term: true
      ends.one: unused tile end
      ends.many: unused tile ends
      tokens.term: true
      tokens.one: number shown
      factory.anyones: "{noun} (neutral or not)"
      residence.anyones: "{noun} (neutral or not)"
      laboratory.anyones: "{noun} (neutral or not)"

    adjectives:
      nucleum_built_in: "{noun} with a built-in Nucleum"
      every_seat: "{noun} for every seat"
      layable: "{noun} that may be laid as a railway"

    predicates:
      nuclear.is: "{subject} has a Nucleum"
      nuclear.is_not: "{subject} has no Nucleum"
      has_plant.is: "{subject} has a Power Plant"
      has_plant.is_not: "{subject} has no Power Plant"
      joins.of: "{noun} at either end of {subject}"
      latitude.highest: "northernmost {noun}"
      latitude.lowest: "southernmost {noun}"
      longitude.highest: "easternmost {noun}"
      longitude.lowest: "westernmost {noun}"
      capital.is: "{subject} is a capital"
      capital.is_not: "{subject} is not a capital"
      need.label: electricity need
      points.label: VP value
      pair_reward.label: reward for a pair
      neutral.of: "{noun} that {subject} names for a Neutral Building"
      nucleum.of: "{noun} that {subject} names for a Nucleum"
      feeds.of: "{noun} supplied by {subject}"

    fields:
      nucleum_built_in: built-in Nucleum
      every_seat: for automatic players too
      waiting: ""
      fulfilments_left: number of Contracts that may still be fulfilled this turn
      tally: score
      total: score

    variables:
      first_player.says: first {noun}
      first_setup_card.says: first {noun} drawn
      kings_days_held.says: the number of King's Days held so far

    functions:
      building_area.says: "{noun} where you may build {piece}"
      building_area.with.anywhere: even outside your networks
      cheapest_tile.says: rightmost {noun} of the market
      cities_touching.says: "{noun} next to {space}"
      city_ahead.says: "{noun} just after {space}"
      city_behind.says: "{noun} just before {space}"
      color_ahead.says: "{noun} just after {space}"
      color_behind.says: "{noun} just before {space}"
      coal_bill.says: the price of {coal coal} at {plant}
      colors_match.says: "{one} matches {other}"
      connected.denies: none of your networks joins {one} to {other}
      game_is_ending.says: the end of the game has been triggered
      game_is_ending.denies: the end of the game has not been triggered
      icons_allow.says: "{site} takes the type of {building}"
      inauguration_shares.says: >-
        the number of your tiles on {line} (none count on a line of one space, and on some maps only one on a line of two)
      industry_sites.says: free {noun} for {piece}
      is_urban.denies: "{piece} is a Mine or a Turbine"
      largest_network.noun: city
      largest_network.counts: "{noun} in your largest network"
      marker_spaces.says: "{noun} of the Milestone track that your Achievements reach"
      matched_ends.says: matching {noun} on {space}
      matched_neighbours.says: matching {noun} next to {space}
      milestone_count.says: the count of the Milestone tile at {space}
      own_capacity.says: the Uranium that {plant} burns for you without another player's Turbine
      paying_space.says: the space from which {income} pays
      rentable_turbines.says: working {noun} of other players at {plant}
      score_of.says: the total score of {player}
      segment_at.says: "{noun} that holds the space ({space})"
      sites_for.says: free {noun} for {building}
      sites_suiting.says: "{noun} for the type of {building}"
      space_ahead.says: "{noun} after {space}"
      space_behind.says: "{noun} before {space}"
      standing.says: the highest space that {player} has reached on the Milestone track
      stocked_coal_areas.says: "{noun} with wagons for {plant}"
      surcharge.says: the price of any red border on {site}
      tier_at.says: the tier of the Milestone track at {space}
      total_score.says: your total score
      turn_order.says: the number of players before {seat} in turn order
      standing.label: Milestone track position
      by_players.slashed: "{noun} (with 2/3/4 players)"
      city_color.says: "{noun} of {city}"
      line_between.says: "{noun} between {one} and {other}"
      space_between.says: "{noun} {number} between {one} and {other}"
      neutral_site.says: first {noun} among {sites:the} (with a red border, if there is one)
      pick_order.says: the place of {seat} in the order of choosing Experiments
      tier_is_open.says: you may still place a marker in the tier of that Milestone space ({space})

    values:
      buildable.says: "{noun} that you may build"
      buildable.modified: you may also build {amount}
      building_points.says: the VP that {building} scores
      building_points.lowered: each of your energized Urban Buildings scores {amount vp} less
      building_points.modified_there: it scores you an extra {amount vp} when energized
      building_points.lowered_there: it scores you {amount vp} less when energized
      coal_areas_for.says: "{noun} linked to {plant}"
      coal_areas_for.modified: Coal can also reach a Power Plant from {amount}
      coal_discount.says: your discount on Coal
      coal_discount.lowered: whenever you Energize, your Coal costs {amount thaler} more in all
      coal_supply.says: the Coal that can reach {plant} for at most {price thaler} each
      coal_supply.modified: "{amount coal} more can reach a Power Plant, free of charge unless a price is stated"
      conditions_to_end.says: the number of end conditions needed
      electricity.says: your extra electricity
      electricity.which.building: "{noun} being energized"
      fuel_links.says: "{noun} along which fuel travels"
      fuel_links.modified: your fuel also travels along {amount}
      power_links.says: "{noun} along which electricity travels"
      power_links.modified: your electricity also travels along {amount}
      network_links.says: "{noun} of your networks"
      network_links.modified: "{amount} also join cities into your networks"
      ignores_networks.says: you may build {piece} outside your networks
      multiplier.says: the multiplier of {marker}
      multiplier.modified: the multiplier of each of your Milestone markers is {amount} higher
      multiplier.lowered: the multiplier of each of your Milestone markers is {amount} lower
      nucleums_at.says: the number of Nucleums at {plant}
      nucleums_at.modified_there: the Power Plant counts as having {amount nucleum} more
      nucleums_at.lowered: every Power Plant counts as having {amount nucleum} less
      nucleums_at.lowered_there: the Power Plant counts as having {amount nucleum} less
      red_surcharge.says: the price of a red border
      rented_electricity.says: the extra electricity from another player's Turbine
      turbine_rent.says: your fee for another player's Turbine
      turbine_rent.modified: each Turbine of another player that you use costs you {amount thaler} more
      urbanize_discount.says: your discount on Urbanize
      urbanize_discount.lowered: whenever you Urbanize, you pay {amount thaler} more
      fuel_links.noun: line
      power_links.noun: line
      network_links.noun: line
      fuel_links.reach: "{noun} linked to {start} for fuel"
      power_links.reach: "{noun} linked to {start} for electricity"
      network_links.reach: "{noun} in the same network as {start}"

    events:
      turn.does: start a turn
      turn.once: once per turn
      play_tile.does: play {tile} to a player board
      play_tile.once: once per tile played
      lay_railway.does: lay {tile} as a railway
      lay_railway.with.space: on {space}
      inaugurate.does: complete {line}
      advance.does: advance {income}
      recharge.does: Recharge
      recharge.after_own: "after each of your Recharges"
      recharge.once: once between Recharges
      place_marker.does: place a Milestone marker
      kings_day.does: bring on a King's Day
      kings_day.once: once between King's Days
      take_experiment.does: take {experiment}
      unlock.does: unlock {technology}
      meet_end_condition.does: meet {end_condition}
      take_contract.does: take {contract}
      take_contract.with.slot: onto {slot}
      take_contract.which.slot: "{noun} just filled"
      fulfill.does: fulfill {contract}
      buy_tile.does: take {tile} from the market
      develop.does: Develop
      energize.does: energize {building}
      energize.with.plant: from the Power Plant in {plant}
      energize.which.plant: "{noun} used"
      place_nucleum.does: place a Nucleum
      place_nucleum.with.plant: in {plant}
      industrialize.does: build {piece}
      industrialize.any.piece.one: a Mine or a Turbine
      industrialize.with.city: in {city}
      urbanize.does: build {building}
      urbanize.with.city: in {city}

    verbs:
      advance_any.says_one: advance any one income by 1 step
      block.says: cover {site} with Rubble
      buy_tile.says: take {tile} from the market into your hand
      buy_one_tile.repeated: buy {times} tiles from the market, one by one
      take_free_tile.repeated: take {times} tiles from the market for free, one by one
      claim.says: claim {goal} if it is met
      claim_end_conditions.says: check the end conditions
      deal_initial_contract.says: take a random Initial Contract onto your bottom Contract space
      equip_player.says: take your starting resources
      import_coal.says: import {coal coal} to {plant}
      inaugurate_if_full.says: inaugurate {line} if it has no empty space
      kings_day_if_due.says: hold a King's Day if one is due
      lay_map.says: lay out the map
      lay_tile.says: lay the tile with {rear} on {space}, with a Worker on it
      put_railway.says: lay the tile with {rear} on {space}
      learn.says: unlock {technology}
      occupy.says: put {piece} on {site}
      pick_experiment.says: choose an Experiment
      place_neutral.says: put a random Neutral Building in {city}
      play_round.says: play a round
      put_marker.says: put a Milestone marker on the space numbered {space}
      refill_market.says: refill the market
      refill_offer.says: refill the Contract offer
      rent_turbines.says: pay the owners of the Turbines used ({rented}, among {turbines})
      reward_marker.says: take the reward of the Milestone space numbered {space}
      scatter_rubble.says: cover the sites that {card} lists with Rubble
      score.says: score {points vp} ({category})
      store_uranium.says: put {amount uranium} on your Mines
      take_coal.says: take 1 Coal from {area}
      take_experiment.says: take {experiment}, with its Technologies and starting Action tiles
      take_uranium.says: remove {amount uranium} from {mines}
      use_tile.says: take the actions of {ends}, in any order
      wake_neighbours.says: >-
        let the owner of each matched tile next to {space} take its matching end's action if they wish (clockwise, starting with the builder)
      collect_turbine_fee.says: take the fee for the use of your Turbine
      pick_experiments.says: let each player choose an Experiment, in the order of choosing
      subsidize_achievements.says: gain {tokens achievement}
      subsidize_any_income.says: advance any one income by 1 step
      subsidize_paid_income.says: pay 1 Thaler, then {+advance} any one income by 1 step
      subsidize_thaler_income.says: advance Thaler income by {steps step}
      subsidize_vp_income.says: advance VP income by {steps step}
      subsidize_worker_income.says: advance Worker income by {steps step}

    decisions:
      choose_turn.heading: Your turn
      choose_turn.says: take a turn
      choose_turn.offered: as your whole turn
      next_action.heading: While you take a tile's actions
      next_action.says: go on with the tile's actions
      next_action.with.ends: only those of {ends:the}
      next_action.offered: before, between or after a tile's actions
      next_action.options.action: Take one of the tile's actions that you have not taken yet.
      next_action.options.fulfill: Fulfill a Contract, if the tile is on your player board and you have not used up this turn's fulfilments.
      next_action.options.done: Stop, and leave any other actions unused.
      main_action.offered: when you may take any one main action
      unlock.repeated: unlock {times} level {level} Technologies
      convert_leftovers.says: convert any resources that you wish

    procedures:
      setup.heading: Setup
      take_turn.heading: Each turn
      take_turn.says: take a turn
      take_turn.once: once per turn
      play_tile.says: play a tile to your player board
      play_tile.once: once per tile played
      lay_railway.says: lay a railway
      inaugurate.says: inaugurate {line}
      kings_day.says: hold a King's Day
      recharge.once: once between Recharges
      practice_table.about: ""
      develop.terms.price: the price of the first tile
      kings_day.terms.best: the highest position of any player
      kings_day.terms.second: the second-highest position
      kings_day.reader: Where no player is named, this is for the one who brought on the King's Day.
      play_game.says: play a whole game
      setup.says: carry out the setup
      energize.calls.need: the electricity required
      energize.calls.stock: the Uranium within reach
      energize.calls.coal_limit: the Coal within reach
      energize.calls.burnt: the Uranium burnt
      energize.calls.unavoidable: the least number of Turbines to rent
      energize.calls.rented: the number of Turbines rented
      energize.calls.coal: the Coal required
      energize.calls.bill: the total cost
      energize.calls.extra_electricity: any extra electricity that comes with the action

    priorities:
      cheapest_coal.heading: The cheapest Coal
