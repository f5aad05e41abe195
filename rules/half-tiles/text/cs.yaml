# Model-translated. Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  cs:
    nouns:
      fragment:
        gender: masculine
        one: [fragment akce, fragmentu akce, fragment akce, fragmentu akce, fragmentem akce]
        many: [fragmenty akcí, fragmentů akcí, fragmenty akcí, fragmentech akcí, fragmenty akcí]
      fragment_rule:
        gender: neuter
        one: [pravidlo půlek, pravidla půlek, pravidlo půlek, pravidle půlek, pravidlem půlek]
        many: [pravidla půlek, pravidel půlek, pravidla půlek, pravidlech půlek, pravidly půlek]

    places.fragment_offer.one: [nabídka fragmentů, nabídky fragmentů, nabídku fragmentů, nabídce fragmentů, nabídkou fragmentů]
    contract_slots.fragment_slot.name: Další pole kontraktu

    fragments:
      HT1.name: Fragment urbanizace
      HT2.name: Fragment industrializace
      HT3.name: Fragment rozvoje
      HT4.name: Fragment kontraktace
      HT5.name: Fragment elektrifikace

    fragment_rules:
      covering.name: Zakrytí konce
      returning.name: Vrácení fragmentu

    packs.half-tiles.name: Půlky destiček
    chapters.half_tiles.name: Půlky destiček
    aids.half_tiles.name: Půlky destiček
    panels.fragments.name: Fragmenty akcí
    panels.fragments.columns.owner: vlastník

with:
  solo:
    text:
      cs:
        fragment_rules.returning_for_the_baron.name: Baronova železnice
