text:
  en:
    nouns:
      boat: {one: Boat, many: Boats}
      neutral_boat: {one: Neutral Boat, many: Neutral Boats}
      shipping_lane:
        one: Shipping lane
        many: Shipping lanes
        in: on {other}
      my_sea_lane:
        name: Shipping lanes
        about: >-
          A lane between two cities that holds your Boat extends your network, as a completed line does, and
          carries your Coal and Uranium. It never carries electricity, and other players' Boats are of no
          use to you. Boats are not Railway tiles.
      shipping_tile: {one: Shipping tile, many: Shipping tiles}
      coal_country: {one: Coal country, many: Coal countries}
      military_slot:
        one: military space
        many: military spaces
        in: on {other}
      military_technology: {one: Military Technology, many: Military Technologies}

    adjectives:
      imperial: Imperial
      military: Military
      scoring: "{noun} with the marker on one of the last three spaces"

    fields:
      capital: Imperial City
      lanes: Shipping lanes
      coal_from: Coal from
      permanent: permanent
      minor_deal: minor deal
      special_rubble: Rubble on the special site
      uranium: cost

    kinds:
      shipping_lanes:
        called: "{coal_from} – {joins}"
        fields: {number: lane}
      boats: {called: Boat}
      neutral_boats: {called: Neutral Boat}
      military_slots:
        called: Military space {position}
        units: {uranium: uranium}

    tiers:
      military: {name: Military}

    coal_countries:
      england: {one: England}
      tuerkiye: {one: Türkiye}

    places:
      contract_draft: {name: the Initial Contracts on show}

    rules:
      shipping: {name: Shipping, about: ""}
      military_contracts: {name: Military Contracts, about: ""}
      expert_draft: {name: The draft of Initial Contracts, about: ""}

    military_technologies:
      T3A:
        about: >-
          At the end of the game, either all your Milestone multipliers are 1 higher, or those of your markers
          on space {high_marker_space} and above are 2 higher.
      T2A:
        about: >-
          As the last step of each Recharge, either gain 2 Uranium or unlock a level 2 Technology. Any
          King's Day comes first.

    chapters:
      gibraltar:
        name: Gibraltar
        about: >-
          This map spans Portugal, Spain and Morocco, and only Boats can cross the strait. Its capitals are
          the four Imperial Cities.

          The city of Gibraltar has no colour. No tile matches it, not even with a wild end.

    options:
      even_more_expert:
        name: The Even More Expert variant
        about: >-
          Hold the auction, and deal no Initial Contracts. Instead, show one for each player. Once the Experiments
          are picked, each player in reverse turn order takes one and puts it on any Contract space, without
          its reward.

    functions:
      gibraltar_network:
        noun: network
        says: same {noun} as Gibraltar
      lanes_to_gibraltar:
        says: "{noun} in the same network as Gibraltar"
      english_coal:
        name: Coal from overseas
        about: >-
          Coal comes from England and Türkiye. Your Boat on a Coal lane lets you import to that lane's city.
          The lanes England – Bilbao and Türkiye – Melilla are permanent: they serve everyone, with no Boat.
          Coal lanes belong to no network, and nothing can be traced through them.

          Türkiye has wagons, as usual. England's Coal always costs {english_coal_price thaler}, and you may
          buy {english_coal_limit} at most in one action. You may buy it even when Türkiye's is cheaper.

    events:
      place_boat:
        after: after placing a Boat

    verbs:
      _take_last_step:
        asks: {option: "Take which reward at the end of your Recharge?"}
      import_coal:
        asks: {english: "Buy how much of the Coal from England? If that costs more, you pay the difference."}
      take_minor_deal:
        name: Minor deals
        about: >-
          Some railway spaces show a bonus, as the map's table lists. It goes once, to whoever lays a tile
          there.
      gain_military_technology:
        name: Military Contracts
        says: gain the Military Technology paired with {contract}
        about: >-
          A Military Contract is fulfilled where it lies, as a Purple one is, and is never taken or
          replaced. Its space may cost Uranium, from any of your Mines. It earns the Military Technology
          that lies with it, which is unlocked at once and replaces none of your own. It does not count
          towards the end condition for Technologies.
      draft_contracts:
        asks: {drafted: 'Take which Initial Contract?', slot: 'Put {drafted} on which space?'}

    procedures:
      setup:
        steps:
          special_rubble: Cover the special site of any city that it lists for that, too.
          neutral_boats: Put Neutral Boats on the lanes that the same card lists ({neutral_boat_count}).
          military: >-
            On each military space put a random Military Contract, and a random Military Technology of the
            space's level. Give each player their Boats and a Special Shipping tile.
          draft: ""
      lay_railway:
        steps:
          minor_deal: If the space shows a minor deal, take it now.
      fulfill_contract:
        steps:
          uranium: For a Military Contract, pay the Uranium that its space shows.
          contract: >-
            Choose a Contract whose requirement you meet: one of your own, a Purple one on the side board,
            or a Military one on the map.
      score_player:
        steps:
          buildings: >-
            Score the VP of each of your energized Urban Buildings, and {imperial_vp vp} more for each in
            an Imperial City.
      place_boat:
        name: Place a Boat
        says: place a Boat
        about: The Special Directive cannot take this action.
        steps:
          lane: Choose a Shipping lane where you have no Boat. It need not touch your network.
          price: Pay {boat_price thaler}, plus {price_per_boat thaler} for each Boat already there.
          place: Put one of your Boats there.
        asks: {lane: 'Place the Boat on which lane?'}
      recharge:
        steps:
          military_reward: ""

    panels:
      lanes:
        name: Shipping lanes
        columns: {boats: Boats}
      military:
        name: Military
        columns: {uranium: Uranium}

    settings:
      neutral_boat_count.name: Neutral Boats

    aids:
      gibraltar_card.name: Gibraltar
