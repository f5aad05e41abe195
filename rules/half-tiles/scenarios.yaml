# A_3 has a white Urbanize end and a purple Industrialize end; B_3 is another player's tile.
# Leipzig is white, Grimma purple, and Freiberg and Chemnitz orange.

scenarios:
  setup:
    full_setup: true
    players: 4
    steps:
      - expect: count(fragment in fragment_offer) is 5 and count(contract_slot) is 4 * 5
      - expect: any(contract in slot_4) and none(contract in fragment_slot)
  a_contract_on_the_extra_space_earns_a_fragment:
    given: move C05 to offer_1
    steps:
      - do: contract_action()
      - choose: fragment_slot
      - offered: [HT1, HT2, HT3, HT4, HT5]
      - choose: HT3
      - expect: my fragment is HT3 and HT3.place is hand
  a_doubled_reward_gives_no_second_fragment:
    given: move C05 to offer_1
    steps:
      - do: contract_action(slot_rewards = 2)
      - choose: [fragment_slot, HT3, "no"]
      - offered: []
      - expect: my fragment is HT3
  a_fragment_may_be_swapped:
    given: take HT1 to hand
    steps:
      - do: resolve fragment_slot.reward
      - choose: ["yes", HT2]
      - expect: my fragment is HT2 and HT1.place is fragment_offer
  on_the_player_board_it_replaces_one_action_and_returns:
    given: take HT4 to hand; move C05 to offer_1
    steps:
      - do: play_tile()
      - choose: [A_3, "yes", A_3.2, action]
      - offered: [A_3.1, HT4]
      - choose: [HT4, slot_1, done]
      - expect: C05.owner is me and HT4.place is fragment_offer and HT4.owner is nothing
  it_may_be_kept_for_later:
    given: take HT4 to hand
    steps:
      - do: play_tile()
      - choose: [A_3, "no", done]
      - expect: HT4.place is hand
  on_a_railway_its_own_colour_must_match:
    given: take HT3 to hand; move T05 to market_5
    steps:
      - do: lay_railway()
      - choose: [A_3, grimma-freiberg.1, A_3.2, "yes", A_3.1, action]
      - offered: [A_3.2, HT3]
      - choose: [HT3, done]
      - expect: T05.owner is me and HT3.place is fragment_offer and space_between(grimma, freiberg).front.color is white
  the_covered_colour_matches_nothing:
    given: take HT3 to hand; move T05 to market_5
    steps:
      - do: lay_railway()
      - choose: [A_3, leipzig-grimma.1, A_3.1, "yes", A_3.1]
      - expect: waiting end is first(end in A_3 where it.color is purple)
  at_an_open_end_it_waits_and_is_still_held:
    given: take HT4 to hand; move C05 to offer_1
    steps:
      - do: lay_railway()
      - choose: [A_3, grimma-chemnitz.1, A_3.1, "yes", A_3.2]
      - offered: []
      - expect: HT4.action_tile is A_3 and HT4.owner is me
      - do: resolve fragment_slot.reward
      - offered: []
      - do: play_tile()
      - choose: [A_1, done]
      - expect: my fragment is HT4 and HT4.action_tile is A_3
      # A rival's tile beside it: the wild Fragment matches, its owner acts, and only then does it return.
      - do: as player_2 do try lay_railway()
      - choose: [B_3, grimma-chemnitz.2, B_3.1, done]
      - asks: player_1
      - expect: HT4.action_tile is A_3
      - choose: [action, slot_1]
      - expect: C05.owner is me and HT4.place is fragment_offer and space_between(grimma, chemnitz).front.color is purple
  it_returns_without_acting_if_the_new_tile_does_not_match:
    given: take HT2 to hand
    steps:
      - do: lay_railway()
      - choose: [A_3, grimma-chemnitz.1, A_3.1, "yes", A_3.2]
      - do: take T07 to hand; try lay_railway()
      - choose: [T07, grimma-chemnitz.2, T07.2]
      - offered: []
      - expect: HT2.place is fragment_offer

with:
  solo:
    scenarios:
      it_returns_beside_a_tile_of_the_barons:
        players: 1
        given: take HT1 to hand; as player_2 do put_row([T07, T11, T08])
        steps:
          - do: lay_railway()
          - choose: [A_3, grimma-chemnitz.1, A_3.1, "yes", A_3.2]
          - do: as player_2 do baron_use(T07)
          - expect: T07.place is space_between(grimma, chemnitz, 2) and HT1.action_tile is A_3
          - choose: done
          - expect: HT1.place is fragment_offer
  chaining:
    scenarios:
      it_may_cover_the_tile_on_top_of_a_chaining_tile:
        given: take HT4 to hand; move C05 to offer_1
        steps:
          - do: play_on_top()
          - choose: [A_3, "yes", A_3.2, action]
          - offered: [A_3.1, HT4]
