text:
  en:
    nouns:
      fragment: {one: Action Fragment, many: Action Fragments}
      fragment_rule: {one: Half Tiles rule, many: Half Tiles rules}

    places.fragment_offer.name: Fragment offer
    contract_slots.fragment_slot.name: Extra Contract space

    fragments:
      HT1.name: Urbanize Fragment
      HT2.name: Industrialize Fragment
      HT3.name: Develop Fragment
      HT4.name: Contract Fragment
      HT5.name: Energize Fragment

    fragment_rules:
      covering.name: Covering an end
      returning.name: Returning a Fragment

    chapters.half_tiles.name: Half Tiles
    aids.half_tiles.name: Half Tiles
    panels.fragments.name: Action Fragments
    panels.fragments.columns.owner: owner

with:
  solo:
    text:
      en:
        fragment_rules.returning_for_the_baron.name: A railway of the Baron's
