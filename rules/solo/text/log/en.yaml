# The log. A blank line says that there is nothing to tell, in any language.
text:
  en:
    places:
      logic_deck.log.one: the Logic deck
      logic_discards.log.one: the used Logic cards

    kinds:
      action_tiles.log.state.row_place.up: "{player} puts {thing} in place {after} of his row."
      players.log.state.has_acted: ""
      baron_rules.log.instead: ""

    variables:
      current_logic.log.down: ""
      final_turns.log: ""
      lucky_area.log: ""
      tiles_taken.log: ""

    events:
      draw_logic_card.log: "{player} draws {card:full}."
      draw_logic_card.log.covers: [place, current_logic]
      roll_die.log: "{player} rolls {roll}, which picks {tile:full}."

    verbs:
      join_row.log: "{player} slides {tile} into place {place} of his row."
      join_row.log.covers: [row_place]
      leave_row.log: "{player} takes {tile} out of his row, and closes the gap."
      leave_row.log.covers: [row_place]
      to_end_of_row.log: "{player} moves {tile} to the end of his row."
      to_end_of_row.log.covers: [row_place]
      baron_signs.log.name: his new Contract
      baron_imports.log.name: importing Coal
      place_starting_building.log.name: his first building
      baron_supplies.log.name: Subsidize
      baron_last_turn.log.name: ""
      baron_regular_turn.log.name: ""
      need_logic_card.log.name: ""

    procedures:
      baron_recharge.log.name: Recharge
      baron_turn.log.name: ""
      score_baron.log.name: ""

    procedures.baron_railway.log:
      name: Laying a railway
      unmet.worker: "{player} lays no railway, since he has no Worker."
      unmet.layable: "{player} lays no railway, since this tile can never be one."
      unmet.tiles_showing: "{player} lays no railway, since the tile shows an action that no other in his row does."
      unmet.space: "{player} lays no railway, since no space meets any of his conditions I to IV."

    procedures.baron_urbanize.log:
      name: Urbanize
      unmet.thaler: "{player} skips Urbanize, since he has no Thaler to pay for it."
      unmet.top: "{player} skips Urbanize, since no free site in his network suits the top tile of any of his stacks."

    procedures.baron_industrialize.log:
      name: Industrialize
      unmet.thaler: "{player} skips Industrialize, since he has no Thaler to pay for it."
      unmet.piece: "{player} skips Industrialize, since he has no Mine or Turbine left."
      unmet.site: "{player} skips Industrialize, since his network has no free site for a Mine or Turbine of his."

    procedures.baron_develop.log:
      name: Develop
      unmet.market_tile: "{player} skips Develop, since the market is empty."

    procedures.baron_contract.log:
      name: Contract
      unmet.below_limit: "{player} takes no Contract, since he holds as many as he may."
      unmet.contract: "{player} takes no Contract, since he can take none of those on offer."

    procedures.baron_energize.log:
      name: Energize
      steps.points: his linked Turbines and Mines
      unmet.thaler: "{player} skips Energize, since he has no Thaler to pay for it."
      unmet.building: "{player} skips Energize, since his buildings and the neutral ones are all energized."
      unmet.plant: "{player} skips Energize, since no building that he may energize is linked to a Power Plant that he can fuel."
