text:
  en:
    nouns:
      baron: {one: Baron, many: Barons}
      human: {one: human player, many: human players}
      baron_rule: {one: rule for the Baron, many: rules for the Baron}
      logic_card: {one: Logic card, many: Logic cards}
      action_type: {one: main action, many: main actions}
      industry_symbol: {one: symbol, many: symbols}
      number_symbol: {one: tiebreaker, many: tiebreakers}

    fields:
      baron: for the Baron too
      numbers: tiebreaker
      building_order: buildings
      industry: industry
      row_place: place

    number_symbols:
      highest_number: {name: highest number}
      lowest_number: {name: lowest number}

    industry_symbols:
      mine_symbol: {name: Mine}
      turbine_symbol: {name: Turbine}
      fewer_symbol: {name: fewest built}

    action_types:
      urbanizing: {name: Urbanize}
      industrializing: {name: Industrialize}
      developing: {name: Develop}
      contracting: {name: Contract}
      energizing: {name: Energize}

    places:
      logic_deck: {name: the Logic deck}
      logic_discards: {name: the used Logic cards}

    kinds:
      rules:
        about: A Baron follows only those that are marked as being for him, or for automatic players.

    rules:
      solo_ending: {name: The end of a solo game, about: ""}
      solo_nucleum: {name: Placing a Nucleum against the Baron, about: ""}

    baron_rules:
      baron_setup: {name: The Baron's setup, about: ""}
      baron_turns: {name: The Baron's turns, about: ""}
      baron_building: {name: The Baron's building, about: ""}
      baron_market: {name: The Baron's tiles and Contracts, about: ""}
      baron_energizing: {name: The Baron's Energize, about: ""}
      baron_subsidies: {name: The Baron's Subsidize, about: ""}
      baron_ending: {name: The Baron's ending, about: ""}

    panels:
      row:
        name: The Baron's row
        columns: {row_place: place, stopblock: stopblock}

    chapters:
      solo:
        name: "Solo: Baron von Automat"
        about: >-
          You play by the usual rules, and go first.

          He ignores the discounts and bonuses printed with a main action, never pays for a red border, and
          never converts resources. When you match one of his Railway tiles, he takes that action if he can.
          For each step of VP income outside a Subsidize, as from an inaugurated line, he gains 1 VP. When
          you use one of his Turbines you pay the bank, and he gains {baron_turbine_vp vp}.
      challenges:
        name: King Frederik's challenges
        about: Each makes a solo game harder. Use as many as you dare.

    options:
      barons:
        name: One Baron or two
        about: >-
          Set up as for two players against one Baron, and as for three against two. Two Barons share the
          Logic deck.
      challenge_1:
        about: >-
          After his Develop action, the rightmost tile of the market is discarded, and the market refilled.
        name: Challenge 1
      challenge_2:
        about: >-
          After his Contract action, the Silver Contract on offer with the fewest VP is discarded, and the
          offer refilled. Nothing is discarded when he takes the Thaler instead.
        name: Challenge 2
      challenge_3:
        about: When he lays a railway he takes both its actions, whatever matches.
        name: Challenge 3
      challenge_4:
        about: He starts with a second building, placed as the first is.
        name: Challenge 4
      challenge_5:
        about: >-
          When he energizes, his Turbines and Mines score if anyone's lines link them to the plant.
        name: Challenge 5
      challenge_6:
        about: After a Recharge he takes another turn at once.
        name: Challenge 6
      challenge_7:
        about: When you would place a Nucleum, a Logic card picks the plant, and you get no reward.
        name: Challenge 7
      challenge_8:
        about: He gains {baron_pair_vp vp} for each pair of a Mine and a Turbine that he builds.
        name: Challenge 8
      challenge_9:
        about: >-
          When he energizes a building, he also gains VP equal to the electricity that it needs.
        name: Challenge 9
      challenge_10:
        about: >-
          He starts with a railway: a random unused tile, with a Worker from his reserve, beside the city of
          another Setup card. It completes a line of one space if it can, and sets nothing off.
        name: Challenge 10

    events:
      draw_logic_card:
        after: after drawing a Logic card
      roll_die:
        after: after rolling the die
      stopblock_first:
        log: "{player} must Recharge: the stopblock is first in his row."
      out_of_supplies:
        log: "{player} must Recharge: he has neither Thaler nor Workers."
      no_action_possible:
        log: "{player} can take neither action, and tries again."

    verbs:
      place_starting_building:
        name: His first building
        about: >-
          Draw a Setup card for its Neutral Building's city. Of the top tiles of his stacks that fit a site
          there with no red border, place the one that needs least electricity; settle a tie at random. If
          the card names no city on the map, or none fits, draw again.
      need_logic_card:
        name: The Logic deck
        about: >-
          He draws a Logic card when he first needs one. It serves for the whole turn, and is then
          discarded. When the deck runs out, shuffle it anew.

          If his preferences still leave a tie, choose for him. The program takes the first in its list.
      baron_regular_turn:
        name: A regular turn
        about: >-
          He takes both actions of the tile, in the order below, skipping any that he cannot take. The tile
          then goes to the right end of his row. If he has no Thaler when Urbanize, Industrialize or
          Energize comes up, he skips it: he never changes the order to afford an action.
      baron_supplies:
        name: The Baron subsidizes
        about: >-
          An end that gives Workers, Thaler, income or Achievements is a Subsidize.

          For the plain “Subsidize”, a Worker or Thaler: 1 of whichever he has fewer of. On a tie it is a
          Worker, and with an empty reserve a Thaler.

          For each step of Thaler income: 1 Thaler and 1 VP.

          For each step of Worker income: 1 Worker, or {baron_missing_worker_vp vp} if his reserve is empty.

          For each step of VP income, or of any income: {baron_step_vp vp}, with nothing to pay.

          For each Achievement: 1 VP.
      baron_recruits:
        says: gain {number worker}, as far as the reserve goes
      baron_hires:
        says: gain {number worker}, with {vp_each vp} for each that the reserve lacks
      drop_cheapest_tile: {says: discard the rightmost tile of the market}
      baron_last_turn:
        name: The end of a solo game
        about: >-
          The end comes once {solo_conditions_to_end} end conditions other than Recharges are met, or once
          every Baron has made {recharges_to_end} Recharges. A Baron can meet only those for Action tiles
          and Contracts, and gains {end_condition_vp vp} when he does.
          Finish the round and play one more, as usual. In his last turn a Baron does nothing
          but Energize, {baron_last_energizes time}, for free.

          You win only with more VP than he has.

    procedures:
      setup:
        steps:
          human_first: ""
          barons: In a solo game, set up each Baron.
      take_turn:
        steps: {logic_card: ""}
      play_out:
        steps: {final_turns: ""}
      set_up_baron:
        name: Setting up a Baron
        about: >-
          He starts with {baron_starting_thaler thaler} and {baron_starting_workers worker}. He has no Initial
          Contract, no Technologies and no income. Stack his buildings by type, with the levels from the top
          in the order {baron_stack_order}.
        steps:
          experiment: >-
            After you have picked yours, give him the starting Action tiles of a random Experiment.
          row: >-
            Add {baron_extra_tiles action_tile} from the unused advanced ones, shuffle, and lay them face
            up in a row. His Special Directive goes at its right end, as the stopblock.
          marker: Put one of his Milestone markers on space {baron_first_marker}. It places no Nucleum.
          building: Place his first building.
          challenge_4: ""
          challenge_10: ""
      baron_turn:
        name: The Baron's turn
        steps:
          recharge: >-
            If the stopblock is first in his row, or he has neither Thaler nor Workers, he Recharges.
          roll: >-
            Otherwise roll his die ({baron_die}) and count that many tiles from the left. If the count
            reaches the stopblock, use the tile just before it. He lays that tile as a railway if he can,
            and otherwise takes a regular turn with it.
          again: >-
            If he could take neither action of a regular turn, the tile still goes to the end of his row.
            Start again, with a new roll and the same Logic card.
      baron_recharge:
        name: The Baron Recharges
        steps:
          supplies: >-
            He gains {baron_recharge_thaler thaler} and {baron_recharge_workers worker}, with nothing for
            those that his reserve lacks.
          marker: >-
            His next Milestone marker goes {baron_marker_step} spaces higher than his last. Count the
            spaces, since the track skips some numbers. It counts for King's Day alone.
          contracts: He discards his Contracts.
          stopblock: The stopblock goes to the right end of his row.
          kings_day: >-
            If every other player has Recharged at least as often, hold a King's Day. A game has {kings_days}
            at most.
          challenge_6: ""
      baron_railway:
        name: The Baron lays a railway
        steps:
          conditions: >-
            He needs {railway_workers worker}, and each main action on the tile (any but Subsidize) must
            also be on another tile in his row, on either side of the stopblock, which shows none.
          space: >-
            He needs a space where an end matches, and where the tile would do one of these:

            (I) complete a line of two or more spaces;

            (II) complete a line of one space, with both ends matching;

            (III) continue a line of three spaces on which he has a tile;

            (IV) extend a network that holds a piece of his, along an empty line to a city outside that
            network, even one in another network of his.
          facing: He decides which way to turn the tile.
          place: >-
            He lays it, and spends {railway_workers worker}, which goes on the tile. A city that it touches
            joins his network at once, though the line links nothing yet.
          matches: >-
            He takes the matched actions in his order, those of his own older tiles among them. He skips any
            that he cannot take; the turn counts even if he takes none.
          neighbours: The other owners of matched tiles take theirs.
          completion: Only now is a full line completed, and inaugurated as usual.
      baron_urbanize:
        name: The Baron urbanizes
        says: Urbanize
        with: {free: for free}
        steps:
          type: >-
            He needs {baron_action_price thaler}. He picks the top tile of one of his stacks, among those
            with a site in his network.
          city: He picks a city in his network that has such a site.
          site: He picks the site.
          price: ""
          place: He builds there, and pays {baron_action_price thaler}.
      baron_industrialize:
        name: The Baron industrializes
        steps:
          type: >-
            He needs {baron_action_price thaler}. He picks his lowest-numbered Mine or Turbine; if he cannot
            build one, he builds the other.
          site: He picks a site in his network.
          place: He builds there, and pays {baron_action_price thaler}. His Mines hold no Uranium.
          challenge_8: ""
      baron_develop:
        name: The Baron develops
        steps:
          begin: ""
          rare_in_row: >-
            He takes a tile from the market with a main action that is on just one tile in his row, if there
            is one. The tile in use counts, unless he has laid it.
          rare_in_market: >-
            He takes a tile with a main action that is on just one of the tiles left in the market, if there
            is one.
          cheapest: Unless he has two by now, he takes any one tile.
          refill: >-
            They are free, and go to the left end of his row, the first one leftmost. Refill the market.
          challenge_1: ""
      baron_contract:
        name: The Baron takes a Contract
        steps:
          take: >-
            If he holds {baron_contract_limit contract}, he gains {baron_contract_thaler thaler} and no more.
            Otherwise he takes one from the offer, and gains its VP plus the level of any Technology that it
            shows. He keeps it face down. Refill the offer.
          challenge_2: ""
          count_contracts: ""
      baron_energize:
        name: The Baron energizes
        says: Energize
        with: {free: for free}
        steps:
          building: >-
            He needs {baron_action_price thaler}. He picks a building of his own, or a neutral one, in the
            city of a Power Plant or linked to it by anyone's completed lines. The plant needs fuel, as in
            the next step.
          plant: >-
            He picks the plant, which must be linked to Coal or to one of his Mines. A Mine will do even if
            the plant has no Nucleum.
          coal: >-
            He pays {baron_action_price thaler}. If wagons are linked, he imports as much Coal as the
            building's level, or 1 for a neutral one, for free. Flip or remove wagons as usual.
          points: >-
            He gains 1 VP for each of his Turbines in the same network of his as the plant. If the plant has
            a Nucleum, each of his Mines there gives 1 VP too. He never uses your Turbines.
          flip: He flips the building, and takes no reward.
          challenge_9: ""
      score_baron:
        name: The Baron's final score
        steps:
          buildings: His energized buildings score as yours do.
          milestones: >-
            He scores every Milestone tile, wherever his markers are. From the bottom, the multipliers are
            {baron_multipliers}.
          leftovers: Each Thaler and each Worker that he has left gives 1 VP.

    priorities:
      baron_action_order:
        name: The order of his actions
        about: An end with no main action, such as a Subsidize, comes after all of these.
        log.prefer.affordable: An action that he can pay for.
        prefer:
          affordable: ""
          urbanize: Urbanize.
          industrialize: Industrialize.
          develop: Develop.
          contract: Contract.
          energize: Energize.
      baron_railway_space:
        name: Which railway space
        prefer:
          completes_long_line: "Condition I: it completes a line of two or more spaces."
          completes_short_line: "Condition II: it completes a line of one space, with two matches."
          continues_line: >-
            Condition III: it continues a line of three spaces. Failing that, condition IV.
          double_match: Both ends match.
          logic_card: >-
            A line to the highest or lowest city number, as the Logic card shows. Look at both cities of
            each line, in his network or not.
          clockwise: The first line round that city, clockwise from twelve.
          nearest: The space next to that city.
      baron_railway_facing:
        name: Which way round
        prefer:
          both_ends: Both ends match.
          first_action: >-
            The end whose action comes first in his order matches. One that he cannot pay for comes last.
          own_tile: It matches a tile of his own.
          city: It matches a city.
          other_baron: It matches the other Baron's tile, rather than yours.
      baron_urbanize_type:
        name: Which building
        prefer: {logic_card: The type that comes first on the Logic card.}
      baron_urbanize_city:
        name: Which city
        prefer:
          power_plant: A city with a Power Plant, or linked to one by anyone's completed lines.
          nucleum: A city that has, or is linked to, a plant with a Nucleum.
          capital: A capital, which in Saxony is Praha.
          new_city: A city where he has no Urban Building.
          logic_card: The highest or lowest city number, as the Logic card shows.
      baron_urbanize_site:
        name: Which urban site
        prefer:
          not_red: A site with no red border.
          one_icon: A site with one icon.
      baron_industrialize_type:
        name: Mine or Turbine
        prefer:
          logic_card: What the Logic card shows. “Fewest built” means a Turbine on a tie.
      baron_industrialize_site:
        name: Which site for it
        prefer:
          your_network: A city that is in your network too.
          nucleum: For a Turbine, a plant with a Nucleum.
          uranium: For a Mine, the site with most extra Uranium.
          logic_card: The highest or lowest city number, as the Logic card shows.
          not_red: A site with no red border.
      baron_develop_tile:
        name: Which tile
        prefer:
          rightmost: The cheapest, which is furthest right.
      baron_contract_choice:
        name: Which Contract
        prefer:
          color: Silver before his first Recharge, and Gold after it.
          vp: The most VP.
          technology: The highest level of Technology.
          topmost: The topmost in the offer (lowest space number).
      baron_energize_building:
        name: Which building to energize
        prefer:
          own_government: A Government Building of his own.
          own: One of his own, rather than a neutral one.
          lowest_need: Of his own, the one that needs least electricity.
          logic_card: The highest or lowest city number, as the Logic card shows.
      baron_energize_plant:
        name: Which Power Plant
        prefer:
          own_network: One in his network.
          nucleum: One with a Nucleum.
          logic_card: The highest or lowest city number, as the Logic card shows.
      baron_coal_area:
        name: Which Coal area
        prefer:
          cheapest: The one with the cheapest Coal.
          most_wagons: The one with more wagons at that price.
          chance: One at random.
      baron_dropped_contract:
        name: Which Contract is discarded
        prefer:
          fewest_vp: The fewest VP.
          lowest_technology: The lowest level of Technology.
      nucleum_by_card:
        name: Where the Nucleum goes
        prefer:
          logic_card: The highest or lowest city number, as the Logic card shows.
      baron_starting_railway:
        name: Where his first railway goes
        prefer: {short_line: A line of one space.}

    phrases:
      automatic: "{player} Baron"

    aids:
      baron_sheet.name: The Baron's turn
