format: 1
id: half-tiles
name: Half Tiles
requires: [base]
source: reported

kinds:
  fragments:
    noun: fragment
    kind_of: ends
    starts_in: fragment_offer

  fragment_rules:
    noun: fragment_rule
    active: fragment_rule

places:
  fragment_offer: {}

# What the five show is not known to us.
fragments:
  HT1: {color: white, do: urbanize(), source: stand-in}
  HT2: {color: green, do: industrialize(), source: stand-in}
  HT3: {color: orange, do: develop(), source: stand-in}
  HT4: {color: wild, do: contract_action(), source: stand-in}
  HT5: {color: purple, do: energize(), source: stand-in}

# A fragment that waits on a railway is still yours, so it can be neither swapped nor joined by a second.
contract_slots:
  fragment_slot:
    reward: >
      may { choose old from my fragment in hand; return old };
      if none(my fragment in hand) and none(my fragment in action_tile) then
      try { choose new from fragment in fragment_offer; take new to hand }

fragment_rules:
  covering:
    after:
      play_tile: may cover_end(tile, my fragment in hand)
      lay_railway: may cover_end(tile, my fragment in hand)
  returning:
    instead:
      play_tile: play_tile(); return my fragment in player_board
      lay_railway: lay_railway(); _return_touching()

verbs:
  _return_touching: for each touching fragment do { uncover(it); return it }

add:
  procedures.setup.steps.fragments: {after: contracts, do: move fragment to fragment_offer}

with:
  solo:
    fragment_rules:
      returning_for_the_baron:
        instead:
          baron_railway: baron_railway(tile); _return_touching()
