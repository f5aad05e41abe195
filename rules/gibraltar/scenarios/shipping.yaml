# Lanes: 1 Gibraltar–Rabat, 2 Gibraltar–Melilla, 3 Malaga–Melilla, 4 Lisboa–Casablanca,
# 5 Lisboa–Gibraltar, 7 Porto–Bilbao, 8 England–Porto, 9 Türkiye–Valencia, 10 Türkiye–Malaga.

scenarios:
  a_boat_costs_one_more_for_each_boat_there:
    given: put(factory_1, bilbao); as player_2 do put_boat(1); move first(spare neutral_boat) to lane_numbered(1)
    steps:
      - do: place_boat()
      - choose: gibraltar-rabat-sea
      - expect: my thaler is 1
      - do: place_boat()
      - not_offered: [gibraltar-rabat-sea, england-bilbao, tuerkiye-melilla]
      - choose: malaga-melilla-sea
      - expect: my thaler is 0
  there_are_four_boats:
    given: for each 1 to 4 do put_boat(it)
    steps:
      - cannot: place_boat()
  the_shipping_tile_places_a_boat_and_chains:
    steps:
      - do: play_tile()
      - choose: [special_shipping, action, gibraltar-rabat-sea, yes, A_directive]
      - expect: count(my boat) is 1 and me.slots_used is 1
  the_directive_cannot_place_a_boat:
    steps:
      - do: main_action()
      - offered: [urbanize, industrialize]
  your_boats_extend_your_network_but_are_no_railways:
    given: put_boat(1); put_boat(5); as player_2 do put_boat(2)
    steps:
      - expect: connected(lisboa, rabat) and not connected(gibraltar, melilla) and none(my railway)
  coal_lanes_are_in_no_network:
    given: put_boat(9); put_boat(10)
    steps:
      - expect: none(my network) and malaga is not reach(valencia, fuel_links)
  your_own_boats_carry_uranium:
    given: >
      put(residence_1, sevilla); put_nucleum(sevilla); put(mine_1, meknes); gain 1 uranium;
      put_line(meknes, rabat); put_line(sevilla, gibraltar); as player_2 do put_boat(1)
    steps:
      - cannot: energize()
      - do: put_boat(1)
      - do: energize()
      - expect: my uranium is 0 and residence_1.energized
  boats_carry_no_electricity:
    given: put(residence_1, malaga); put_boat(3)
    steps:
      - cannot: energize()
  your_own_boats_carry_coal:
    given: put(residence_1, sevilla); put_line(sevilla, malaga)
    steps:
      - cannot: energize()
      - do: put_boat(3)
      - do: energize()
      - expect: my thaler is 2
  a_boat_on_a_coal_lane_imports_to_its_city:
    given: put(residence_1, zaragoza); put_line(zaragoza, valencia); as player_2 do put_boat(9)
    steps:
      - cannot: energize()
      - do: put_boat(9)
      - do: energize()
      - expect: my thaler is 2 and first(coal_area).flipped_wagons is 2
  melilla_needs_no_boat:
    given: put(factory_1, melilla)
    steps:
      - do: energize()
      - expect: my thaler is 1
  england_sells_two_coal_at_two_each:
    given: gain 6 thaler; put(factory_1, zaragoza); put_line(bilbao, zaragoza)
    steps:
      - cannot: energize()
      - do: put(residence_1, bilbao)
      - do: energize()
      - expect: my thaler is 6 and first(coal_area).flipped_wagons is 0
      - do: energize(extra_electricity = 1)
      - expect: my thaler is 2
  england_and_tuerkiye_mix:
    given: >
      gain 6 thaler; put(factory_1, zaragoza); put_line(bilbao, zaragoza); put_line(zaragoza, valencia); put_boat(9);
      set first(coal_area).full_wagons to 1
    steps:
      - do: energize()
      - offered: [1, 2]
      - choose: 2
      - expect: my thaler is 10 - 1 - 2 - 2 and first(coal_area).flipped_wagons is 1
  england_may_be_chosen_though_tuerkiye_is_cheaper:
    given: lose 2 worker; put(factory_1, zaragoza); put_line(bilbao, zaragoza); put_line(zaragoza, valencia); put_boat(9)
    steps:
      - do: energize()
      - offered: [0, 1]    # 2 from England would make it 5 Thaler
      - choose: 1
      - expect: my thaler is 4 - 2 - 1 - 1 and first(coal_area).flipped_wagons is 2
  discounts_cover_englands_coal_too:
    given: >
      put(residence_1, zaragoza); put_line(bilbao, zaragoza); put_line(zaragoza, valencia); put_boat(9); put_unlocked(T1C)
    steps:
      - do: energize(discount = 1)
      - choose: 2
      - expect: my thaler is 4 - (2 + 2 - 2 - 1) and first(coal_area).flipped_wagons is 0
