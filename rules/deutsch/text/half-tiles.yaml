# Model-translated.
with:
  half-tiles:
    text:
      de:
        nouns.fragment.one:
          english: Action Fragment
          translation: [Aktionsfragment, Aktionsfragment, Aktionsfragment, Aktionsfragments]
        nouns.fragment.gender: neuter
        nouns.fragment.many:
          english: Action Fragments
          translation: [Aktionsfragmente, Aktionsfragmente, Aktionsfragmenten, Aktionsfragmente]
        nouns.fragment_rule.one:
          english: Half Tiles rule
          translation: Regel für halbe Plättchen
        nouns.fragment_rule.gender: feminine
        nouns.fragment_rule.many:
          english: Half Tiles rules
          translation: Regeln für halbe Plättchen
        places.fragment_offer.one: [die Fragmentauslage, die Fragmentauslage, der Fragmentauslage, der Fragmentauslage]
        places.fragment_offer.name:
          english: Fragment offer
          translation: die Fragmentauslage
        contract_slots.fragment_slot.name:
          english: Extra Contract space
          translation: Zusatzauftragsfeld
        fragments.HT1.name:
          english: Urbanize Fragment
          translation: Fragment „Urbanisieren“
        fragments.HT2.name:
          english: Industrialize Fragment
          translation: Fragment „Industrialisieren“
        fragments.HT3.name:
          english: Develop Fragment
          translation: Fragment „Entwickeln“
        fragments.HT4.name:
          english: Contract Fragment
          translation: Fragment „Auftrag“
        fragments.HT5.name:
          english: Energize Fragment
          translation: Fragment „Elektrisieren“
        fragment_rules.covering.name:
          english: Covering an end
          translation: Ein Ende abdecken
        fragment_rules.returning.name:
          english: Returning a Fragment
          translation: Ein Fragment zurücklegen
        chapters.half_tiles.name:
          english: Half Tiles
          translation: Halbe Plättchen
        aids.half_tiles.name:
          english: Half Tiles
          translation: Halbe Plättchen
        panels.fragments.name:
          english: Action Fragments
          translation: Aktionsfragmente
        panels.fragments.columns.owner:
          english: owner
          translation: Besitzer
        packs.half-tiles.name:
          english: Half Tiles
          translation: Halbe Plättchen
    with:
      solo:
        text:
          de:
            fragment_rules.returning_for_the_baron.name:
              english: A railway of the Baron's
              translation: Eine Schiene des Barons