with:
  court:

    text:
      en:
        verbs:
          politician_deal:
            says: put a Politician from your reserve in {party}
  solo:

    text:
      en:
        fields: {baron_reward: the Baron's reward}
        action_types:
          sailing: {name: Place a Boat}
        baron_rules:
          baron_at_sea: {name: The Baron in Gibraltar, about: ""}
        chapters:
          solo_gibraltar:
            name: The Baron in Gibraltar
            about: >-
              His Special Shipping tile, a Chaining tile,
              is shuffled into his row, and his Boats extend his network as yours
              do. For him, the city of Gibraltar matches every colour.
        procedures:
          baron_railway:
            steps:
              minor_deal: >-
                Of minor deals he takes the Thaler, and Workers in place of Uranium: 2 of either. He ignores
                the others.
          baron_recharge:
            steps:
              military: If Gibraltar is in one of his networks, he claims a Military Contract.
          baron_place_boat:
            name: The Baron places a Boat
            steps:
              lane: >-
                He looks at the lanes with the fewest Boats, among those where he has none. If he cannot pay,
                he leaves out those with a Boat of yours. With no lane or no Boat left, he skips the action.
              place: >-
                He places a Boat there, paying {baron_lane_toll thaler} only if you have one there too.
        verbs:
          baron_mission:
            name: The Baron's Military Contracts
            about: >-
              He claims one whose level is no higher than the number of this Recharge. He never uses its Technology,
              and takes the Baron's reward of its space instead. It does not count towards his limit of Contracts.
        priorities:
          baron_action_order:
            prefer: {boat: Place a Boat.}
          baron_lane:
            name: Which lane
            prefer:
              logic_card: The highest or lowest lane number, as the Logic card shows.
          baron_military_slot:
            name: Which Military Contract
            prefer:
              logic_card: The highest or lowest level, as the Logic card shows.
          baron_urbanize_city:
            prefer:
              capital: An Imperial City.
