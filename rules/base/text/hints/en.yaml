# Terms of one name are told as one.
text:
  en:
    bots.expert.name: expert
    evaluation.points.name: Victory Points
    evaluation.energized.name: Points for energized buildings
    evaluation.goals.name: Unlocked goals
    evaluation.milestones.name: Milestones
    evaluation.thaler.name: Thaler
    evaluation.workers.name: Workers
    evaluation.uranium.name: Uranium
    evaluation.achievements.name: Achievements
    evaluation.incomes.name: Income tracks
    evaluation.next_recharge.name: Income at the next Recharge
    evaluation.tiles.name: Action tiles
    evaluation.buildings.name: Buildings still to energize
    evaluation.industry.name: Mines, Turbines and buildings
    evaluation.power.name: Being ready to Energize
    evaluation.network.name: Networks
    evaluation.technologies.name: Technologies
    evaluation.contracts.name: Contracts held
    evaluation.pace.name: The pace of the game
    evaluation.contracts_near.name: Progress on Contracts
    evaluation.contracts_ready.name: Contracts ready to fulfill
    evaluation.contract_points.name: Progress on Contracts
    evaluation.contract_technologies.name: Progress on Contracts
    evaluation.contracts_on_offer.name: Contracts on offer
    evaluation.next_marker.name: The next Milestone marker
    evaluation.next_multiplier.name: The next Milestone marker
    evaluation.multipliers.name: Milestones
    evaluation.marker_points.name: Milestones
    evaluation.later_milestones.name: Progress on Milestones
    evaluation.marker_lead.name: The highest Milestone marker
    evaluation.wired_buildings.name: Buildings linked to a Power Plant
    evaluation.wired_points.name: Buildings linked to a Power Plant
    evaluation.wired_need.name: Buildings linked to a Power Plant
    evaluation.wired_neutrals.name: Buildings linked to a Power Plant
    evaluation.unpowered_points.name: Buildings still to energize
    evaluation.fuelled_buildings.name: Nuclear power within reach
    evaluation.reactor.name: Nuclear power within reach
    evaluation.burnable.name: Nuclear power within reach
    evaluation.urban_sites.name: Free sites in your networks
    evaluation.wired_sites.name: Free sites in your networks
    evaluation.industry_sites.name: Free sites in your networks
    evaluation.open_lines.name: Railways on unfinished lines
    evaluation.coming_inaugurations.name: Railways on unfinished lines
    evaluation.thaler_due.name: Income at the next Recharge
    evaluation.workers_due.name: Income at the next Recharge
    evaluation.points_due.name: Income at the next Recharge
    evaluation.income_points.name: Income tracks
    evaluation.turns_in_hand.name: Turns left before a Recharge
    evaluation.locked_goals.name: Goals still locked
    evaluation.supplies.name: Supplies in all
