# What setup must bring about. `nucleum check` tries a fan's packs against these.

after_setup:
  map_is_laid:
    step: procedures.setup.steps.map
    holds: any(map)
    otherwise: no map is laid
    hint: one map's fewest_players and most_players must take in this number of seats

  market_is_full:
    step: procedures.setup.steps.action_tiles
    holds: all(market_slot, any(action_tile in it))
    otherwise: a space of the market is empty
    hint: there are too few basic and advanced Action tiles

  offer_is_full:
    step: procedures.setup.steps.contracts
    holds: all(offer_slot, any(contract in it))
    otherwise: a space of the Contract offer is empty
    hint: there are too few Silver and Gold Contracts

  purple_groups_are_dealt:
    step: procedures.setup.steps.purple_contracts
    holds: all(purple contract, it.group >= 1 and it.group <= max(3, purple_groups))
    otherwise: a Purple Contract is in no group that is dealt
    hint: give it a lower group, or raise settings.purple_groups

  segments_have_milestones:
    step: procedures.setup.steps.milestones
    holds: all(segment, any(milestone in it))
    otherwise: a segment has no Milestone tile
    hint: there must be a Milestone for each segment

  nucleum_is_on_a_plant:
    step: procedures.setup.steps.first_card
    holds: none(map) or first_setup_card.nucleum is city and first_setup_card.nucleum.has_plant
    otherwise: the first Nucleum is on no Power Plant of the map
    hint: each Setup card's nucleum must be a city with a plant, on every side of the map

  enough_setup_cards:
    step: procedures.setup.steps.more_cards
    holds: count(setup_card) > extra_setup_cards
    otherwise: the Setup cards run out
    hint: setup draws one, and then settings.extra_setup_cards

  workers_suffice:
    step: procedures.setup.steps.players
    holds: starting_workers <= workers_per_player
    otherwise: players start with more Workers than they have in all
    hint: raise settings.workers_per_player too

  enough_initial_contracts:
    step: procedures.setup.steps.initial_contracts
    holds: count(initial contract) >= players and any(my contract_slot)
    otherwise: a player gets no Initial Contract
    hint: 'each player needs a Contract with "tier: initial", and a space for it'

  enough_experiments:
    step: procedures.setup.steps.experiments
    holds: count(experiment) >= count(player)
    otherwise: a player gets no Experiment
    hint: there must be one for each seat

  experiments_bring_tiles:
    step: procedures.setup.steps.experiments
    holds: none(experiment except gather(starting action_tile, it.experiment))
    otherwise: an Experiment has no starting Action tiles
    hint: 'give it some, with "set: starting" and its id under "experiment"'

  game_can_end:
    step: procedures.play_out.steps.rounds
    holds: count(end_condition) >= conditions_to_end
    otherwise: the game needs more end conditions than it has, so it never ends
    hint: lower values.conditions_to_end

  game_is_not_ending:
    step: procedures.play_out.steps.rounds
    holds: none(end_condition where it.when)
    otherwise: an end condition is met before the first turn
