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
    contract_slots.fragment_slot.reward: >-
      můžete vrátit fragment z ruky do nabídky. Pokud potom nemáte fragment v ruce ani na akční destičce, vezměte si
      do ruky libovolný z nabídky.

    fragments:
      HT1.name: Fragment urbanizace
      HT2.name: Fragment industrializace
      HT3.name: Fragment rozvoje
      HT4.name: Fragment kontraktace
      HT5.name: Fragment elektrifikace

    fragment_rules:
      covering.name: Zakrytí konce
      covering.about: >-
        Když zahrajete destičku na desku hráče nebo ji položíte jako železnici, můžete před provedením akcí zakrýt
        jeden její konec fragmentem z ruky. Platí pak jen viditelné barvy a akce.
      returning.name: Vrácení fragmentu
      returning.about: >-
        Po zahrání destičky a provedení akcí vraťte fragmenty ze své desky hráče do nabídky. Po položení železnice a
        provedení akcí se do nabídky vrátí každý fragment, který na mapě sousedí s městem nebo jinou destičkou.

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
        fragment_rules.returning_for_the_baron.about: >-
          Když Baron položí železnici a provede akce, vrátí se do nabídky každý fragment, který na mapě sousedí s
          městem nebo jinou destičkou.
