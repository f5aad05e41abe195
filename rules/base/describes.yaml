# What our prose tells of beside its own rule. When a pack changes one of these, the line gives way to generated
# text. A number at the end of a key picks one paragraph.

describes:
  chapters.overview.about.2: [game.wins]
  procedures.final_scoring.steps.players: [game.wins, game.score]
  procedures.final_scoring.ruling: [game.wins]

  procedures.setup.steps.action_tiles: [places.tile_piles]
  procedures.setup.steps.contracts: [offer_slots, offer_slots.*.tier]
  decisions.choose_turn.about: [verbs.play_round]

  resources.thaler.about: [resources.worker.converts_from, resources.uranium.converts_from]
  nouns.network.about.1: [values.network_links]
  nouns.network.about.2: [functions.building_area, values.ignores_networks]
  nouns.network.about.3: [values.fuel_links, values.power_links]
  nouns.network.ruling: [functions.building_area, values.ignores_networks]
  nouns.piece.ruling: [contracts.C01.needs, contracts.C02.needs, contracts.C03.needs, contracts.C04.needs]
  procedures.inaugurate.ruling: [functions.inauguration_shares]

  kinds.buildings.about: [buildings, procedures.score_player.steps.buildings]
  kinds.neutral_buildings.about: [procedures.energize.steps.building]
  kinds.contracts.about: [nouns.piece]
  kinds.segments.about: [values.multiplier, procedures.setup.steps.milestones]
  kinds.incomes.about: [verbs.advance]
  kinds.end_conditions.about: [verbs.claim, verbs.claim_end_conditions]
