text:
  en:
    nouns:
      thaler: {one: Thaler}
      worker: {one: Worker, many: Workers}
      uranium: {one: Uranium}
      achievement: {one: Achievement, many: Achievements}
      vp: {one: VP}
      point: {one: VP}
      coal: {one: Coal}
      electricity: {one: electricity}
      step: {one: step, many: steps}
      nucleum: {one: Nucleum, many: Nucleums}
      rule: {one: rule, many: rules}
      color: {one: colour, many: colours}
      city: {one: city, many: cities}
      listing: {one: city, many: cities}
      map:
        one: map
        many: maps
        in: on {other}
      site:
        one: site
        many: sites
        in: on {other}
      urban_site:
        one: urban site
        many: urban sites
        in: on {other}
      mine_site:
        one: Mine site
        many: Mine sites
        in: on {other}
      turbine_site:
        one: Turbine space
        many: Turbine spaces
        in: on {other}
      line:
        one: rail line
        many: rail lines
        in: on {other}
      rail_space:
        one: railway space
        many: railway spaces
        in: on {other}
      railway: {one: Railway tile, many: Railway tiles}
      network:
        one: network
        many: networks
        name: Networks
        about: >-
          A city is in your network if it holds one of your pieces, if it touches one of your Railway tiles,
          or if it is an end of a completed line on which you have a tile. You may have several networks;
          a completed line on which you have a tile joins those at its ends.

          You build only in your networks. Until you have one, you may build anywhere.

          Fuel and electricity are different: they travel free of charge along any completed lines, whoever
          built them.
      coal_area: {one: Coal area, many: Coal areas}
      tile_set: {one: set, many: sets}
      action_tile:
        one: Action tile
        many: Action tiles
        in: on {other}
      kept_tile:
        one: Action tile in hand or on the player board
        many: Action tiles in hand or on the player board
      market_tile: {one: tile in the market, many: tiles in the market}
      market_slot:
        one: market space
        many: market spaces
        in: on {other}
      end: {one: tile end, many: tile ends}
      income:
        one: income track
        many: income tracks
        in: on {other}
      milestone: {one: Milestone tile, many: Milestone tiles}
      segment: {one: segment, many: segments}
      marker: {one: Milestone marker, many: Milestone markers}
      experiment: {one: Experiment, many: Experiments}
      technology: {one: Technology, many: Technologies}
      turbine_effect: {one: Turbine effect, many: Turbine effects}
      setup_card: {one: Setup card, many: Setup cards}
      end_condition: {one: end condition, many: end conditions}
      score_category: {one: scoring category, many: scoring categories}
      tier: {one: colour, many: colours}
      contract: {one: Contract, many: Contracts}
      available_contract:
        one: Contract that is open to you
        many: Contracts that are open to you
      offer_slot:
        one: offer space
        many: offer spaces
        in: on {other}
      contract_slot:
        one: Contract space
        many: Contract spaces
        in: on {other}
      building_type: {one: building type, many: building types}
      building: {one: building, many: buildings}
      urban_building: {one: Urban Building, many: Urban Buildings}
      neutral_building: {one: Neutral Building, many: Neutral Buildings}
      residence: {one: Residence, many: Residences}
      factory: {one: Factory, many: Factories}
      laboratory: {one: Laboratory, many: Laboratories}
      government_building: {one: Government Building, many: Government Buildings}
      mine: {one: Mine, many: Mines}
      mine_piece: {one: Mine, many: Mines}
      uranium_mine: {one: Uranium Mine, many: Uranium Mines}
      turbine: {one: Turbine, many: Turbines}
      piece: {one: piece, many: pieces}
      built_mine: {one: Mine, many: Mines}
      experiment_technology:
        one: Technology of your Experiment
        many: Technologies of your Experiment
      power_plant: {one: Power Plant, many: Power Plants}

    adjectives:
      energized: energized
      unlocked: unlocked
      fulfilled: fulfilled
      complete: completed
      met: met
      reached: reached
      spare: unplaced
      free: free
      taken: occupied
      open: open
      empty: empty
      red: red-bordered
      rubble: "{noun} with Rubble"
      capital: capital
      nuclear: "{noun} with a Nucleum"
      has_plant: "{noun} with a Power Plant"
      white: white
      green: green
      orange: orange
      purple: purple
      wild: four-coloured
      initial: Initial
      silver: Silver
      gold: Gold
      starting: starting
      basic: basic
      advanced: advanced
      special: special
      government: Government

    fields:
      energized: energized
      rubble: Rubble
      complete: completed
      full_wagons: fresh wagons
      flipped_wagons: flipped wagons
      rear: first end
      front: second end
      color: colour
      number: number
      capital: capital
      has_plant: Power Plant
      coal_only: Coal only
      nucleum_bonus: reward for a Nucleum
      flat_inauguration: a line of two spaces pays each of its builders for one tile only
      cities: cities
      city: city
      lines: rail lines
      coal_areas: Coal areas
      urban_sites: urban sites
      mine_sites: Mine sites
      turbine_sites: Turbine spaces
      types: type
      red: red
      extra_uranium: extra Uranium
      four_players_only: 4 players only
      joins: joins
      spaces: spaces
      feeds: supplies
      wagons: wagons
      set: set
      experiment: Experiment
      never_railway: never a railway
      ends: ends
      do: action
      amounts: income, from the start of the track
      extra_vp: VP paid as well
      space: space
      counts: counts
      lowest: from space
      highest: to space
      first_reward: first marker only
      reward: reward
      level: level
      neutral: Neutral Building
      nucleum: Nucleum
      urban_rubble: urban Rubble
      mine_rubble: mining Rubble
      urban_rubble_for_three: more urban Rubble, 3 players
      mine_rubble_for_three: more mining Rubble, 3 players
      when: met when
      tier: kind
      group: group
      needs: requirement
      price: price
      need: electricity needed
      points: at the end
      row: row
      workers: cost
      capacity: capacity
      stock: stock of Uranium
      pair_reward: for the row's pair
      reserve: reserve of Workers
      recharges: number of Recharges
      slots_used: number of played tiles

    colors:
      white: {name: white}
      green: {name: green}
      orange: {name: orange}
      purple: {name: purple}
      wild: {name: wild}

    building_types:
      residence: {name: Residence}
      factory: {name: Factory}
      laboratory: {name: Laboratory}
      government: {name: Government}

    tiers:
      initial: {name: Initial}
      silver: {name: Silver}
      gold: {name: Gold}
      purple: {name: Purple}

    tile_sets:
      starting: {name: starting}
      basic: {name: basic}
      advanced: {name: advanced}
      special: {name: special}

    places:
      box: {one: the box}
      board:
        one: the map
        in: on {other}
      side_board:
        tab: Market
        one: the side board
        in: on {other}
      milestone_track:
        tab: Milestones
        one: the Milestone track
        in: on {other}
      tile_piles: {one: the Action tile piles}
      contract_stacks: {one: the Contract stacks}
      discards: {one: the discards}

    areas:
      hand: {one: your hand}
      player_board:
        one: your player board
        in: on {other}

    incomes:
      thaler_income: {one: Thaler income}
      worker_income: {one: Worker income}
      vp_income: {one: VP income}

    score_categories:
      play_score: {name: VP gained in play}
      milestone_score: {name: Milestones}
      zero_space_score: {name: markers on space 0}
      goal_score: {name: end-game abilities}
      leftover_score: {name: leftover resources}
      building_score: {name: energized buildings}
      income_score: {name: income tracks}

    end_conditions:
      tiles_exhausted: {name: Action tiles}
      contracts_exhausted: {name: Contracts}
      all_recharged: {name: Recharges}
      all_technologies: {name: Technologies}
      flag_reached: {name: VP flag}

    maps:
      saxony_small:
        coal_areas:
          west: {name: west}
          north_east: {name: north-east}
      saxony_large:
        coal_areas:
          west: {name: west}
          north_east: {name: north-east}

    kinds:
      listings:
        called: "{city}"
      lines:
        called: "{joins}"
      rail_spaces:
        called: "{parent}, space {position} ({summary})"
      urban_sites:
        called: "{parent}, urban site {position} ({summary})"
      mine_sites:
        called: "{parent}, Mine site {position} ({summary})"
      turbine_sites:
        called: "{parent}, Turbine space {position} ({summary})"
      ends:
        called: "{summary}"
      mines:
        called: Mine {position}
        units: {workers: worker, capacity: uranium}
      turbines:
        called: Turbine {position}
        units: {workers: worker}
        about: A Turbine's effect lasts from the moment it is built, wherever it stands.
      turbine_effects:
        called: Turbine effect {experiment}
      markers: {called: Milestone marker}
      nucleums: {called: Nucleum}
      segments:
        called: Segment {position}
        name: The Milestone track
        about: >-
          The track has the spaces {track_spaces}. Its tiers start at spaces {tier_starts}, and have the multipliers
          {tier_multipliers}. Each segment has one Milestone tile.
      market_slots:
        called: Market space {position}
        name: The market, from left to right
        units: {price: thaler}
      offer_slots:
        called: Offer space {position}
      contract_slots:
        called: Contract space {position}
        name: Contract spaces, from top to bottom
      buildings:
        units: {price: thaler, points: vp}
        about: >-
          Each player has these twelve. A building scores only if it has been energized. A level IV building
          is a Government Building too; it counts buildings of any owner, energized or not.
      neutral_buildings:
        about: >-
          Anyone may energize a Neutral Building for its reward. It belongs to nobody and scores nothing.
      contracts:
        about: A piece is an Urban Building, a Mine or a Turbine that you have built.
      cities: {name: Power Plants}
      rules: {name: Rules for every player}
      incomes:
        about: >-
          Each list starts with the amount printed left of space 1. A step beyond space {last_income_space}
          gives {surplus_step_vp vp} instead. The slots of your player board, from the left, cover the tracks
          up to spaces {income_reach}.
      end_conditions:
        about: >-
          Whoever first meets one of these conditions gains {end_condition_vp vp}. Each counts once.

    options:
      beginners:
        name: Beginners' start
        about: Each player starts with {beginners_extra_workers worker} more.

    resources:
      thaler:
        name: Resources
        about: >-
          You pay with Thaler, Workers and Uranium. You may turn 1 Uranium into 1 Worker, and 1 Worker into
          1 Thaler, but never the other way. Achievements measure your progress until your next Recharge,
          and are never spent.
      worker:
        about: >-
          Workers come from your reserve, and return to it when spent. For each Worker that your reserve lacks,
          take 1 Thaler.
      uranium:
        about: >-
          Uranium lies on your Mines, up to their capacity. For each Uranium that finds no room, take 1 Worker.

    functions:
      by_players:
        says: "{two} with two players, {three} with three, {four} with four"
      connected:
        says: one of your networks joins {one} to {other}
      largest_network: {says: the number of cities in your largest network}
      network_of:
        noun: network
        says: "{noun} of {city}"
      network_around:
        noun: network
        says: same {noun} as {piece}
      is_urban:
        says: "{piece} is an Urban Building"
      income_due:
        says: what {income} pays
      mine_yield: {says: "the number of your Uranium Mines"}

    values:
      vp_flag:
        says: the position of the VP flag
        modified: the VP flag stands {amount vp} higher
        lowered: the VP flag stands {amount vp} lower
      conditions_to_end:
        modified: it takes at least {amount end_condition} to end the game
        name: End conditions needed
      electricity:
        name: extra electricity
        modified: whenever you Energize, you also produce {amount electricity}
        lowered: whenever you Energize, you lose {amount electricity}
      coal_discount:
        name: Coal discount
        modified: whenever you Energize, your Coal costs {amount thaler} less in all
      urbanize_discount:
        name: Urbanize discount
        modified: whenever you Urbanize, you pay {amount thaler} less
      red_surcharge:
        name: red border surcharge
        modified: a red border costs you {amount thaler} more
        lowered: a red border costs you {amount thaler} less
      ignores_networks:
        name: building anywhere
        modified: you may build a piece outside your networks if {amount}
      nucleums_at:
        name: Nucleums at a Power Plant
        modified: >-
          every Power Plant counts as having {amount nucleum} more, so that it burns {amount uranium} more
          for you, even if it has no Nucleum
      turbine_rent:
        name: rent for a Turbine
        lowered: >-
          the bank pays {amount thaler} of your fee for using another player's Turbine
      rented_electricity:
        name: electricity from another player's Turbine
        modified: >-
          another player's Turbine produces {amount electricity} more for you, and may be used ahead of
          the Nucleum and your own Turbines
      multiplier: {name: Milestone multiplier}
      building_points:
        name: a building's VP
        modified: each of your energized Urban Buildings scores an extra {amount vp}

    events:
      turn:
        after: at the start of your turn
      play_tile:
        after: after playing a tile to your player board
      lay_railway:
        after: after laying a Railway tile
      inaugurate:
        after: after completing a rail line
      advance:
        after: after advancing an income
      recharge:
        after: after each Recharge
      place_marker:
        after: after placing a Milestone marker
      kings_day: {after: after bringing on a King's Day, headline: King's Day}
      take_experiment:
        after: after taking an Experiment
      unlock:
        after: after unlocking a Technology
      meet_end_condition:
        after: after meeting an end condition
      last_round: {after: before the last round, headline: The last round}
      final_scoring: {after: before final scoring}
      score:
        after: after scoring a category
      take_contract:
        after: after taking a Contract
      fulfill:
        after: after fulfilling a Contract
      buy_tile:
        after: after taking a tile from the market
      develop: {after: after each Develop action}
      energize:
        after: after energizing a building
      place_nucleum:
        after: after placing a Nucleum
      industrialize:
        after: after building a Mine or a Turbine
      urbanize:
        after: after building an Urban Building

    verbs:
      deal:
        says: deal {number pile:from} at random to {place:the}
      advance:
        says: advance {income} by {steps step}
      advance_any:
        says: advance your income by {steps step} (on any tracks)
        asks: {track: 'Advance which income by one step?'}
      collect_income: {says: collect your income}
      store_uranium:
        asks: {store: 'Put 1 Uranium on which Mine?'}
      take_uranium:
        asks: {store: 'Take 1 Uranium from which Mine?'}
      start_turbine_effect: {says: your Experiment's Turbine effect starts to work}
      take_special_tiles: {says: take your Experiment's special Action tiles}
      take_tile:
        says: take {tile} into your hand
      pick_experiment:
        asks: {picked: Choose your Experiment}
      slot_reward:
        says: take the reward of any one of your Contract spaces
        with:
          times: "{times time}"
        asks: {slot: 'Take which space''s reward?'}
      other_slot_reward:
        says: >-
          take the reward of any one of your Contract spaces except {filled} (it is never doubled)
        asks: {slot: 'Take which other space''s reward?'}
      buy_one_tile:
        says: buy 1 tile from the market
        with:
          discount: "{discount thaler} off"
      take_free_tile:
        says: take 1 tile from the market for free
        asks: {tile: 'Take which tile for free?'}
      place_nucleum:
        says: place a Nucleum on a Power Plant that can take one, and {+gain} that plant's reward
        asks: {plant: 'Place the Nucleum on which Power Plant?'}
      rent_turbines:
        asks: {used: 'Use which other player''s Turbine?'}
      import_coal:
        name: Coal
        about: >-
          Coal comes from a Coal area that supplies a city linked to the plant, always at the lowest price
          on offer. Its prices in Thaler are {coal_prices}. A wagon sells one Coal at the first price and
          is flipped, then one at the second and is removed. Once the wagons are gone, any amount is sold
          at the last price.
        asks: {area: 'Import from which Coal area?'}
      subsidize_supplies:
        name: Subsidize
        about: >-
          A Subsidize action gives what its tile shows: Workers, Thaler, Achievements, or steps on an income
          track. One of them asks a price for its step.

    decisions:
      choose_turn:
        about: "Play goes clockwise. On your turn, do one of these:"
        options:
          play_tile: Play an Action tile to your player board, and use its actions.
          railway: Lay an Action tile on the map as a railway.
          recharge: "Recharge: collect income and take back your played tiles."
        asks: {option: 'What will you do this turn?'}
        labels:
          play_tile: Play a tile to your player board
          railway: Lay a railway
          recharge: Recharge
      next_action:
        asks: {option: 'What next?', end: 'Take which action?'}
        labels:
          action: Take an action of the tile
          fulfill: Fulfill a Contract
          done: Finish
      main_action:
        name: The main actions
        says: take any one main action
        with:
          discount: "{discount thaler} off"
        asks: {option: 'Take which action?'}
        about: >-
          The Special Directive lets you take any one of these actions. A discount is lost on an action that
          costs no Thaler.
        options:
          urbanize: "Urbanize: build an Urban Building."
          industrialize: "Industrialize: build a Mine or a Turbine."
          develop: "Develop: buy Action tiles."
          contract: "Contract: take a Contract."
          energize: "Energize: bring electricity to a building."
      unlock:
        name: Unlocking Technologies
        says: unlock a level {level} Technology
        about: "When a reward lets you unlock a Technology, choose one:"
        options:
          technology: Unlock one of your Experiment's Technologies of that level or lower.
          points: Gain VP equal to that level.
        asks: {option: 'How will you take this level {level} reward?', learnt: 'Unlock which Technology?'}
        labels:
          technology: Unlock a Technology of level {level} or lower
          points: Gain {level vp}
      convert_leftovers:
        asks: {option: 'Convert anything before your leftovers are scored?'}
        labels:
          uranium: Turn 1 Uranium into 1 Worker
          worker: Turn 1 Worker into 1 Thaler
          done: Score them as they are

    procedures:
      setup:
        steps:
          map: >-
            Lay out the side of the map for your number of players, and put the wagons in the Coal areas.
            With fewer than four players, cover the Turbine spaces that are for four only.
            Stand a Power Plant in each city that shows one, and put the VP flag at space {vp_flag} of the
            score track.
          action_tiles: >-
            Shuffle the basic Action tiles with some random advanced ones ({advanced_tiles}). Pile them face
            down, and fill the market from them.
          contracts: >-
            Make one stack of random Silver Contracts ({silver_contracts}) and one of Gold ({gold_contracts}).
            Fill the Contract offer with two from each.
          purple_contracts: >-
            From each of the {purple_groups} groups of Purple Contracts, put a random one on the side board.
          milestones: >-
            Put a random Milestone tile beside each segment of the Milestone track, and a Nucleum beside each
            segment that rewards its first marker with one.
          first_card: >-
            Draw a Setup card. Put a Nucleum on the Power Plant that it names, and a random Neutral Building
            in the city that it names: on a red site if there is one, or else on a site with one icon, or
            else with two. If the building fits nowhere there, draw another.
          rubble: With fewer than four players, cover the sites that the same card lists with Rubble.
          more_cards: Draw another {extra_setup_cards setup_card}, and place only their Neutral Buildings.
          players: >-
            Each player has {workers_per_player worker} in all. They start with {starting_thaler thaler} and
            {starting_workers worker}; the other Workers are their reserve. Their income markers go on space
            1, and their Urban Buildings, Mines and Turbines on their player board. They put one of their
            Milestone markers on each Recharge space of the side board, and keep the rest for later.
          initial_contracts: >-
            Each player puts a random Initial Contract on their bottom Contract space, without taking its
            reward.
          first_player: Pick the first player at random.
          experiments: >-
            In reverse turn order, each player picks an Experiment and takes its Technologies and starting
            Action tiles.
          rules: ""
      take_turn:
        steps: {begin: "", act: "", end_conditions: ""}
      play_tile:
        name: Playing a tile
        steps:
          slot: You need a free slot on your player board, which has {board_slots} in all.
          tile: Choose an Action tile from your hand.
          place: Put it in the leftmost free slot.
          act: >-
            Take its actions in any order; you may skip any. Their colours do not matter here. Before, between
            or after them you may fulfill {contracts_per_turn contract}.
          finish: ""
        asks: {tile: 'Play which tile?'}
      lay_railway:
        name: Laying a railway
        steps:
          worker: >-
            Spend {railway_workers worker}, to stand on the tile for the rest of the game as your mark.
          tile: >-
            Choose an Action tile from your hand, other than the Special Directive. You will not get it back.
          space: >-
            Choose an empty railway space next to a city or to any Railway tile. It need not touch your network.
            A red border costs {red_site_price thaler}.
          facing: Lay the tile there, either way round. Its colours need not match anything.
          place: ""
          matches: >-
            You may take the action of each end that has the colour of the city or tile end beside it. Wild
            matches every colour. You cannot fulfill a Contract this turn.
          neighbours: >-
            Where you matched an older tile, its owner may take the action of its matching end. You go first,
            then the others clockwise.
          completion: If the line now has no empty space, inaugurate it.
        asks:
          tile: Lay which tile?
          space: Lay {tile} where?
          rear: 'Which end faces {_first_city}?'
      inaugurate:
        name: Inaugurating a line
        steps:
          flip: Flip its tiles. The line is now completed.
          reward: >-
            For each of their tiles on it, each player advances their VP income by {inauguration_steps step}.
            A line of one space pays nothing, and a map may limit what a line of two pays.
      recharge:
        name: Recharge
        says: Recharge
        steps:
          income: >-
            Collect from each income track what is shown on the furthest space that is both left of your marker
            and under a played tile; if there is none, what is shown left of space 1. Some spaces pay VP as well.
          milestone: >-
            If you have a Milestone marker left, put it on a space no higher than your Achievements, in a
            tier where you have none yet, and take the segment's reward. Players may share a space. Space
            0 is always open, and gives {zero_space_thaler thaler} and {zero_space_workers worker}. The top
            space gives {top_space_vp vp}.
          achievements: Discard all your Achievements.
          tiles: Take the tiles on your player board back into your hand.
          abilities: ""
          kings_day: >-
            If you are the last player to Recharge for the first time, for the second time and so on, hold
            a King's Day. A game has {kings_days} at most.
        asks: {space: 'Put your Milestone marker on which space?'}
      kings_day:
        name: King's Day
        steps:
          begin: ""
          ranking: >-
            The player who is highest on the Milestone track gains {kings_day_first_vp vp}, and the second
            {kings_day_second_vp vp}. Tied leaders all gain the first prize, and second place is still paid.
      urbanize:
        name: Urbanize
        says: Urbanize
        with:
          discount: "{discount thaler} off"
          anywhere: even outside your networks
        steps:
          building: Choose any Urban Building from your player board.
          site: >-
            Choose a free urban site in your network that shows the building's type, or no icon at all. Within
            a city, a site with one icon must be used before a site with two.
          price: Pay the building's price, and {red_site_price thaler} more for a red border.
          place: Put the building there. It gives nothing until it is energized.
        asks: {building: 'Build which building?', site: 'Build {building} where?'}
      industrialize:
        name: Industrialize
        says: Industrialize
        with:
          discount: "{discount thaler} off"
          worker_discount: "{worker_discount worker} off"
          extra_uranium: +{extra_uranium uranium}
          anywhere: even outside your networks
        steps:
          piece: Choose any Mine or Turbine from your player board.
          workers: Pay its cost in Workers.
          site: >-
            Put it on a free Mine site or Turbine space in your network. A red border costs {red_site_price
            thaler}.
          place: ""
          uranium: >-
            For a Mine, gain as much Uranium as you now have Uranium Mines, plus any that the site shows.
            Spread it over your Mines as you like.
          ability: For a Turbine, its effect starts to work.
          pair: >-
            If you have now built both the Mine and the Turbine of that row, take the row's reward.
        asks: {piece: 'Build which Mine or Turbine?', site: 'Build {piece} where?'}
      develop:
        name: Develop
        says: Develop
        with:
          discount: "{discount thaler} off"
          free: for free
        steps:
          first: Buy a tile from the market at the price of its space, and take it into your hand.
          second: You may buy a second tile, for its price plus {second_tile_price thaler}.
          refill: Slide the remaining tiles to the right, and refill the market from the piles.
        asks: {tile: 'Buy which tile?', other: 'Buy which second tile?'}
        labels:
          'yes': Buy a second tile, for {second_tile_price thaler} more
      contract_action:
        name: Contract
        says: take a Contract
        with:
          slot_rewards: with the space's reward {slot_rewards time}
        steps:
          contract: Choose a Silver or Gold Contract from the offer. It costs nothing.
          slot: Put it on one of your empty Contract spaces.
          take: ""
          reward: Take that space's reward.
          refill: Refill the offer from the stack of the same colour.
        asks: {contract: 'Take which Contract?', slot: 'Put {contract} on which space?'}
      fulfill_contract:
        name: Fulfilling a Contract
        says: fulfill a Contract
        steps:
          contract: >-
            Choose a Contract whose requirement you meet: one of your own, or a Purple one on the side board.
          aside: Put it aside, which frees its space.
          reward: Take its reward.
        asks: {contract: 'Fulfill which Contract?'}
      energize:
        name: Energize
        says: Energize
        with:
          discount: "{discount thaler} off"
          extra_electricity: +{extra_electricity electricity}
        steps:
          building: "Choose a building that is not yet energized: one of yours, or a neutral one."
          plant: >-
            Choose a Power Plant in its city, or linked to it by completed lines. The plant must in turn be
            linked to a Coal area, or to a Mine of yours that holds Uranium.
          fuel: >-
            Produce the electricity that the building needs. Each Coal gives 1, at any plant. Each Uranium
            gives {uranium_power}, but only at a plant with a Nucleum: it can burn 1 Uranium, plus 1 for each
            Turbine there. Add any extra electricity from your tile and abilities.
          bill: >-
            Take the Uranium from your linked Mines, and pay for the Coal. For each Turbine of another player
            that you use, pay its owner {turbine_fee thaler}.
          reward: >-
            Flip the building. Gain as many Achievements as it needed electricity, and take its reward. Its
            VP wait for the end of the game.
          abilities: ""
        asks:
          building: Energize which building?
          plant: Energize {building} from which Power Plant?
          burnt: Burn how much Uranium in {plant}? You need {need} electricity, and Coal makes up the rest.
          rented: Use how many Turbines of other players in {plant}?
      play_out:
        name: How the game ends
        steps:
          rounds: >-
            When enough end conditions have been met ({conditions_to_end}), finish the round, so that all
            have had as many turns.
          last_round: Each player then takes one more turn.
          scoring: Go on to final scoring.
      final_scoring:
        name: Final scoring
        steps:
          begin: ""
          last_marker: >-
            With their leftover Achievements, each player may place one more Milestone marker. It brings no
            reward and no income.
          players: Each player adds the points below to the VP gained in play. The highest total wins.
        asks: {space: 'Put your last Milestone marker on which space?'}
        labels: {'yes': Place one more Milestone marker}
      score_player:
        name: What scores
        steps:
          milestones: >-
            Each of your Milestone markers scores what its segment's tile counts, times its tier's multiplier.
            Each marker on space 0 costs you {zero_space_penalty vp}.
          goals: Score your unlocked Technologies and other abilities that pay at the end of the game.
          leftovers: >-
            Convert resources if you wish. Then score 1 VP per {uranium_per_vp uranium}, per {workers_per_vp
            worker} outside your reserve, and per {thaler_per_vp thaler}.
          buildings: >-
            Score the VP of each of your energized Urban Buildings, × {capital_multiplier} in a capital. The
            map's table names its capitals; Saxony's is Praha.
          income: >-
            An income marker on one of the spaces {scoring_income_spaces} scores, in that order, {income_space_vp}
            VP.

    chapters:
      overview:
        name: The game in brief
        about: >-
          You are industrialists in a nineteenth century that has learnt to split the atom. You put up buildings,
          dig Uranium, lay railways, and bring electricity from the Power Plants to the cities.

          Whoever has
          the most victory points (VP) at the end wins.

          Everything turns on your Action tiles. A tile played to your player board comes back when you Recharge.
          A tile laid as a railway is gone for good, but it widens your network, and may still give you its
          actions once.
      setup: {name: Setup}
      turn: {name: Your turn}
      actions: {name: Actions}
      ending: {name: The end of the game}
      components: {name: Components}
      map: {name: The map}

    action_tiles:
      B_special_1:
        name: B, special 1
      B_special_2:
        name: B, special 2

    panels:
      players:
        name: Players
        columns:
          vp: VP
          thaler: Thaler
          workers: Workers
          uranium: Uranium
          achievements: Achiev.
          income: income steps
          played: tiles played
          recharges: Rech.
      waiting:
        name: Actions left
        columns: {possible: possible now}
      hand: {name: Hand}
      map:
        name: Map
        columns:
          pieces: built
          energized: energized
          plant: plant
          free_sites: "free sites: urban, Mine, Turbine"
          mine: yours
      lines:
        columns:
          colors: colours to match
          free_spaces: free spaces
          builders: tiles of
        name: Rail lines
      contracts: {name: Contracts, columns: {where: where}}
      experiments:
        name: Experiments to choose from
        columns: {tiles: Action tiles, technologies: Technologies}
      their_technologies: {name: Their Technologies}
      own_contracts: {name: Contract spaces}
      supply: {name: Supply}
      _reserve:
        name: Reserve
        columns: {reserve: Workers}
      _buildings: {name: Buildings}
      _industry: {name: Mines and Turbines}
      played: {name: Played tiles}
      _fulfilled: {name: Fulfilled Contracts}
      incomes:
        name: Income
        columns: {pays: income, extra_vp: extra VP, tiles_needed: tiles to play for it}
      piles:
        name: Face down
        columns: {left: left}
      coal:
        name: Coal
        columns: {full: fresh wagons, flipped: flipped wagons}
      market: {name: Market}
      technologies:
        name: Technologies
        columns: {unlocked: unlocked}
      milestones: {name: Milestones}
      markers:
        name: Markers
        columns: {milestone: Milestone, multiplier: each tier's multiplier}
      _segments:
        name: Rewards of the segments
        columns: {reached: reached}
      _setup_cards: {name: Setup cards drawn}
      ending:
        name: End conditions
        columns: {met: met}

    settings:
      advanced_tiles.name: Advanced Action tiles
      silver_contracts.name: Silver Contracts
      gold_contracts.name: Gold Contracts

    aids:
      turn_summary.name: Turn summary
      setup_checklist.name: Setup checklist
      score_sheet.name: Score sheet
