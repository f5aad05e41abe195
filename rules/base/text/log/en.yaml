# The log. A blank line says that there is nothing to tell, in any language.
text:
  en:
    nouns.wagon:
      one: wagon
      many: wagons

    areas:
      hand.log.one: the hand
      player_board.log.one: the player board
      player_board.log.to: to {name}

    places:
      board.log.to: to {name}
      contract_stacks.log.to: to {name}
      discards.log.to: to {name}
      milestone_track.log.to: to {name}
      side_board.log.to: to {name}
      tile_piles.log.to: to {name}

    kinds:
      contract_slots.log.to: to {name}
      market_slots.log.to: to {name}
      offer_slots.log.to: to {name}
      segments.log.to: to {name}
      urban_sites.log.to: to {name}
      mine_sites.log.to: to {name}
      turbine_sites.log.to: to {name}
      rail_spaces.log.to: to {name}
      urban_sites.log.called: "{noun} {position} {marks} in {city}"
      mine_sites.log.called: "{noun} {position} {marks} in {city}"
      turbine_sites.log.called: "{noun} {position} {marks} in {city}"
      rail_spaces.log.called: "{noun} {position} {marks} of the line {joins_1_name} – {joins_2_name}"
      lines.log.called: the line {name}
      ends.log.called: “{name}”
      end_conditions.log.called: the {noun} “{name}”
      score_categories.log.called: “{name}”
      coal_areas.log.state.full_wagons.up: "{player} puts {amount wagon} in {thing}."
      coal_areas.log.state.full_wagons.down: "{player} flips {amount wagon} in {thing}."
      coal_areas.log.state.flipped_wagons.down: "{player} removes {amount wagon} from {thing}."
      mines.log.state.stock.up: "{player} puts {amount uranium} on {thing}."
      mines.log.state.stock.down: "{player} takes {amount uranium} off {thing}."
      urban_sites.log.state.rubble.up: Rubble covers {thing}.
      mine_sites.log.state.rubble.up: Rubble covers {thing}.
      turbine_sites.log.state.rubble.up: Rubble covers {thing}.
      rail_spaces.log.state.rear.up: The end {after} faces {joins_1}.
      turbine_effects.log.state.unlocked.up: "{player} unlocks {thing}."
      coal_areas.log.state.flipped_wagons.up: ""
      ends.log.state.waiting: ""
      players.log.state.fulfilments_left: ""
      players.log.state.reserve: ""
      segments.log.state.reached: ""
      mine_sites.log.state.taken: ""
      rail_spaces.log.state.taken: ""
      rail_spaces.log.state.front: ""
      turbine_sites.log.state.taken: ""
      urban_sites.log.state.taken: ""

    variables:
      first_player.log.up: "{after} is the first player."
      first_setup_card.log: ""

    settings:
      kings_day_first_vp.log: first place
      kings_day_second_vp.log: second place
      surplus_step_vp.log: beyond the end of the track
      top_space_vp.log: top space
      zero_space_thaler.log: space 0
      zero_space_workers.log: space 0

    events:
      turn.log: "{player} takes a turn."
      play_tile.log: "{player} plays {tile}."
      play_tile.log.covers: [place, slots_used]
      lay_railway.log: "{player} lays {tile} as a railway, with a Worker, on {space}."
      lay_railway.log.covers: [place]
      inaugurate.log: "{player} completes {line}."
      inaugurate.log.covers: [complete]
      advance.log: "{player} advances {steps step} on the {income} track."
      advance.log.covers: [space]
      recharge.log: "{player} finishes a Recharge."
      recharge.log.covers: [recharges, slots_used]
      place_marker.log: "{player} puts a Milestone marker on space {space}."
      place_marker.log.covers: [place, space]
      kings_day.log: It is King's Day.
      kings_day.log.covers: [kings_days_held]
      take_experiment.log: "{player} takes {experiment}."
      take_experiment.log.covers: [owner]
      unlock.log: "{player} unlocks {technology}."
      unlock.log.covers: [unlocked]
      meet_end_condition.log: "{player} meets {end_condition}."
      meet_end_condition.log.covers: [met]
      last_round.log: The last round begins.
      final_scoring.log: Final scoring begins.
      score.log: "{player} scores {points vp} for {category}."
      score.log.covers: [tally]
      take_contract.log: "{player} takes {contract} {from} {to}."
      take_contract.log.covers: [place, owner]
      fulfill.log: "{player} fulfills {contract}."
      fulfill.log.covers: [fulfilled, owner]
      buy_tile.log: "{player} takes {tile} {from}."
      buy_tile.log.covers: [place, owner]
      energize.log: "{player} energizes {building} on {place}, from the plant in {plant}."
      energize.log.covers: [energized]
      place_nucleum.log: "{player} places a Nucleum in {plant}."
      place_nucleum.log.covers: [place]
      industrialize.log: "{player} builds {piece} on {place}."
      industrialize.log.covers: [place]
      urbanize.log: "{player} builds {building} on {place}."
      urbanize.log.covers: [place]
      develop.log: ""

    procedures:
      energize.log.steps.bill: fuel
      setup.log.name: Setup
      play_out.log.name: ""
      score_player.log.name: ""

    decisions:
      unlock.log.name: Technology reward
      convert_leftovers.log.name: converting leftovers
      main_action.log.name: ""

    verbs:
      lay_map.log: The map for this number of players is laid out, with its wagons.
      lay_map.log.covers: [place, color, number, capital, full_wagons]
      equip_player.log: "{player} sets out the income markers."
      equip_player.log.covers: [space]
      claim.log.name: end condition
      collect_income.log.name: VP from an income track
      import_coal.log.name: importing Coal
      refill_market.log.name: refilling the market
      refill_offer.log.name: refilling the offer
      rent_turbines.log.name: Turbine fee
      reward_marker.log.name: Milestone marker
