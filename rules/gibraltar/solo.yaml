with:
  solo:
    settings:
      baron_lane_toll: 1

    action_types:
      sailing:

    baron_rules:
      baron_at_sea:
        ruling: The rulebook's icon is lost in our copy; we take the deal that gives him Workers to be the Uranium one.
        modifies:
          actions_shown: sailing where shows(end.do, place_boat)
        instead:
          place_boat: baron_place_boat()
          uranium_deal: baron_recruits(2)
          income_deal: pass

    patch:
      functions.city_color.is: if city is gibraltar and is_baron then wild else city.color

    add:
      rules.shipping.baron: true
      kinds.military_slots.fields.baron_reward: effect = pass
      military_slots.military_1.baron_reward: gain 2 thaler; baron_recruits(2)
      military_slots.military_2.baron_reward: try baron_urbanize(free = true); try baron_energize(free = true)
      military_slots.military_3.baron_reward: gain 12 vp
      priorities.baron_action_order.prefer.boat: {after: affordable, is: "shows(it.do, place_boat)"}
      procedures.baron_railway.steps.minor_deal: {after: place, do: take_minor_deal(space)}
      procedures.baron_recharge.steps.military: {after: supplies, do: if gibraltar is my network then try baron_mission()}

    procedures:
      baron_place_boat:
        ruling: He finds the emptiest lanes first, and only then leaves out those that he cannot pay for.
        steps:
          lane: >
            require any(my spare boat);
            choose lane from (emptiest where my thaler >= baron_toll(it)) by baron_lane
          place: pay baron_toll(lane) thaler; move first(my spare boat) to lane; announce place_boat(lane)
        terms:
          lanes: open shipping_lane where none(my boat in it)
          emptiest: lanes where fewest(boat in it)

    verbs:
      baron_mission:
        ruling: He neither meets nor pays for a Military Contract, and takes one at most for each Recharge.
        do: >
          choose slot from (military_slot holding contract where it.level <= me.recharges) by baron_military_slot;
          announce fulfill(first(contract in slot)); move (contract or technology) in slot to discards;
          resolve slot.baron_reward

    functions:
      baron_toll:
        takes: {lane: shipping_lane}
        is: if any(boat in lane where it.owner is human) then baron_lane_toll else 0

    priorities:
      baron_lane:
        of: shipping_lane
        prefer: {logic_card: by_the_card(it.number)}
        before: {logic_card: need_logic_card()}
      baron_military_slot:
        of: military_slot
        prefer: {logic_card: by_the_card(it.level)}
        before: {logic_card: need_logic_card()}

    chapters:
      solo_gibraltar:
        rank: 760
        part_of: solo
        shows:
          - procedures.baron_place_boat
          - priorities.baron_lane
          - verbs.baron_mission
          - priorities.baron_military_slot
          - kinds.military_slots.fields.baron_reward

    with:
      court:
        add:
          baron_rules.baron_at_sea.instead.politician_deal: pass
